"""The generated tests: one for each question of each prompt set, and one for each gate.

Node ids look like `mothman::main::test_question[T-17]` and `mothman::main::test_gate`. They work as
arguments, and with `-k`, `--deselect` and `--junitxml`. With `-n`, the results stay the same.

A right answer passes, a wrong or unresolved one xfails, and one with no label is skipped. A missing
reply is an error. Without `--prompt-set`, the plugin only adds its options. With it:

- The project's own tests run only if the command names their paths. Unless they run,
  `--snapshot-update` leaves their snapshots alone, and `--cov` in `addopts` is switched off.
- Hooks in `conftest.py` can read `item.fixturenames`, `item.module` and `item.obj`, and add
  markers.
- pytest-recording and pytest-base-url keep their flags, fixtures and cassettes.
"""

import sys
from collections.abc import Callable, Generator, Iterator, Mapping, Sequence
from functools import cached_property
from typing import Any

import pytest

from mothman_eval.internals import run_unreported
from mothman_eval.plugin.arguments import SUITE, named_paths, named_questions, runs_no_tests
from mothman_eval.plugin.protocol import has_other_hooks, report_test
from mothman_eval.terminal import for_output

GATE = "test_gate"
Ending = tuple[str, str]
"""How a question's test ends (error, skip, xfail or pass), and its message."""
RENAMED = "error", "A hook has changed this test's node id, which is how its question is found."


def node_id_of(prompt_set: str, case_id: str | None = None) -> str:
    """Name a question's test, or else the gate's. The xdist controller knows only these names."""
    test = GATE if case_id is None else f"test_question[{_escaped(case_id)}]"
    return f"{SUITE}::{_escaped(prompt_set)}::{test}"


def _escaped(text: str) -> str:
    return for_output(text.replace("\\", "\\\\"))


def selectors_of(node_id: str) -> set[str]:
    """List the arguments that select a test: its id, its id without the case, and its parent's."""
    if node_id.endswith(f"::{GATE}"):
        return {node_id, node_id.removesuffix(f"::{GATE}")}
    parent = node_id.partition("::test_question[")[0]
    return {node_id, f"{parent}::test_question", parent}


class Collection:
    """Puts the suite in place of the project's tests, or beside those that were named."""

    def __init__(
        self,
        config: pytest.Config,
        node_ids: Mapping[str, Sequence[str]],
        outcome_of: Callable[[str], Ending],
    ) -> None:
        """`node_ids` has the tests of each prompt set, by its name."""
        self.node_ids, self.outcome_of, self._config = node_ids, outcome_of, config
        # Our node ids are not paths, so pytest would refuse them as arguments.
        self._named = named_questions(config.args)
        paths = named_paths(config.args, config)
        config.args = paths if config.args_source == config.ArgsSource.ARGS else []
        config.pluginmanager.register(self, "mothman-collection")

    def is_wanted(self, node_id: str) -> bool:
        return not self._named or not selectors_of(node_id).isdisjoint(self._named)

    def pytest_sessionfinish(self, session: pytest.Session) -> None:
        """Let an empty shard pass, since a matrix may have more shards than there are groups."""
        is_empty = not any(self.node_ids.values())
        if is_empty and session.exitstatus == pytest.ExitCode.NO_TESTS_COLLECTED:
            session.exitstatus = pytest.ExitCode.OK

    @pytest.hookimpl(wrapper=True)
    def pytest_make_collect_report(
        self, collector: pytest.Collector
    ) -> Generator[None, pytest.CollectReport, pytest.CollectReport]:
        report = yield
        if isinstance(collector, pytest.Session) and report.passed:
            suite = _Suite.from_parent(collector, name=SUITE, nodeid=SUITE)
            suite.source = self
            report.result.append(suite)
        return report

    @pytest.hookimpl(tryfirst=True)
    def pytest_runtest_protocol(
        self, item: pytest.Item, nextitem: pytest.Item | None
    ) -> bool | None:
        if isinstance(item, _Gate):
            # A gate needs every worker's results, so the controller reports it.
            run_unreported(item, nextitem)  # tears its prompt set down
        elif self._is_plain_pass(item, nextitem):
            # Capturing the output and logs of a test that runs no code is a fifth of a replay.
            report_test(item.config, item.nodeid, item.location, dict.fromkeys(item.keywords, 1))
        else:
            return None
        return True

    def _is_plain_pass(self, item: pytest.Item, nextitem: pytest.Item | None) -> bool:
        """Whether this is a right answer, which nothing could skip or fail, and ends no set."""
        return (
            isinstance(item, _Question)
            and self._is_alone
            and bool(nextitem and nextitem.parent is item.parent)
            and not (item.user_properties or any(item.iter_markers()))
            and self.outcome_of(item.nodeid)[0] == "pass"
        )

    @cached_property
    def _is_alone(self) -> bool:
        return not (has_other_hooks(self._config) or runs_no_tests(self._config))


class _Suite(pytest.Collector):
    source: Collection

    def collect(self) -> Iterator[pytest.Collector]:
        for name, node_ids in self.source.node_ids.items():
            child = _PromptSet.from_parent(self, name=_escaped(name))
            child.source, child.node_ids, child.hooks = self.source, node_ids, child.ihook
            yield child


class _PromptSet(pytest.Collector):
    source: Collection
    node_ids: Sequence[str]
    hooks: Any

    def collect(self) -> Iterator[pytest.Item]:
        for node_id in filter(self.source.is_wanted, self.node_ids):
            name = node_id.removeprefix(f"{SUITE}::{self.name}::")
            # Only from a whole id does pytest take [...] for a parameter, as --last-failed needs.
            yield (_Gate if name == GATE else _Question).from_parent(
                self, name=name, nodeid=node_id
            )


class _Test(pytest.Item):
    """An item with the attributes of a test function's, which projects' hooks expect."""

    module = sys.modules[__name__]
    cls = instance = None

    @cached_property
    def fixturenames(self) -> list[str]:
        return []

    @cached_property
    def funcargs(self) -> dict[str, object]:
        return {}

    @cached_property
    def obj(self) -> Callable[[], None]:
        return self.runtest

    @property
    def function(self) -> Callable[..., None]:
        return type(self).runtest

    @property
    def originalname(self) -> str:
        return self.name.partition("[")[0]

    def reportinfo(self) -> tuple[str, int, str]:
        return SUITE, 0, self.name


class _Question(_Test):
    parent: _PromptSet

    def setup(self) -> None:
        """Fail here if a reply is missing, so that pytest counts an error."""
        self._ending, self._message = self.parent.source.outcome_of(self.nodeid)
        if self._ending == "error":
            pytest.fail(self._message, pytrace=False)

    def runtest(self) -> None:
        if self._ending == "skip":
            pytest.skip(self._message)
        if self._ending == "xfail":
            pytest.xfail(self._message)
            pytest.fail(self._message, pytrace=False)  # reached only under --runxfail

    def repr_failure(self, excinfo: pytest.ExceptionInfo[BaseException], style: Any = None) -> Any:
        """Leave out the traceback, which would cost more than the whole replay."""
        if isinstance(excinfo.value, pytest.fail.Exception):
            return str(excinfo.value)
        return super().repr_failure(excinfo, style)

    # pytest would work these two out from a path, again and again, and the tests are in no file.
    @cached_property
    def location(self) -> tuple[str, int, str]:
        return self.reportinfo()

    @property
    def ihook(self) -> Any:
        return self.parent.hooks


class _Gate(_Test):
    def runtest(self) -> None:
        """Hold the gate's place for -k and xdist. The controller gives its only report."""
