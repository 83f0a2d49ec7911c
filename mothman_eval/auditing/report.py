"""Describe an audit: text and table cells for the terminal and the page."""

from collections.abc import Iterator
from itertools import combinations

from mothman_eval.auditing import Audit, DoubtfulCase, DoubtReason
from mothman_eval.core import Votes
from mothman_eval.datasets.votes import right_votes
from mothman_eval.errors import joined, listed, pluralize
from mothman_eval.terminal import as_prose, excerpt, table

TOP = 12
HEADERS = ("Question", "Doubt", "People right", "Models right", "Reasons")
MEANING = (
    "Doubt is the percentage of votes against the label, with people and models weighing the same."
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


def audit_summary(audit: Audit) -> str:
    models = sum(not run.is_people for run in audit.runs)
    sources = [
        *(["people's answers"] if models < len(audit.runs) else []),
        *([pluralize(models, "run")] if models else []),
        "the data check",
    ]
    found, questions = len(audit.findings), pluralize(len(audit.case_set.cases), "question")
    verb = "has" if found == 1 else "have"
    return (
        f"{audit.case_set.name}: {found:,} of {questions} {verb} a reason for doubt, "
        f"from {joined(sources)}."
    )


def audit_notices(audit: Audit) -> Iterator[str]:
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


def audit_row(finding: DoubtfulCase, audit: Audit) -> list[str]:
    case = finding.case
    right = (
        f"{right_votes(votes, case)} of {votes.total}" if votes.total else "n/a"
        for votes in (finding.people, finding.models)
    )
    titles = dict.fromkeys(_TITLES[reason.kind] for reason in finding.reasons)
    reasons = ", ".join(titles) + (" (set aside)" if case.id in audit.set_aside else "")
    return [case.id, f"{float(finding.doubt):.0f}", *right, reasons]


def vote_cells(finding: DoubtfulCase) -> tuple[list[str], list[list[str]]]:
    case, sides = finding.case, finding.sides
    rows = [
        [
            f"{finding.name_of(index)}{' (label)' if index == case.label else ''}",
            *(str(votes.choices[index]) for votes in sides.values()),
            choice,
        ]
        for index, choice in enumerate(case.choices)
    ]
    if finding.people.unsure:
        rows.append(["Unsure", *(str(votes.unsure or "") for votes in sides.values()), ""])
    return ["Choice", *map(str.capitalize, sides), "Text"], rows


def audit_remarks(finding: DoubtfulCase, audit: Audit) -> Iterator[str]:
    yield from (reason_sentence(reason, finding) for reason in finding.reasons)
    if finding.people_solve_it and finding.models.total:
        yield "Most people get it right, which speaks for the question."
    if reason := audit.set_aside.get(finding.case.id):
        yield f"Set aside: {reason}"


def reason_sentence(reason: DoubtReason, finding: DoubtfulCase) -> str:
    if lint := reason.objection:
        ids = f" ({listed(lint.ids)})" if len(lint.ids) > 1 else ""
        return f"The data check objects: {lint.kind}{ids}{lint.detail and ', '}{lint.detail}"
    if reason.kind == "siblings_pass":
        return "This variant fails, while the others of its group pass."
    who, votes = joined(reason.sides).capitalize(), [finding.sides[side] for side in reason.sides]
    if reason.kind == "unsure":
        return f"Many people are unsure ({votes[0].unsure} of {votes[0].total})."
    if reason.kind == "missed":
        right = right_votes(votes[0], finding.case)
        return f"{who} mostly miss the label ({right} of {votes[0].total} right)."
    if reason.kind == "split":
        counts = " to ".join(str(votes[0].choices[index]) for index in reason.choices)
        names = joined(list(map(finding.name_of, reason.choices)))
        return f"{who} split between choices {names} ({counts})."
    return _another_answer(who, reason.choices[0], finding.name_of(reason.choices[0]), votes)


def dissenting_reply(finding: DoubtfulCase, longest: int) -> tuple[str, str] | None:
    """Return a caption and an excerpt for the finding's typical wrong reply, if it has one."""
    if not (dissent := finding.dissent):
        return None
    run, result = dissent
    called, name = result.case.name_of(result.predicted), finding.name_of(result.predicted)
    aside = "" if called == name else f" (shown to it as {called})"
    return f"{run.name}, for choice {name}{aside}", excerpt(result.text, longest)


def audit_text(audit: Audit, top: int) -> str:
    shown, rest = audit.findings[:top], audit.findings[top:]
    sections = [as_prose((audit_summary(audit), *audit_notices(audit)))]
    if shown:
        columns = zip(HEADERS, *(audit_row(each, audit) for each in shown), strict=True)
        headers, *rows = zip(*(each for each in columns if set(each[1:]) != {"n/a"}), strict=True)
        sections += [table(headers, rows, text_columns=1), MEANING]
    sections += (_finding_text(rank, each, audit) for rank, each in enumerate(shown, 1))
    if rest:
        ids = listed([each.case.id for each in rest], _MOST_IDS)
        sections.append(as_prose([f"Less doubtful (--top shows more): {ids}"]))
    return "\n\n".join(sections)


def _another_answer(who: str, choice: int, name: str, sides: list[Votes]) -> str:
    if [votes.total for votes in sides] == [1]:
        return f"The only vote of the {who.lower()} is for another answer, choice {name}."
    counts = " and ".join(f"{votes.choices[choice]} of {votes.total}" for votes in sides)
    return f"{who} agree on another answer, choice {name} ({counts})."


def _finding_text(rank: int, finding: DoubtfulCase, audit: Audit) -> str:
    headers, rows = vote_cells(finding)
    cells = ([*each[:-1], excerpt(each[-1], _LONGEST_CHOICE)] for each in rows)
    lines = table(headers, cells, text_columns=1).splitlines()
    lines += (f"- {excerpt(each, _LONGEST_QUESTION)}" for each in audit_remarks(finding, audit))
    if quoted := dissenting_reply(finding, _LONGEST_REPLY):
        lines.append(": ".join(quoted))
    heading = f"{rank}. {finding.case.id}: {excerpt(finding.case.question, _LONGEST_QUESTION)}"
    return as_prose((heading, *(f"   {line}" for line in lines)))
