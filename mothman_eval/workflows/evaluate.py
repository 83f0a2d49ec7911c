"""cases + prompt set → requests → [record what is missing] → cassettes → replies → run."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from mothman_eval.core.case import Case, CaseSet, Shard
from mothman_eval.core.entered import Entered, with_entered
from mothman_eval.core.request import Model, Request, Setup
from mothman_eval.core.run import Result, Run
from mothman_eval.core.set_aside import SetAside
from mothman_eval.core.shuffle import choice_order
from mothman_eval.errors import ReplyError

# One question's requests, one for each repeat.
Question = tuple[Request, ...]


@dataclass(frozen=True)
class Evaluation:
    """One prompt set on one set of cases."""

    setup: Setup
    case_set: CaseSet
    entered: Entered
    repeats: int = 1
    shuffle: int | None = None
    sample: int | None = None
    is_reference: bool = False
    """Run only for the others to be compared with, so it has no gate and is not saved."""
    set_aside: Sequence[SetAside] = ()
    shard: Shard | None = None

    @property
    def name(self) -> str:
        return self.setup.prompt_set.name

    @cached_property
    def cases(self) -> tuple[Case, ...]:
        cases = self.case_set.sample(self.sample) if self.sample else self.case_set.cases
        return self.shard.cases_of(cases) if self.shard else cases

    @property
    def is_gated(self) -> bool:
        """A sample or a shard is a part of a run, like a few questions picked with -k."""
        return not self.is_reference and len(self.cases) == len(self.case_set.cases)

    @cached_property
    def questions(self) -> tuple[Question, ...]:
        repeats = range(self.repeats)
        return tuple(tuple(self.request(case, n) for n in repeats) for case in self.cases)

    def request(self, case: Case, repeat: int) -> Request:
        order = () if self.shuffle is None else choice_order(case, self.shuffle, repeat)
        twins = self._ids_by_text.get((case.question, case.choices), ())
        return Request(self.setup, case, repeat, order, twins if len(twins) > 1 else ())

    @cached_property
    def _ids_by_text(self) -> dict[tuple[str, tuple[str, ...]], tuple[str, ...]]:
        ids = defaultdict(list)
        for case in self.case_set.cases:
            ids[case.question, case.choices].append(case.id)
        return {text: tuple(each) for text, each in ids.items()}

    def answer(self, request: Request, model: Model) -> Result:
        first_label, asked = self.setup.prompt_set.first_label, Result.awaiting(request)
        try:
            result = asked.with_reply(model(request), first_label)
            return with_entered(result, first_label, self.entered)
        except ReplyError as error:
            return replace(asked, error=str(error))

    def answers(self, question: Question, model: Model) -> list[Result]:
        return [self.answer(request, model) for request in question]

    def run(self, model: Model) -> Run:
        return self.run_of({each[0].case.id: self.answers(each, model) for each in self.questions})

    def run_of(self, results: Mapping[str, Sequence[Result]]) -> Run:
        """Results by case id, put in the order of the cases, whatever order they came in."""
        return Run(
            name=self.name,
            cases=self.case_set.info,
            results=tuple(each for case in self.cases for each in results.get(case.id, ())),
            first_label=self.setup.prompt_set.first_label,
            model=self.setup.model,
            parameters=self.setup.parameters,
            prompt_set=self.setup.prompt_set,
            repeats=self.repeats,
            shuffle=self.shuffle,
            set_aside=self.set_aside,
        )
