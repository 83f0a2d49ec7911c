"""pytest's protocol for one test: who else takes part in it, and how to report without it."""

from collections.abc import Mapping
from typing import Any, Literal

import pytest

_HOOKS_OF_A_TEST = (
    "protocol",
    "setup",
    "call",
    "teardown",
    "makereport",
    "logstart",
    "logreport",
    "logfinish",
)
_KNOWN_PLUGINS = ("_pytest", "mothman_eval", "syrupy", "xdist")


def has_other_hooks(config: pytest.Config) -> bool:
    """Whether other code runs around each test. It may block sockets, or set a false key."""
    hooks = (getattr(config.hook, f"pytest_runtest_{name}") for name in _HOOKS_OF_A_TEST)
    modules = (str(each.function.__module__) for hook in hooks for each in hook.get_hookimpls())
    return any(module.partition(".")[0] not in _KNOWN_PLUGINS for module in modules)


def report_test(
    config: pytest.Config,
    node_id: str,
    location: tuple[str, int | None, str],
    keywords: Mapping[str, Any],
    outcome: Literal["passed", "failed", "skipped"] = "passed",
    text: str | tuple[str, int, str] | None = None,
) -> None:
    """Tell pytest how a test ended, as if it had just run."""
    hook = config.hook
    hook.pytest_runtest_logstart(nodeid=node_id, location=location)
    for report in (
        pytest.TestReport(node_id, location, keywords, "passed", None, "setup"),
        pytest.TestReport(node_id, location, keywords, outcome, text, "call"),
        pytest.TestReport(node_id, location, keywords, "passed", None, "teardown"),
    ):
        hook.pytest_runtest_logreport(report=report)
    hook.pytest_runtest_logfinish(nodeid=node_id, location=location)
