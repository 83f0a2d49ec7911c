"""What every scorer but plain choice shares: finding the part of a reply that is to be read.

Thinking blocks are left out. An empty reply, a refusal, and one that a token limit cut off before
its answer are unresolved.

- `choice` is unresolved where the reply names no choice or several, gives a label that no choice
  has, or has over 2,000,000 characters. "The answer is 3" is ambiguous where `3` is also another
  choice's text, which `first_label: A` avoids.
- `label` finds the label alone, in JSON, a tag or a `Name: value` line, on the first or last line,
  or declared in a sentence. Letter case and `_`, `-` or a space make no difference, and true and
  false serve for yes and no. It is unresolved where the reply gives several, denies or hedges one,
  or gives a label that no row expects.
- `number` takes what follows the last LaTeX box, `####`, `A:` or "answer is", or else the only
  number, or else the result in the last sentence. It reads `1,250.50`, `3/4`, `2.5 million`, and
  `50%` as 50. It allows no rounding and no decimal comma, and `5k` or `more than 5` is unresolved.
- `text` reads the reply or its `Answer:` field, and ignores case, accents, punctuation and a first
  article. It is unresolved where two answer fields disagree.
- `contains` needs whole words. It is unresolved where they stand only after "not" or the like.
- `json` reads the reply or a tool call's arguments. It is unresolved where there is no JSON, or two
  different values.
- `judge` reads yes or no: alone, first, last, as `Verdict: yes`, or in its `answer_field`.
"""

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
