"""The user's own scorer: a function that is given the reply, and returns a score."""

from collections.abc import Mapping
from dataclasses import dataclass
from decimal import Decimal
from numbers import Real
from typing import Any

from mothman_eval.core import Answer, Chat, Score, clean, share_of, text_of, without_surrogates
from mothman_eval.datasets.row import Row
from mothman_eval.errors import MothmanError, ReplyError
from mothman_eval.scorers.text import LONGEST_ANSWER
from mothman_eval.user_code import UserFunction

_VERDICTS = {"yes": 1, "no": 0}
# A column of one of these names comes first.
_OTHER_REPLY_NAMES = ("output", "answer", "response", "prediction", "actual")
_ROW_NAMES = ("row", "case", "item")


def read_expected(cell: Any) -> Answer:
    return "" if cell is None else cell


def score(row: Row, text: str, is_cut: bool) -> Score:
    """Read a person's yes or no. The function itself is not run, since a saved run may name it."""
    if (verdict := text.strip().lower()) not in _VERDICTS:
        return Score(reason="neither yes nor no")
    return Score(_VERDICTS[verdict], verdict)


@dataclass(frozen=True)
class FunctionScorer:
    function: UserFunction

    def arguments(self, row: Row, text: str) -> dict[str, Any]:
        columns = row.variables | {
            name: row.expected for name in (row.expected_column, "expected") if name
        }
        offered = dict.fromkeys(_OTHER_REPLY_NAMES, text) | dict.fromkeys(_ROW_NAMES, columns)
        for_reply = {"reply", *(set(_OTHER_REPLY_NAMES) - columns.keys())}
        found = self.function.arguments(offered | columns | {"reply": text})
        if not for_reply & found.keys() or len(for_reply & self.function.parameters.keys()) > 1:
            raise MothmanError(
                f"It is not clear which parameter of {self.function.name} is the model's reply. "
                "Call that one reply, and the right answer expected."
            )
        return found

    def __call__(self, row: Row, text: str, chat: Chat) -> Score:
        returned, redact = self.function.run(self.arguments(row, text), chat)
        value, reason, answer = returned, None, None
        if isinstance(returned, tuple) and len(returned) == 2:
            value, reason = returned
        elif isinstance(returned, Mapping) and "score" in returned:
            value, reason, answer = (returned.get(key) for key in ("score", "reason", "answer"))
        reason = clean(redact(str(reason))) if reason else None
        if value is None:
            return Score(reason=reason or "no verdict")
        value = value.item() if hasattr(value, "item") else value  # NumPy's own bool and float
        if not isinstance(value, Real | Decimal) or not 0 <= float(value) <= 1:
            shown_value = redact(repr(value))[:LONGEST_ANSWER]
            raise ReplyError(
                f"the scorer {self.function.name} returned {shown_value}. "
                "Return True, False, a number from 0 to 1, or None for unresolved"
            )
        shown = answer if isinstance(answer, str | int) else text if answer is None else str(answer)
        if isinstance(shown, str):
            shown = without_surrogates(clean(redact(text_of(shown))))[:LONGEST_ANSWER]
        reason = reason or f"scored by {self.function.name}"
        return Score(share_of(float(value)), shown, reason, (0, len(text)))
