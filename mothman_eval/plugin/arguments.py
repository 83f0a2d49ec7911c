"""What is settled from pytest's arguments alone, before other plugins act on them."""

from collections.abc import Iterable, Sequence

import pytest

from mothman_eval.errors import nearest
from mothman_eval.options import OPTIONS, PYTEST_PREFIX, flag_name

SUITE = "mothman"


def named_questions(arguments: Iterable[str]) -> list[str]:
    return [each for each in arguments if each.startswith(f"{SUITE}::")]


def named_paths(arguments: Sequence[str], config: pytest.Config) -> list[str]:
    """The project's own tests run beside an evaluation only where the command names them."""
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
    """A --cov in addopts is for the project's tests. Without them it would report 0%, and fail."""
    early = config.known_args_namespace
    is_typed = any(str(each).startswith("--cov") for each in config.invocation_params.args)
    if hasattr(early, "no_cov") and not is_typed and not named_paths(early.file_or_dir, config):
        early.no_cov = True


def check_spelling(unknown: Iterable[str]) -> None:
    """pytest would only call such a flag unrecognized."""
    names = [name for name, option in OPTIONS.items() if option.is_for_pytest]
    for typed in (each.partition("=")[0] for each in unknown if each.startswith("--")):
        name = nearest(flag_name(typed), names)
        # One that is only somewhat like ours may belong to a plugin that is not installed.
        if name and (name in (flag_name(typed), "prompt-set") or typed.startswith("--moth")):
            flag = OPTIONS[name].pytest_flag
            raise pytest.UsageError(f"Unknown flag {ascii(typed)[1:-1]}. Did you mean {flag}?")
