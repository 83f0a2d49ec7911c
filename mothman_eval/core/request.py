"""What is sent for one question, and what comes back."""

import json
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from mothman_eval.core.case import Case
from mothman_eval.core.prompt_set import PromptSet
from mothman_eval.core.text import digest


@dataclass(frozen=True)
class Setup:
    """Everything that the requests of one run have in common."""

    prompt_set: PromptSet
    model: str
    parameters: Mapping[str, Any]

    @cached_property
    def digest(self) -> str:
        """The order of keys plays no part in it. Stored files depend on that."""
        prompt = self.prompt_set
        return digest([self.model, self.parameters, prompt.system, prompt.preamble])

    @cached_property
    def exact_digest(self) -> str:
        """Also covers the order of a JSON schema's keys, in which a model writes its fields."""
        schemas = schema_texts(self.parameters)
        return digest([self.digest, schemas]) if schemas else self.digest

    @property
    def digests(self) -> tuple[str, str]:
        """Stored files know a setup by either."""
        return self.digest, self.exact_digest

    def body(self, user_message: str) -> dict[str, Any]:
        messages = [{"role": "user", "content": user_message}]
        if self.prompt_set.system:
            messages.insert(0, {"role": "system", "content": self.prompt_set.system})
        return {"model": self.model, "messages": messages, **self.parameters}


def is_schema(value: object) -> bool:
    """Whether this is the JSON schema of an object, as in response_format or a tool."""
    fields = value.get("properties") if isinstance(value, Mapping) else None
    return isinstance(fields, Mapping) and all(
        isinstance(f, Mapping | bool) for f in fields.values()
    )


def schema_texts(value: Any) -> list[str]:
    """Each JSON schema in a value, as it is sent, whatever the order of the keys around it."""
    if is_schema(value):
        return [json.dumps(value)]
    if isinstance(value, Mapping):
        value = [value[key] for key in sorted(value)]
    return (
        [text for each in value for text in schema_texts(each)] if isinstance(value, list) else []
    )


@dataclass(frozen=True)
class Request:
    setup: Setup
    case: Case
    repeat: int = 0
    order: tuple[int, ...] = ()
    """The index of the choice at each place, where they are shuffled."""
    twins: tuple[str, ...] = field(default=(), compare=False)
    """Where several cases have this text, the ids of them all. Each gets a reply of its own."""

    @property
    def question_text(self) -> str:
        shown = self.case.reordered(self.order)
        return self.setup.prompt_set.ask(shown.question, shown.choices)

    @property
    def body(self) -> dict[str, Any]:
        return self.setup.body(self.setup.prompt_set.preamble + self.question_text)

    @cached_property
    def key(self) -> str:
        """Covers the model, messages, parameters and repeat. The host plays no part."""
        return digest([self.setup.digest, self.question_text, self.repeat])

    @property
    def call(self) -> str:
        """Equal for requests that share a cassette. Two cases may have one text, and one key."""
        return f"{self.key} {self.case.id}"


@dataclass(frozen=True, slots=True)
class Reply:
    text: str
    finish_reason: str | None = None
    prompt_tokens: int | None = None
    completion_tokens: int | None = None
    refused: bool = False

    @property
    def is_cut_off(self) -> bool:
        """By a token limit, under any of the names that servers give it."""
        return (self.finish_reason or "").lower() in ("length", "max_tokens", "max_output_tokens")


Model = Callable[[Request], Reply]
