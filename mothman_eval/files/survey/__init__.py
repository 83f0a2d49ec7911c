"""People's answers: the form's answers files, and exports with a column for each question."""

import re
from collections.abc import Iterable
from pathlib import Path

from mothman_eval.core.case import CaseSet
from mothman_eval.core.survey import Submission
from mothman_eval.errors import MothmanError
from mothman_eval.files.survey.answers_file import read_answers_files
from mothman_eval.files.survey.containers import contents
from mothman_eval.files.survey.export import read_export
from mothman_eval.files.survey.headers import QuestionHeaders
from mothman_eval.files.survey.matching import Matcher
from mothman_eval.files.table import sheets_if_workbook
from mothman_eval.files.table.delimited import delimited_sheet
from mothman_eval.files.text import text_of

_JSON_START = re.compile(r"\s*+(?:\[\s*+)?\{\s*+[\"\u201c}]")
_ANSWERS_KEY = re.compile(r'"answers": *\[')
_PAGE_START = re.compile(r"\s*+<(?:!doctype|html)", re.IGNORECASE)


def load_submissions(
    paths: Iterable[Path], case_set: CaseSet
) -> tuple[list[Submission], list[str]]:
    """With notes on what was left out."""
    matcher = Matcher(case_set)
    headers = QuestionHeaders(matcher)
    submissions: list[Submission] = []
    for file, data in contents(paths, matcher.notes):
        submissions += _read(data, file, headers, matcher)
    matcher.check_all_matched()
    return submissions, matcher.notes


def _read(data: bytes, file: str, headers: QuestionHeaders, matcher: Matcher) -> list[Submission]:
    if not (sheets := sheets_if_workbook(data, file, headers)):
        text = text_of(data, file)
        if not text.strip():
            raise MothmanError(f"{file} is empty.")
        if _PAGE_START.match(text):
            raise MothmanError(
                f"{file} is a web page, and holds no answers. Ask for the file that the form's "
                "Save button makes."
            )
        if _ANSWERS_KEY.search(text):
            return read_answers_files(_without_greetings(text), file, matcher)
        if _JSON_START.match(text):
            return read_answers_files(text, file, matcher)
        sheets = [delimited_sheet(text, file, headers)]
    return [each for sheet in sheets for each in read_export(sheet, headers, matcher)]


def _without_greetings(text: str) -> str:
    """Answers that were pasted into a mail. The lines keep their numbers."""
    start, end = text.find("{"), text.rfind("}") + 1
    if start < 0 or text[:start].strip() == "[" or "{" in text[end:]:
        return text
    return "\n" * text.count("\n", 0, start) + text[start:end]
