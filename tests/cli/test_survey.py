import json
import zipfile

import pytest

from support.people import csv_text
from support.project import IDS, answering, case
from support.runs import UNREADABLE, WRONG

BASE, SR = IDS[0::3], IDS[1::3]
ALL_RIGHT, ALL_WRONG = ["Green."] * 4, ["Red."] * 4


def export(project, name, ids, rows, extras=("Email Address",)):
    project.write(name, csv_text([[*extras, *ids], *rows]))
    return name


def created(project, *flags):
    outcome = project.mothman("survey", "create", "--json", *flags)
    return {variant: each["ids"] for variant, each in json.loads(outcome.stdout).items()}


def scored(project, *arguments):
    outcome = project.mothman("survey", "score", "--json", *arguments)
    assert outcome.status == 0, outcome.text
    return json.loads(outcome.stdout), outcome.stderr


@pytest.mark.real_processes
def test_each_variant_gets_its_own_files_and_no_label_changes_a_byte_of_them(project):
    assert created(project) == {"base": BASE, "sr": SR, "cr": IDS[2::3]}
    before = project.files("surveys")
    assert len(before) == 6
    assert "Q1_SR" not in project.read_text("surveys/base.html")
    project.write("cases/quiz.yaml", [case(i, label=2, hint="Blue") for i in reversed(IDS)])
    created(project)
    assert project.files("surveys") == before


def test_a_survey_is_limited_to_partitions_and_to_wrong_answers(project):
    project.write("cases/quiz.yaml", [case(i, topic=f"Topic {i[1]}") for i in IDS])
    flags = ["--partition=topic=topic 1", "--partition=tag topic=Topic 2", "--partition=variant=SR"]
    assert created(project, *flags) == {"sr": ["Q1_SR", "Q2_SR"]}
    project.server.script = answering({"Q1": WRONG, "Q3_CR": UNREADABLE})
    project.record()
    assert created(project, "--wrong-in=mine") == {"base": ["Q1"], "cr": ["Q3_CR"]}
    for refused, message in [
        (["--wrong-in=mine", "--partition=variant=sr"], "nothing to ask"),
        (["--partition=topik=x"], "Did you mean topic?"),
        (["--partition=cr"], "NAME=VALUE"),
    ]:
        outcome = project.mothman("survey", "create", *refused)
        assert (outcome.status, message in outcome.stderr) == (2, True)


def test_a_repeated_submission_counts_once_with_its_later_answers(project):
    rows = [["a@x.org", *ALL_WRONG], ["b@x.org", *ALL_RIGHT], [" A@x.org", "", *ALL_RIGHT[1:]]]
    data, notes = scored(project, export(project, "base.csv", BASE, rows))
    assert (data["base"]["people"], data["base"]["mean"]) == (2, 87.5)
    assert "Repeated submission: base:1 and base:3 have the same email address" in notes
    data, notes = scored(project, "base.csv", "--without=base:3")
    assert (data["base"]["mean"], "still counts as base:1" in notes) == (50, True)


def test_what_looks_like_a_repeat_can_be_counted_apart_as_the_note_says(project):
    name = export(project, "base.csv", BASE, [["a@x.org", *ALL_WRONG], ["a@x.org", *ALL_RIGHT]])
    assert "add --apart=base:2." in scored(project, name)[1]
    data, notes = scored(project, name, "--apart=base:2")
    assert (data["base"]["people"], data["base"]["mean"], data["repeated"]) == (2, 50, [])
    assert "epeated" not in notes


@pytest.mark.filterwarnings("ignore:Duplicate name")
def test_two_files_of_one_name_in_a_zip_both_count(project):
    with zipfile.ZipFile(project.folder / "back.zip", "w") as archive:
        for row in (["a@x.org", *ALL_WRONG], ["b@x.org", *ALL_RIGHT]):
            archive.write(project.folder / export(project, "base.csv", BASE, [row]), "base.csv")
    data, _ = scored(project, "back.zip")
    assert (data["base"]["people"], data["base"]["mean"]) == (2, 50)


def test_a_row_or_a_file_that_stands_twice_counts_once(project):
    times = ["1/2/2026 9:00:01", "2026-01-02 09:00:01", "1/2/2026 9:00:02"]
    rows = [[time, *ALL_WRONG] for time in times]
    name = export(project, "base.csv", BASE, rows, ["Timestamp"])
    data, _ = scored(project, name, f"./{name}")
    assert (data["base"]["people"], data["repeated"]) == (2, [["base:1", "base:2"]])


