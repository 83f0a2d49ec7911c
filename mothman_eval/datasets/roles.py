"""Find which columns of a multiple-choice table play each role, by a setting or by usual names.

The setting `column ROLE=NAME` beats a usual name. `question=q.text` reaches into a nested row,
`choices=x,y,z` and `context=title,body` name several columns, and `context=none` names none.

- `id` is unique. Without ids, each row gets a hash of its question and choices, such as
  `q-3f9a1c07b2de`. Sorting rows changes no id. Editing one does, which parts it from its survey
  answers.
- `context`, also called `passage`, `premise`, `article` or the like, is shown before the question.
- `choices` has 2 to 26 texts: a list, a list typed into a cell, or a column for each.
- `expected` is the right choice's number, letter, text or column name. Where a row has both a label
  and an answer, the label counts, and `mothman data check` compares them.
- Any other column is a tag, which the model does not see. Tags may also stand under `tags`.

In YAML and JSON, `label` counts from 0, unless each choice has a key and only 1 fits. Elsewhere the
whole column decides: a 0 shows that it counts from 0, and a number equal to the count of choices
shows that it counts from 1. Where both readings fit, mothman asks for `labels-as`.

A set with no labels, or with -1 for all, is recorded but not scored. An id or a label that only
some rows lack is an error. For a right answer beside wrong ones under unusual names, list the
expected column among the choices. For choices inside the question, name the question's column as
`choices`.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import starmap

from mothman_eval.core import normalized
from mothman_eval.datasets.answers import index_of_text
from mothman_eval.datasets.case import FEWEST_CHOICES
from mothman_eval.datasets.choice_cells import SCORE_KEYS
from mothman_eval.datasets.columns import (
    AnyColumns,
    Column,
    Columns,
    cell_text,
    is_prose,
    layout_for,
)
from mothman_eval.datasets.marks import split_choices
from mothman_eval.datasets.names import (
    CASES,
    CONTEXT_NAME,
    MORE_NAMES,
    ROWS_TO_LOOK_AT,
    WRONG_ANSWER_NAME,
)
from mothman_eval.datasets.series import choice_columns, may_hold_a_choice
from mothman_eval.errors import MothmanError, listed, nearest
from mothman_eval.files.records import Fields, record_key
from mothman_eval.files.tables import Layout, Table, name_key

Roles = dict[str, tuple[Column, ...]]
"""The columns of each role. A role is left out where the first release's names give it."""
ANSWER: Column = ("answer",)
_MARKED_ANSWERS = tuple(f"answers.0.{key}" for key in SCORE_KEYS)


@dataclass(frozen=True)
class _ChoiceColumns(AnyColumns):
    def header_score(self, cells: Sequence[str]) -> tuple[int, int]:
        """Count the roles that a row names, and then its cells. A title names fewer."""
        keys = [record_key(cell) for cell in cells if cell.strip()]
        roles = {self.column_for(key) for key in keys} - {None}
        if len(keys) < 2 or roles.isdisjoint(("question", "expected")):
            return 0, int(len(keys) > 1)
        return len(roles) + (sum(map(may_hold_a_choice, keys)) > 1), len(keys)


def choice_layout(settings: Mapping[str, str]) -> Layout:
    names: dict[str, tuple[str, ...]] = {"id": (), **MORE_NAMES}
    for column, role in CASES.roles.items():
        names[role] += (column, *CASES.other_names[column])
    return layout_for(settings, whole=True, kind=_ChoiceColumns, usual_names=names)


def find_roles(table: Table, columns: Columns, settings: Mapping[str, str]) -> Roles:
    roles = columns.named_lists(settings)
    if not table.has_header:
        return _by_position(table.rows, columns, roles)
    if "question" not in roles and (nested := _nested_question(columns)):
        roles["question"] = (nested,)
    taken = {column for each in roles.values() for column in each}
    outer = {column[:1] for column in roles.get("expected", ())}
    known = {CASES.role_for(k) for k in columns.names if (k,) not in taken}
    if "choices" not in roles and _has_series(table.rows):
        known.add("choices")
    for role in (role for role in MORE_NAMES if role not in roles and role not in known):
        usual = (c for c in map(columns.find, MORE_NAMES[role]) if c and c not in taken | outer)
        if column := next(usual, None):
            roles[role] = (column,)
    has_answers = "expected" in known or bool(roles.get("expected"))
    is_told = has_answers or "choices" in settings or any(map(columns.find, _MARKED_ANSWERS))
    if roles.get("choices") == (("answers",),) and not is_told:
        del roles["choices"]  # with no label beside them, they are all right
    if "context" not in roles:
        roles["context"] = tuple(context_columns(table.rows, columns, roles))
    if "question" not in roles and "question" not in known and roles["context"]:
        roles["question"], roles["context"] = roles["context"][-1:], roles["context"][:-1]
    if "choices" not in roles and "choices" not in known and has_answers:
        roles |= _right_and_wrong(columns) or _inside_question(table.rows, columns, roles)
    return roles


