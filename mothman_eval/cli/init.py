"""`mothman init`: set up a project in the current folder."""

import os
import shlex
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from pathlib import Path

from mothman_eval.cli.command import set_command
from mothman_eval.cli.output import show
from mothman_eval.config import Settings, load_settings
from mothman_eval.config.values import texts_of
from mothman_eval.gate.baseline_file import baseline_files
from mothman_eval.options import OPTIONS
from mothman_eval.starter import MODEL, Starter, texts
from mothman_eval.storage import program
from mothman_eval.terminal import as_lines, as_prose

_HELP = {
    "cases": "your questions, such as a spreadsheet (default: a few to replace)",
    "model": f"{OPTIONS['model'].help} (default: {MODEL})",
    "scorer": "how a reply is scored (default: one that suits the table)",
    "gate": "the gate to store (default: one that suits the number of questions)",
}
_STORED = (
    *(*_HELP, "column", "slice", "labels-as", "whole-questions"),
    *("base-url", "param", "max-drop", "fail-under"),
)


def define(parser: ArgumentParser) -> None:
    set_command(parser, _run, _STORED, _HELP)
    parser.add_argument("--call", metavar="MODULE:FUNCTION", help="gate this function of your app")
    parser.epilog = "It works in the current folder, and overwrites nothing."


def _run(flags: Namespace) -> int:
    settings = load_settings(flags, root=Path.cwd())
    typed = {n: texts_of(getattr(flags, OPTIONS[n].dest)) for n in _STORED if n in settings.flagged}
    starter = Starter(settings, typed, flags.call)
    starter.write()
    next_step = as_lines(_next_step(starter, settings, flags.call))
    sections = as_lines(starter.lines), as_prose(starter.notes), as_lines(starter.request)
    show("\n\n".join(filter(None, (*sections, next_step))))
    return 0


def _next_step(starter: Starter, settings: Settings, call: str | None) -> Iterator[str]:
    pytest = shlex.quote(program("pytest"))
    if starter.missing_settings:
        yield "Next, put this in [tool.mothman] of pyproject.toml, and run mothman init again:"
        yield from (f"  {line}" for line in starter.missing_settings)
        return
    if baseline_files(settings.baselines) and not starter.is_added:
        yield "Next, run the gate as CI does:"
        yield f"  {pytest} {texts.CI_ARGUMENTS}"
        return
    if "model" not in settings.given and not call:
        yield f"The model is {starter.model}. For another, change it in pyproject.toml."
    if not (settings.base_url or os.getenv("OPENAI_BASE_URL") or os.getenv("OPENAI_API_KEY")):
        yield "Set OPENAI_API_KEY, or OPENAI_BASE_URL for a server that is not OpenAI's."
    name, *others = starter.prompt_sets
    chosen = shlex.quote(f"--prompt-set={'all' if others else name}")
    whose = f"that {call} gets" if call else f"of {starter.model}"
    yield f"Next, record the replies {whose}, and accept them as the baseline:"
    yield f"  {pytest} {chosen} --mothman-record=missing --snapshot-update"
