"""Keep a recording under max-cost, by holding money back for each call until its reply is in.

What is held back is the cost of the prompt and of the whole token limit, or with no limit, of twice
the longest reply so far. Much longer replies can then pass `max-cost`, the more so with many in
flight, and the summary says so. A model's first call goes alone, and can pass it too. A call that
timed out or was aborted counts in full. A model with no price is refused.

A dry run counts 4 bytes a token of the prompt. For a reply it takes the mean of the model's
recordings, or else the token limit, or else 300 tokens, and says which.
"""

import json
import math
import threading
from dataclasses import dataclass, field
from typing import NamedTuple

from mothman_eval.core import Call, Reply
from mothman_eval.errors import MothmanError
from mothman_eval.recording.prices import Prices, Tokens
from mothman_eval.terminal import money

BYTES_A_TOKEN = 4
_LIMIT_KEYS = ("max_tokens", "max_completion_tokens", "max_output_tokens")
# With no token limit, a reply is taken to be at most this many times as long as any so far.
_HEADROOM = 2
_ROUNDING = 1e-12
_REPLIES_TO_GO_BY = 20


def request_size(call: Call) -> int:
    return len(json.dumps(call.body, ensure_ascii=False).encode("utf-8", "replace"))


def token_limit(call: Call) -> int | None:
    """Return the most tokens that a request lets the model write, over all its choices."""
    body = call.body
    limits = [body[key] for key in _LIMIT_KEYS if type(body.get(key)) is int and body[key] > 0]
    return max(limits) * (body["n"] if type(body.get("n")) is int else 1) if limits else None


class _Seen(NamedTuple):
    """The most that any of a model's calls has used."""

    tokens_a_byte: float = 0
    input: int = 0
    output: int = 0
    replies: int = 0


@dataclass
class CostLimit:
    """The dollars that one command may spend."""

    most: float
    spent: float = 0
    _held: dict[str, float] = field(default_factory=dict)
    _held_total: float = 0
    _seen: dict[str, _Seen] = field(default_factory=dict)
    _is_blind: bool = False
    _lock: threading.Lock = field(default_factory=threading.Lock)

    @property
    def excess(self) -> str:
        """Say so if the limit has been passed after all."""
        if self.spent <= self.most + _ROUNDING:
            return ""
        return (
            f"the limit of max-cost, {money(self.most)}, was passed, with {money(self.spent)} "
            "spent, as calls took more tokens than expected. Set a token limit, such as max_tokens"
        )

    def objection_to(self, call: Call, prices: Prices, address: str, is_batch: bool = False) -> str:
        """Say why a call cannot be sent now. If it can, hold back the most that it should cost."""
        tokens = self._most_tokens(call)
        if (dollars := prices.of_call(call, tokens, address, is_batch)) is None:
            raise MothmanError(
                f"max-cost needs the price of {call.model}, which is unknown. Set it under "
                f'[tool.mothman.prices], as in "{call.model}" = {{ input = 0.5, output = 2 }}.'
            )
        with self._lock:
            if dollars and self._is_blind:
                return "the server counts no tokens, so max-cost cannot be kept"
            if dollars and self.spent + self._held_total + dollars > self.most + _ROUNDING:
                return self.excess or (
                    f"the limit of max-cost, {money(self.most)}, was reached: {money(self.spent)} "
                    f"is spent, and a call with a reply of {tokens.output:,} tokens would cost "
                    f"{money(dollars)}"
                )
            if dollars and len(self._held) >= self._most_at_once(call):
                return "max-cost needs some replies first, to see what a call costs"
            self._held[call.id] = dollars
            self._held_total += dollars
        return ""

    def settle(self, call: Call, reply: Reply, prices: Prices) -> None:
        """Count what a reply, with its receipt, has cost in place of what was held for it."""
        tokens, dollars = Tokens.of(reply), prices.of_reply(call.model, reply)
        with self._lock:
            self._is_blind |= dollars is None
            self.spent += dollars or 0
            if tokens and tokens.input:
                seen = self._seen.get(call.model, _Seen())
                latest = (
                    tokens.input / request_size(call),
                    tokens.input,
                    tokens.output,
                    seen.replies + 1,
                )
                self._seen[call.model] = _Seen._make(map(max, seen, latest))
        self.release(call, may_be_billed=dollars is None)

    def release(self, call: Call, may_be_billed: bool = False) -> None:
        """Stop holding money for a call. One that timed out may be billed all the same."""
        with self._lock:
            held = self._held.pop(call.id, 0)
            self._held_total -= held
            self.spent += held if may_be_billed else 0

    def _most_at_once(self, call: Call) -> float:
        """Send a model's first calls few at a time, since they show what the others may cost."""
        if not (seen := self._seen.get(call.model)):
            return 1
        is_known = seen.replies >= _REPLIES_TO_GO_BY or token_limit(call)
        return math.inf if is_known else _REPLIES_TO_GO_BY

    def _most_tokens(self, call: Call) -> Tokens:
        seen = self._seen.get(call.model) or _Seen(1 / BYTES_A_TOKEN)
        prompt = max(round(seen.tokens_a_byte * request_size(call)), seen.input)
        # Some servers do not count thinking toward the limit.
        reply = max(token_limit(call) or _HEADROOM * seen.output, seen.output, 1)
        return Tokens(prompt, reply)
