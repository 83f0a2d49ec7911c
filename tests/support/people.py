"""Made-up answers to the questions of `support.runs`."""

import csv
import io

from mothman_eval.datasets.case import CaseSet
from mothman_eval.survey.questionnaire import Submission
from mothman_eval.survey.respondents import respondents_of
from mothman_eval.survey.scores import consensus_run

UNSURE = None


def csv_text(rows, **dialect):
    text = io.StringIO()
    csv.writer(text, **dialect).writerows(rows)
    return text.getvalue()


def people_run(cases, picks=None, size=3):
    """Right, but for the picks given by id, which are one for each person."""
    by_case = {case.id: (picks or {}).get(case.id, [case.label] * size) for case in cases}
    submissions = [
        Submission(f"row {n}", {i: each[n] for i, each in by_case.items() if n < len(each)})
        for n in range(max(map(len, by_case.values())))
    ]
    return consensus_run(respondents_of(submissions), CaseSet("quiz", tuple(cases)))
