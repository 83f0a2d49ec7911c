"""What one pytest run has been asked to do."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

import pytest

from mothman_eval.core.request import Request
from mothman_eval.plugin.node_ids import questions_by_id
from mothman_eval.settings import Settings
from mothman_eval.workflows.evaluate import Evaluation
from mothman_eval.workflows.replies import Replies


class Job(NamedTuple):
    config: pytest.Config
    settings: Settings
    evaluations: Sequence[Evaluation]
    replies: Replies

    def requests_of(self, node_ids: Iterable[str]) -> list[Request]:
        questions = questions_by_id(self.evaluations)
        return [request for node_id in node_ids for request in questions.get(node_id, ())]
