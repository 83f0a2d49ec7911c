"""What the loop's calls have used, by who made them: the model, the writer or the scorer."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from mothman_eval.core import Call, Reply, known_sum
from mothman_eval.optimize.writer_prompts import WRITER_TASKS
from mothman_eval.recording.prices import Prices

MODEL, WRITER, SCORER = ROLES = ("model", "writer", "scorer")


@dataclass(frozen=True)
class Usage:
    calls: int = 0
    input_tokens: int = 0
    output_tokens: int = 0
    dollars: float | None = 0.0
    """None if a price is unknown."""

    def __add__(self, other: "Usage") -> "Usage":
        return Usage(
            self.calls + other.calls,
            self.input_tokens + other.input_tokens,
            self.output_tokens + other.output_tokens,
            known_sum((self.dollars, other.dollars)),
        )


@dataclass
class UsageMeter:
    prices: Prices = field(default_factory=Prices)
    totals: Mapping[str, Usage] = field(default_factory=dict)

    def add(self, call: Call, reply: Reply) -> None:
        tokens = reply.prompt_tokens or 0, reply.completion_tokens or 0
        used, role = Usage(1, *tokens, self.prices.of_reply(call.model, reply)), role_of(call)
        self.totals = {**self.totals, role: self.totals.get(role, Usage()) + used}


def role_of(call: Call) -> str:
    if call.is_by_scorer:
        return SCORER
    return WRITER if any(call.setup.task is each for each in WRITER_TASKS) else MODEL
