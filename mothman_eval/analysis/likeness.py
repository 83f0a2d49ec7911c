"""Whether a question is nearly one of those that have the same choices."""

import math
from collections import defaultdict
from collections.abc import Mapping, Sequence

from mothman_eval.core.case import Case, group_and_variant
from mothman_eval.core.text import is_none_of_above, words

# Shorter texts than this, such as "Which is right?" or yes and no, recur by chance.
TELLING_WORDS = 8

_SHARED_WORDS = 0.7
_FEWEST_GROUPS_OF_A_TEMPLATE = 5


def choices_key(choices: Sequence[str]) -> frozenset[str]:
    return frozenset(each.casefold().rstrip(".") for each in choices if not is_none_of_above(each))


class SameChoices:
    """Where there are many, the words that most of them have are a template, and say nothing."""

    def __init__(self, cases: Sequence[Case], questions: Mapping[str, list[str]]) -> None:
        self.ids = [case.id for case in cases]
        groups = len({group_and_variant(case_id)[0] for case_id in self.ids})
        # A rewording keeps its puzzle's choices. A scale that many questions share says nothing.
        self.are_one_puzzles_own = (
            groups == 1 and len(words(" ".join(cases[0].choices))) >= 2 * TELLING_WORDS
        )
        self._words = [frozenset(questions[case_id]) for case_id in self.ids]
        self._places: dict[str, list[int]] = defaultdict(list)
        self._copies: dict[frozenset[str], list[int]] = defaultdict(list)
        for place, found in enumerate(self._words):
            self._copies[found].append(place)
            for word in found:
                self._places[word].append(place)
        is_many = groups >= _FEWEST_GROUPS_OF_A_TEMPLATE
        self._template = {
            word
            for word, places in self._places.items()
            if is_many and 2 * len(places) > len(cases)
        }

    def nearly(self, question: Sequence[str]) -> list[str]:
        """A question that differs by a corrected word is the same one."""
        asked = frozenset(question)
        own = asked - self._template
        # A word that stands in for one of the template's is not the question's own.
        needed = max(math.ceil(_SHARED_WORDS * (len(own) - len(self._template - asked))), 1)
        # Whatever shares that many words has one of these, which spares comparing every pair.
        rarest = sorted(own, key=lambda word: len(self._places[word]))[: len(own) - needed + 1]

        def is_near(other: frozenset[str]) -> bool:
            enough = max(needed, _SHARED_WORDS * len(other - self._template))
            is_alike = len(asked & other) >= _SHARED_WORDS * len(asked | other)
            return is_alike and len(own & other) >= enough

        places = {n for word in rarest for n in self._places[word] if is_near(self._words[n])}
        return [self.ids[place] for place in sorted({*places, *self._copies[asked]})]
