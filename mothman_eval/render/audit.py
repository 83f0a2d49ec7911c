"""Doubtful questions in words and cells, set for the terminal, and as JSON."""

from collections.abc import Iterator
from dataclasses import asdict
from itertools import combinations
from typing import Any

from mothman_eval.analysis.audit import Audit, Finding, Reason
from mothman_eval.core.prompt_set import label_text
from mothman_eval.core.votes import Votes
from mothman_eval.errors import joined, listed
from mothman_eval.render.terminal import as_lines, counted, excerpt, one_line, table

TOP = 12
HEADERS = ("Question", "Doubt", "People right", "Models right", "Reasons")
MEANING = (
    "Doubt is the percentage of votes against the label, with people and models weighing the same. "
    "Choices count from 0."
)

_TITLES = {
    "another_answer": "another answer",
    "missed": "mostly missed",
    "split": "split",
    "unsure": "unsure",
    "siblings_pass": "siblings pass",
    "data_check": "data check",
}
_MOST_IDS = 40
_LONGEST_QUESTION = 600
_LONGEST_CHOICE = 90
_LONGEST_REPLY = 500


def summary(audit: Audit) -> str:
    models = sum(not run.is_people for run in audit.runs)
    sources = [
        *(["people's answers"] if models < len(audit.runs) else []),
        *([counted(models, "run")] if models else []),
        "the data check",
    ]
    found, questions = len(audit.findings), counted(len(audit.case_set.cases), "question")
    verb = "has" if found == 1 else "have"
    return (
        f"{audit.case_set.name}: {found:,} of {questions} {verb} a reason for doubt, "
        f"from {joined(sources)}."
    )


def notices(audit: Audit) -> Iterator[str]:
    if audit.runs and not any(run.is_people for run in audit.runs):
        yield "With no survey, a question that is only hard for models looks like a faulty one."
    if len(panels := [run.name for run in audit.runs if run.is_people]) > 1:
        yield f"The votes of {joined(panels)} are added up, so anyone in both counts twice."
    for first, second in combinations([run for run in audit.runs if not run.is_people], 2):
        if first.results == second.results:
            yield f"{first.name} and {second.name} have the very same replies, and both count."
    for name, ids in audit.left_out.items():
        yield (
            f"{name}: left out, since {audit.case_set.name} lacks them or has other words for "
            f"them: {listed(ids)}."
        )


def row(finding: Finding, audit: Audit) -> list[str]:
    case, evidence = finding.case, finding.evidence
    right = (
        f"{votes.right(case)} of {votes.total}" if votes.total else "n/a"
        for votes in (evidence.people, evidence.models)
    )
    return [case.id, f"{float(finding.doubt):.0f}", *right, brief_reasons(finding, audit)]


def brief_reasons(finding: Finding, audit: Audit) -> str:
    titles = dict.fromkeys(_TITLES[reason.kind] for reason in finding.reasons)
    return ", ".join(titles) + (" (set aside)" if finding.case.id in audit.set_aside else "")


def vote_cells(finding: Finding) -> tuple[list[str], list[list[str]]]:
    case, sides = finding.case, finding.evidence.sides
    rows = [
        [
            f"{index}{' (label)' if index == case.label else ''}",
            *(str(votes.choices[index]) for votes in sides.values()),
            choice,
        ]
        for index, choice in enumerate(case.choices)
    ]
    if finding.evidence.people.unsure:
        rows.append(["Unsure", *(str(votes.unsure or "") for votes in sides.values()), ""])
    return ["Choice", *map(str.capitalize, sides), "Text"], rows


def remarks(finding: Finding, audit: Audit) -> Iterator[str]:
    yield from (_sentence(reason, finding) for reason in finding.reasons)
    if finding.people_solve_it and finding.evidence.models.total:
        yield "Most people get it right, which speaks for the question."
    if reason := audit.set_aside.get(finding.case.id):
        yield f"Set aside: {reason}"


