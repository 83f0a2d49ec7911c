"""The task that sends the user's own messages, with the columns of a case filled in.

Cassettes are found by the messages that result, so how they are rendered can never change.
"""

import json
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple

from mothman_eval.core import Chat, Dataset, Item, Reply, Task, digest, text_of
from mothman_eval.errors import MothmanError
from mothman_eval.tasks.jinja_text import JinjaText, UnknownVariable
from mothman_eval.tasks.paper import PromptSet

EXAMPLES = "examples"
Message = dict[str, Any]
Turn = Message | str
"""A message with JinjaText in place of its content's texts, or else the place of the examples."""


class Shot(NamedTuple):
    """One example: the user's turn, or the variables to make that from, and the model's reply."""

    asked: str | Mapping[str, Any]
    reply: str
    place: str
    written: Any = None
    """Its keys and values, as its file has them."""


@dataclass(frozen=True)
class Template(PromptSet):
    turns: Sequence[Turn] = field(default=(), hash=False)
    shots: Sequence[Shot] = field(default=(), hash=False)
    place: str = field(default="", compare=False)
    folder: Path = field(default=Path(), compare=False)
    """Where the paths in its file start."""

    @cached_property
    def prompt(self) -> Mapping[str, str]:
        turns = (t if isinstance(t, str) else _spelt(t) for t in self.turns)
        shots = (f"{text_of(each.asked)}\n{each.reply}" for each in self.shots)
        return {"template": "\n".join([*turns, *shots]), "instruction": self.instruction}

    @cached_property
    def digest(self) -> str:
        return digest(self.prompt)

    @cached_property
    def variables(self) -> set[str]:
        """The variables that its messages use."""
        return {name for turn in self.turns for text in _texts(turn) for name in text.variables}

    @property
    def turns_from_examples(self) -> Sequence[Turn]:
        return self.turns[self.turns.index(EXAMPLES) :] if EXAMPLES in self.turns else ()

    @property
    def example_variables(self) -> set[str]:
        """The variables of the user's turn that spells each example, if examples are sent."""
        form = _first_user_turn(self.turns_from_examples)
        return {name for text in _texts(form) for name in text.variables}

    @property
    def looks_like_a_judge(self) -> bool:
        return {"reply", "expected"} <= self.variables

    @property
    def example_count(self) -> int:
        return len(self.shots)

    def values_sent(self, item: Item) -> list[str]:
        used = self.variables - {"id", "labels"}
        found = (text_of(value) for name, value in item.variables.items() if name in used)
        return list(dict.fromkeys(found)) or super().values_sent(item)

    def prepared(self, cases: Dataset[Any], root: Path) -> "Template":
        first = cases.cases[0]
        try:
            self.messages(first)
        except MothmanError as error:
            if "reply" not in self.variables - first.variables.keys():
                raise
            raise MothmanError(
                f"{error} If this is a judge, name it in the setting judge, or keep it in the "
                "folder judges. Its request is shown with that of the prompt set that it judges."
            ) from None
        columns = first.variables.keys() - {"labels"}
        if self.instruction and "instruction" in columns & self.variables:
            raise MothmanError(
                f"{self.place}: the cases have a column instruction too. Rename one."
            )
        if columns.isdisjoint(self.variables):
            raise MothmanError(
                f"{self.place}: no message uses a column of {cases.name}, so every question would "
                f"be the same. Name one in double braces, as in {{{{ {_sample_name(first)} }}}}."
            )
        return self

    def notes(self) -> Iterator[str]:
        if self.instruction and "instruction" not in self.variables:
            yield "its instruction is not sent, as no message has {{ instruction }}."
        if self.shots and EXAMPLES not in self.turns:
            yield "its examples are not sent. Add the line - examples to its messages."

    def restored(self, earlier: Task, answer_format: Mapping[str, str]) -> "Template":
        return self

    def __call__(self, item: Item, chat: Chat) -> Reply:
        return replace(chat(self.messages(item)), body="")

    def messages(self, item: Item, **more: Any) -> list[Message]:
        values = {"instruction": self.instruction, **item.variables, **more}
        found: list[Message] = []
        try:
            for number, turn in enumerate(self.turns):
                if isinstance(turn, str):
                    found += self._examples(self.turns[number:], values)
                else:
                    found.append(_rendered(turn, values))
        except UnknownVariable as error:
            raise error.explained(list(values), item.expected_column) from None
        except MothmanError as error:
            raise MothmanError(f"{error} (for {item.id})") from None
        return found

    def _examples(self, later: Sequence[Turn], values: Mapping[str, Any]) -> Iterator[Message]:
        """Spell each example as the first user turn after it, and an assistant's turn."""
        shared = {name: values[name] for name in ("instruction", "labels") if name in values}
        form = _first_user_turn(later)
        for asked, reply, place, _ in self.shots:
            if isinstance(asked, str):
                yield {"role": "user", "content": asked}
            else:
                try:
                    yield _rendered(form, shared | dict(asked))
                except UnknownVariable as error:
                    if error.name not in values:  # the template is at fault
                        raise
                    raise MothmanError(
                        f"{place}: this example has no {error.name}. Add it."
                    ) from None
            yield {"role": "assistant", "content": reply}


def _first_user_turn(turns: Sequence[Turn]) -> Message:
    return next((each for each in turns if isinstance(each, dict) and each["role"] == "user"), {})


def _rendered(value: Any, values: Mapping[str, Any]) -> Any:
    if isinstance(value, dict):
        return {key: _rendered(item, values) for key, item in value.items()}
    if isinstance(value, list):
        return [_rendered(item, values) for item in value]
    return value.render(values) if isinstance(value, JinjaText) else value


def _texts(value: Any) -> Iterator[JinjaText]:
    if isinstance(value, JinjaText):
        yield value
    elif isinstance(value, dict | list):
        for item in value.values() if isinstance(value, dict) else value:
            yield from _texts(item)


def _spelt(turn: Message) -> str:
    if turn.keys() == {"role", "content"} and isinstance(turn["content"], JinjaText | str):
        return f"[{turn['role']}] {turn['content']}"
    return json.dumps(turn, default=str, ensure_ascii=False)


def _sample_name(item: Item) -> str:
    names = (name for name in (*item.inputs, *item.variables) if name.isidentifier())
    return next(names, "text")
