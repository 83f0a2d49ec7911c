"""The flags by which commands take people's answers."""

from argparse import ArgumentParser, Namespace
from collections.abc import Sequence
from pathlib import Path

from mothman_eval.analysis.poll import Poll
from mothman_eval.cli.command import warn_of_each
from mothman_eval.core.case import CaseSet
from mothman_eval.core.run import Run
from mothman_eval.errors import MothmanError
from mothman_eval.render.people import poll_notes
from mothman_eval.settings import Settings
from mothman_eval.storage import shown
from mothman_eval.workflows.people import cases_beside, poll_of
from mothman_eval.workflows.runs import with_distinct_names

EXPORT_HELP = "an answers file, a Google Forms export, or a folder or zip of those"


def add_respondent_flags(parser: ArgumentParser) -> None:
    for flag, summary in (
        ("--respondents", "count only these, as in base:1,3,4; other variants keep all theirs"),
        ("--without", "leave these respondents out, as in cr:2"),
    ):
        parser.add_argument(
            flag, action="append", default=[], metavar="VARIANT:N,N", help=f"{summary}; repeatable"
        )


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


def chosen_poll(flags: Namespace, case_set: CaseSet, settings: Settings) -> Poll:
    return poll_of(flags.exports, case_set, settings, flags.respondents, flags.without)


def with_people(
    runs: Sequence[Run], flags: Namespace, settings: Settings, case_set: CaseSet | None = None
) -> list[Run]:
    """The runs, and after them the consensus of any surveys."""
    if not flags.exports:
        if flags.respondents or flags.without:
            raise MothmanError(
                "--respondents and --without need --survey. A saved run holds only vote counts."
            )
        return list(runs)
    if missing := [path for path in flags.exports if not path.exists()]:
        raise MothmanError(f"Cannot find the survey {shown(missing[0])}. Runs go before --survey.")
    case_set = case_set or cases_beside(runs, settings)
    if "cases" not in settings.flagged and any(len(case_set.cases) < r.cases.count for r in runs):
        raise MothmanError(
            f"These runs hold only a part of {case_set.name}. Name the survey's cases with --cases."
        )
    poll = chosen_poll(flags, case_set, settings)
    warn_of_each(poll_notes(poll))
    return with_distinct_names([(run, None) for run in (*runs, poll.run)])
