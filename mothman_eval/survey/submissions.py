"""Read people's answers from the form's answers files and from spreadsheet exports.

An answers file is the JSON that the form saves: `format`, `browser` (a random token for the
person), `saved_at` and `answers`. Each answer has `id`, `question` (a hash, which shows a later
edit) and `answer` (the choice's text, or null).

An export is a CSV, TSV or xlsx table with a column for each question, and a row for each
submission. Each visible sheet that has such a header is read.

- A header is a question's text, its id, or both, as in `[Q1] text` or `text (Q1)`. A form's own
  numbering is ignored. Beside an id that could be such a number, the wording must be similar.
- Cases with the same text are told apart by the answers and the sheet's variant, or need ids.
- A cell is a choice's text or `Unsure`. Spaces, letter case, curly quotes and a last full stop make
  no difference, unless two choices differ only so. Any other answer stops the scoring.
- Times, addresses, names and a quiz's scores and feedback are left out. Any other column is left
  out with a note, or refused if it is much like a question.
"""

import re
from collections.abc import Iterable
from pathlib import Path

from mothman_eval.datasets.case import CaseSet
from mothman_eval.errors import MothmanError, listed
from mothman_eval.files import decode_text
from mothman_eval.files.faults import Faults
from mothman_eval.files.json_format import parse_json
from mothman_eval.files.records import Fields, check_distinct, each_record
from mothman_eval.files.sheets import delimited_sheet
from mothman_eval.files.tables import sheets_if_workbook
from mothman_eval.survey.containers import contents
from mothman_eval.survey.export import read_export
from mothman_eval.survey.headers import QuestionHeaders
from mothman_eval.survey.matching import Matcher
from mothman_eval.survey.questionnaire import (
    ANSWERS_FORMAT,
    IdentityClue,
    Submission,
    question_hash,
)

_JSON_START = re.compile(r"\s*+(?:\[\s*+)?\{\s*+[\"\u201c}]")
_ANSWERS_KEY = re.compile(r'"answers": *\[')
_PAGE_START = re.compile(r"\s*+<(?:!doctype|html)", re.IGNORECASE)


def load_submissions(
    paths: Iterable[Path], case_set: CaseSet
) -> tuple[list[Submission], list[str]]:
    """Read all the files. Return their submissions, and notes on what was left out."""
    matcher = Matcher(case_set)
    headers = QuestionHeaders(matcher)
    submissions: list[Submission] = []
    for file, data in contents(paths, matcher.notes):
        submissions += _read(data, file, headers, matcher)
    matcher.check_all_matched()
    return submissions, matcher.notes


def _read(data: bytes, file: str, headers: QuestionHeaders, matcher: Matcher) -> list[Submission]:
    if not (sheets := sheets_if_workbook(data, file, headers)):
        text = decode_text(data, file).text
        if not text.strip():
            raise MothmanError(f"{file} is empty.")
        if _PAGE_START.match(text):
            raise MothmanError(
                f"{file} is a web page, and holds no answers. Ask for the file that the form's "
                "Save button makes."
            )
        if _ANSWERS_KEY.search(text):
            return _read_answers_files(_without_greetings(text), file, matcher)
        if _JSON_START.match(text):
            return _read_answers_files(text, file, matcher)
        sheets = [delimited_sheet(text, file, headers, faults := Faults(file))]
        faults.check()
    return [each for sheet in sheets for each in read_export(sheet, headers, matcher)]


def _without_greetings(text: str) -> str:
    """Cut the text of an email from around pasted answers, keeping the line numbers."""
    start, end = text.find("{"), text.rfind("}") + 1
    if start < 0 or text[:start].strip() == "[" or "{" in text[end:]:
        return text
    return "\n" * text.count("\n", 0, start) + text[start:end]


def _read_answers_files(text: str, file: str, matcher: Matcher) -> list[Submission]:
    """Parse one answers file, or several that were joined into a JSON list."""
    value = parse_json(text, file)
    if isinstance(value, list):
        return [_submission(each, matcher) for each in each_record(value, file, "entry", "entries")]
    return [_submission(Fields(value, file), matcher)]


def _submission(top: Fields, matcher: Matcher) -> Submission:
    if "answers" not in top.record:
        if "results" in top.record:
            raise top.error("this is a saved run, not a survey. Runs go before --survey.")
        raise top.error("this is not a file that the form saved: it has no key answers.")
    top.check_format(ANSWERS_FORMAT)
    rows = list(each_record(top.record["answers"], top.place, "answer", "answers"))
    ids = [row.required("id") for row in rows]
    check_distinct(zip(ids, rows, strict=True), "Keep one.")
    if unknown := [each for each in ids if each.casefold() not in matcher.by_id]:
        problem = f"{top.place}: not among the cases of {matcher.case_set.name}: {listed(unknown)}."
        if len(unknown) == len(ids):
            raise MothmanError(f"{problem} Name the survey's cases with --cases.")
        matcher.notes.append(f"{problem} Those answers are left out.")
    picks, skipped, reworded = {}, [], []
    for case_id, row in zip(ids, rows, strict=True):
        if not (case := matcher.by_id.get(case_id.casefold())):
            continue
        if answer := row.text("answer").strip():
            picks[case.id] = matcher.pick(case, answer, row.place)
        else:
            skipped.append(case.id)
        if row.text("question") not in ("", question_hash(case.question)):
            reworded.append(case.id)
    if reworded:
        matcher.note_reworded(top.place, reworded)
    clues = (IdentityClue("browser", token),) if (token := top.text("browser")) else ()
    return Submission(top.place, picks, tuple(skipped), clues, top.text("saved_at"))
