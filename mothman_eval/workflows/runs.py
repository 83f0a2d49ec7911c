"""A saved run, with the labels that were entered since."""

from pathlib import Path

from mothman_eval.core.entered import run_with_entered
from mothman_eval.core.run import Run
from mothman_eval.files.entered import load_entered
from mothman_eval.files.runs import load_run
from mothman_eval.settings import Settings


def open_run(path: Path, settings: Settings) -> Run:
    return run_with_entered(load_run(path), load_entered(settings.entered))
