"""Tasks, the calls that they make to a model, and the replies that come back."""

import json
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, NamedTuple

from mothman_eval.core.reply import Reply
from mothman_eval.core.text import digest, text_of
from mothman_eval.errors import ReplyError

KEY_LENGTH = 16

CHAT_PATH, RESPONSES_PATH = "/chat/completions", "/responses"
GENERATING_PATHS = (CHAT_PATH, RESPONSES_PATH, "/completions")
# A setup keeps its API among its parameters, so that every hash, file and diff covers it.
USES_RESPONSES = {"api": "responses"}
# An app picks its own model, so this stands for it in the name of a baseline's folder.
APP_MODEL = "app"


class Route(NamedTuple):
    """The way by which an app would have sent its request. None of this is stored."""

    url: str
    key: str
    other_secrets: Sequence[str]
    send: Callable[[Mapping[str, Any], str, str, bool], object]
    """Sends a body to an address, with this key, and if told so with no other credential."""


@dataclass(frozen=True)
class Request:
    """A request that an app has built itself."""

    body: Mapping[str, Any]
    path: str = CHAT_PATH
    occurrence: int = 0
    """How often the app has sent the same for this case before. Each gets a reply of its own."""
    route: Route | None = field(default=None, compare=False, repr=False)

    def to_model(self, model: str) -> "Request":
        """Address it to another model, unless it is for an embedding or a moderation."""
        is_generating = self.path in GENERATING_PATHS
        return replace(self, body={**self.body, "model": model}) if is_generating else self


Prompt = str | Sequence[Mapping[str, Any]] | Request
"""The text that follows the task's preamble in one user message, chat messages, or a request."""


class AddressedPrompt(NamedTuple):
    """A prompt for another model than the task's, such as a judge."""

    setup: "Setup"
    prompt: Prompt


Chat = Callable[[Prompt | AddressedPrompt], Reply]
"""Asks the model on behalf of one case. It raises ReplyError where there is no reply."""
Model = Callable[["Call"], Reply]


class Task:
    """What is under test: it takes a case, asks the model, and returns the reply to be scored."""

    name: str
    runs_user_code = False
    """Such code may have side effects, so it runs once, and is recorded as it runs."""

    @property
    def prompt(self) -> Mapping[str, str]:
        """The texts that all its calls share, by name. Other texts get other cassettes."""
        return {}

    @property
    def answer_format(self) -> Mapping[str, str]:
        """The settings that say how the model writes an answer. A baseline keeps them."""
        return {}

    def __call__(self, item: Any, chat: Chat) -> Reply:
        raise ReplyError(f"{self.name} cannot be run")

    def restored(self, earlier: "Task", answer_format: Mapping[str, str]) -> "Task":
        """Rebuild an earlier version from its stored prompt, so that its calls can be replayed."""
        return earlier


@dataclass(frozen=True)
class StoredTask(Task):
    """A task as a file keeps it. It cannot be run."""

    name: str
    texts: Mapping[str, str]

    @property
    def prompt(self) -> Mapping[str, str]:
        return self.texts

    @property
    def runs_user_code(self) -> bool:  # type: ignore[override]
        return "call" in self.texts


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

    @cached_property
    def path(self) -> str:
        return RESPONSES_PATH if USES_RESPONSES.items() <= self.parameters.items() else CHAT_PATH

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
    is_by_scorer: bool = field(default=False, compare=False)

    @property
    def is_whole(self) -> bool:
        """Whether its cassette holds the whole request, with no preamble that is kept apart."""
        return not isinstance(self.prompt, str)

    @property
    def is_by_judge(self) -> bool:
        """Whether a judge makes it. A scorer function builds its own requests."""
        return self.is_by_scorer and not isinstance(self.prompt, Request)

    @property
    def path(self) -> str:
        return self.prompt.path if isinstance(self.prompt, Request) else self.setup.path

    @cached_property
    def request(self) -> Request:
        return self.prompt if isinstance(self.prompt, Request) else Request(self.body, self.path)

    @cached_property
    def key(self) -> str:
        """A hash of the model, parameters, messages and repeat, but not of the host."""
        if not self.is_whole:
            return digest([self.setup.digest, self.prompt, self.repeat])
        request = self.request
        schemas = schema_texts({k: v for k, v in request.body.items() if k != "messages"})
        return digest([request.path, request.body, schemas, self.repeat, request.occurrence])

    @property
    def model(self) -> str:
        return model_in(self.prompt.body) if isinstance(self.prompt, Request) else self.setup.model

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
        if isinstance(messages, Request):
            return dict(messages.body)
        if isinstance(messages, str):
            messages = [{"role": "user", "content": preamble + messages}]
            if system := setup.task.prompt.get("system"):
                messages.insert(0, {"role": "system", "content": system})
        body = {"model": setup.model, "messages": messages, **setup.parameters}
        if setup.path == CHAT_PATH:
            return body
        from mothman_eval.core.responses_api import responses_body  # few projects need it

        return responses_body(body)


class Exchange(NamedTuple):
    """A whole request and its reply, as a run keeps them. A baseline keeps only the key."""

    key: str
    request: Mapping[str, Any] | None = None
    reply: str | None = None

    @classmethod
    def of(cls, call: Call, reply: Reply) -> "Exchange":
        return cls(call.key[:KEY_LENGTH], call.request.body, reply.text)


def model_in(body: Mapping[str, Any]) -> str:
    return str(body.get("model") or "default")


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


def request_changes(before: Mapping[str, Any], after: Mapping[str, Any]) -> list[SetupChange]:
    """List the parts in which two requests' bodies differ."""
    old, new = _request_parts(before), _request_parts(after)
    changes = [SetupChange(part, old[part], new[part]) for part in new if old[part] != new[part]]
    if changes or digest(before) != digest(after):
        return changes or [SetupChange("request", json.dumps(before), json.dumps(after))]
    schemas = [" ".join(schema_texts(dict(body))) for body in (before, after)]
    return [SetupChange("schema", *schemas)] if schemas[0] != schemas[1] else []


def _request_parts(body: Mapping[str, Any]) -> dict[str, str]:
    rest = dict(body)
    model, system = text_of(rest.pop("model", "")), [text_of(rest.pop("instructions", ""))]
    turns, lines = rest.pop("messages", None) or rest.pop("input", None) or [], []
    for turn in turns if isinstance(turns, list) else [turns]:
        if not isinstance(turn, dict) or turn.keys() - {"type"} != {"role", "content"}:
            lines.append(text_of(turn))
        elif turn["role"] in ("system", "developer"):
            system.append(text_of(turn["content"]))
        else:
            lines.append(f"[{turn['role']}] {text_of(turn['content'])}")
    tools = {key: rest.pop(key) for key in ("tools", "response_format") if key in rest}
    return {
        "model": model,
        "system": "\n".join(filter(None, system)),
        "messages": "\n".join(lines),
        "tools": json.dumps(tools, ensure_ascii=False) if tools else "",
        "parameters": parameters_text(rest),
    }
