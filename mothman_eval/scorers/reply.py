"""What every scorer but plain choice shares: finding the part of a reply that is to be read."""

import json
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from mothman_eval.core import Chat, Item, Reply, Score
from mothman_eval.errors import ReplyError
from mothman_eval.scorers import CHOICE, is_function, reader_of
from mothman_eval.scorers.choice import LONGEST_REPLY, ChoiceScorer
from mothman_eval.scorers.fields import fields_at
from mothman_eval.scorers.manual_labels import ManualLabels, with_manual_label
from mothman_eval.scorers.thinking import BLANK, without_thinking


@dataclass(frozen=True)
class ReplyScorer:
    """Scores a reply without its thinking, or only one field of it, unless a person has read it."""

    name: str
    answer_field: str = ""
    labels: ManualLabels = field(default_factory=dict)
    function: Callable[[Any, str, Chat], Score] | None = None
    """The user's function, or a judge."""

    @classmethod
    def named(
        cls, name: str, answer_field: str, labels: ManualLabels, root: Path, example: Any
    ) -> "ReplyScorer":
        """Build a scorer. A function is imported, and its parameters are checked on `example`."""
        if not is_function(name):
            return cls(name, answer_field, labels)
        from mothman_eval.scorers.function import FunctionScorer
        from mothman_eval.user_code import UserFunction

        function = FunctionScorer(UserFunction.load(name, root))
        function.arguments(example, "")
        return cls(name, answer_field, labels, function)

    def __call__(self, item: Item, reply: Reply, chat: Chat | None = None) -> Score:
        score = self._score(item, reply, chat or _no_model)
        return with_manual_label(item, reply, score, self.labels)

    def _score(self, item: Item, reply: Reply, chat: Chat) -> Score:
        if len(reply.text) > LONGEST_REPLY:
            return Score(reason="too long")
        if reply.was_aborted:
            return Score(reason="cut off")
        if reply.is_refusal:
            return Score(reason="refused")
        blanked, ends_in_thought = without_thinking(reply.text)
        text, is_cut = blanked.replace(BLANK, " "), reply.is_cut_off or ends_in_thought
        if self.answer_field:
            score = self._score_field(item, text, is_cut, chat)
        elif own := text.strip():
            score = _moved(self._read(item, own, is_cut, chat), text.index(own))
        else:
            score = Score(reason="empty")
        return replace(score, reason="cut off") if is_cut and score.answer is None else score

    def _score_field(self, item: Item, text: str, is_cut: bool, chat: Chat) -> Score:
        if not (
            fields := [each for each in fields_at(text, self.answer_field) if each.text.strip()]
        ):
            return Score(reason="no such field")
        first, last = fields[0], fields[-1]
        if any(each.text != first.text for each in fields):
            return Score(reason="ambiguous", span=(first.span[0], last.span[1]))
        value = json.dumps(first.value) if self.name == "json" else first.text
        score = self._read(item, value, is_cut and first.span[1] == len(text), chat)
        reason = (
            f"the field {self.answer_field}" if score.reason == "the whole reply" else score.reason
        )
        return replace(score, reason=reason, span=first.span)

    def _read(self, item: Any, text: str, is_cut: bool, chat: Chat) -> Score:
        if self.function:
            score = self.function(item, text, chat)
            # The rest of a reply that was cut off might have held the answer.
            return Score() if is_cut and item.is_judged and not score.value else score
        if self.name == CHOICE:
            return ChoiceScorer()(item, Reply(text))
        return reader_of(self.name).score(item, text, is_cut)


def _moved(score: Score, offset: int) -> Score:
    if not (score.span and offset):
        return score
    return replace(score, span=(score.span[0] + offset, score.span[1] + offset))


def _no_model(prompt: object) -> Reply:
    raise ReplyError("the scorer calls a model, which it can do only in an evaluation")
