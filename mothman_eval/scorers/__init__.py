"""Scorers, each of which turns a reply into a Score.

Apart from choice, a built-in scorer is one module with two functions: `read_expected` converts a
table's cell to its kind of answer, and `score` reads a text for a row.
"""

from functools import cache
from importlib import import_module
from typing import Any, Protocol, cast

from mothman_eval.core import Answer, Score

CHOICE, JUDGE = "choice", "judge"
_MODULES = {"json": "json_value"}


class Reader(Protocol):
    def read_expected(self, cell: Any) -> Answer:
        """Convert a cell, or raise ValueError with the rest of a sentence about it."""

    def score(self, row: Any, text: str, is_cut: bool) -> Score:
        """Score a text. `is_cut` says that a token limit ended it."""


def is_function(scorer: str) -> bool:
    return ":" in scorer


def gives_verdicts(scorer: str) -> bool:
    """Whether it says if a reply is right, where other scorers read an answer from it."""
    return scorer == JUDGE or is_function(scorer)


@cache
def reader_of(scorer: str) -> Reader:
    module = "function" if is_function(scorer) else _MODULES.get(scorer, scorer)
    return cast(Reader, import_module(f"{__name__}.{module}"))
