"""Write the reference of flags and commands from the code that defines them."""

import sys
from argparse import Action, ArgumentParser, _SubParsersAction
from collections.abc import Iterable, Iterator
from pathlib import Path

from mothman_eval.cli import command_line
from mothman_eval.options import OPTIONS

_INTRODUCTION = """\
# Flags and commands

<!-- Written by `make docs`, from the code. -->

## Settings

A flag beats its key under `[tool.mothman]` in the nearest `pyproject.toml`, which beats the
default. In [a command](#commands), the flag is `--KEY`. [The gate](gate.md#settings) has the rules
for names and paths. syrupy's `--snapshot-update` accepts a run as the baseline.
"""


def reference() -> str:
    commands = _commands(command_line())
    return "\n".join([_INTRODUCTION, *_settings(), "", "## Commands", *commands, ""])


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
    Path(sys.argv[1]).write_text(reference(), "utf-8")
