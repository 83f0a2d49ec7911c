"""People's answers: the form's answers files, and exports with a column for each question."""

import re
from collections.abc import Iterable, Iterator
from pathlib import Path

from mothman_eval.core.case import CaseSet
from mothman_eval.core.survey import Submission
from mothman_eval.errors import MothmanError
from mothman_eval.files.survey.answers_file import read_answers_files
from mothman_eval.files.survey.export import read_export
from mothman_eval.files.survey.headers import QuestionHeaders
from mothman_eval.files.survey.matching import Matcher
from mothman_eval.files.table import sheets_if_workbook
from mothman_eval.files.table.delimited import delimited_sheet
from mothman_eval.files.text import read_bytes, text_of
from mothman_eval.files.zips import ZIP_START, open_zip
from mothman_eval.storage import shown

_SUFFIXES = (".json", ".txt", ".csv", ".tsv", ".xlsx")
_JSON_START = re.compile(r"\s*+(?:\[\s*+)?\{\s*+[\"\u201c}]")
_PAGE_START = re.compile(r"\s*+<(?:!doctype|html)", re.IGNORECASE)


def load_submissions(
    paths: Iterable[Path], case_set: CaseSet
) -> tuple[list[Submission], list[str]]:
    """With notes on what was left out. A folder or a zip stands for the files in it."""
    headers, matcher = QuestionHeaders(case_set), Matcher(case_set)
    submissions: list[Submission] = []
    for path in survey_files(paths):
        for file, data in _unpacked(read_bytes(path), shown(path)):
            submissions += _read(data, file, headers, matcher)
    matcher.check_all_matched()
    return submissions, matcher.notes


def survey_files(paths: Iterable[Path]) -> list[Path]:
    """Each once, however often it is named."""
    found: dict[Path, Path] = {}
    for path in paths:
        files = [path]
        if path.is_dir():
            files = sorted(f for f in path.iterdir() if _may_hold_answers(f.name, ".zip"))
            if not files:
                raise _holds_none(shown(path))
        for each in files:
            found.setdefault(each.resolve(), each)
    return list(found.values())


def _unpacked(data: bytes, file: str) -> Iterator[tuple[str, bytes]]:
    """Google Forms hands out its CSV in a zip."""
    if not data.startswith(ZIP_START):
        yield file, data
        return
    with open_zip(data, file) as archive:
        if "[Content_Types].xml" in archive.namelist():
            yield file, data
            return
        names = sorted(n for n in archive.namelist() if _may_hold_answers(n.rpartition("/")[2]))
        if not names:
            raise _holds_none(file)
        yield from ((f"{name} in {file}", archive.read(name)) for name in names)


def _may_hold_answers(name: str, *other_suffixes: str) -> bool:
    return name.lower().endswith((*_SUFFIXES, *other_suffixes)) and not name.startswith((".", "~"))


def _holds_none(place: str) -> MothmanError:
    return MothmanError(f"{place} holds no answers file (.json) or export (.csv, .tsv or .xlsx).")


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
        if _JSON_START.match(text):
            return read_answers_files(text, file, matcher)
        sheets = [delimited_sheet(text, file, headers)]
    return [each for sheet in sheets for each in read_export(sheet, headers, matcher)]
