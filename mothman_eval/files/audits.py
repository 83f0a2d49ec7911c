"""What `mothman audit --json` printed."""

from pathlib import Path

from mothman_eval.core.case import CaseSet
from mothman_eval.errors import MothmanError
from mothman_eval.files.fields import each_record
from mothman_eval.files.json_values import parse_json
from mothman_eval.files.text import read_text
from mothman_eval.files.values import Record
from mothman_eval.storage import shown


def load_audit(path: Path, case_set: CaseSet) -> dict[str, bool]:
    """True for each question that people solve, and False for each other doubt with weight."""
    file, text = shown(path), read_text(path)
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
