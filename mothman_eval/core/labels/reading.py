"""What a reply was found to say."""

from dataclasses import dataclass
from typing import Literal

Reason = Literal[
    "no verdict", "ambiguous", "out of range", "refused", "cut off", "too long", "no consensus"
]
Span = tuple[int, int]


@dataclass(frozen=True, slots=True)
class Reading:
    """A label, or the reason why there is none. The span is the text that decided either."""

    label: int | None = None
    reason: Reason | None = None
    span: Span | None = None
    entered: bool = False
