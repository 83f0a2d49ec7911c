"""Write the reply of an example in the form that the model's own right replies have."""

import json
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from statistics import median
from typing import Any

from mothman_eval.core import Item, Result, text_of, words
from mothman_eval.datasets.case import Case, label_text
from mothman_eval.optimize.writer_prompts import VERDICT
from mothman_eval.scorers import JUDGE, is_function
from mothman_eval.scorers.fields import all_fields, fields_at
from mothman_eval.scorers.thinking import BLANK, without_thinking
from mothman_eval.tasks.paper import PromptSet
from mothman_eval.tasks.template_file import as_reply

_FEWEST_TO_GO_BY = 3
_NEARLY_ALL = 0.8
_WORDS_OF_A_SHORT_ANSWER = 4
_WORDS_BEYOND_THE_ANSWER = 8
_LONGEST_REPLY = 2000


@dataclass(frozen=True)
class ReplyForm:
    prompt_set: PromptSet
    results: Sequence[Result[Any]]

    @cached_property
    def own(self) -> dict[str, str]:
        """The right replies that are fit to show, by id."""
        return {
            each.case.id: without_thinking(each.text)[0].replace(BLANK, "").strip()
            for each in self._right
            if each.reply and not each.reply.is_cut_off and len(each.text) <= _LONGEST_REPLY
        }

    @cached_property
    def can_be_written(self) -> bool:
        """Whether the expected answer is enough. It is not where an app gets other fields too."""
        if any(each.case.expected == "" for each in self.results) or self._expects_a_rubric:
            return False
        if not self.prompt_set.answer_field or self._frame:
            return True
        read = [each.text for each in self.results if each.predicted is not None]
        with_more = sum(len(all_fields(text)) > 1 for text in read)
        return len(read) < _FEWEST_TO_GO_BY or with_more < _NEARLY_ALL * len(read)

    @property
    def are_own_worth_showing(self) -> bool:
        """Whether the model's replies hold more than their answer, such as reasoning."""
        extra = [len(words(each.text)) - len(words(self.of(each.case))) for each in self._right]
        long = sum(each >= _WORDS_BEYOND_THE_ANSWER for each in extra)
        return not self.can_be_written or 2 * long > len(extra)

    def of(self, case: Item) -> str:
        """Write a reply with the expected answer alone. The paper's prompt writes its own."""
        field, answer = self.prompt_set.answer_field, case.expected
        if self.prompt_set.is_papers:
            return ""
        if isinstance(case, Case):
            answer = label_text(answer, self.prompt_set.first_label)
            if not field:
                is_terse = 2 * sum(len(words(r.text)) == 1 for r in self._right) > len(self._right)
                return str(answer) if is_terse else f"{VERDICT} {answer}"
        if field and self._frame:
            before, after = self._frame
            is_quoted = before.endswith('"')
            spelt = json.dumps(text_of(answer), ensure_ascii=False)[1:-1]
            reply = before + (spelt if is_quoted else text_of(answer)) + after
            if [each.text for each in fields_at(reply, field)] == [text_of(answer)]:
                return reply
        return as_reply(answer, field)

    @property
    def _expects_a_rubric(self) -> bool:
        """Whether a judge or a function gets words about the reply, and not a reply itself."""
        scorer = getattr(self.results[0].case, "scorer", "") if self.results else ""
        if scorer != JUDGE and not is_function(scorer):
            return False
        if len(self._right) < _FEWEST_TO_GO_BY:
            lengths = [len(words(text_of(each.case.expected))) for each in self.results]
            return median(lengths) > _WORDS_OF_A_SHORT_ANSWER
        pairs = ((words(text_of(each.case.expected)), words(each.text)) for each in self._right)
        return 2 * sum(set(expected) <= set(said) for expected, said in pairs) < len(self._right)

    @cached_property
    def _right(self) -> list[Result[Any]]:
        return [each for each in self.results if each.status == "correct"]

    @cached_property
    def _frame(self) -> tuple[str, str] | None:
        """What most right replies have before and after their answer, if that is the same."""
        spans = ((each.text, each.score.span) for each in self._right)
        frames = Counter((text[: s[0]].lstrip(), text[s[1] :].rstrip()) for text, s in spans if s)
        fewest = max(_FEWEST_TO_GO_BY, len(self._right) // 2 + 1)
        return next((frame for frame, count in frames.items() if count >= fewest), None)
