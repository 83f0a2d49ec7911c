"""Keep a recording under max-cost, by holding money back for each call until its reply is in."""

import json
import threading
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import NamedTuple

from mothman_eval.core import Call, Reply
from mothman_eval.errors import MothmanError
from mothman_eval.recording.prices import Tokens
from mothman_eval.terminal import money

BYTES_A_TOKEN = 4
_LIMIT_KEYS = ("max_tokens", "max_completion_tokens", "max_output_tokens")
# With no token limit, a reply is taken to be at most this many times as long as any so far.
_HEADROOM = 2
_ROUNDING = 1e-12
PriceOf = Callable[[Call, Tokens], float | None]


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
    def reason(self) -> str:
        """Say why no more is sent."""
        if self._is_blind:
            return "the server counts no tokens, so max-cost cannot be kept"
        return (
            f"the next call could pass the limit of max-cost, {money(self.most)}, "
            f"with {money(self.spent)} spent"
        )

    def hold(self, call: Call, price_of: PriceOf) -> bool:
        """Hold back the most that a call should cost. Return False if it cannot be sent now."""
        dollars = price_of(call, self._most_tokens(call))
        if dollars is None:
            raise MothmanError(
                f"max-cost needs the price of {call.model}, which is unknown. Set it under "
                f'[tool.mothman.prices], as in "{call.model}" = {{ input = 0.5, output = 2 }}.'
            )
        with self._lock:
            # A model's first call goes alone, to show what the others may cost.
            must_wait = self._is_blind or (self._held and call.model not in self._seen)
            total = self.spent + self._held_total + dollars
            if dollars and (must_wait or total > self.most + _ROUNDING):
                return False
            self._held[call.id] = dollars
            self._held_total += dollars
        return True

    def settle(self, call: Call, reply: Reply, price_of: PriceOf) -> None:
        """Count what a reply has cost, in place of what was held for it."""
        if not (tokens := Tokens.of(reply)):
            self._is_blind |= bool(self._held.get(call.id))
            self.release(call, may_be_billed=True)
            return
        with self._lock:
            self.spent += price_of(call, tokens) or 0
            if tokens.input:
                seen = self._seen.get(call.model, _Seen())
                ratio = tokens.input / request_size(call)
                self._seen[call.model] = _Seen._make(map(max, seen, (ratio, *tokens[:2])))
        self.release(call)

    def release(self, call: Call, may_be_billed: bool = False) -> None:
        """Stop holding money for a call. One that timed out may be billed all the same."""
        with self._lock:
            held = self._held.pop(call.id, 0)
            self._held_total -= held
            self.spent += held if may_be_billed else 0

    def _most_tokens(self, call: Call) -> Tokens:
        seen = self._seen.get(call.model) or _Seen(1 / BYTES_A_TOKEN)
        prompt = max(round(seen.tokens_a_byte * request_size(call)), seen.input)
        # Some servers do not count thinking toward the limit.
        reply = max(token_limit(call) or _HEADROOM * seen.output, seen.output, 1)
        return Tokens(prompt, reply)
