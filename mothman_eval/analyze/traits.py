"""What a question has in common with others: its class, its tags, its length and its words."""

from bisect import bisect_left
from functools import cache, lru_cache
from typing import NamedTuple

from mothman_eval.analyze.partitions import attributes_of
from mothman_eval.core import Item, words

WORDING, LENGTH = "wording", "length"
_LENGTHS = (8, 16, 32, 64, 128, 256, 512, 1024)
_MOST_WORDS_KEPT = 2**16


class Trait(NamedTuple):
    partition: str
    part: str

    @property
    def name(self) -> str:
        """Say it as a condition, which can follow "where"."""
        if self.partition == WORDING:
            return f'the question has the word "{self.part}"'
        return f"the {self.partition} is {self.part}"

    @property
    def is_from_text(self) -> bool:
        return self.partition in (WORDING, LENGTH)


def traits_of(case: Item) -> list[Trait]:
    found = words(case.text)
    return [
        *map(Trait._make, attributes_of(case).items()),
        *_length_traits(bisect_left(_LENGTHS, len(found))),
        *map(_wording_trait, dict.fromkeys(found)),
    ]


@cache
def _length_traits(lengths_passed: int) -> tuple[Trait, ...]:
    over = (f"over {most} words" for most in _LENGTHS[:lengths_passed])
    at_most = (f"at most {most} words" for most in _LENGTHS[lengths_passed:])
    return tuple(Trait(LENGTH, each) for each in (*over, *at_most))


@lru_cache(_MOST_WORDS_KEPT)
def _wording_trait(word: str) -> Trait:
    return Trait(WORDING, word)
