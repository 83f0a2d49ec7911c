"""The pytest11 entry point. Without --prompt-set it only adds options."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager

import pytest

from mothman_eval.options import OPTIONS


def pytest_addoption(parser: pytest.Parser) -> None:
    group = parser.getgroup("mothman", "prompt evaluation (mothman-eval)")
    for option in OPTIONS.values():
        if option.is_for_pytest:
            group.addoption(option.pytest_flag, **option.argparse_keywords())


def pytest_configure(config: pytest.Config) -> None:
    if config.getoption(OPTIONS["prompt-set"].dest):
        with _kept_from_the_collector():
            from mothman_eval.plugin.start import start

            start(config)


@contextmanager
def _kept_from_the_collector() -> Iterator[None]:
    """Modules and questions live as long as the run, so looking for garbage in them is waste."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        if was_enabled:
            gc.enable()
