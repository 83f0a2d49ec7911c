"""What a question has in common with others: its class, its tags, its length and its words."""

from typing import NamedTuple

from mothman_eval.analyze.partitions import attributes_of
from mothman_eval.core import Item, words

WORDING, LENGTH = "wording", "length"
_LENGTHS = (8, 16, 32, 64, 128, 256, 512, 1024)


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
    lengths = (f"{'over' if len(found) > most else 'at most'} {most} words" for most in _LENGTHS)
    return [
        *map(Trait._make, attributes_of(case).items()),
        *(Trait(LENGTH, each) for each in lengths),
        *(Trait(WORDING, word) for word in dict.fromkeys(found)),
    ]
