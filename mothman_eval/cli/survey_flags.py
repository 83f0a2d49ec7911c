"""The flags that name survey exports and select respondents, and the loading of those."""

from argparse import ArgumentParser, Namespace
from collections.abc import Sequence
from pathlib import Path

from mothman_eval.cli.command import add_repeatable_flag
from mothman_eval.cli.output import warn_of_each
from mothman_eval.config import Settings
from mothman_eval.datasets.case import CaseSet, ChoiceRun
from mothman_eval.errors import MothmanError
from mothman_eval.project.runs import cases_for_runs, with_distinct_names
from mothman_eval.storage import display_path
from mothman_eval.survey import SurveyResults, load_survey_results
from mothman_eval.survey.report import survey_notes

EXPORT_HELP = "an answers file, a Google Forms export, or a folder or zip of those"


def add_respondent_flags(parser: ArgumentParser) -> None:
    for flag, summary in (
        ("--respondents", "count only these, as in base:1,3,4; other variants keep all theirs"),
        ("--without", "leave these respondents out, as in cr:2"),
        ("--apart", "count each of these as a person, though it looks like a repeat"),
    ):
        add_repeatable_flag(parser, flag, "VARIANT:N,N", summary)


def add_survey_flags(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--survey",
        dest="exports",
        action="extend",
        nargs="+",
        default=[],
        type=Path,
        metavar="EXPORT",
        help=f"{EXPORT_HELP}; takes several",
    )
    add_respondent_flags(parser)


def survey_from_flags(flags: Namespace, case_set: CaseSet, settings: Settings) -> SurveyResults:
    selections = flags.respondents, flags.without, flags.apart
    return load_survey_results(flags.exports, case_set, settings, *selections)


def with_people(
    runs: Sequence[ChoiceRun], flags: Namespace, settings: Settings, case_set: CaseSet | None = None
) -> list[ChoiceRun]:
    """Return the runs, followed by people's consensus if --survey is given."""
    if not flags.exports:
        if flags.respondents or flags.without or flags.apart:
            raise MothmanError(
                "--respondents, --without and --apart need --survey. A saved run holds only vote "
                "counts."
            )
        return list(runs)
    if missing := [path for path in flags.exports if not path.exists()]:
        raise MothmanError(
            f"Cannot find the survey {display_path(missing[0])}. Runs go before --survey."
        )
    case_set = case_set or cases_for_runs(runs, settings, "A survey")
    if "cases" not in settings.flagged and any(len(case_set.cases) < r.cases.count for r in runs):
        raise MothmanError(
            f"These runs hold only a part of {case_set.name}. Name the survey's cases with --cases."
        )
    results = survey_from_flags(flags, case_set, settings)
    warn_of_each(survey_notes(results))
    return with_distinct_names([(run, None) for run in (*runs, results.run)])
