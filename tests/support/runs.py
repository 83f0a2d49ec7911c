"""Runs made by hand."""

from dataclasses import replace

from mothman_eval.core import Reply, Run
from mothman_eval.datasets.case import Case, CaseSet
from mothman_eval.scorers.choice import read_result

CHOICES = ("Red.", "Green.", "Blue.", "None of above.")
RIGHT, WRONG, UNREADABLE = "The answer is 1", "The answer is 2", "Hard to say."
HOSTILE = (
    "</script><script>document.title = 'hacked'</script><img src=x onerror=alert(1)> <!-- "
    "**bold** `code` | [link](http://example.invalid) @octocat #1 \x1b[2J \\input{x} \U0001f98b"
)


def grouped_cases(groups, **changes):
    ids = (f"Q{group}{variant}" for group in range(groups) for variant in ("", "_SR", "_CR"))
    return [
        Case(**{"id": i, "question": f"{i}?", "choices": CHOICES, "label": 1} | changes)
        for i in ids
    ]


def made_run(name, replies=None, cases=None, repeats=1, **changes):
    """Right, but for the replies given by id. A list has one for each repeat."""
    cases, replies = cases or grouped_cases(10), replies or {}
    results = []
    for case in cases:
        given = replies.get(case.id, RIGHT)
        for repeat, text in enumerate([given] * repeats if isinstance(given, str) else given):
            results.append(replace(read_result(case, Reply(text), "0"), repeat=repeat))
    info = CaseSet("quiz", tuple(cases)).info
    settings = {"model": "scripted", "parameters": {}, "repeats": repeats} | changes
    return Run(name, info, tuple(results), {"first_label": "0"}, **settings)


def all_wrong(cases):
    return dict.fromkeys((case.id for case in cases), WRONG)
