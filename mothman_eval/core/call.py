"""Tasks, the calls that they make to a model, and the replies that come back."""

import json
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from mothman_eval.core.text import digest
from mothman_eval.errors import ReplyError

Prompt = str | Sequence[Mapping[str, Any]]
"""Chat messages, or the text that follows the task's preamble in a single user message."""
Chat = Callable[[Prompt], "Reply"]
"""Asks the model on behalf of one case. It raises ReplyError where there is no reply."""
Model = Callable[["Call"], "Reply"]


class Task:
    """What is under test: it takes a case, asks the model, and returns the reply to be scored."""

    name: str

    @property
    def prompt(self) -> Mapping[str, str]:
        """The texts that all its calls share, by name. Other texts get other cassettes."""
        return {}

    @property
    def answer_format(self) -> Mapping[str, str]:
        """The settings that say how the model writes an answer. A baseline keeps them."""
        return {}

    def __call__(self, item: Any, chat: Chat) -> "Reply":
        raise ReplyError(f"{self.name} cannot be run")

    def restored(self, earlier: "Task", answer_format: Mapping[str, str]) -> "Task":
        """Rebuild an earlier version from its stored prompt, so that its calls can be replayed."""
        return earlier


@dataclass(frozen=True)
class Setup:
    """Everything that the calls of one run have in common."""

    task: Task
    model: str
    parameters: Mapping[str, Any]

    @cached_property
    def digest(self) -> str:
        """A hash that ignores the order of keys. Stored files depend on it."""
        texts = (text for _, text in sorted(self.task.prompt.items(), reverse=True))
        return digest([self.model, self.parameters, *texts])

    @cached_property
    def exact_digest(self) -> str:
        """A hash that also covers the order of a JSON schema's keys, which a model follows."""
        schemas = schema_texts(self.parameters)
        return digest([self.digest, schemas]) if schemas else self.digest

    @property
    def digests(self) -> tuple[str, str]:
        """Both hashes, since a stored file may have either."""
        return self.digest, self.exact_digest

    @property
    def preamble(self) -> str:
        return self.task.prompt.get("preamble", "")


@dataclass(frozen=True)
class Call:
    """One request to a model. `name` is the id of its case, and starts its cassette's name."""

    setup: Setup
    name: str
    prompt: Prompt
    repeat: int = 0
    twins: tuple[str, ...] = field(default=(), compare=False)
    """The names of all the cases with these inputs, if several. Each gets a reply of its own."""

    @cached_property
    def key(self) -> str:
        """A hash of the model, parameters, messages and repeat, but not of the host."""
        return digest([self.setup.digest, self.prompt, self.repeat])

    @property
    def id(self) -> str:
        """A text that is equal for calls that share a cassette."""
        return f"{self.key} {self.name}"

    @property
    def body(self) -> dict[str, Any]:
        return self.body_with(self.setup.preamble)

    def body_with(self, preamble: str) -> dict[str, Any]:
        """Build the request's body, with this text in place of the task's preamble."""
        setup, messages = self.setup, self.prompt
        if isinstance(messages, str):
            messages = [{"role": "user", "content": preamble + messages}]
            if system := setup.task.prompt.get("system"):
                messages.insert(0, {"role": "system", "content": system})
        return {"model": setup.model, "messages": messages, **setup.parameters}


@dataclass(frozen=True, slots=True)
class Reply:
    text: str
    finish_reason: str | None = None
    prompt_tokens: int | None = None
    completion_tokens: int | None = None
    refused: bool = False

    @property
    def is_cut_off(self) -> bool:
        """Whether a token limit ended it, under any of the names that servers give that."""
        return (self.finish_reason or "").lower() in ("length", "max_tokens", "max_output_tokens")


def is_schema(value: object) -> bool:
    """Whether this is the JSON schema of an object, as in response_format or a tool."""
    fields = value.get("properties") if isinstance(value, Mapping) else None
    return isinstance(fields, Mapping) and all(
        isinstance(f, Mapping | bool) for f in fields.values()
    )


def schema_texts(value: Any) -> list[str]:
    """List the JSON schemas in a value as they are sent, sorted by the keys around them."""
    if is_schema(value):
        return [json.dumps(value)]
    if isinstance(value, Mapping):
        value = [value[key] for key in sorted(value)]
    return (
        [text for each in value for text in schema_texts(each)] if isinstance(value, list) else []
    )


@dataclass(frozen=True)
class SetupChange:
    part: str
    before: str
    after: str


def parameters_text(parameters: Mapping[str, Any]) -> str:
    return " ".join(f"{key}={json.dumps(value)}" for key, value in sorted(parameters.items()))
