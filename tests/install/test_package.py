"""The installed package, used from an empty folder. `make test-wheel` runs these on the wheel."""

import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path

import pytest

import mothman_eval
from support import REPOSITORY

PACKAGE = Path(mothman_eval.__file__).parent
SAMPLE = PACKAGE / "sample" if (PACKAGE / "sample").is_dir() else REPOSITORY
SAMPLE_FOLDERS = ("cases", "prompt_sets", "cassettes", "baselines")
NAMED = "--mothman-cases=sample"


def contents(*folders):
    found = (path for folder in folders for path in folder.rglob("*") if path.is_file())
    return {path: path.stat().st_mtime_ns for path in found if "__pycache__" not in path.parts}


@pytest.fixture(autouse=True)
def nothing_is_written_into_the_package():
    folders = [PACKAGE, *(SAMPLE / name for name in SAMPLE_FOLDERS)]
    before = contents(*folders)
    yield
    assert contents(*folders) == before


@pytest.mark.parametrize("workers", ["0", "2"])
@pytest.mark.real_processes
def test_the_sample_passes_its_gate_offline(empty, workers):
    outcome = empty.pytest("--prompt-set=new-mix", NAMED, "--mothman-gate=exact", "-n", workers)
    assert (outcome.status, outcome.row("new-mix")[5]) == (0, "35.0")
    assert "These questions are the bundled sample" in outcome.text
    assert [each.name for each in empty.folder.iterdir()] == [".pytest_cache"]
    assert not empty.server.bodies


def test_what_is_recorded_and_accepted_goes_to_the_folder_and_counts_from_then_on(empty):
    recorded = empty.pytest("--prompt-set=new-mix", "--mothman-record=all")
    assert (recorded.status, len(empty.cassettes())) == (1, 60)
    assert "no longer recorded" in recorded.text

    assert empty.pytest("--prompt-set=new-mix", "--snapshot-update").status == 0
    assert len(empty.files("baselines")) == 1
    replayed = empty.pytest("--prompt-set=new-mix", NAMED, "--mothman-gate=exact")
    assert (replayed.status, replayed.row("new-mix")[5]) == (0, "26.7")
    assert empty.mothman("cassettes", "prune", "--loop", "--delete").status == 0


def test_an_edited_copy_of_a_prompt_set_is_a_miss_that_names_the_edit(empty):
    text = (SAMPLE / "prompt_sets/new-mix.yaml").read_text("utf-8")
    empty.write("prompt_sets/new-mix.yaml", text.replace("Solve the", "Crack the"))
    missed = empty.pytest("--prompt-set=new-mix")
    assert (missed.status, "[-Solve-]{+Crack+}" in missed.text) == (1, True)

    recorded = empty.pytest("--prompt-set=new-mix", "--mothman-record=missing")
    assert "new-mix baseline -> new-mix" in recorded.text
    assert "no longer recorded" not in recorded.text


@pytest.mark.parametrize(
    ("flag", "message"),
    [
        ("--mothman-cassettes=mine", "no recording for 60"),
        ("--mothman-baselines=mine", "no baseline"),
    ],
)
def test_a_folder_that_is_named_stands_alone(empty, flag, message):
    outcome = empty.pytest("--prompt-set=new-mix", NAMED, "--mothman-gate=drop", flag)
    assert (outcome.status, message in outcome.text) == (1, True)


def test_a_project_with_its_own_copy_of_the_cases_needs_its_own_cassettes(empty):
    empty.write("cases/sample.yaml", (SAMPLE / "cases/sample.yaml").read_text("utf-8"))
    assert "no recording for 60" in empty.pytest("--prompt-set=new-mix").text


@pytest.mark.real_processes
def test_the_pages_and_the_types_are_shipped(empty):
    assert empty.mothman("report", "naive-mix", "new-mix", "--html=report.html").status == 0
    assert empty.mothman("survey", "create").status == 0
    assert len(empty.files("surveys")) == 6
    assert (PACKAGE / "py.typed").exists()


def test_it_installs_from_a_git_url_with_the_sample_and_no_other_data(empty, tmp_path_factory):
    clone, site = tmp_path_factory.mktemp("clone"), tmp_path_factory.mktemp("site")
    for name in ("mothman_eval", *SAMPLE_FOLDERS):
        ignored = shutil.ignore_patterns("__pycache__", "official")
        shutil.copytree(REPOSITORY / name, clone / name, ignore=ignored)
    for name in ("pyproject.toml", "README.md", ".gitignore"):
        shutil.copy(REPOSITORY / name, clone)
    for name in ("cases/private.yaml", "cassettes/private.yaml", "baselines/private.ambr"):
        (clone / name).touch()
    for command in ("init --quiet", "add --all", "commit --quiet --message=Copy --no-gpg-sign"):
        author = "-c", "user.name=Test", "-c", "user.email=test@example.invalid"
        subprocess.run(["git", *author, *command.split()], cwd=clone, check=True)
    offline = "--no-index", "--no-deps", "--no-build-isolation", "--no-compile", "--quiet"
    install = [sys.executable, "-m", "pip", "install", *offline, f"--target={site}"]
    subprocess.run([*install, f"git+{clone.as_uri()}"], check=True)
    assert not list(site.rglob("private.*"))
    shutil.rmtree(clone)

    # Without the site module, an editable install cannot stand in for what is missing.
    empty.env["PYTHONPATH"] = f"{site}:{sysconfig.get_path('purelib')}"
    outcome = empty.run(
        "python", "-S", "-m", "pytest", "--prompt-set=all", NAMED, "--mothman-gate=exact"
    )
    assert (outcome.status, outcome.text.count("gate passed")) == (0, 9)


def test_no_module_has_the_name_of_a_public_function():
    """Importing it would replace that function on the package."""
    assert {path.stem for path in PACKAGE.iterdir()}.isdisjoint(mothman_eval.__all__)
