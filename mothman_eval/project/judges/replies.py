"""Have a judge score replies that were made elsewhere. Its calls are recorded like any other."""

import sys
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Any

from mothman_eval.config import Settings
from mothman_eval.core import Chat, Dataset, Item, Reply, Result, Run, Scorer, Setup, Task
from mothman_eval.errors import NOT_RECORDED, ReplyError
from mothman_eval.project import configured_cassettes
from mothman_eval.project.evaluations import backend_for
from mothman_eval.recording import CallBudget, Replies
from mothman_eval.recording.prices import Prices
from mothman_eval.report.misses import misses_message
from mothman_eval.runner import Evaluation

if TYPE_CHECKING:
    from mothman_eval.scorers.judge import Judge


@dataclass(frozen=True)
class _GivenReplies(Task):
    name: str
    replies: Mapping[str, Reply]

    def __call__(self, item: Item, chat: Chat) -> Reply:
        if item.id not in self.replies:
            raise ReplyError(f"no reply in {self.name}")
        return self.replies[item.id]


@dataclass(frozen=True)
class JudgedReplies:
    judge: "Judge"
    scorer: Scorer
    settings: Settings

    def results(
        self, replies: Mapping[str, Reply], source: str, cases: Dataset[Any]
    ) -> tuple[Result[Any], ...]:
        settings, setup = self.settings, Setup(_GivenReplies(source, replies), "", {})
        evaluation = Evaluation(setup, cases, self.scorer, prices=Prices(settings.prices))
        recorded = Replies(configured_cassettes(settings), replaces=settings.record == "all")
        backend = backend_for(settings, "judging", CallBudget.of(settings), sys.stderr)
        # What the replies themselves cost is not known.
        return tuple(
            replace(each, expense=each.expense._replace(dollars=None))
            for each in evaluation.run(recorded, backend).results
        )

    def misses(self, run: Run[Any], remedy: str) -> str:
        """Explain the verdicts that are not recorded, if any."""
        missing = [each for each in run.results if each.error == NOT_RECORDED]
        cassettes, prefix = configured_cassettes(self.settings), self.settings.flag_prefix
        return misses_message(missing, cassettes, remedy, prefix) if missing else ""
