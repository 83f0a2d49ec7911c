"""Scores, the result of each case, and a run of them all."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from fractions import Fraction
from functools import cached_property
from typing import Any, Generic, Literal

from mothman_eval.core.call import APP_MODEL, Call, Chat, Exchange, Setup, Task
from mothman_eval.core.expense import Expense, Expenses
from mothman_eval.core.item import Answer, DatasetInfo, Item, ItemT, SetAside, reasons_for
from mothman_eval.core.metrics import MetricSet, MetricValues, Scores, Share, mean_score
from mothman_eval.core.reply import Reply

_SCORE_STEPS = 10_000
Span = tuple[int, int]
Status = Literal["correct", "wrong", "unresolved", "error", "unscored"]


@dataclass(frozen=True, slots=True)
class Votes:
    """How many people gave each of the offered answers, and how many were unsure."""

    choices: tuple[int, ...]
    unsure: int = 0

    def __add__(self, other: "Votes") -> "Votes":
        sums = (a + b for a, b in zip(self.choices, other.choices, strict=True))
        return Votes(tuple(sums), self.unsure + other.unsure)

    @property
    def total(self) -> int:
        return sum(self.choices) + self.unsure

    @property
    def ranked(self) -> list[int]:
        """The indexes of the answers that have any votes, most votes first."""
        chosen = (index for index, count in enumerate(self.choices) if count)
        return sorted(chosen, key=lambda index: -self.choices[index])

    @property
    def majority(self) -> int | None:
        """The index of the answer that more than half gave, if any."""
        return next((n for n, count in enumerate(self.choices) if 2 * count > self.total), None)


@dataclass(frozen=True, slots=True)
class Score:
    """What a scorer made of one reply, and why. With no answer it is unresolved."""

    value: Share = 0
    answer: Answer = None
    reason: str | None = None
    span: Span | None = None
    """The part of the reply that decided."""
    entered: bool = False
    """Whether a person read the answer."""

    @classmethod
    def of(cls, item: Item, answer: Answer, **details: Any) -> "Score":
        """Score an answer as right if it equals the expected one."""
        return cls(int(answer is not None and answer == item.expected), answer, **details)


Scorer = Callable[[Any, Reply, Chat], Score]
"""Scores the reply to an item. It may ask a model too, and those calls are recorded as well."""
_NO_SCORE = Score()
_UNKNOWN_EXPENSE = Expense()


@dataclass(frozen=True, slots=True)
class Result(Generic[ItemT]):
    """One repeat of one case: its reply and score, or else an error."""

    case: ItemT
    reply: Reply | None = None
    score: Score = _NO_SCORE
    error: str | None = None
    repeat: int = 0
    votes: Votes | None = None
    """Set where people answered, and the answer is their consensus."""
    calls: Sequence[Call] = field(default=(), compare=False)
    """The calls that it took, with one that failed last. A saved run does not keep them."""
    exchanges: Sequence[Exchange] = field(default=(), compare=False)
    """What a template or an app sent, and got back."""
    lacks_reply: bool = field(default=False, compare=False)
    """Whether its error is that the last of its calls has no reply."""
    expense: Expense = field(default=_UNKNOWN_EXPENSE, compare=False)

    @property
    def predicted(self) -> Answer:
        return self.score.answer

    @property
    def text(self) -> str:
        return self.reply.text if self.reply else ""

    @property
    def deciding_text(self) -> str:
        return self.text[slice(*self.score.span)] if self.score.span else ""

    @property
    def status(self) -> Status:
        if self.reply is None:
            return "error"
        if self.score.answer is None:
            return "unresolved"
        if self.case.expected is None:
            return "unscored"
        return "correct" if self.score.value == 1 else "wrong"


@dataclass(frozen=True)
class Run(Generic[ItemT]):
    """The results of one task, or of people, on one dataset."""

    name: str
    cases: DatasetInfo
    results: tuple[Result[ItemT], ...]
    answer_format: Mapping[str, str]
    model: str | None
    parameters: Mapping[str, Any]
    task: Task | None = None
    repeats: int = 1
    shuffle: int | None = None
    set_aside: Sequence[SetAside] = ()
    """The project's list. It changes nothing here but `without_set_aside`, and is not saved."""
    stored_setup_digest: str | None = None
    """A baseline's, which outlasts the cassettes that hold its prompt."""
    named_model: str = ""
    """The MODEL of a run that was asked for as NAME@MODEL."""

    @cached_property
    def setup_digest(self) -> str | None:
        """A hash of the model, prompt and parameters, or None where those are not known."""
        if not self.task:
            return self.stored_setup_digest
        return Setup(self.task, self.model or "", self.parameters).exact_digest

    @property
    def baseline_model(self) -> str:
        """The model by which its baseline is filed."""
        return self.named_model or (APP_MODEL if self.is_app else self.model or "")

    @property
    def name_without_model(self) -> str:
        return self.name.removesuffix(f"@{self.named_model}") if self.named_model else self.name

    @property
    def judge(self) -> str:
        """The name, model and hash of the judge that scored it, if any."""
        return self.answer_format.get("judge", "")

    @property
    def is_app(self) -> bool:
        """Whether its answers are what the user's own function returned."""
        return bool(self.task and self.task.runs_user_code)

    @property
    def fits_first_format(self) -> bool:
        """Whether the first release could have made it, so that its files keep that format."""
        is_papers = not self.task or "preamble" in self.task.prompt
        has_own_metrics = type(self.metric_set.plain) is MetricSet
        return is_papers and self.answer_format.keys() <= {"first_label"} and not has_own_metrics

    @cached_property
    def request_keys(self) -> Mapping[str, Sequence[str]]:
        """The keys of each case's whole requests. The paper's prompt has none."""
        keys = {
            i: sorted(e.key for r in each for e in r.exchanges) for i, each in self.by_case.items()
        }
        return {case_id.casefold(): each for case_id, each in keys.items() if each}

    @cached_property
    def answered(self) -> tuple[Result[ItemT], ...]:
        return tuple(result for result in self.results if result.reply is not None)

    @cached_property
    def by_case(self) -> Mapping[str, tuple[Result[ItemT], ...]]:
        """The answered repeats of each case that has any."""
        found: dict[str, tuple[Result[ItemT], ...]] = {}
        for result in self.answered:
            found[result.case.id] = (*found.get(result.case.id, ()), result)
        return found

    @property
    def complete(self) -> bool:
        return len(self.answered) == self.cases.count * self.repeats

    @cached_property
    def shares(self) -> Mapping[str, Share]:
        """Each case's mean score. An unresolved reply counts as 0, and an error not at all."""
        scored = self.by_case if self.is_labelled else {}
        return {case_id: mean_score(score_values(each)) for case_id, each in scored.items()}

    @cached_property
    def metrics(self) -> MetricValues:
        return self.metric_set.values(self.shares, self.scores)

    @property
    def scores(self) -> Scores:
        scored = self.by_case if self.is_labelled else {}
        return {case_id: [result.score for result in each] for case_id, each in scored.items()}

    @property
    def metric_set(self) -> MetricSet:
        return self.cases.metric_set

    @property
    def is_labelled(self) -> bool:
        """Whether answers are expected. A dataset has one for every case, or for none."""
        return all(result.case.expected is not None for result in self.results[:1])

    @property
    def is_people(self) -> bool:
        return any(result.votes for result in self.results[:1])

    @cached_property
    def set_aside_reasons(self) -> Mapping[str, str]:
        return reasons_for((r.case.id for r in self.results), self.cases.name, self.set_aside)

    @cached_property
    def without_set_aside(self) -> "Run[ItemT] | None":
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
    def unresolved(self) -> list[Result[ItemT]]:
        return [result for result in self.results if result.status == "unresolved"]

    @property
    def awaiting_review(self) -> list[Result[ItemT]]:
        return [result for result in self.unresolved if not (result.score.entered or result.votes)]

    @property
    def entered(self) -> list[Result[ItemT]]:
        return [result for result in self.results if result.score.entered]

    @property
    def unstable(self) -> list[str]:
        """The cases whose repeats do not all give the same answer."""
        repeats = ((case_id, each) for case_id, each in self.by_case.items() if len(each) > 1)
        return [case_id for case_id, each in repeats if len({repr(r.predicted) for r in each}) > 1]

    @property
    def tokens(self) -> int | None:
        """The tokens of all prompts and replies, or None if the server reported none."""
        counts = [
            count
            for result in self.results
            if result.reply
            for count in (result.reply.prompt_tokens, result.reply.completion_tokens)
            if count is not None
        ]
        return sum(counts) if counts else None

    @cached_property
    def expenses(self) -> Expenses:
        return Expenses([result.expense for result in self.answered])

    def count(self, status: Status) -> int:
        return sum(result.status == status for result in self.results)


def score_values(results: Iterable[Result]) -> list[Share]:
    return [result.score.value for result in results]


def ids_of(results: Iterable[Result]) -> list[str]:
    """List the ids of the results' cases, each once."""
    return list(dict.fromkeys(result.case.id for result in results))


def share_of(value: float) -> Share:
    """Round a score to four decimals, which keeps the exact test quick. Only 1 rounds to 1."""
    if value in (0, 1):
        return int(value)
    return Fraction(min(round(value * _SCORE_STEPS), _SCORE_STEPS - 1), _SCORE_STEPS)
