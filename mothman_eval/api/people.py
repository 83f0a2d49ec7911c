"""Score people's survey answers, and audit the questions that people and models get wrong."""

import os
from collections.abc import Iterable
from dataclasses import dataclass, fields
from pathlib import Path

from mothman_eval.api.arguments import Name, public, settings_with, warn
from mothman_eval.api.inputs import as_cases
from mothman_eval.api.run import Run, as_run
from mothman_eval.auditing import checked_audit
from mothman_eval.auditing.json_file import finding_data
from mothman_eval.auditing.report import audit_notices
from mothman_eval.datasets.case import CaseSet, require_choices
from mothman_eval.project import configured_set_aside
from mothman_eval.project.runs import with_distinct_names
from mothman_eval.survey import SurveyResults, load_survey_results
from mothman_eval.survey.report import survey_notes, survey_text, variant_data
from mothman_eval.terminal import for_output


@dataclass(frozen=True)
class Finding:
    """A doubtful question. `doubt` is the percentage of votes against its label."""

    id: str
    doubt: float
    reasons: list[str]
    question: str


class Survey:
    """What people answered, and how they scored."""

    def __init__(self, results: SurveyResults) -> None:
        self._core = results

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
        return for_output(survey_text(self._core))


@public
def score_survey(
    cases: CaseSet | Name,
    exports: Name | Iterable[Name],
    *,
    respondents: str | None = None,
    without: str | None = None,
    apart: str | None = None,
) -> Survey:
    """Score answers files and Google Forms exports. Select people as in "base:1,3,4"."""
    names = [exports] if isinstance(exports, str | os.PathLike) else exports
    paths = [Path(each).expanduser() for each in names]
    selections = ([each] if each else [] for each in (respondents, without, apart))
    results = load_survey_results(paths, as_cases(cases, "A survey"), settings_with(), *selections)
    warn(survey_notes(results))
    return Survey(results)


@public
def audit(cases: CaseSet | Name, runs: Run | Name | Iterable[Run | Name]) -> list[Finding]:
    """Return the questions that may be at fault themselves, the most doubtful first."""
    given = [runs] if isinstance(runs, Run | str | os.PathLike) else runs
    named = with_distinct_names([(as_run(each, cases), None) for each in given])
    found = checked_audit(
        as_cases(cases, "An audit"),
        [require_choices(run, "An audit") for run in named],
        configured_set_aside(settings_with()),
    )
    warn(audit_notices(found))
    rows = (finding_data(each, found) for each in found.findings)
    return [Finding(**{key.name: row[key.name] for key in fields(Finding)}) for row in rows]
