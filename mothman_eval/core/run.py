"""The outcome of each question, and of a whole set of them."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, Literal

from mothman_eval.core.case import Case, CaseSet, CaseSetInfo, incomplete_groups
from mothman_eval.core.labels import read_reply
from mothman_eval.core.labels.reading import Reading
from mothman_eval.core.metrics import Scores, Share, score, share_right
from mothman_eval.core.prompt_set import PromptSet
from mothman_eval.core.request import Reply, Request, Setup
from mothman_eval.core.set_aside import SetAside, reasons_for
from mothman_eval.core.votes import Votes

Status = Literal["correct", "wrong", "unresolved", "error", "unscored"]

_UNREAD = Reading()


@dataclass(frozen=True, slots=True)
class Result:
    """Labels count in the case's own order of choices, whatever order the model saw."""

    case: Case
    reply: Reply | None = None
    reading: Reading = _UNREAD
    error: str | None = None
    repeat: int = 0
    order: tuple[int, ...] = ()
    """The index of the choice at each place, where they were shuffled."""
    votes: Votes | None = None
    """Where people answered, and the label is their consensus."""

    @classmethod
    def of(cls, case: Case, reply: Reply, first_label: str) -> "Result":
        return cls(case).with_reply(reply, first_label)

    @classmethod
    def awaiting(cls, request: Request) -> "Result":
        return cls(request.case, repeat=request.repeat, order=request.order)

    def with_reply(self, reply: Reply, first_label: str) -> "Result":
        shown = self.case.reordered(self.order)
        reading = read_reply(reply, shown.choices, first_label, shown.question)
        return replace(self, reply=reply, reading=self.mapped_back(reading))

    def mapped_back(self, reading: Reading) -> Reading:
        """From the place that a reply names to the choice that stood there."""
        if not self.order or reading.label is None:
            return reading
        return replace(reading, label=self.order[reading.label])

    @property
    def as_shown(self) -> "Result":
        """With choices and labels as the model saw them, to stand beside its reply."""
        if not self.order:
            return self
        place = None if self.predicted is None else self.order.index(self.predicted)
        reading = replace(self.reading, label=place)
        return replace(self, case=self.case.reordered(self.order), reading=reading, order=())

    @property
    def predicted(self) -> int | None:
        return self.reading.label

    @property
    def text(self) -> str:
        return self.reply.text if self.reply else ""

    @property
    def deciding_text(self) -> str:
        return self.text[slice(*self.reading.span)] if self.reading.span else ""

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
    repeats: int = 1
    shuffle: int | None = None
    set_aside: Sequence[SetAside] = ()
    """The project's list. It changes nothing here but `without_set_aside`, and is not saved."""
    stored_setup_digest: str | None = None
    """A baseline's, which outlasts the cassettes that hold its prompt."""

    @cached_property
    def setup_digest(self) -> str | None:
        """Equal for runs of one model, prompt and parameters. None where those are not known."""
        if not self.prompt_set:
            return self.stored_setup_digest
        return Setup(self.prompt_set, self.model or "", self.parameters).exact_digest

    @cached_property
    def answered(self) -> tuple[Result, ...]:
        return tuple(result for result in self.results if result.reply is not None)

    @cached_property
    def by_case(self) -> Mapping[str, tuple[Result, ...]]:
        """The answered repeats of each case that has any."""
        found: dict[str, tuple[Result, ...]] = {}
        for result in self.answered:
            found[result.case.id] = (*found.get(result.case.id, ()), result)
        return found

    @property
    def complete(self) -> bool:
        return len(self.answered) == self.cases.count * self.repeats

    @cached_property
    def shares(self) -> Mapping[str, Share]:
        """An unresolved reply counts as wrong. An error is no answer, so it is not counted."""
        scored = self.by_case if self.is_labelled else {}
        return {case_id: share_right(marks(each)) for case_id, each in scored.items()}

    @cached_property
    def scores(self) -> Scores:
        return score(self.shares, self.has_variants)

    @property
    def is_labelled(self) -> bool:
        """A set has a label for every case, or for none."""
        return all(result.case.label is not None for result in self.results[:1])

    @property
    def has_variants(self) -> bool:
        return all(result.case.has_variants for result in self.results[:1])

    @property
    def is_people(self) -> bool:
        return any(result.votes for result in self.results[:1])

    @cached_property
    def set_aside_reasons(self) -> Mapping[str, str]:
        return reasons_for((r.case.id for r in self.results), self.cases.name, self.set_aside)

    @cached_property
    def without_set_aside(self) -> "Run | None":
        if not (ids := self.set_aside_reasons):
            return None
        return replace(
            self,
            name=f"{self.name}, {len(ids)} set aside",
            cases=replace(self.cases, count=self.cases.count - len(ids)),
            results=tuple(result for result in self.results if result.case.id not in ids),
            set_aside=(),
        )

    @property
    def unresolved(self) -> list[Result]:
        return [result for result in self.results if result.status == "unresolved"]

    @property
    def awaiting_review(self) -> list[Result]:
        return [
            result for result in self.unresolved if not (result.reading.entered or result.votes)
        ]

    @property
    def entered(self) -> list[Result]:
        return [result for result in self.results if result.reading.entered]

    @property
    def unstable(self) -> list[str]:
        """The cases whose repeats do not all give the same answer."""
        repeats = self.by_case.items()
        return [case_id for case_id, each in repeats if len({r.predicted for r in each}) > 1]

    @property
    def incomplete_groups(self) -> list[str]:
        """Those that the group metrics leave out."""
        return incomplete_groups(self.by_case) if self.has_variants else []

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


def marks(results: Iterable[Result]) -> list[bool]:
    return [result.status == "correct" for result in results]


def ids_of(results: Iterable[Result]) -> list[str]:
    """Each once, however many repeats it has."""
    return list(dict.fromkeys(result.case.id for result in results))


def cases_of(runs: Sequence[Run]) -> CaseSet:
    """Where runs have one id for two questions, the later stands. Labels beat no labels."""
    runs = [run for run in runs if run.results and run.is_labelled] or runs
    found = {each.case.id.casefold(): each.case for run in runs for each in run.results}
    return CaseSet(runs[-1].cases.name, tuple(found.values()))
