"""cases + prompt set → requests → [record what is missing] → cassettes → replies → run."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from mothman_eval.core.case import CaseSet
from mothman_eval.core.entered import Entered, with_entered
from mothman_eval.core.request import Model, Request, Setup
from mothman_eval.core.run import Result, Run
from mothman_eval.errors import ReplyError
from mothman_eval.files.lookup import find_cases, find_prompt_sets
from mothman_eval.files.prompt_sets import load_prompt_set
from mothman_eval.model.cassettes import Cassettes
from mothman_eval.model.endpoint import find_endpoint
from mothman_eval.settings import Settings
from mothman_eval.storage import check_not_an_input, check_writable
from mothman_eval.workflows.inputs import chosen_cases, chosen_entered


@dataclass(frozen=True)
class Evaluation:
    """One prompt set on one set of cases."""

    setup: Setup
    case_set: CaseSet
    entered: Entered

    @property
    def name(self) -> str:
        return self.setup.prompt_set.name

    @cached_property
    def requests(self) -> tuple[Request, ...]:
        return tuple(Request(self.setup, case) for case in self.case_set.cases)

    def answer(self, request: Request, model: Model) -> Result:
        first_label = self.setup.prompt_set.first_label
        try:
            result = Result.of(request.case, model(request), first_label)
            return with_entered(result, first_label, self.entered)
        except ReplyError as error:
            return Result(request.case, error=str(error))

    def run_of(self, results: Mapping[str, Result]) -> Run:
        """Results by case id, put in the order of the cases, whatever order they came in."""
        return Run(
            name=self.name,
            cases=self.case_set.info,
            results=tuple(results[case.id] for case in self.case_set.cases if case.id in results),
            first_label=self.setup.prompt_set.first_label,
            model=self.setup.model,
            parameters=self.setup.parameters,
            prompt_set=self.setup.prompt_set,
        )


def plan(settings: Settings) -> list[Evaluation]:
    paths = find_prompt_sets(settings.prompt_sets, settings.root)
    cases = find_cases(settings.cases, settings.root)
    check_not_an_input(settings.save, (*paths, cases, settings.entered))
    case_set, entered = chosen_cases(settings), chosen_entered(settings)
    setups = (Setup(load_prompt_set(path), settings.model, settings.parameters) for path in paths)
    return [Evaluation(setup, case_set, entered) for setup in setups]


def record_replies(
    requests: Iterable[Request], settings: Settings, on_progress: Callable[[int, int], None]
) -> dict[str, str]:
    """The only step that uses the network. Returns why calls failed, by request key."""
    if settings.record == "none":
        return {}
    cassettes = Cassettes(settings.cassettes)
    wanted = [each for each in requests if settings.record == "all" or not cassettes.has(each)]
    if not wanted:
        return {}
    check_writable(settings.cassettes)
    endpoint = find_endpoint(settings.base_url)
    from mothman_eval.model.recorder import record  # slow to import, and replay does not need it

    return record(calls_for(wanted), cassettes, endpoint, settings.concurrency, on_progress)


def calls_for(requests: Iterable[Request]) -> Sequence[Request]:
    """Prompt sets with the same text share their cassettes, so they share their calls too."""
    return list({(request.case.id, request.key): request for request in requests}.values())
