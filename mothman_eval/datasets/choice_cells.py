"""Read choices in the shapes that people publish: labelled, scored, marked, or right and wrong."""

import re
from collections.abc import Sequence

from mothman_eval.core import digest, text_of
from mothman_eval.datasets.case import stays_last
from mothman_eval.datasets.choices import Choices, Tidy, checked_choices, parse_list, read_list
from mothman_eval.datasets.marks import split_choices, without_own_marks
from mothman_eval.errors import listed
from mothman_eval.files.records import Fields, Record, Value, typed_value

_TEXT_KEYS = ("text", "value", "content", "choice", "choices", "option", "answer")
_NAME_KEYS = ("label", "labels", "key", "letter", "id")
SCORE_KEYS = ("correct", "is_correct", "iscorrect", "score")
_SCORES = {"true": 1.0, "false": 0.0}
_SCORE = re.compile(r"[01](?:\.\d+)?|true|false", re.IGNORECASE)
# As Python prints a dict of lists, which is how pandas writes one to CSV.
_PRINTED_LIST = re.compile(
    r"""['"](\w+)['"]: (?:array\()?(\[(?:[^\]'"]|'(?:[^'\\]|\\.)*+'|"(?:[^"\\]|\\.)*+")*+\])"""
)


def choices_in_cell(cell: Value, beside: Value, row: Fields, tidy: Tidy) -> Choices:
    """Read all of a row's choices from one cell. `beside` may have a name or a score for each."""
    if isinstance(cell, str):
        cell = _parsed(cell.strip())
    # Beside two choices, 0 and 1 are their numbers if another column says which is right.
    may_be_names = "label" in row.record or "answer" in row.record
    if isinstance(cell, Record) and isinstance(texts := _first_of(cell, _TEXT_KEYS), list):
        beside, cell = _first_of(cell, _NAME_KEYS), texts
    elif isinstance(cell, Record) and _are_scores(scores := list(cell.values())):
        if not ((may_be_names or "choices" in row.record) and all(len(key) == 1 for key in cell)):
            cell, beside, may_be_names = [*map(cell.as_typed, cell)], scores, False
    elif isinstance(cell, list) and cell and all(isinstance(each, Record) for each in cell):
        records = [each for each in cell if isinstance(each, Record)]
        keys = SCORE_KEYS if _first_of(records[0], SCORE_KEYS) else _NAME_KEYS
        cell = [_first_of(each, _TEXT_KEYS) for each in records]
        beside = [_first_of(each, keys) for each in records]
    choices = checked_choices(read_list(cell, row), row, tidy)
    beside = _parsed(beside) if isinstance(beside, str) else beside
    if not isinstance(beside, list) or len(beside) != len(choices.texts):
        return choices
    if _are_scores(beside) and not (may_be_names and beside in (["0", "1"], ["1", "0"])):
        return choices._replace(right=_best_scored(choices.texts, beside, row))
    return choices._replace(names={str(name): index for index, name in enumerate(beside)})


def without_marks(choices: Choices) -> Choices:
    """Take off the choices' own letters, which a prompt would repeat and a shuffle would mix up."""
    if not (found := without_own_marks(choices.texts)):
        return choices
    texts, marks = found
    own = choices.names or {mark: index for index, mark in enumerate(marks) if mark.isalpha()}
    as_marked = {text: index for index, text in enumerate(choices.texts)}
    return choices._replace(texts=tuple(texts), names={**as_marked, **own})


def in_seeded_order(choices: Choices, question: str) -> Choices:
    """Order choices whose right one is listed first by a hash of each. Never change this."""
    texts = choices.texts
    keys = [(stays_last(text), digest([question, text])) for text in texts]
    order = sorted(range(len(texts)), key=keys.__getitem__)
    return Choices(tuple(texts[n] for n in order), right=order.index(0))


def wrong_answers(cell: Value, is_plural: bool) -> list[Value]:
    """Return the wrong answers in a cell. In a sheet, semicolons may stand between several."""
    if isinstance(cell, str) and is_plural:
        cell = parse_list(cell.strip()) or [*cell.split(";")]
    cells = cell if isinstance(cell, list) else [cell]
    return [each for each in cells if text_of(typed_value(each)).strip()]


def _parsed(text: str) -> Value:
    """Read a list that was typed into one cell. Any other text is returned as it is."""
    if text.startswith("{") and (lists := _PRINTED_LIST.findall(text)):
        return Record({key: parse_list(items) for key, items in lists})
    if (split := split_choices(text)) and not split.stem:
        names: list[Value] = [name for name in split.names if name.isalpha()]
        return Record(text=[*split.choices], label=names)
    return parse_list(text) or ([*filter(str.strip, text.split("\n"))] if "\n" in text else text)


def _best_scored(choices: Sequence[str], cells: Sequence[Value], row: Fields) -> int:
    texts = (str(cell).lower() for cell in cells)
    scores = [_SCORES[text] if text in _SCORES else float(text) for text in texts]
    best = [text for text, score in zip(choices, scores, strict=True) if score == max(scores)]
    if len(best) > 1:
        raise row.error(
            f"one choice must have the highest score, and {listed(best)} share it. "
            "Take the row out, or leave one right."
        )
    return scores.index(max(scores))


def _are_scores(values: Sequence[Value]) -> bool:
    return all(isinstance(each, str) and _SCORE.fullmatch(each) for each in values)


def _first_of(record: Record, keys: Sequence[str]) -> Value:
    return next((record[key] for key in keys if key in record), None)
