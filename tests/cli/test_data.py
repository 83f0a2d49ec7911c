import json
import subprocess

import pytest

from mothman_eval.datasets import load_cases
from support.server import Response

COUNTS = {"sp-train": 507, "sp-test": 120, "wp-train": 396, "wp-test": 96}


def test_the_archive_imports_into_a_folder_that_git_ignores(project, reference):
    outcome = project.mothman("data", "import", reference / "BTDATA.zip")
    assert {name: int(outcome.row(name)[0]) for name in COUNTS} == COUNTS
    imported = load_cases(project.folder / "cases/official/sp-test.yaml")
    assert imported.cases == load_cases(reference / "SP_test.json").cases

    scored = project.mothman("score", reference / "replies/cot-mix.jsonl", "--cases=sp-test")
    assert scored.row("cot-mix")[:6] == ["95.0", "92.5", "82.5", "92.5", "77.5", "90.0"]

    subprocess.run(["git", "init", "-q"], cwd=project.folder, check=True)
    untracked = subprocess.check_output(
        ["git", "ls-files", "-o", "--exclude-standard"], cwd=project.folder
    )
    assert b"quiz" in untracked
    assert b"official" not in untracked


def test_fetch_downloads_and_imports(project, reference):
    project.server.script = lambda body: Response(200, (reference / "BTDATA.zip").read_bytes())
    outcome = project.mothman("data", "fetch", "--url", project.server.url, "--json")
    assert (outcome.status, json.loads(outcome.stdout)) == (0, COUNTS)


def test_fetch_refuses_a_file_with_another_checksum(project):
    project.server.script = lambda body: Response(200, b"Something else.")
    outcome = project.mothman("data", "fetch", "--url", project.server.url)
    assert (outcome.status, project.files("cases/official")) == (2, {})
    assert "checksum" in outcome.stderr


def test_a_failed_download_points_to_import(project):
    project.server.script = lambda body: Response(404, b"")
    outcome = project.mothman("data", "fetch", "--url", project.server.url)
    assert outcome.status == 2
    assert "mothman data import" in outcome.stderr


@pytest.mark.real_processes
def test_check_passes_the_sample_and_fails_a_doubtful_set(project):
    assert project.mothman("data", "check", "sample", "sample-train").status == 0
    outcome = project.mothman("data", "check")
    assert (outcome.status, "0 / 12 / 0 / 0" in outcome.stdout) == (1, True)


def test_check_finds_the_archives_known_faults(project, reference):
    sets = json.loads(project.mothman("data", "check", reference / "BTDATA.zip", "--json").stdout)

    def ids(kind):
        found = {
            each["name"]: [i for d in each["doubts"] if d["kind"] == kind for i in d["ids"]]
            for each in sets["sets"]
        }
        return {name: listed for name, listed in found.items() if listed}

    disagreements = {name: len(each) for name, each in ids("answer disagrees with label").items()}
    assert disagreements == {"sp-train": 1, "wp-train": 3, "sentence_puzzle": 2, "word_puzzle": 1}
    assert ids("repeated choice")["wp-train"] == ["WP-4_CR", "WP-104_CR"]
    assert len(ids('"None of above" goes on')["word_puzzle"]) == 2
    assert "sp-train" in ids("repeated question").keys() & ids("semicolons").keys()
