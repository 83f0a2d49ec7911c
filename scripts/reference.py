"""Write the manual's reference from the code: its parsers, signatures and docstrings."""

import dataclasses
import inspect
import sys
from argparse import Action, ArgumentParser, _SubParsersAction
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from pkgutil import resolve_name

import mothman_eval
from mothman_eval.cli import command_line
from mothman_eval.datasets.columns import USUAL_NAMES
from mothman_eval.options import OPTIONS

_NOTICE = "<!-- Written by `make docs`, from the code. -->"
_SETTINGS = """\
## Settings

In [a command](#commands), the flag is `--KEY`. [The rules](rules.md#settings) say which wins.
syrupy's `--snapshot-update` accepts a run as the baseline.
"""
# Under each heading stands the docstring of this module or function, after its first paragraph.
_FILES = {
    "Tables": "files.tables",
    "Limits on size": "files",
    "Multiple-choice columns": "datasets.roles",
    "Prompt set": "tasks",
    "Template": "tasks.template_file",
    "Replies made elsewhere": "project.external_replies",
    "Entered labels": "scorers.manual_labels",
    "Survey answers": "survey.submissions",
    "Saved run": "project.run_file",
    "Cassettes": "recording.cassettes",
    "Baseline": "gate.baseline",
    "The loop's folder": "optimize.folder",
}
_JSON = {
    "compare": "report.json_data:comparison_data",
    "report": "report.json_data:report_data",
    "analyze": "analyze.report:diagnosis_data",
    "history": "history.report:history_data",
    "calibrate": "calibrate.report:calibration_data",
    "audit": "auditing.json_file:audit_data",
    "survey score": "survey.report:survey_data",
    "optimize": "optimize.json_data",
}
_RULES = {
    "Settings": "config.sources",
    "Tests": "plugin.suite",
    "Usage errors": "plugin.arguments",
    "An app's function": "tasks.app",
    "Scorers": "scorers.reply",
    "Failed calls": "recording.failures",
    "Interrupted recordings": "recording.recorder",
    "Batches": "recording.batch.backend",
    "Prices": "recording.prices",
    "Cost limits": "recording.cost_limit",
    "The Responses API": "core.responses_api",
    "Secrets": "recording.endpoint",
    "Pruning": "prune",
    "Pull requests": "history.since",
    "Checks of cases": "datasets.lint",
    "Checks of prompts": "tasks.lint",
    "Kinds of failure": "analyze.failures",
    "The audit": "auditing",
    "Respondents": "survey.respondents",
    "The loop's search": "optimize.search",
    "The loop's candidates": "optimize.halving.proposals",
    "The loop's writer": "optimize.writer",
    "Writing variants": "vary",
}


def pages() -> dict[str, str]:
    commands = [_SETTINGS, *_settings(), "", "## Commands", *_commands(command_line())]
    return {
        "commands.md": _page("Flags and commands", commands),
        "files.md": _page("File formats", [*_sections(_FILES), *_column_names()]),
        "json.md": _page("The keys of `--json`", _sections(_JSON)),
        "rules.md": _page("Exact rules", _sections(_RULES)),
        "python.md": _page("Python API", _api()),
    }


def _page(title: str, lines: Iterable[str]) -> str:
    return "\n".join([f"# {title}\n", f"{_NOTICE}\n", *lines]).rstrip() + "\n"


def _sections(sources: Mapping[str, str]) -> Iterator[str]:
    for heading, name in sources.items():
        yield f"## {heading}\n\n{_details(resolve_name(f'mothman_eval.{name}'))}\n"


def _details(source: object) -> str:
    _, details = (inspect.getdoc(source) or "").split("\n\n", 1)
    return details


def _column_names() -> Iterator[str]:
    yield "## Column names\n\nIn a table with no choices, these names need no `column` setting.\n"
    yield from (f"- `{role}`: {', '.join(names)}" for role, names in USUAL_NAMES.items())


def _api() -> Iterator[str]:
    yield f"{_details(mothman_eval)}\n"
    for name in sorted(mothman_eval.__all__, key=lambda name: name[0].isupper()):
        value = getattr(mothman_eval, name)
        yield f"## {name}\n"
        if inspect.isfunction(value):
            parameters = inspect.signature(value).parameters.values()
            yield f"`{name}({', '.join(map(_parameter, parameters))})`\n"
        yield f"{inspect.getdoc(value)}\n"
        # Only the API's own classes are public as a whole. The others name what is.
        if inspect.isclass(value) and value.__module__.startswith("mothman_eval.api"):
            fields = dataclasses.fields(value) if dataclasses.is_dataclass(value) else ()
            names = dict.fromkeys([*(each.name for each in fields), *vars(value)])
            if public := [f"`{each}`" for each in names if not each.startswith("_")]:
                yield f"It has {', '.join(public)}.\n"


def _parameter(parameter: inspect.Parameter) -> str:
    return parameter.name + "=" * (parameter.default is not parameter.empty)


def _settings() -> Iterator[str]:
    rows = (
        [
            f"`{each.pytest_flag} {each.metavar}`".replace(" `", "`") if each.is_for_pytest else "",
            "none: a flag only" if each.is_flag_only else f"`{name}`",
            each.argparse_keywords()["help"],
        ]
        for name, each in OPTIONS.items()
    )
    return _table(["pytest", "Key", "Meaning"], rows)


def _commands(parser: ArgumentParser) -> Iterator[str]:
    """Yield a section for each command, from argparse's internals, as it has no API for this."""
    actions = [each for each in parser._actions if each.dest != "help"]
    if group := next((each for each in actions if isinstance(each, _SubParsersAction)), None):
        for command in group.choices.values():
            yield from _commands(command)
        return
    summary = parser.description or ""
    yield f"\n### {parser.prog}\n"
    yield f"{summary[:1].upper()}{summary[1:]}. {parser.epilog or ''}".rstrip() + "\n"
    own = sorted(filter(_is_own, actions), key=lambda each: bool(each.option_strings))
    yield from _table(["Argument", "Meaning"], ([_spelling(e), _meaning(e)] for e in own))
    if shared := [f"`{each.option_strings[0]}`" for each in actions if not _is_own(each)]:
        yield f"\n[Settings](#settings): {', '.join(shared)}."


def _is_own(action: Action) -> bool:
    shared = (each.argparse_keywords() for each in OPTIONS.values())
    return not any((each["dest"], each["help"]) == (action.dest, action.help) for each in shared)


def _spelling(action: Action) -> str:
    choices = "|".join(map(str, action.choices or ()))
    value = "" if action.nargs == 0 else str(action.metavar or choices or action.dest.upper())
    several = "..." if action.nargs in ("+", "*") else ""
    return f"`{' '.join(filter(None, [', '.join(action.option_strings), value]))}{several}`"


def _meaning(action: Action) -> str:
    return f"{action.help}{' (required)' if action.required and action.option_strings else ''}"


def _table(headers: list[str], rows: Iterable[list[str]]) -> Iterator[str]:
    for cells in (headers, ["---"] * len(headers), *rows):
        yield "| " + " | ".join(cell.replace("|", "\\|") for cell in cells) + " |"


if __name__ == "__main__":
    for file, text in pages().items():
        Path(sys.argv[1], file).write_text(text, "utf-8")
