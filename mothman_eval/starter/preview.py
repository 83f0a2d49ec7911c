"""Show what a new project will send, and point out what may spoil its scores."""

from collections.abc import Iterator
from typing import Any

from mothman_eval.core import Dataset, text_of
from mothman_eval.datasets.case import Case, CaseSet
from mothman_eval.datasets.row import Row
from mothman_eval.files.yaml_format import parse_yaml
from mothman_eval.tasks import checked_prompt_set
from mothman_eval.tasks.template import Template
from mothman_eval.terminal import excerpt

_MOST_LINES = 30
_LONGEST_LINE = 400
_CASES_THAT_SHOW_A_PATTERN = 4


def first_request(prompt_set_text: str, case: Case | Row) -> list[str]:
    """Return the lines of the messages that a prompt set builds for a case, with long ones cut."""
    task = checked_prompt_set(parse_yaml(prompt_set_text, "main"), "main", "main")
    if isinstance(task, Template):
        turns = [(each["role"], text_of(each["content"])) for each in task.messages(case)]
    else:
        assert isinstance(case, Case)
        user = task.preamble + task.ask(case.question, case.choices)
        turns = [("system", task.system), ("user", user)]
    lines = [line for role, text in turns for line in (f"[{role}]", *text.split("\n"))]
    if len(lines) > _MOST_LINES:
        lines[_MOST_LINES // 2 : -_MOST_LINES // 2] = ["[...]"]
    shown = (line if len(line) <= _LONGEST_LINE else excerpt(line, _LONGEST_LINE) for line in lines)
    title = "The first request" + (
        "" if case.expected is None else f", which expects {_expected(case)}"
    )
    return [f"{title}:", *(f"  {line}".expandtabs(4).rstrip() for line in shown)]


def remarks_on(cases: Dataset[Any]) -> Iterator[str]:
    first = cases.cases[0]
    if isinstance(cases, CaseSet):
        if len(cases) >= _CASES_THAT_SHOW_A_PATTERN and all(case.label == 0 for case in cases):
            yield "The right choice is always the first. To mix them, add the setting shuffle = 1."
    elif first.labels and all(each.removeprefix("-").isdecimal() for each in first.labels):
        yield "The labels are bare numbers, so say in the prompt what each one means."


def _expected(case: Case | Row) -> str:
    shown = case.presented({"first_label": "A"}, None, 0)
    return excerpt(shown.name_of(shown.expected), _LONGEST_LINE)
