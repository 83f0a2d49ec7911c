"""Refuse a command that names a gate, and would exit 0 without that gate having judged."""

from argparse import Namespace

import pytest

from mothman_eval.errors import MothmanError
from mothman_eval.options import GATE_SETTINGS, NEEDING_A_PROMPT_SET, OPTIONS
from mothman_eval.settings import Settings
from mothman_eval.settings.pyproject import PYPROJECT, stored_settings
from mothman_eval.storage import shown

# By where pytest keeps each: its flag, and what it would do.
_BYPASSES = {
    "update_snapshots": ("--snapshot-update", "accept the run"),
    "update_new_snapshots_only": ("--snapshot-update-new-only", "accept a run with no baseline"),
    OPTIONS["record"].dest: (OPTIONS["record"].pytest_flag, "pay for calls"),
    OPTIONS["dry-run"].dest: (OPTIONS["dry-run"].pytest_flag, "check nothing"),
    "collectonly": ("--collect-only", "check nothing"),
    "setupplan": ("--setup-plan", "check nothing"),
    "setuponly": ("--setup-only", "check nothing"),
    "showfixtures": ("--fixtures", "check nothing"),
    "show_fixtures_per_test": ("--fixtures-per-test", "check nothing"),
    "cacheshow": ("--cache-show", "check nothing"),
    "markers": ("--markers", "check nothing"),
}


def check_no_gate_is_typed(config: pytest.Config) -> None:
    """For a run without --prompt-set, which evaluates nothing."""
    if (flag := _first_typed(_typed(config), NEEDING_A_PROMPT_SET)) and not config.option.help:
        raise pytest.UsageError(
            f"{flag} needs --prompt-set, without which only the project's own tests run. "
            "Add --prompt-set=all, or a prompt set's name."
        )


def check_no_stored_bypass(config: pytest.Config) -> None:
    """When a gate is typed, only the command line may record, accept or skip."""
    typed = _typed(config)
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
            f"The project in {shown(other)} has [tool.mothman], which counts only from that "
            "folder. Run pytest there."
        )


def _typed(config: pytest.Config) -> Namespace:
    """The options as the command line alone gives them."""
    return config._parser.parse_known_args(list(config.invocation_params.args))


def _first_typed(typed: Namespace, names: tuple[str, ...]) -> str | None:
    options = (OPTIONS[name] for name in names)
    return next(
        (each.pytest_flag for each in options if getattr(typed, each.dest) is not None), None
    )
