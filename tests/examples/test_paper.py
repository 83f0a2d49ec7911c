"""`make paper`, on the authors' files."""

import ast
import json
import shutil

import pytest

import mothman_eval
from paper import sources
from paper.__main__ import replies_in
from support import REPOSITORY
from support.server import Response


@pytest.fixture
def paper(empty):
    empty.env["PYTHONPATH"] = str(REPOSITORY / "examples")
    return lambda *flags: empty.run("python", "-m", "paper", *flags)


def test_make_paper_prints_the_manuals_tables_and_says_what_it_lacks(empty, reference):
    outcome = empty.shell(f"make --silent paper ARGS='--from {reference}'", in_clone=True)
    assert outcome.status == 0
    blocks = (REPOSITORY / "docs/methods/paper.md").read_text("utf-8").split("```")
    tables = [each.removeprefix("text\n") for each in blocks if each.startswith("text")]
    assert [each in outcome.stdout for each in tables] == [True] * 3
    assert outcome.row("New CoT-Mix")[-4:] == ["90.0", "/", "90.0", "same"]
    ranks = [int(outcome.row(f"SP-{n}_CR")[0]) for n in (156, 120, 184, 30, 166)]
    assert ranks == [1, 4, 5, 6, 10]
    said = " ".join(outcome.stdout.split())
    assert "all, 2 of the gains over Zero Shot remain" in said
    assert "none for Naive CoT-Mix or New CoT-SR" in said
    assert "SP-79 gives no label that can be read, and it is entered as 2" in said


def test_a_log_is_split_into_its_replies(reference):
    cases = mothman_eval.load_cases(reference / "SP_test_clean.json")
    lines = (reference / "replies/cot-base-revised.jsonl").read_text("utf-8").splitlines()
    found = replies_in(reference / sources.LOGS["02-19_04-57-21"].local_path, cases)
    assert found == {row["id"]: row["reply"].strip() for row in map(json.loads, lines)}


def test_it_downloads_each_file_once_and_keeps_them_from_git(empty, paper, reference):
    served = {f"/v1/{each.path}": reference / each.local_path for each in sources.SOURCES}
    empty.server.script = lambda _: Response(200, served[empty.server.paths[-1]].read_bytes())
    first, second = (paper(f"--url={empty.server.url}") for _ in range(2))
    assert first.stdout == second.stdout == paper(f"--from={reference}").stdout != ""
    assert sorted(empty.server.paths) == sorted(served)
    assert empty.read_text("cases/official/paper/.gitignore") == "*\n"


def test_a_file_that_was_changed_is_refused(empty, paper, reference):
    shutil.copytree(reference, empty.folder / "copy", copy_function=shutil.copyfile)
    empty.write("copy/surveys/cr.tsv", "other")
    outcome = paper("--from=copy")
    assert (outcome.status, outcome.stdout) == (2, "")
    assert "checksum of copy/surveys/cr.tsv" in outcome.stderr


@pytest.mark.parametrize(("status", "message"), [(200, "checksum"), (404, "--from FOLDER")])
def test_a_bad_download_is_not_kept(empty, paper, status, message):
    empty.server.script = lambda _: Response(status, b"other")
    outcome = paper(f"--url={empty.server.url}")
    assert (outcome.status, message in outcome.stderr, empty.files("")) == (2, True, {})


def test_it_imports_nothing_private():
    trees = (ast.parse(path.read_bytes()) for path in REPOSITORY.glob("examples/**/*.py"))
    imports = [n for t in trees for n in ast.walk(t) if isinstance(n, ast.Import | ast.ImportFrom)]
    names = {
        f"{getattr(n, 'module', '')}.{each.name}".lstrip(".") for n in imports for each in n.names
    }
    public = {"mothman_eval", *(f"mothman_eval.{name}" for name in mothman_eval.__all__)}
    assert {"mothman_eval"} <= {name for name in names if name.startswith("mothman")} <= public
