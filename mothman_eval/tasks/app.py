"""The task that runs the app's own function, and takes what that returns as the reply.

The function is imported from the project's root, or from `src/`. It may be `async`, or yield its
answer in pieces, and may return text, a number, an enum, a dict, a dataclass or a pydantic model.
Its OpenAI SDK calls are recorded: chat completions, responses, completions, embeddings and
moderations, whether chained, concurrent or streamed.

- If a call fails or is not recorded, the question errors, even if the app catches the exception. No
  fallback call is sent, and the retries are mothman's, not the SDK's.
- If the app raises, the question errors, with the traceback. Its replies stay recorded.
- If it stops waiting for a call that is being recorded, or answers a repeat from its own cache, the
  question errors. A late reply is still recorded.
- If it needs a key and none is set, it gets a stand-in for `OPENAI_API_KEY`, and for any `..._KEY`
  or `..._TOKEN` that its import fails on.
- If the server rejects a question, as a content filter does, the app gets that error as it would
  live. If it lets the exception through, the question is unresolved.
- What it prints goes to stderr.

The app picks its model, parameters, server and time-out. Only `base-url` and `servers` override the
server. Only `NAME@MODEL` and `models` override the model, in each chat, completions or responses
call. An async client's calls keep their headers and `auth`, but take their proxy and certificates
from the environment.
"""

import json
from collections.abc import Iterator, Mapping, Sequence
from copy import deepcopy
from dataclasses import asdict, dataclass, field, is_dataclass, replace
from datetime import date
from decimal import Decimal
from enum import Enum
from fractions import Fraction
from pathlib import Path
from typing import Any

from mothman_eval.core import (
    AddressedPrompt,
    Chat,
    Dataset,
    Item,
    Prompt,
    Reply,
    Task,
    digest,
    text_of,
    without_surrogates,
)
from mothman_eval.errors import MothmanError, ReplyError, listed
from mothman_eval.files.records import Fields
from mothman_eval.tasks.paper import PromptSet
from mothman_eval.user_code import UserCodeFailed, UserFunction

_NOT_WITH_CALL = ("messages", "system", "examples")


@dataclass(frozen=True)
class AppFunction(PromptSet):
    call: str = ""
    function: UserFunction | None = field(default=None, compare=False, repr=False)
    runs_user_code = True

    @property
    def prompt(self) -> Mapping[str, str]:
        return {"call": self.call}

    @property
    def digest(self) -> str:
        return digest(self.prompt)

    def prepared(self, cases: Dataset[Any], root: Path) -> "AppFunction":
        ready = replace(self, function=UserFunction.load(self.call, root))
        if not ready._arguments(case := cases.cases[0]).keys() & case.variables.keys():
            names = [name for name in case.variables if name.isidentifier()]
            raise MothmanError(
                f"{self.call} would get no column, so every question would be the same. Name its "
                f"parameters after those that it needs: {listed(names, 20)}."
            )
        return ready

    def notes(self) -> Iterator[str]:
        if self.instruction and self.function and "instruction" not in self.function.parameters:
            yield f"its instruction is not used, as {self.call} has no parameter of that name."

    def restored(self, earlier: Task, answer_format: Mapping[str, str]) -> "AppFunction":
        return self

    def __call__(self, item: Item, chat: Chat) -> Reply:
        assert self.function, "it has not been prepared"
        replies: list[Reply] = []

        def counting(prompt: Prompt | AddressedPrompt) -> Reply:
            replies.append(reply := chat(prompt))
            return reply

        try:
            returned, redact = self.function.run(self._arguments(item), counting)
            outcome = Reply(redact(without_surrogates(self._text_of(returned))))
        except UserCodeFailed:
            # The SDK raises for a rejected prompt, which is the question's outcome all the same.
            if not (replies and _is_rejection(replies[-1])):
                raise
            outcome = Reply("", replies[-1].finish_reason)
        return replace(
            outcome,
            prompt_tokens=_total([each.prompt_tokens for each in replies]),
            completion_tokens=_total([each.completion_tokens for each in replies]),
            answered_by=replies[-1].answered_by if replies else None,
            follows_cut_off=bool(replies) and replies[-1].is_cut_off,
        )

    def _arguments(self, item: Item) -> dict[str, Any]:
        assert self.function
        own = {"instruction": self.instruction} if self.instruction else {}
        # The function may change a list that it is given, and other repeats need the original.
        return deepcopy(self.function.arguments(own | item.variables, item.expected_column))

    def _text_of(self, returned: object) -> str:
        try:
            value = json.loads(json.dumps(returned, default=_as_json))
        except (TypeError, ValueError, RecursionError):
            raise ReplyError(
                f"{self.call} returned a {type(returned).__name__} that is not text or JSON. "
                "Return the answer itself"
            ) from None
        return text_of(value)


def app_function_of(fields: Fields, common: PromptSet) -> AppFunction:
    for key in filter(fields.record.get, _NOT_WITH_CALL):
        raise fields.error(
            f"{key} cannot stand beside call, as the function builds its own prompt."
        )
    if ":" not in (call := fields.required("call")):
        raise fields.error(f"call is {call}. Write MODULE:FUNCTION, as in app.tickets:route.")
    return AppFunction(**vars(common), call=call)


def _as_json(value: Any) -> object:
    if isinstance(value, Enum):
        return value.name if isinstance(value.value, int) else value.value
    if is_dataclass(value) and not isinstance(value, type):
        return asdict(value)
    if isinstance(value, set | frozenset):
        return sorted(value)
    if hasattr(value, "model_dump"):  # pydantic's
        return value.model_dump(mode="json")
    if hasattr(value, "tolist"):  # NumPy's
        return value.tolist()
    if isinstance(value, Decimal | Fraction | date):
        return str(value)
    raise TypeError


def _is_rejection(reply: Reply) -> bool:
    return reply.status != 200 or (reply.is_refusal and not reply.text)


def _total(counts: Sequence[int | None]) -> int | None:
    return sum(filter(None, counts)) if any(each is not None for each in counts) else None