def has_choices(table: Table, columns: Columns, roles: Roles) -> bool:
    if "choices" in roles:
        return bool(roles["choices"])
    is_named = "choices" in map(CASES.column_for, columns.names)
    return table.has_header and (is_named or _has_series(table.rows))


def require_question(columns: Columns, roles: Roles) -> None:
    if roles.get("question") or "question" in map(CASES.column_for, columns.names):
        return
    names = list(columns.names.values())
    typo = nearest("question", names)
    raise MothmanError(
        f"{columns.file}: no column is called question. "
        + (f"Is {typo} meant? " if typo else "")
        + f"Name it with the setting column question={typo or 'NAME'}. It has {listed(names, 20)}."
    )


def context_columns(rows: Sequence[Fields], columns: Columns, roles: Roles) -> Iterator[Column]:
    """Yield the columns that belong before the question, such as a passage."""
    question = _column_of("question", columns, roles)
    taken = {question, *(column for each in roles.values() for column in each)}
    like_a_question = set(map(name_key, ("prompt", *MORE_NAMES["question"])))
    for key in (key for key in columns.names if (key,) not in taken):
        if CONTEXT_NAME.fullmatch(key):
            # Its other keys, such as an annotator's label, could give the answer away.
            inner = (columns.find(f"{key}.{each}") for each in ("text", "context", "contexts"))
            column = next(filter(None, inner), (key,))
            if any(is_prose(cell_text(row.record, column)) for row in rows):
                yield column
        elif name_key(key) in like_a_question and adds_text(rows, (key,), question):
            yield (key,)


def adds_text(rows: Sequence[Fields], column: Column, question: Column) -> bool:
    """Whether a column has prose that is neither a part of the question nor a copy of it."""
    pairs = (
        (normalized(cell_text(row.record, column)), normalized(cell_text(row.record, question)))
        for row in rows[:ROWS_TO_LOOK_AT]
    )
    prose = ((text, asked) for text, asked in pairs if is_prose(text))
    adds = [text not in asked and not (asked and asked in text) for text, asked in prose]
    return 2 * sum(adds) > len(adds)


def _column_of(role: str, columns: Columns, roles: Roles) -> Column:
    """Return a role's column as the file names it, or () if it has none."""
    if role in roles:
        return next(iter(roles[role]), ())
    named = [key for key in columns.names if CASES.role_for(key) == role]
    return (role,) if role in named else tuple(named[:1])


def _nested_question(columns: Columns) -> Column | None:
    return next(filter(None, map(columns.find, ("question.stem", "question.text"))), None)


def _has_series(rows: Sequence[Fields]) -> bool:
    return any(choice_columns(row, whole=True) for row in rows[:ROWS_TO_LOOK_AT])


def _right_and_wrong(columns: Columns) -> Roles:
    wrong = list(filter(None, map(WRONG_ANSWER_NAME.fullmatch, columns.names)))
    wrong = [each for each in wrong if not each["plural"]] or wrong
    return {"choices": (ANSWER, *((each[0],) for each in wrong))} if wrong else {}


def _inside_question(rows: Sequence[Fields], columns: Columns, roles: Roles) -> Roles:
    """Take the choices from the question's text, if most answers name one of those found there."""
    question, expected = (_column_of(role, columns, roles) for role in ("question", "expected"))
    sample = rows[:ROWS_TO_LOOK_AT]
    pairs = ((cell_text(row.record, question), cell_text(row.record, expected)) for row in sample)
    if 2 * sum(starmap(_names_a_choice_inside, pairs)) > len(sample):
        return {"question": (question,), "choices": (question,)}
    return {}


def _names_a_choice_inside(question: str, answer: str) -> bool:
    """Whether an answer is the letter or text of a marked choice. A number may be a result."""
    if not (split := split_choices(question)) or not split.stem:
        return False
    letters = [name.lower() for name in split.names if name.isalpha()]
    is_letter = answer.strip("(). ").lower() in letters
    return is_letter or index_of_text(answer.strip(), split.choices) is not None


def _by_position(rows: Sequence[Fields], columns: Columns, roles: Roles) -> Roles:
    """Read a sheet with no header as a question, its choices and the letter of the right one."""
    taken = {column for each in roles.values() for column in each}
    free: list[Column] = [(key,) for key in columns.names if (key,) not in taken]
    needed = len({"question", "expected"} - roles.keys()) + FEWEST_CHOICES
    if "choices" in roles or len(free) < needed:
        return roles
    last = [cell_text(row.record, free[-1]).strip() for row in rows]
    has_letters = 2 * sum(len(each) == 1 and each.isalpha() for each in last) > len(last)
    has_text = any(is_prose(cell_text(row.record, free[0])) for row in rows)
    if not (("expected" in roles or has_letters) and ("question" in roles or has_text)):
        numbers = list(columns.names)
        raise MothmanError(
            f"{columns.file} has no header row, and it is unclear what its columns hold. Add one, "
            "or name them by number with the column setting, as in question=1, "
            f"choices={','.join(numbers[1:-1])} and expected={numbers[-1]}."
        )
    found = {"expected": roles.get("expected") or (free.pop(),)}
    found["question"] = roles.get("question") or (free.pop(0),)
    return roles | found | {"choices": tuple(free)}
