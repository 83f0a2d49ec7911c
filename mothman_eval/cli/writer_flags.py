"""What the commands that call a model share."""

from argparse import ArgumentParser
from dataclasses import replace

from mothman_eval.cli.command import whole_number
from mothman_eval.core.briefs import writer_setup
from mothman_eval.core.case import CaseSet
from mothman_eval.core.request import Setup
from mothman_eval.errors import MothmanError
from mothman_eval.options import OPTIONS, RECORD_SETTINGS, WRITER_SETTINGS
from mothman_eval.settings import Settings
from mothman_eval.workflows.inputs import chosen_cases

CALL_SETTINGS = (
    *("model", "param", *RECORD_SETTINGS, *WRITER_SETTINGS),
    *("cassettes", "labels-as", "set-aside"),
)


def add_call_flags(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--record",
        dest=OPTIONS["record"].dest,
        choices=("missing", "none"),
        default="missing",
        help="none only replays, with no network (default: missing)",
    )
    parser.add_argument(
        "--seed", type=whole_number(0), default=0, metavar="N", help="for every draw (default: 0)"
    )


def chosen_writer(settings: Settings) -> Setup:
    return writer_setup(settings.for_writer.model, settings.for_writer.parameters)


def labelled_cases(name: str, settings: Settings) -> CaseSet:
    case_set = chosen_cases(replace(settings, cases=name))
    if not case_set.is_labelled:
        raise MothmanError(f"{case_set.name} has no labels. Name a set with the right answers.")
    return case_set