@pytest.mark.parametrize(
    ("header", "cell", "is_noted"),
    [
        ("First name", "Sam", True),
        ("Teacher's email", "t@x.org", True),
        ("Name of school", "North", False),
        ("Duration", "0:01:05", False),
    ],
)
def test_what_two_people_can_share_never_makes_them_one(project, header, cell, is_noted):
    data, notes = scored(
        project, export(project, "a.csv", BASE, [[cell, *ALL_RIGHT]] * 2, [header])
    )
    assert (data["base"]["people"], "Perhaps a repeated submission" in notes) == (2, is_noted)


def test_two_names_at_one_address_are_two_people(project):
    rows = [["home@x.org", name, *ALL_RIGHT] for name in ("First", "Second")]
    name = export(project, "in/a.csv", BASE, rows, ["Email", "Name"])
    assert scored(project, name, "--save=in/people.json")[0]["base"]["people"] == 2
    assert scored(project, "in", "--save=in/people.json")[0]["base"]["people"] == 2


def test_equal_answers_alone_are_noted_and_both_count(project):
    ids = [f"P{n}" for n in range(6)]
    project.write("cases/quiz.yaml", [case(each) for each in ids])
    data, notes = scored(project, export(project, "a.csv", ids, [["Red."] * 6] * 2, ()))
    assert (data["base"]["people"], "Perhaps a repeated submission" in notes) == (2, True)


def test_skipped_questions_are_reported_and_an_unsurveyed_variant_is_null(project):
    rows = [["a@x.org", "Green.", "Green.", "", ""], ["b@x.org", "Green.", "", "Green.", ""]]
    data, notes = scored(project, export(project, "base.csv", BASE, rows))
    assert (data["base"]["min"], data["base"]["questions"], data["cr"]["mean"]) == (100, 3, None)
    assert "base:1 skipped 2 questions, not counted as wrong: Q3, Q4." in notes
    assert "Nobody answered these, so they are left out: Q4." in notes


def test_one_person_in_two_variants_is_a_warning_and_no_name_reaches_any_file(project):
    person, extras = ["secret-name", "secret@x.org"], ("Your name", "Email")
    export(project, "in/secret-base.csv", BASE, [[*person, *ALL_RIGHT]], extras)
    export(project, "in/secret-sr.csv", SR, [[person[0], *ALL_WRONG]], extras[:1])
    data, notes = scored(project, "in", "--save=out/people.json")
    assert data["two_variants"] == [["base:1", "sr:1"]]
    assert "more than one variant" in notes
    reports = [f"--{each}=out/report.{each}" for each in ("html", "markdown", "csv", "latex")]
    assert project.mothman("report", "out/people.json", "--survey=in", *reports).status == 0
    written = project.files("out")
    assert len(written) == 5
    assert "secret" not in json.dumps(data) + notes + str(list(written.values()))


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        (["--respondents=base:0,1"], "no respondent base:0. They are base:1-2"),
        (["--respondents=cr:1"], "no respondent cr:1"),
        (["--without=first"], "is not like base:1,3,4"),
        (["--without=1-2"], "leaves no respondent"),
        (["--save=base.csv"], "is an input"),
    ],
)
def test_bad_flags_are_refused_and_change_nothing(project, flags, message):
    export(project, "base.csv", BASE, [ALL_RIGHT, ALL_WRONG], ())
    before = project.read_text("base.csv")
    outcome = project.mothman("survey", "score", "base.csv", *flags)
    assert (outcome.status, message in outcome.stderr) == (2, True), outcome.text
    assert project.read_text("base.csv") == before


def test_saved_people_stand_beside_a_model_in_every_command(project):
    rows = [["Green.", "Green.", "Red.", "Red."], ["Green.", "Green.", "Blue.", "Red."]]
    scored(project, export(project, "base.csv", BASE, rows, ()), "--save=people.json")
    project.server.script = answering({"Q2": WRONG, "Q4": WRONG})
    project.record()
    cells = {"both": ["Q1"], "only_people": ["Q2"], "only_model": ["Q3"], "neither": ["Q4"]}
    for command in ("compare", "analyze", "report"):
        found = json.loads(project.mothman(command, "mine", "people.json", "--json").stdout)
        assert (
            cells.items()
            <= (found["people"][0] if command != "compare" else found["people"]).items()
        )
        assert "Only people" in project.mothman(command, "people.json", "mine").stdout
    assert "Only people (1):" in project.evaluate("--mothman-compare=people.json").text
    kinds = json.loads(project.mothman("analyze", "people.json", "--json").stdout)["runs"][0][
        "kinds"
    ]
    assert {each["kind"]: each["ids"] for each in kinds} == {
        "no_consensus": ["Q3"],
        "other": ["Q4"],
    }
    assert "no reply to review" in project.mothman("review", "people.json").stderr
