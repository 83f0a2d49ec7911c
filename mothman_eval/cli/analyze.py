"""`mothman analyze`"""

from argparse import ArgumentParser, Namespace

from mothman_eval.analysis.diagnosis import diagnose
from mothman_eval.analysis.overlap import overlaps_of
from mothman_eval.cli.command import (
    RUN_HELP,
    RUN_SETTINGS,
    add_json_flag,
    set_command,
    show,
    show_json,
)
from mothman_eval.errors import MothmanError
from mothman_eval.render.diagnosis import diagnosis_text
from mothman_eval.render.figures import diagnosis_data
from mothman_eval.render.overlap import overlap_data, overlaps_text
from mothman_eval.settings import load_settings
from mothman_eval.workflows.runs import named_runs


def define(parser: ArgumentParser) -> None:
    set_command(parser, _run, RUN_SETTINGS)
    parser.add_argument("runs", nargs="+", metavar="RUN", help=RUN_HELP)
    add_json_flag(parser)


def _run(flags: Namespace) -> int:
    runs = named_runs(flags.runs, load_settings(flags))
    for run in runs:
        if not (run.answered and run.is_labelled):
            lacks = "its cases have no labels" if run.answered else "it has no replies"
            raise MothmanError(f"{run.name} has no failures to analyze: {lacks}.")
    diagnoses, overlaps = list(map(diagnose, runs)), overlaps_of(runs)
    if flags.json:
        show_json(
            {
                "runs": list(map(diagnosis_data, diagnoses)),
                "people": list(map(overlap_data, overlaps)),
            }
        )
    else:
        cells = [overlaps_text(overlaps)] if overlaps else []
        show("\n\n\n".join([*map(diagnosis_text, diagnoses), *cells]))
    return 0
