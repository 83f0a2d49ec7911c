"""The pytest11 entry point. Without --prompt-set it only adds options."""

import pytest

from mothman_eval.options import OPTIONS


def pytest_addoption(parser: pytest.Parser) -> None:
    group = parser.getgroup("mothman", "prompt evaluation (mothman-eval)")
    for option in OPTIONS.values():
        if option.is_for_pytest:
            group.addoption(option.pytest_flag, **option.argparse_keywords())


def pytest_configure(config: pytest.Config) -> None:
    if config.getoption(OPTIONS["prompt-set"].dest):
        from mothman_eval.memory import long_lived

        with long_lived():
            from mothman_eval.plugin.start import start

            start(config)
