"""A model's reply, with how it ended and what it used."""

import re
from dataclasses import dataclass, field
from typing import NamedTuple

FILTERED, TOKEN_LIMIT, INVALID_OUTPUT = "content_filter", "length", "invalid_output"
# Each server has names of its own for these three ways to end.
_CUT_OFF = re.compile(r"(model_)?length|max_(output_)?tokens|token_limit|.*context_window.*", re.I)
_FILTERED = re.compile(
    r"content_filter|refusal|safety|recitation|prohibited|blocklist|spii|sensitive|guardrail", re.I
)
_ABORTED = re.compile(r"abort|cancel|error|interrupt|overload|insufficient_system", re.I)


def is_filter(finish_reason: object) -> bool:
    return isinstance(finish_reason, str) and bool(_FILTERED.match(finish_reason))


class Receipt(NamedTuple):
    """What was known of a call only when it was recorded."""

    seconds: float | None = None
    list_price: float | None = None
    """In dollars, or None if the model had no known price."""
    is_batch: bool = False


@dataclass(frozen=True, slots=True)
class Reply:
    text: str
    finish_reason: str | None = None
    prompt_tokens: int | None = None
    completion_tokens: int | None = None
    """With any reasoning."""
    refused: bool = False
    body: str = field(default="", compare=False, repr=False)
    """The server's whole response, where an app is to read it."""
    status: int = field(default=200, compare=False)
    cached_tokens: int = field(default=0, compare=False)
    """The prompt's tokens that were read from the server's cache."""
    cache_write_tokens: int = field(default=0, compare=False)
    has_reasoning: bool = field(default=False, compare=False)
    """Whether the server gave reasoning in a field of its own."""
    receipt: Receipt | None = field(default=None, compare=False)
    """None in a cassette of an earlier release."""
    answered_by: str | None = field(default=None, compare=False)
    """The model that the server says it used. A saved run does not keep it."""
    follows_cut_off: bool = field(default=False, compare=False)
    """Whether an app returned it after a reply that a token limit had ended."""

    @property
    def is_cut_off(self) -> bool:
        """Whether a token limit ended it."""
        return bool(_CUT_OFF.fullmatch(self.finish_reason or ""))

    @property
    def is_refusal(self) -> bool:
        """Whether the model declined, or a content filter stepped in."""
        return self.refused or is_filter(self.finish_reason)

    @property
    def was_aborted(self) -> bool:
        """Whether the server gave up part of the way, so that this is not the model's reply."""
        return bool(_ABORTED.search(self.finish_reason or ""))
