"""The outcome of each question, and of a whole set of them."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Literal

from mothman_eval.core.case import Case, CaseSetInfo, incomplete_groups
from mothman_eval.core.labels import read_reply
from mothman_eval.core.labels.reading import Reading
from mothman_eval.core.metrics import Scores, score
from mothman_eval.core.prompt_set import PromptSet
from mothman_eval.core.request import Reply

Status = Literal["correct", "wrong", "unresolved", "error", "unscored"]

_UNREAD = Reading()


@dataclass(frozen=True, slots=True)
class Result:
    case: Case
    reply: Reply | None = None
    reading: Reading = _UNREAD
    error: str | None = None
    repeat: int = 0

    @classmethod
    def of(cls, case: Case, reply: Reply, first_label: str) -> "Result":
        return cls(case, reply, read_reply(reply, case.choices, first_label, case.question))

    @property
    def predicted(self) -> int | None:
        return self.reading.label

    @property
    def deciding_text(self) -> str:
        span = self.reading.span
        return self.reply.text[slice(*span)] if self.reply and span else ""

    @property
    def status(self) -> Status:
        if self.reply is None:
            return "error"
        if self.predicted is None:
            return "unresolved"
        if self.case.label is None:
            return "unscored"
        return "correct" if self.predicted == self.case.label else "wrong"


@dataclass(frozen=True)
class Run:
    name: str
    cases: CaseSetInfo
    results: tuple[Result, ...]
    first_label: str
    model: str | None
    parameters: Mapping[str, Any]
    prompt_set: PromptSet | None = None

    @cached_property
    def answered(self) -> tuple[Result, ...]:
        return tuple(result for result in self.results if result.reply is not None)

    @property
    def complete(self) -> bool:
        return len(self.answered) == self.cases.count

    @cached_property
    def scores(self) -> Scores:
        """An unresolved reply counts as wrong. An error is no answer, so it is not counted."""
        scored = self.answered if self.is_labelled else ()
        return score({result.case.id: result.status == "correct" for result in scored})

    @property
    def is_labelled(self) -> bool:
        """A set has a label for every case, or for none."""
        return all(result.case.label is not None for result in self.results[:1])

    @property
    def unresolved(self) -> list[Result]:
        return [result for result in self.results if result.status == "unresolved"]

    @property
    def awaiting_review(self) -> list[Result]:
        return [result for result in self.unresolved if not result.reading.entered]

    @property
    def entered(self) -> list[Result]:
        return [result for result in self.results if result.reading.entered]

    @property
    def incomplete_groups(self) -> list[str]:
        """Those that the group metrics leave out."""
        return incomplete_groups(result.case.id for result in self.answered)

    @property
    def tokens(self) -> int | None:
        """None where the server reported no usage."""
        counts = [
            count
            for result in self.results
            if result.reply
            for count in (result.reply.prompt_tokens, result.reply.completion_tokens)
            if count is not None
        ]
        return sum(counts) if counts else None

    def count(self, status: Status) -> int:
        return sum(result.status == status for result in self.results)
