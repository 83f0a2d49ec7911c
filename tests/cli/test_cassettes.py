import json
from collections import Counter

from support.project import IDS, case


def unused(project, *flags):
    found = json.loads(project.mothman("cassettes", "prune", "--json", *flags).stdout)
    return Counter(each["reason"] for each in found["unused"])


def test_old_recordings_are_listed_and_removed_only_when_told(project):
    project.record()
    project.change_prompt()
    project.record()
    cases = [case("Q1", question="Reworded?"), case("Q1_SR", choices=["x", "y"])]
    project.write("cases/quiz.yaml", [*cases, *map(case, IDS[3:])])
    project.record()
    before = project.files("cassettes")

    listing = project.mothman("cassettes", "prune", "-v")
    assert "15 unused recordings. Nothing was removed" in listing.stdout
    assert listing.stdout.count(".yaml") == 15
    assert unused(project) == {"old prompt": 12, "old question": 3}
    assert project.files("cassettes") == before

    assert "Removed 15 unused" in project.mothman("cassettes", "prune", "--delete").stdout
    assert (len(project.files("cassettes")), project.evaluate().status) == (11 + 1, 0)
    assert project.mothman("cassettes", "prune").stdout == "No recording is unused.\n"


def test_whatever_a_flag_can_ask_for_is_in_use(project):
    project.record("--mothman-model=other", "--mothman-param=seed=1")
    project.record("--mothman-repeats=2", "--mothman-shuffle=7")
    project.pytest("--prompt-set=new-mix", "--mothman-record=missing")
    assert (len(project.cassettes()), unused(project)) == (48, {})


def test_a_baseline_keeps_its_recordings_even_of_files_kept_elsewhere(project):
    project.record("--snapshot-update")
    project.write("data/sample.yaml", [case("Q1", question="Another?")])
    project.record("--snapshot-update", "--mothman-cases=data/sample.yaml")
    project.record("--mothman-cases=data/sample.yaml", "--mothman-param=seed=1")
    project.change_prompt()
    assert (len(project.cassettes()), unused(project)) == (14, {})


def test_a_baseline_does_not_keep_a_question_from_before_it(project):
    project.record()
    project.write("cases/quiz.yaml", [case("Q1", question="Reworded?"), *map(case, IDS[1:])])
    project.record("--snapshot-update")
    assert unused(project) == {"old question": 1}


def test_files_in_subfolders_are_in_use(project):
    project.write("cases/team/more.yaml", [case("Z")])
    project.write("cases/team/notes.json", "{")
    project.write("prompt_sets/old/trial.yaml", {"instruction": "Try."})
    project.record(
        "--mothman-cases=cases/team/more.yaml", "--prompt-set=prompt_sets/old/trial.yaml"
    )
    assert (len(project.cassettes()), unused(project)) == (2, {})


def test_files_kept_elsewhere_can_be_named(project):
    project.write("more.csv", "question,A,B,answer\nWhich?,x,y,1\n")
    project.write("trial.yaml", {"instruction": "Try."})
    flags = "--mothman-cases=more.csv", "--mothman-labels-as=0", "--prompt-set=trial.yaml"
    project.record(*flags)
    assert unused(project) == {"old prompt": 1, "old question": 1}
    assert unused(project, "--cases", "more.csv", "--prompt-set", "trial.yaml") == {}


def test_the_loops_recordings_go_only_on_request(project):
    project.mothman("prompts", "sample", "--train=quiz", "-n", "1")
    assert unused(project, "--delete") == {}
    assert unused(project, "--loop") == {"loop": len(project.server.bodies)}


def test_what_is_not_ours_or_cannot_be_read_stays(project):
    project.record()
    first = project.cassettes()[0]
    first.write_text(first.read_text().replace("format: 1", "format: 3"))
    notes = first.with_name("notes.yaml")
    notes.write_text("mine")
    theirs = project.write("cassettes/test_api/get/user-0123456789abcdef.yaml", "interactions: []")
    project.write("cases/quiz.yaml", [case("Z")])
    assert unused(project, "--delete") == {"old question": 11}
    assert set(project.cassettes()) == {first, notes, theirs}


def test_a_file_that_cannot_be_read_stops_it_before_anything_is_removed(project):
    project.record()
    project.write("prompt_sets/mine.yaml", "instruction: [")
    refused = project.mothman("cassettes", "prune", "--delete")
    assert (refused.status, len(project.cassettes())) == (2, 12)
    assert "mine.yaml, line" in refused.stderr
