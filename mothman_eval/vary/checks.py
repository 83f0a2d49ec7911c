"""Check a variant's text: it may be no near-copy, and may not give its answer away."""

import re
from difflib import SequenceMatcher
from typing import Any, Literal

from mothman_eval.analyze.reasoning import COMMON_WORDS
from mothman_eval.core import Dataset, Item, normalized, text_of
from mothman_eval.datasets.case import stays_last
from mothman_eval.vary.writer import Order, stem_of

Fault = Literal["unreadable", "near-copy", "leaked answer", "not solved"]
# The share of its source's words, in their order, from which a variant is a near-copy.
_MOST_KEPT = {"sr": 0.8, "cr": 0.6}
_MOST_SHARED_WITH_ANOTHER = 0.9
_SHARE_OF_A_LEAK = 0.75
# Chinese and Japanese put no space between words.
_WORD = re.compile(r"[\u3040-\u9fff]|[^\W_\u3040-\u9fff]+(?:[.,]\d+)?")


class TextChecks:
    def __init__(self, cases: Dataset[Any]) -> None:
        self._known = [(case.id, frozenset(_words(stem_of(case)))) for case in cases]

    def fault_in(self, variant: Item, order: Order) -> Fault | None:
        """Check a variant. One that passes counts among the questions that no other may copy."""
        asked, original = _words(stem_of(variant)), _words(stem_of(order.source))
        kept = SequenceMatcher(None, original, asked, autojunk=False).ratio()
        if kept >= _MOST_KEPT[order.kind] or self._copies_another(frozenset(asked), order):
            return "near-copy"
        # Some questions name their answer, as in "Which is larger, 3 or 4?"
        if _shows_its_answer(variant) and not _shows_its_answer(order.source):
            return "leaked answer"
        self._known.append((variant.id, frozenset(asked)))
        return None

    def _copies_another(self, asked: frozenset[str], order: Order) -> bool:
        return any(
            len(asked & other) >= _MOST_SHARED_WITH_ANOTHER * len(asked | other)
            for case_id, other in self._known
            if len(other) >= _MOST_SHARED_WITH_ANOTHER * len(asked) and case_id != order.source.id
        )


def _shows_its_answer(case: Item) -> bool:
    asked = set(_words(stem_of(case)))
    for answer in (
        case.meaning_of(each) or text_of(each) for each in (case.expected, *case.aliases)
    ):
        every = set(_words(answer))
        telling = every - COMMON_WORDS or every
        if (
            telling
            and len(telling & asked) >= _SHARE_OF_A_LEAK * len(telling)
            and not stays_last(answer)
        ):
            return True
    return False


def _words(text: str) -> list[str]:
    return _WORD.findall(normalized(text))
