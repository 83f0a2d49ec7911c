"""How pytest was called. Bad input ends its run with one message and exit status 4."""

from collections.abc import Iterator
from contextlib import contextmanager

import pytest

from mothman_eval.errors import MothmanError
from mothman_eval.render.terminal import for_output


@contextmanager
def as_usage_error() -> Iterator[None]:
    try:
        yield
    except MothmanError as error:
        raise pytest.UsageError(for_output(str(error))) from None


def runs_no_tests(config: pytest.Config) -> bool:
    flags = ("collectonly", "setuponly", "showfixtures", "show_fixtures_per_test")
    return any(config.getoption(flag, False) for flag in flags)
