"""Write an audit as the JSON that `mothman audit --json` prints, and read such a file back."""

from dataclasses import asdict
from pathlib import Path
from typing import Any

from mothman_eval.auditing import Audit, DoubtfulCase
from mothman_eval.auditing.report import reason_sentence
from mothman_eval.core import Dataset
from mothman_eval.errors import MothmanError
from mothman_eval.files import read_text
from mothman_eval.files.json_format import parse_json
from mothman_eval.files.records import Record, each_record
from mothman_eval.storage import display_path


def audit_data(audit: Audit) -> dict[str, Any]:
    """Return the audit as JSON data. Scripts depend on these keys.

    It has `cases`, `runs`, `left_out`, `people_solve` (ids) and `questions`, worst first. Each
    question has `id`, `doubt`, `reasons` (sentences), `kinds`, `question`, `choices`, `label`,
    `votes.{people,models}.{choices,unsure}`, `people_solve_it`, `has_weight`,
    `reasoning.{run,predicted,reply}` and `set_aside`.
    """
    return {
        "cases": audit.case_set.name,
        "questions": [finding_data(each, audit) for each in audit.findings],
        "left_out": audit.left_out,
        "people_solve": audit.people_solve,
    }


def finding_data(finding: DoubtfulCase, audit: Audit) -> dict[str, Any]:
    case, dissent = finding.case, finding.dissent
    return {
        "id": case.id,
        "doubt": float(finding.doubt),
        "reasons": [reason_sentence(reason, finding) for reason in finding.reasons],
        "kinds": [reason.kind for reason in finding.reasons],
        "question": case.question,
        "choices": case.choices,
        "label": case.label,
        "votes": {side: asdict(votes) for side, votes in finding.sides.items()},
        "people_solve_it": finding.people_solve_it,
        "has_weight": finding.has_weight,
        "reasoning": dissent
        and {
            "run": dissent.run.name,
            "predicted": dissent.result.predicted,
            "reply": dissent.result.text,
        },
        "set_aside": audit.set_aside.get(case.id),
    }


def load_audit(path: Path, case_set: Dataset[Any]) -> dict[str, bool]:
    """Read an audit by id: True if people solve the question, False for another weighty doubt."""
    file, text = display_path(path), read_text(path)
    if not text.lstrip().startswith("{"):
        raise _no_audit(file, "does not start with {")
    document = parse_json(text, file)
    if not (isinstance(document, Record) and "questions" in document):
        raise _no_audit(file, "lists no questions")
    ids, found = {case.id.casefold(): case.id for case in case_set.cases}, {}
    for fields in each_record(document["questions"], file, "question", "questions"):
        if (listed := fields.required("id")).casefold() not in ids:
            raise fields.error(
                f"{case_set.name} has no question {listed}. Audit the training questions, with "
                "mothman audit --cases."
            )
        is_solved = fields.text("people_solve_it").lower() == "true"
        if is_solved or fields.text("has_weight").lower() != "false":
            found[ids[listed.casefold()]] = is_solved
    solved = document.get("people_solve")
    names = [str(each).casefold() for each in solved] if isinstance(solved, list) else []
    return {ids[name]: True for name in names if name in ids} | found


def _no_audit(file: str, fault: str) -> MothmanError:
    return MothmanError(
        f"{file} is not an audit: it {fault}. Write one with mothman audit --json > FILE."
    )
