"""What one pytest run has been asked to do."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

import pytest

from mothman_eval.core.request import Request
from mothman_eval.plugin.node_ids import questions_by_id
from mothman_eval.settings import Settings
from mothman_eval.settings.repeated import repeated_flags
from mothman_eval.workflows.evaluate import Evaluation, Question
from mothman_eval.workflows.replies import Replies


@dataclass(frozen=True)
class Job:
    config: pytest.Config
    settings: Settings
    evaluations: Sequence[Evaluation]
    replies: Replies

    @cached_property
    def questions(self) -> Mapping[str, Question]:
        """By node id."""
        return questions_by_id(self.evaluations)

    @property
    def notes(self) -> list[str]:
        """On how pytest was called."""
        typed = list(map(str, self.config.invocation_params.args))
        return list(repeated_flags(typed, self.config.option, for_pytest=True))

    def requests_of(self, node_ids: Iterable[str]) -> list[Request]:
        return [request for node_id in node_ids for request in self.questions.get(node_id, ())]