def _sentence(reason: Reason, finding: Finding) -> str:
    case, sides = finding.case, finding.evidence.sides
    if doubt := reason.objection:
        ids = f" ({listed(doubt.ids)})" if len(doubt.ids) > 1 else ""
        return f"The data check objects: {doubt.kind}{ids}{doubt.detail and ', '}{doubt.detail}"
    if reason.kind == "siblings_pass":
        return "This variant fails, while the others of its group pass."
    who, votes = joined(reason.sides).capitalize(), [sides[side] for side in reason.sides]
    if reason.kind == "unsure":
        return f"Many people are unsure ({votes[0].unsure} of {votes[0].total})."
    if reason.kind == "missed":
        return f"{who} mostly miss the label ({votes[0].right(case)} of {votes[0].total} right)."
    if reason.kind == "split":
        counts = " to ".join(str(votes[0].choices[index]) for index in reason.choices)
        return f"{who} split between choices {joined(list(map(str, reason.choices)))} ({counts})."
    return _another_answer(who, reason.choices[0], votes)


def _another_answer(who: str, choice: int, sides: list[Votes]) -> str:
    if [votes.total for votes in sides] == [1]:
        return f"The only vote of the {who.lower()} is for another answer, choice {choice}."
    counts = " and ".join(f"{votes.choices[choice]} of {votes.total}" for votes in sides)
    return f"{who} agree on another answer, choice {choice} ({counts})."


def reasoning(finding: Finding, longest: int) -> tuple[str, str] | None:
    """Whose it is, and the reply."""
    if not (said := finding.dissent):
        return None
    run, result = said
    called = label_text(result.as_shown.predicted or 0, run.first_label)
    aside = "" if called == str(result.predicted) else f" (shown to it as {called})"
    return f"{run.name}, for choice {result.predicted}{aside}", excerpt(result.text, longest)


def audit_text(audit: Audit, top: int) -> str:
    shown, rest = audit.findings[:top], audit.findings[top:]
    sections = [as_lines((summary(audit), *notices(audit)))]
    if shown:
        sections += [table(HEADERS, (row(each, audit) for each in shown), text_columns=1), MEANING]
    sections += (_card(rank, each, audit) for rank, each in enumerate(shown, 1))
    if rest:
        ids = listed([each.case.id for each in rest], _MOST_IDS)
        sections.append(one_line(f"Less doubtful (--top shows more): {ids}"))
    return "\n\n".join(sections)


def _card(rank: int, finding: Finding, audit: Audit) -> str:
    headers, rows = vote_cells(finding)
    cells = ([*each[:-1], excerpt(each[-1], _LONGEST_CHOICE)] for each in rows)
    lines = [*table(headers, cells, text_columns=1).splitlines()]
    lines += (f"- {excerpt(each, _LONGEST_QUESTION)}" for each in remarks(finding, audit))
    if quoted := reasoning(finding, _LONGEST_REPLY):
        lines.append(": ".join(quoted))
    heading = f"{rank}. {finding.case.id}: {excerpt(finding.case.question, _LONGEST_QUESTION)}"
    return as_lines((heading, *(f"   {line}" for line in lines)))


def audit_data(audit: Audit) -> dict[str, Any]:
    """Scripts depend on these keys."""
    return {
        "cases": audit.case_set.name,
        "questions": [finding_data(each, audit) for each in audit.findings],
        "left_out": audit.left_out,
        "people_solve": audit.people_solve,
    }


def finding_data(finding: Finding, audit: Audit) -> dict[str, Any]:
    case, said = finding.case, finding.dissent
    return {
        "id": case.id,
        "doubt": float(finding.doubt),
        "reasons": [_sentence(reason, finding) for reason in finding.reasons],
        "kinds": [reason.kind for reason in finding.reasons],
        "question": case.question,
        "choices": case.choices,
        "label": case.label,
        "votes": {side: asdict(votes) for side, votes in finding.evidence.sides.items()},
        "people_solve_it": finding.people_solve_it,
        "has_weight": finding.has_weight,
        "reasoning": said
        and {"run": said.run.name, "predicted": said.result.predicted, "reply": said.result.text},
        "set_aside": audit.set_aside.get(case.id),
    }
