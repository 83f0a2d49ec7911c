"""A survey as a page to send to people, and as a script that builds it in Google Forms.

Neither is given a label or a tag, so neither can give an answer away.
"""

import re

from mothman_eval.core.metrics import METRICS
from mothman_eval.core.survey import ANSWERS_FORMAT, Survey, offered, question_hash
from mothman_eval.core.text import digest
from mothman_eval.files.table.writing import as_text
from mothman_eval.render.templates import filled_page, script_data, source

_WORD_JOINER = "\u2060"


def form_page(survey: Survey) -> str:
    questions = [
        {"id": c.id, "hash": question_hash(c.question), "text": c.question, "choices": offered(c)}
        for c in survey.cases
    ]
    data = {
        "format": ANSWERS_FORMAT,
        "variant": survey.variant,
        "key": digest(questions)[:12],
        "questions": questions,
    }
    return filled_page("form", survey.title, data, {}, survey=survey)


def google_script(survey: Survey) -> str:
    variant = METRICS[survey.variant]
    data = {
        "file": f"{survey.title} ({variant})",
        "title": survey.title,
        "instructions": survey.instructions,
        # An export's headers are these titles. The id finds the case, and no formula starts so.
        "questions": [
            {"title": f"[{case.id}] {case.question}", "choices": list(map(_inert, offered(case)))}
            for case in survey.cases
        ],
    }
    values = {"VARIANT": variant, "SURVEY": script_data(data, indent=2).replace("\n", "\n  ")}
    return re.sub("__(VARIANT|SURVEY)__", lambda name: values[name[1]], source("form/google.gs"))


def _inert(choice: str) -> str:
    """A chosen text ends up in a cell. An apostrophe would keep it text too, but would show."""
    return choice if as_text(choice) == choice else _WORD_JOINER + choice
