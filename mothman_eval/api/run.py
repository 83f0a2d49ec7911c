"""The API's view of a run: plain values, named as in its JSON."""

import os
from collections.abc import Mapping
from dataclasses import dataclass, field, fields
from functools import cached_property
from pathlib import Path
from typing import Any

from mothman_eval import core
from mothman_eval.api.arguments import Name, public, settings_with
from mothman_eval.api.inputs import Cases, as_prompt_set, cases_under
from mothman_eval.core import Dataset, Status
from mothman_eval.datasets.case import CaseSet
from mothman_eval.errors import MothmanError
from mothman_eval.files import read_bytes
from mothman_eval.project.evaluations import evaluation_of
from mothman_eval.project.lookup import find_saved_run
from mothman_eval.project.run_file import is_saved_run, result_data, run_data, save_run
from mothman_eval.project.runs import named_runs, replayed
from mothman_eval.report.breakdown import classes_data, metrics_and_classes
from mothman_eval.report.scores import error_lines, partial_note, report_notes, scores_table
from mothman_eval.storage import display_path
from mothman_eval.tasks.paper import PromptSet
from mothman_eval.terminal import for_output, one_line


@dataclass(frozen=True)
class Result:
    """One reply to one question. `label` and `predicted` are indexes of `choices`."""

    id: str
    repeat: int
    question: str
    choices: list[str]
    tags: dict[str, str]
    label: int | None
    predicted: int | None
    status: Status
    reason: str | None
    """Why it is unresolved."""
    entered: bool
    reply: str | None
    error: str | None
    answer: Any = None
    expected: Any = None
    score: float | None = None
    """From 0 to 1."""
    cost: float | None = field(default=None, compare=False)
    """In dollars."""
    latency: float | None = field(default=None, compare=False)
    """In seconds."""


class Run:
    """The answers of one prompt set, or of people, to one set of cases.

    `metrics` leaves out what has nothing to count. `to_dict()` gives the JSON that `save` writes.
    """

    def __init__(self, run: core.Run[Any]) -> None:
        self._core = run

    @property
    def name(self) -> str:
        return self._core.name

    @property
    def complete(self) -> bool:
        """Whether every question has a reply in every repeat."""
        return self._core.complete

    @property
    def metrics(self) -> dict[str, float]:
        """In percent: overall, and any others that can be counted, such as base or macro_f1."""
        metrics = metrics_and_classes(self._core)["metrics"]
        return {key: value for key, value in metrics.items() if value is not None}

    @property
    def classes(self) -> dict[str, dict[str, Any]]:
        """With the label scorer, each label's count, recall and precision."""
        return classes_data(self._core)

    @property
    def cost(self) -> float | None:
        """The dollars of all its calls, or None if a price or a token count is unknown."""
        return self._core.expenses.total

    @property
    def latency(self) -> dict[str, float | None]:
        """p50 and p95, in seconds as recorded."""
        return self._core.expenses.latency._asdict()

    @cached_property
    def results(self) -> tuple[Result, ...]:
        keys, rows = [each.name for each in fields(Result)], map(result_data, self._core.results)
        return tuple(Result(**{key: row[key] for key in keys}) for row in rows)

    def to_dict(self) -> dict[str, Any]:
        """Return everything that the run's saved file would hold."""
        return run_data(self._core)

    def save(self, path: Name) -> None:
        """Write the run to a file that `mothman compare`, `report` and `review` take."""
        file = Path(path).expanduser()
        if file.is_file() and (old := read_bytes(file)) and not is_saved_run(old):
            raise MothmanError(
                f"{display_path(file)} exists, and is no saved run. Write to another file."
            )
        save_run(self._core, file)

    def __repr__(self) -> str:
        notes = map(one_line, report_notes([self._core]))
        return for_output("\n".join([scores_table([self._core], "Run"), *notes]))


class PartialRun(MothmanError):
    """Raised when some questions have no reply, so no score covers all. `run` has the others."""

    def __init__(self, message: str, run: Run) -> None:
        super().__init__(message)
        self.run = run

    def __reduce__(self) -> tuple[type["PartialRun"], tuple[str, Run]]:
        """Keep `.run` when this exception is pickled."""
        return PartialRun, (str(self), self.run)


@public
def load_run(
    source: PromptSet | Name,
    *,
    cases: Cases | Name | None = None,
    model: str | None = None,
    param: Mapping[str, Any] | None = None,
    repeats: int | None = None,
    shuffle: int | None = None,
) -> Run:
    """Load a saved run, or replay a prompt set from its cassettes. No server is called.

    The other arguments choose the recording, and beat [tool.mothman].
    """
    name = None if isinstance(cases, Dataset) else cases
    settings = settings_with(cases=name, model=model, param=param, repeats=repeats, shuffle=shuffle)
    if isinstance(source, PromptSet) or (
        isinstance(cases, Dataset) and not find_saved_run(os.fspath(source), settings.root)
    ):
        task, settings = as_prompt_set(source, settings)
        return require_complete(
            replayed(evaluation_of(task, cases_under(cases, settings), settings))
        )
    run, *others = named_runs([os.fspath(source)], settings)
    if others:
        raise MothmanError(f"{source} stands for several runs. Name one.")
    # People often answer only a part, and nothing has failed then.
    return Run(run) if run.is_people else require_complete(run)


def require_complete(run: core.Run[Any], cause: Exception | None = None, advice: str = "") -> Run:
    if run.complete:
        return Run(run)
    lines = (
        partial_note(run),
        *error_lines(run, run.results),
        *filter(None, [advice]),
        "This error's .run has every reply that there is.",
    )
    raise PartialRun("\n".join(lines), Run(run)) from cause


def as_run(run: Run | Name, cases: CaseSet | Name | None = None) -> core.Run[Any]:
    return (run if isinstance(run, Run) else load_run(run, cases=cases))._core
