"""People's answers, and the questions that they and the models put in doubt."""

import os
from collections.abc import Iterable
from dataclasses import dataclass, fields
from pathlib import Path

from mothman_eval.analysis.poll import Poll
from mothman_eval.api.arguments import Name, public, settings_with, warn
from mothman_eval.api.inputs import as_cases
from mothman_eval.api.run import Run, as_run
from mothman_eval.core.case import CaseSet
from mothman_eval.render.audit import finding_data, notices
from mothman_eval.render.people import poll_notes, poll_text, variant_data
from mothman_eval.render.terminal import for_output
from mothman_eval.workflows.inputs import chosen_set_aside
from mothman_eval.workflows.people import audit_of, poll_of
from mothman_eval.workflows.runs import with_distinct_names


@dataclass(frozen=True)
class Finding:
    """A doubtful question. `doubt` is the percentage of votes against its label."""

    id: str
    doubt: float
    reasons: list[str]
    question: str


class Survey:
    """What people answered, and how they scored."""

    def __init__(self, poll: Poll) -> None:
        self._core = poll

    @property
    def metrics(self) -> dict[str, dict[str, float]]:
        """For each of base, sr and cr that was asked: mean, min, consensus and max, and more."""
        return {
            variant: {key: value for key, value in figures.items() if value is not None}
            for variant, figures in variant_data(self._core, self._core.run).items()
            if figures["people"]
        }

    @property
    def run(self) -> Run:
        """The consensus, to compare with a model or to audit."""
        return Run(self._core.run)

    def __repr__(self) -> str:
        return for_output(poll_text(self._core))


@public
def score_survey(
    cases: CaseSet | Name,
    exports: Name | Iterable[Name],
    *,
    respondents: str | None = None,
    without: str | None = None,
) -> Survey:
    """Scores answers files and Google Forms exports. People are selected as in "base:1,3,4"."""
    names = [exports] if isinstance(exports, str | os.PathLike) else exports
    paths = [Path(each).expanduser() for each in names]
    selections = ([each] if each else [] for each in (respondents, without))
    poll = poll_of(paths, as_cases(cases), settings_with(), *selections)
    warn(poll_notes(poll))
    return Survey(poll)


@public
def audit(cases: CaseSet | Name, runs: Run | Name | Iterable[Run | Name]) -> list[Finding]:
    """The questions that may be at fault themselves, the most doubtful first."""
    given = [runs] if isinstance(runs, Run | str | os.PathLike) else runs
    named = with_distinct_names([(as_run(each, cases), None) for each in given])
    found = audit_of(as_cases(cases), named, chosen_set_aside(settings_with()))
    warn(notices(found))
    rows = (finding_data(each, found) for each in found.findings)
    return [Finding(**{key.name: row[key.name] for key in fields(Finding)}) for row in rows]
