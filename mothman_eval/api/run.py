"""A run as plain values, named as in its JSON."""

import os
from collections.abc import Mapping
from dataclasses import dataclass, fields
from functools import cached_property
from pathlib import Path
from typing import Any

from mothman_eval.api.arguments import Name, public, settings_with
from mothman_eval.api.inputs import as_cases, as_prompt_set, evaluation_of
from mothman_eval.core import run as core
from mothman_eval.core.case import CaseSet
from mothman_eval.core.prompt_set import PromptSet
from mothman_eval.core.request import Setup
from mothman_eval.errors import MothmanError
from mothman_eval.files.lookup import find_saved_run
from mothman_eval.files.runs import result_data, run_data, save_run
from mothman_eval.files.survey.containers import is_saved_run
from mothman_eval.files.text import read_bytes
from mothman_eval.render.notes import report_notes
from mothman_eval.render.scores import error_lines, partial_note, scores_table
from mothman_eval.render.terminal import for_output, one_line
from mothman_eval.storage import shown
from mothman_eval.workflows.runs import named_runs, replayed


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
    status: core.Status
    reason: str | None
    """Why it is unresolved."""
    entered: bool
    reply: str | None
    error: str | None


class Run:
    """The answers of one prompt set, or of people, to one set of cases."""

    def __init__(self, run: core.Run) -> None:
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
        """In percent: base, sr, cr, base_sr, adversarial and overall, where they can be counted."""
        return {key: float(value) for key, value in self._core.scores.items() if value is not None}

    @cached_property
    def results(self) -> tuple[Result, ...]:
        keys, rows = [each.name for each in fields(Result)], map(result_data, self._core.results)
        return tuple(Result(**{key: row[key] for key in keys}) for row in rows)

    def to_dict(self) -> dict[str, Any]:
        """All that its file holds."""
        return run_data(self._core)

    def save(self, path: Name) -> None:
        """As a file that `mothman compare`, `report` and `review` take."""
        file = Path(path).expanduser()
        if file.is_file() and (old := read_bytes(file)) and not is_saved_run(old):
            raise MothmanError(f"{shown(file)} exists, and is no saved run. Write to another file.")
        save_run(self._core, file)

    def __repr__(self) -> str:
        notes = map(one_line, report_notes([self._core]))
        return for_output("\n".join([scores_table([self._core], "Run"), *notes]))


class PartialRun(MothmanError):
    """Some questions have no reply, so no score can stand for them all. `run` has the others."""

    def __init__(self, message: str, run: Run) -> None:
        super().__init__(message)
        self.run = run

    def __reduce__(self) -> tuple[type["PartialRun"], tuple[str, Run]]:
        """So that the replies get out of another process."""
        return PartialRun, (str(self), self.run)


@public
def load_run(
    source: PromptSet | Name,
    *,
    cases: CaseSet | Name | None = None,
    model: str | None = None,
    param: Mapping[str, Any] | None = None,
    repeats: int | None = None,
    shuffle: int | None = None,
) -> Run:
    """A saved run, or a prompt set replayed from its cassettes. It never calls a server.

    The other arguments choose the recording, and beat [tool.mothman].
    """
    name = None if isinstance(cases, CaseSet) else cases
    settings = settings_with(cases=name, model=model, param=param, repeats=repeats, shuffle=shuffle)
    if isinstance(source, PromptSet) or (
        isinstance(cases, CaseSet) and not find_saved_run(os.fspath(source), settings.root)
    ):
        setup = Setup(as_prompt_set(source), settings.model, settings.parameters)
        case_set = as_cases(settings.cases if cases is None else cases)
        return whole(replayed(evaluation_of(setup, case_set, settings), settings))
    run, *others = named_runs([os.fspath(source)], settings)
    if others:
        raise MothmanError(f"{source} stands for several runs. Name one.")
    # People often answer only a part, and nothing has failed then.
    return Run(run) if run.is_people else whole(run)


def whole(run: core.Run, cause: Exception | None = None) -> Run:
    if run.complete:
        return Run(run)
    lines = (
        partial_note(run),
        *error_lines(run, run.results),
        "This error's .run has every reply that there is.",
    )
    raise PartialRun("\n".join(lines), Run(run)) from cause


def as_run(run: Run | Name, cases: CaseSet | Name | None = None) -> core.Run:
    return (run if isinstance(run, Run) else load_run(run, cases=cases))._core
