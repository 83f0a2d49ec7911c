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
    """For each question that it lists, whether most people solve it."""
    file, text = shown(path), read_text(path)
    document = parse_json(text, file) if text.lstrip().startswith("{") else None
    if not (isinstance(document, Record) and "questions" in document):
        raise MothmanError(f"{file} is not an audit. Write one with mothman audit --json > FILE.")
    ids, found = {case.id.casefold(): case.id for case in case_set.cases}, {}
    for fields in each_record(document["questions"], file, "question", "questions"):
        if (listed := fields.required("id")).casefold() not in ids:
            raise fields.error(
                f"{case_set.name} has no question {listed}. Audit the training questions, with "
                "mothman audit --cases."
            )
        found[ids[listed.casefold()]] = fields.text("people_solve_it").lower() == "true"
    return found
