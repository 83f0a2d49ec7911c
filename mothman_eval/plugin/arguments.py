"""Check how pytest was called. Bad input ends its run with one message and exit status 4.

These are refused, since they could give a green run that checked nothing:

- A gate flag with no `--prompt-set`.
- A gate with no cases set, which would judge the bundled sample. To mean that, add
  `--mothman-cases=sample`.
- No cases set here, while pytest is pointed at a folder that has `[tool.mothman]`.
- A gate flag, while `addopts` or `PYTEST_ADDOPTS` would record, accept or skip: with
  `--mothman-record`, `--snapshot-update`, `--collect-only` or the like.
- A node id that names no test.
"""

from argparse import Namespace
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager

import pytest

from mothman_eval.config import Settings
from mothman_eval.config.sources import PYPROJECT, stored_settings
from mothman_eval.errors import MothmanError, nearest
from mothman_eval.internals import typed_options
from mothman_eval.options import (
    GATE_SETTINGS,
    NEEDING_A_PROMPT_SET,
    OPTIONS,
    PYTEST_PREFIX,
    flag_name,
)
from mothman_eval.storage import display_path
from mothman_eval.terminal import for_output

SUITE = "mothman"
# By where pytest keeps each: its flag, and what it would do.
_BYPASSES = {
    "update_snapshots": ("--snapshot-update", "accept the run"),
    "update_new_snapshots_only": ("--snapshot-update-new-only", "accept a run with no baseline"),
    OPTIONS["record"].dest: (OPTIONS["record"].pytest_flag, "pay for calls"),
    OPTIONS["batch"].dest: (OPTIONS["batch"].pytest_flag, "pay for calls"),
    OPTIONS["dry-run"].dest: (OPTIONS["dry-run"].pytest_flag, "check nothing"),
    "collectonly": ("--collect-only", "check nothing"),
    "setupplan": ("--setup-plan", "check nothing"),
    "setuponly": ("--setup-only", "check nothing"),
    "showfixtures": ("--fixtures", "check nothing"),
    "show_fixtures_per_test": ("--fixtures-per-test", "check nothing"),
    "cacheshow": ("--cache-show", "check nothing"),
    "markers": ("--markers", "check nothing"),
}


def named_questions(arguments: Iterable[str]) -> list[str]:
    return [each for each in arguments if each.startswith(f"{SUITE}::")]


def named_paths(arguments: Sequence[str], config: pytest.Config) -> list[str]:
    """List the project's own tests that the command names. Only those run beside ours."""
    only_stored = set(config.getini("addopts")) - set(map(str, config.invocation_params.args))
    others = {*named_questions(arguments), *only_stored}
    return [each for each in arguments if each not in others]


def flags_in_addopts(config: pytest.Config) -> list[str]:
    return [
        each.partition("=")[0]
        for each in config.getini("addopts")
        if each.startswith(PYTEST_PREFIX)
    ]


def spare_coverage(config: pytest.Config) -> None:
    """Turn off a --cov in addopts if none of the project's tests run, as 0% would fail."""
    early = config.known_args_namespace
    is_typed = any(str(each).startswith("--cov") for each in config.invocation_params.args)
    if hasattr(early, "no_cov") and not is_typed and not named_paths(early.file_or_dir, config):
        early.no_cov = True


def check_spelling(unknown: Iterable[str]) -> None:
    """Refuse a misspelt flag of ours with a suggestion, which pytest would not give."""
    names = [name for name, option in OPTIONS.items() if option.is_for_pytest]
    for typed in (each.partition("=")[0] for each in unknown if each.startswith("--")):
        name = nearest(flag_name(typed), names)
        # One that is only somewhat like ours may belong to a plugin that is not installed.
        if name and (name in (flag_name(typed), "prompt-set") or typed.startswith("--moth")):
            flag = OPTIONS[name].pytest_flag
            raise pytest.UsageError(f"Unknown flag {ascii(typed)[1:-1]}. Did you mean {flag}?")


@contextmanager
def as_usage_error() -> Iterator[None]:
    try:
        yield
    except MothmanError as error:
        raise pytest.UsageError(for_output(str(error))) from None


def runs_no_tests(config: pytest.Config) -> bool:
    flags = ("collectonly", "setuponly", "showfixtures", "show_fixtures_per_test")
    return any(config.getoption(flag, False) for flag in flags)


def check_no_gate_is_typed(config: pytest.Config) -> None:
    """Refuse a gate's flag in a run without --prompt-set, which evaluates nothing."""
    if (
        flag := _first_typed(typed_options(config), NEEDING_A_PROMPT_SET)
    ) and not config.option.help:
        raise pytest.UsageError(
            f"{flag} needs --prompt-set, without which only the project's own tests run. "
            "Add --prompt-set=all, or a prompt set's name."
        )


def check_no_stored_bypass(config: pytest.Config) -> None:
    """Refuse a stored flag that would record, accept or skip while a gate is typed."""
    typed = typed_options(config)
    if not (gate := _first_typed(typed, GATE_SETTINGS)):
        return
    typed.setuponly |= typed.setupplan  # pytest does the same
    for name, (flag, effect) in _BYPASSES.items():
        if config.getoption(name, None) not in (None, False, "none", getattr(typed, name, None)):
            raise MothmanError(
                f"{flag} is set outside the command line, in addopts or PYTEST_ADDOPTS, so {gate} "
                f"would {effect}. Take it out of there, and type it when you want it."
            )


def check_project_is_not_missed(config: pytest.Config, settings: Settings) -> None:
    """Refuse to judge the sample where pytest was pointed at a project in another folder."""
    other = config.rootpath
    if other == settings.root or "cases" in settings.given:
        return
    if stored_settings(other / PYPROJECT):
        raise MothmanError(
            f"The project in {display_path(other)} has [tool.mothman], which counts only from that "
            "folder. Run pytest there."
        )


def _first_typed(typed: Namespace, names: tuple[str, ...]) -> str | None:
    options = (OPTIONS[name] for name in names)
    return next(
        (each.pytest_flag for each in options if getattr(typed, each.dest) is not None), None
    )
