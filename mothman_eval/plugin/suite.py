"""The generated tests: one for each question of each prompt set, and one for each gate."""

import sys
from collections.abc import Callable, Generator, Iterator, Sequence
from dataclasses import fields
from functools import cached_property
from operator import attrgetter
from typing import Any

import pytest
from _pytest.runner import runtestprotocol

from mothman_eval.core.labels.reading import Reading
from mothman_eval.core.request import Model, Reply
from mothman_eval.core.run import Result, marks
from mothman_eval.core.text import encodable
from mothman_eval.memory import long_lived
from mothman_eval.plugin import node_ids
from mothman_eval.plugin.arguments import named_paths, named_questions
from mothman_eval.plugin.usage import runs_no_tests
from mothman_eval.render.answers import answer_line
from mothman_eval.render.terminal import for_output
from mothman_eval.workflows.evaluate import Evaluation, Question

# xdist carries a report's own attributes. Unlike user_properties, they stay out of JUnit files.
_RESULTS = "mothman_results"
_REPLY_VALUES = attrgetter(*(field.name for field in fields(Reply)))
_READING_VALUES = attrgetter(*(field.name for field in fields(Reading)))


class Collection:
    """Puts the suite in place of the project's tests, or beside those that were named."""

    def __init__(
        self, config: pytest.Config, evaluations: Sequence[Evaluation], replay: Model
    ) -> None:
        self.evaluations = evaluations
        self.replay = replay
        # Our node ids are not paths, so pytest would refuse them as arguments.
        self._named = named_questions(config.args)
        paths = named_paths(config.args, config)
        config.args = paths if config.args_source == config.ArgsSource.ARGS else []

    def pytest_sessionfinish(self, session: pytest.Session) -> None:
        """A matrix may have more shards than there are groups."""
        is_empty = not any(each.cases for each in self.evaluations)
        if is_empty and session.exitstatus == pytest.ExitCode.NO_TESTS_COLLECTED:
            session.exitstatus = pytest.ExitCode.OK

    @pytest.hookimpl(wrapper=True)
    def pytest_make_collect_report(
        self, collector: pytest.Collector
    ) -> Generator[None, pytest.CollectReport, pytest.CollectReport]:
        report = yield
        if isinstance(collector, pytest.Session) and report.passed:
            name = node_ids.SUITE
            report.result.append(_Suite.from_parent(collector, name=name, nodeid=name, source=self))
        return report

    def pytest_runtestloop(self, session: pytest.Session) -> None:
        """After any recording. Replies are read much faster in one go than between tests."""
        if hasattr(session.config, "workerinput") or runs_no_tests(session.config):
            return
        with long_lived():
            for item in session.items:
                if isinstance(item, _Question):
                    item.results = item.answers()

    def is_wanted(self, item: pytest.Item) -> bool:
        return not self._named or not node_ids.names_of(item.nodeid).isdisjoint(self._named)

    @pytest.hookimpl(tryfirst=True)
    def pytest_runtest_protocol(
        self, item: pytest.Item, nextitem: pytest.Item | None
    ) -> bool | None:
        """A gate needs every worker's results, so the controller reports it at the end."""
        if not isinstance(item, _Gate):
            return None
        runtestprotocol(item, log=False, nextitem=nextitem)  # tears its prompt set down
        return True

    @pytest.hookimpl(wrapper=True)
    def pytest_runtest_makereport(
        self, item: pytest.Item, call: pytest.CallInfo[None]
    ) -> Generator[None, pytest.TestReport, pytest.TestReport]:
        report = yield
        if isinstance(item, _Question) and item.results:
            last_phase = "setup" if item.error else "call"
            if call.when == last_phase:
                setattr(report, _RESULTS, tuple(map(_plain, item.results)))
                item.results = ()  # the controller keeps them
        return report


def _plain(result: Result) -> tuple[object, ...]:
    error = result.error and encodable(result.error)
    return result.reply and _REPLY_VALUES(result.reply), _READING_VALUES(result.reading), error


def reported_results(report: pytest.TestReport, question: Question) -> list[Result]:
    reported = zip(question, getattr(report, _RESULTS, ()), strict=False)
    return [
        Result(
            each.case, reply and Reply(*reply), Reading(*reading), error, each.repeat, each.order
        )
        for each, (reply, reading, error) in reported
    ]


class _Suite(pytest.Collector):
    def __init__(self, *, source: Collection, **keywords: Any) -> None:
        super().__init__(**keywords)
        self.source = source

    def collect(self) -> Iterator[pytest.Collector]:
        for evaluation in self.source.evaluations:
            name = node_ids.set_name(evaluation)
            yield _PromptSet.from_parent(self, name=name, evaluation=evaluation, source=self.source)


class _PromptSet(pytest.Collector):
    def __init__(self, *, evaluation: Evaluation, source: Collection, **keywords: Any) -> None:
        super().__init__(**keywords)
        self.evaluation = evaluation
        self.source = source
        self.hooks = self.ihook

    def collect(self) -> Iterator[pytest.Item]:
        # Only from a whole id does pytest take [...] for a parameter, as --last-failed needs.
        items: list[pytest.Item] = [
            _Question.from_parent(
                self, name=node_ids.question_name(question), nodeid=node_id, question=question
            )
            for node_id, question in node_ids.questions_by_id([self.evaluation]).items()
        ]
        if self.evaluation.is_gated:
            items.append(_Gate.from_parent(self, name=node_ids.GATE))
        return filter(self.source.is_wanted, items)


class _Test(pytest.Item):
    """Has what a test function's item has, since a project's hooks take every item for one."""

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
        return node_ids.SUITE, 0, self.name


class _Question(_Test):
    parent: _PromptSet
    results: Sequence[Result] = ()

    def __init__(self, *, question: Question, **keywords: Any) -> None:
        super().__init__(**keywords)
        self.question = question

    @property
    def error(self) -> str | None:
        return next((result.error for result in self.results if result.error), None)

    def answers(self) -> Sequence[Result]:
        return self.parent.evaluation.answers(self.question, self.parent.source.replay)

    def setup(self) -> None:
        """Failing here makes pytest count an error, which a missing reply is."""
        self.results = self.results or self.answers()
        if self.error:
            pytest.fail(for_output(self.error), pytrace=False)

    def runtest(self) -> None:
        if not all(marks(self.results)):
            first_label = self.parent.evaluation.setup.prompt_set.first_label
            message = for_output(answer_line(self.results, first_label))
            if self.question[0].case.label is None:
                pytest.skip(message)
            pytest.xfail(message)
            pytest.fail(message, pytrace=False)  # reached only under --runxfail

    def repr_failure(self, excinfo: pytest.ExceptionInfo[BaseException], style: Any = None) -> Any:
        """A traceback for each wrong answer would cost more than the whole replay."""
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
        """Holds the gate's place for -k and xdist. The controller gives its only report."""
