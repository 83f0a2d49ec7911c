"""The paper's own surveys: its Table 2, and the faulty questions of its Appendix D."""

import csv
import json

import pytest

from support.people import csv_text

EVERYONE = {
    "base": [86.0, 57.5, 92.5, 100],
    "sr": [80.6, 55.0, 77.5, 97.5],
    "cr": [65.0, 30.0, 60.0, 90.0],
}
THE_PAPERS_THREE = {
    "base": [84.2, 65.0, 87.5, 100],
    "sr": [85.8, 70.0, 90.0, 97.5],
    "cr": [60.8, 30.0, 65.0, 87.5],
}
APPENDIX_D = ["SP-156_CR", "SP-120_CR", "SP-184_CR", "SP-30_CR", "SP-166_CR"]


@pytest.fixture
def mothman(project, reference):
    def run(*arguments):
        cases = f"--cases={reference / 'SP_test_clean.json'}"
        return json.loads(project.mothman(*arguments, cases, "--json").stdout)

    return run


def table_2(data):
    keys = ("mean", "min", "consensus", "max")
    return {variant: [round(data[variant][key], 1) for key in keys] for variant in EVERYONE}


@pytest.mark.parametrize(
    ("flags", "expected"),
    [([], EVERYONE), (["--respondents=base:2,4,5,sr:1,3,4,cr:2-4"], THE_PAPERS_THREE)],
)
def test_the_exports_give_the_papers_figures(mothman, reference, flags, expected):
    assert table_2(mothman("survey", "score", reference / "surveys", *flags)) == expected


def test_the_exports_score_the_same_with_no_ids_and_their_columns_reversed(
    mothman, project, reference
):
    for path in reference.glob("surveys/*.tsv"):
        header, *rows = csv.reader(path.read_text("utf-8").splitlines(), delimiter="\t")
        header = [title.split(" ", 1)[-1] for title in header]
        project.write(f"plain/{path.stem}.csv", csv_text(row[::-1] for row in (header, *rows)))
    assert table_2(mothman("survey", "score", "plain")) == EVERYONE


@pytest.mark.parametrize(
    ("with_runs", "with_surveys", "ranks"),
    [
        (True, True, [1, 4, 5, 6, 10]),
        (True, False, [5, 9, 10, 2, None]),
        (False, True, [2, 1, 3, 20, 5]),
    ],
)
def test_the_audit_ranks_appendix_d_as_the_docs_say(
    mothman, project, reference, reference_runs, with_runs, with_surveys, ranks
):
    runs = project.save(*(run for name, run in reference_runs.items() if "3.5" not in name))
    assert len(runs) == 11
    surveys = [f"--survey={path}" for path in reference.glob("surveys/*.tsv")]
    found = mothman("audit", *runs * with_runs, *surveys * with_surveys)["questions"]
    rank = {each["id"]: number for number, each in enumerate(found, 1)}
    assert [rank.get(each) for each in APPENDIX_D] == ranks
    assert all(each["reasons"] for each in found)
