"""`mothman analyze`: find where and why a run's answers fail."""

from argparse import ArgumentParser, Namespace

from mothman_eval.analyze import diagnose
from mothman_eval.analyze.report import diagnosis_data
from mothman_eval.analyze.terminal import diagnosis_text
from mothman_eval.cli.command import RUN_HELP, add_json_flag, set_command
from mothman_eval.cli.output import show, show_json, show_paragraph
from mothman_eval.config import load_settings
from mothman_eval.config.commands import mothman_command
from mothman_eval.errors import MothmanError
from mothman_eval.memory import long_lived
from mothman_eval.options import RUN_SETTINGS
from mothman_eval.project.runs import named_runs
from mothman_eval.report.overlap import overlap_data, overlaps_of, overlaps_text
from mothman_eval.terminal import suggestion


def define(parser: ArgumentParser) -> None:
    set_command(parser, _run, RUN_SETTINGS)
    parser.add_argument("runs", nargs="+", metavar="RUN", help=RUN_HELP)
    parser.add_argument(
        "-v", "--verbose", action="store_true", help="show every table, with typical failures"
    )
    add_json_flag(parser)


@long_lived()
def _run(flags: Namespace) -> int:
    runs = named_runs(flags.runs, load_settings(flags))
    for run in runs:
        if not (run.answered and run.is_labelled):
            lacks = "its cases have no labels" if run.answered else "it has no replies"
            raise MothmanError(f"{run.name} has no failures to analyze: {lacks}.")
    diagnoses, overlaps = list(map(diagnose, runs)), overlaps_of(runs)
    if flags.json:
        people = list(map(overlap_data, overlaps))
        show_json({"runs": list(map(diagnosis_data, diagnoses)), "people": people})
    else:
        overlap_tables = [overlaps_text(overlaps)] if overlaps else []
        texts = (diagnosis_text(each, flags.verbose) for each in diagnoses)
        show("\n\n\n".join([*texts, *overlap_tables]))
        if not flags.verbose and any(each.failures for each in diagnoses):
            command = mothman_command(flags, "report", *flags.runs, "--html=report.html")
            show_paragraph(suggestion("For more, add -v, or run", command))
    return 0
