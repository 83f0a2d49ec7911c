"""Render a survey as a page to send to people, or as a script that builds it in Google Forms.

Neither is given a label or a tag, so neither can give an answer away.

The script has never run at Google. Its calls were checked against Google's Apps Script reference
and against @types/google-apps-script 2.0.13, which lacks the two that control publishing. So that
no cell of an export is a formula, each title starts with [ID], and a choice that starts with =, +,
- or @ gets an invisible word joiner in front, which scoring ignores.
"""

from mothman_eval.brainteaser import TITLES
from mothman_eval.core import digest
from mothman_eval.files.csv_output import escape_cell
from mothman_eval.report.html import render_page, script_data, template_source
from mothman_eval.survey.questionnaire import (
    ANSWERS_FORMAT,
    Questionnaire,
    offered_choices,
    question_hash,
)

_WORD_JOINER = "\u2060"


def form_page(survey: Questionnaire) -> str:
    questions = [
        {
            "id": c.id,
            "hash": question_hash(c.question),
            "text": c.question,
            "choices": offered_choices(c),
        }
        for c in survey.cases
    ]
    data = {
        "format": ANSWERS_FORMAT,
        "variant": survey.variant,
        "key": digest(questions)[:12],
        "questions": questions,
    }
    return render_page("survey/form", survey.title, data, ["survey/people.js"], survey=survey)


def google_script(survey: Questionnaire) -> str:
    variant = TITLES[survey.variant]
    data = {
        "file": f"{survey.title} ({variant})",
        "title": survey.title,
        "instructions": survey.instructions,
        # The titles become an export's headers. The id finds the case, and prevents a formula.
        "questions": [
            {
                "title": f"[{case.id}] {case.question}",
                "choices": list(map(_escape_formula, offered_choices(case))),
            }
            for case in survey.cases
        ],
    }
    source = template_source("survey/google.gs").replace("__VARIANT__", variant)
    return source.replace("__SURVEY__", script_data(data, indent=2).replace("\n", "\n  "))


def _escape_formula(choice: str) -> str:
    """Keep a choice from becoming a formula in a cell. An apostrophe would too, but it shows."""
    return choice if escape_cell(choice) == choice else _WORD_JOINER + choice
