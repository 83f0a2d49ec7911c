"""The flags and inputs of the commands that call a model: `optimize` and `prompts sample`."""

from argparse import ArgumentParser
from dataclasses import replace

from mothman_eval.cli.command import add_number_flag
from mothman_eval.config import Settings
from mothman_eval.core import Setup
from mothman_eval.datasets.case import CaseSet
from mothman_eval.errors import MothmanError
from mothman_eval.optimize.writer_prompts import writer_setup
from mothman_eval.options import OPTIONS
from mothman_eval.project import configured_cases

CALL_SETTINGS = (
    *("model", "param", "base-url", "concurrency", "timeout", "retries", "max-calls"),
    *("writer-model", "writer-base-url", "writer-param", "cassettes", "labels-as", "set-aside"),
)


def add_call_flags(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--record",
        dest=OPTIONS["record"].dest,
        choices=("missing", "none"),
        default="missing",
        help="none only replays, with no network (default: missing)",
    )
    add_number_flag(parser, "--seed", default=0, help="for every draw")


def configured_writer(settings: Settings) -> Setup:
    return writer_setup(settings.for_writer.model, settings.for_writer.parameters)


def labelled_cases(name: str, settings: Settings) -> CaseSet:
    case_set = configured_cases(replace(settings, cases=name))
    if not case_set.is_labelled:
        raise MothmanError(f"{case_set.name} has no labels. Name a set with the right answers.")
    return case_set
