"""The judge scorer: another prompt set, on its own model, says whether a reply is right."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from mothman_eval.core import AddressedPrompt, Chat, Reply, Score, Setup, clean, digest, text_of
from mothman_eval.datasets.row import Row, synonyms_in
from mothman_eval.scorers.function import score
from mothman_eval.scorers.reply import ReplyScorer
from mothman_eval.scorers.thinking import BLANK, without_thinking
from mothman_eval.terminal import excerpt

__all__ = ["Judge", "read_expected", "read_verdict", "score"]

UNCLEAR, JUDGE_CUT_OFF = "unclear verdict", "judge cut off"
_LONGEST_REASON = 600
_HASH_LENGTH = 8
_VERDICTS = ("no", "yes")
_YES_OR_NO = Row(
    "",
    {},
    "yes",
    scorer="label",
    labels=_VERDICTS,
    synonyms=synonyms_in((), _VERDICTS),
    expected_column="verdict",
)
_LEAD_IN = re.compile(r'\bverdict (?:is|\w+ be):?\s*"?(verdict: \w+)[".\s]*$', re.IGNORECASE)
_STRAIGHT = str.maketrans("\u201c\u201d", '""')
_DECLARED = re.compile(
    r"\b(?:verdict|(?:the|my|final) answer) (?:is|must be):? \W{0,3}\w+\W*$", re.IGNORECASE
)


def read_expected(cell: Any) -> str:
    return text_of(cell).strip()


@dataclass(frozen=True)
class Judge:
    setup: Setup
    render: Callable[..., Sequence[Mapping[str, Any]]]
    """Takes a row and further variables, and returns the messages."""

    @property
    def title(self) -> str:
        """Its name and model, with a hash that changes with anything that could sway it."""
        mark = digest([self.setup.exact_digest, self._answer_field])[:_HASH_LENGTH]
        return f"{self.setup.task.name}@{self.setup.model} ({mark})"

    @property
    def _answer_field(self) -> str:
        return self.setup.task.answer_format.get("answer_field", "")

    def prompt_for(self, row: Row, text: str) -> AddressedPrompt:
        # The reply is a variable's value, so nothing in it is ever read as a template.
        asked = {} if "question" in row.variables else {"question": row.text}
        answers = {"expected": row.expected, "aliases": list(row.aliases), "reply": text}
        return AddressedPrompt(self.setup, self.render(row, **asked, **answers))

    def __call__(self, row: Row, text: str, chat: Chat) -> Score:
        return read_verdict(chat(self.prompt_for(row, text)), self._answer_field)


def read_verdict(reply: Reply, answer_field: str = "") -> Score:
    """Read a judge's yes or no, and keep its words as the reason."""
    plain = replace(reply, text=_LEAD_IN.sub(r"\n\1", reply.text))
    found = ReplyScorer("label", answer_field)(_YES_OR_NO, plain)
    if found.answer is None or _is_only_quoted(found, plain.text):
        return Score(reason=JUDGE_CUT_OFF if found.reason == "cut off" else UNCLEAR)
    said = clean(without_thinking(reply.text)[0].replace(BLANK, " "))
    return Score(found.value, found.answer, excerpt(said, _LONGEST_REASON))


def _is_only_quoted(found: Score, text: str) -> bool:
    """Whether a yes or no may be the words of the reply under judgement, and not the judge's."""
    start, end = found.span or (0, 0)
    before, after = text[:start].translate(_STRAIGHT), text[end:].translate(_STRAIGHT)
    is_in_quotes = before.count('"') % 2 and '"' in after and not before.endswith('"')
    if is_in_quotes and "{" not in before:
        return True
    return found.reason == "stated in the reply" and not _DECLARED.search(text)
