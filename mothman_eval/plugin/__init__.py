"""The pytest11 entry point. Without --prompt-set it only adds options."""

from collections.abc import Generator

import pytest

from mothman_eval.options import NEEDING_A_PROMPT_SET, OPTIONS

_PROMPT_SET = OPTIONS["prompt-set"].dest
_MEANT_FOR_US = ("--mothman", "--prompt-set", "--prompt_set", "--promptset")


def pytest_addoption(parser: pytest.Parser) -> None:
    group = parser.getgroup("mothman", "prompt evaluation (mothman-eval)")
    for option in OPTIONS.values():
        if option.is_for_pytest:
            group.addoption(option.pytest_flag, **option.argparse_keywords())


@pytest.hookimpl(wrapper=True)
def pytest_load_initial_conftests(
    early_config: pytest.Config, parser: pytest.Parser, args: list[str]
) -> Generator[None, object, object]:
    if not any(str(each).startswith(_MEANT_FOR_US) for each in args):
        return (yield)
    from mothman_eval.internals import without_assertion_rewriting

    with without_assertion_rewriting():
        from mothman_eval.plugin.arguments import check_spelling, spare_coverage

    if getattr(early_config.known_args_namespace, _PROMPT_SET):
        spare_coverage(early_config)
    loaded = yield
    # By now conftest.py has added its flags.
    check_spelling(parser.parse_known_and_unknown_args(args)[1])
    return loaded


def pytest_configure(config: pytest.Config) -> None:
    if config.getoption(_PROMPT_SET) and hasattr(config, "workerinput"):
        from mothman_eval.plugin.workers import start_worker

        start_worker(config)
    elif config.getoption(_PROMPT_SET):
        from mothman_eval.internals import without_assertion_rewriting
        from mothman_eval.memory import long_lived

        with long_lived():
            with without_assertion_rewriting():
                from mothman_eval.plugin.session import start
            start(config)
    elif any(config.getoption(OPTIONS[name].dest) is not None for name in NEEDING_A_PROMPT_SET):
        from mothman_eval.plugin.arguments import check_no_gate_is_typed

        check_no_gate_is_typed(config)
