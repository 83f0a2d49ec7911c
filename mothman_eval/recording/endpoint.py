"""The server's address and key, and the redaction of secrets from replies and errors.

A cassette holds no key, cookie, host name or header other than the content type. If a server echoes
the key, or a credential from the URL or `OPENAI_CUSTOM_HEADERS`, it becomes `[redacted]`. In a
reply, values under 12 characters are left alone, because local servers take everyday words as keys.

Parameters are stored, so one that holds a secret at any depth is refused. A secret is known by its
name, such as `api_key`, by its form, such as `sk-...`, or as the value of a variable such as
`OPENAI_API_KEY`. The fields of a JSON schema may have any name. A prompt, a question or an app's
request that quotes the key is not recorded either.

A `base-url` under `servers` gets no key but that of its own `key-variable`, no secret header of an
app's, and nothing of `OPENAI_CUSTOM_HEADERS`. A query in an address is sent with each call.
"""

import base64
import json
import os
import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any
from urllib.parse import parse_qsl, quote, unquote, unquote_plus, urlsplit

from mothman_eval.config import Settings
from mothman_eval.config.values import holds_credential, secrets_in_environment
from mothman_eval.core import Call, Request, clean
from mothman_eval.errors import MothmanError
from mothman_eval.options import KEY_VARIABLE, PYTEST_PREFIX, TIMEOUT

_OPENAI = "https://api.openai.com/v1"
# What the user's code is given where no key is set, since the SDK will not start without one.
STAND_IN_KEY = "no-key"
_REDACTED = "[redacted]"
# Local servers take dummy keys such as "ollama" or "not-needed", which a reply may well contain.
_SHORTEST_SECRET = 12
_SHORTEST_SECRET_IN_AN_ERROR = 4
_TOKEN_IN_A_PATH = re.compile(r"(?<=/)(?=[^/]*\d)[^/]*[A-Za-z0-9]{16}[^/]*")
_LOGIN = re.compile(r"^(.*?://|).*@")
_VALUE_IN_A_QUERY = re.compile(r"[?&](?!api-version=)(?:[^&=]*=)?([^&]+)")
_HEADER_VALUE = re.compile(
    r"^(?=[^:\n]*(?:key|auth|token|secret|cookie))[^:\n]*:.*?(\S+)\s*$", re.I | re.M
)
_KEY_LIKE = re.compile(r"[\w/+=-]{8,}")
_SHORTEST_FRAGMENT = 8
_LONGEST_QUOTE = 400
_CONTENT_KEYS = ("messages", "input", "instructions", "prompt", "tools")


@dataclass(frozen=True)
class Endpoint:
    url: str = field(repr=False)
    key: str = field(repr=False)
    flag_prefix: str = PYTEST_PREFIX
    timeout: float = TIMEOUT
    other_secrets: Sequence[str] = field(default=(), repr=False)
    key_variable: str = KEY_VARIABLE
    """Empty for a model's own server that was given no key."""
    is_models_own: bool = False
    """Whether it is set under servers, and so gets no credential but its own key."""

    @property
    def address_setting(self) -> str:
        """Say where the address is set, for messages."""
        usual = f"{self.flag_prefix}base-url or OPENAI_BASE_URL"
        return "the model's base-url under servers" if self.is_models_own else usual

    @property
    def missing_key(self) -> str:
        if self.key_variable:
            return f"{self.key_variable} is not set. Set it"
        return "the model has no key-variable under servers. Add one"

    @property
    def base_url(self) -> str:
        return self.url.partition("?")[0]

    @property
    def query(self) -> dict[str, str]:
        return dict(parse_qsl(urlsplit(self.url).query))

    @property
    def address(self) -> str:
        return self.redact(without_credentials(self.base_url))

    def redact(self, text: str, shortest: int = _SHORTEST_SECRET) -> str:
        for spelling, length in self._secrets:
            if length >= shortest:
                text = text.replace(spelling, _REDACTED)
        return text

    def quoted(self, error: str) -> str:
        """Shorten and redact an error."""
        return self.redact_error(
            clean(self.redact(error, _SHORTEST_SECRET_IN_AN_ERROR))[:_LONGEST_QUOTE]
        )

    def redact_error(self, error: str) -> str:
        """Redact parts of a key too, which does no harm in a text that is never scored."""

        def redact_word(word: re.Match[str]) -> str:
            starts = range(len(word[0]) - _SHORTEST_FRAGMENT + 1)
            parts = (word[0][start : start + _SHORTEST_FRAGMENT] for start in starts)
            has_fragment = any(part in secret for part in parts for secret, _ in self._secrets)
            return _REDACTED if has_fragment else word[0]

        return _KEY_LIKE.sub(redact_word, error)

    @cached_property
    def _secrets(self) -> list[tuple[str, int]]:
        """Each way a server may spell a secret, longest first, with the secret's own length."""
        parts = urlsplit(self.url)
        logins = [unquote(login or "") for login in (parts.username, parts.password)]
        basic = base64.b64encode(":".join(logins).encode()).decode() if any(logins) else ""
        in_query = _VALUE_IN_A_QUERY.findall(f"?{parts.query}")
        in_url = (*logins, basic, *in_query, *map(unquote_plus, in_query))
        # The SDK sends these lines as headers.
        in_headers = _HEADER_VALUE.findall(os.environ.get("OPENAI_CUSTOM_HEADERS", ""))
        found = {
            (spelling, len(secret))
            for secret in (
                self.key,
                *in_url,
                *_TOKEN_IN_A_PATH.findall(parts.path),
                *in_headers,
                *self.other_secrets,
            )
            for spelling in _spellings(secret)
        }
        return sorted(found, key=lambda each: -len(each[0]))


def find_endpoint(
    base_url: str | None,
    flag_prefix: str = PYTEST_PREFIX,
    timeout: float = TIMEOUT,
    key_variable: str = KEY_VARIABLE,
    is_models_own: bool = False,
) -> Endpoint:
    url = base_url or _usual_address()
    key = _real(os.environ.get(key_variable, ""))
    endpoint = Endpoint(url, key, flag_prefix, timeout, (), key_variable, is_models_own)
    check_address(url, endpoint.address_setting)
    if not key and key_variable not in ("", KEY_VARIABLE):
        raise MothmanError(
            f"Recording from {endpoint.address} needs a key, and {endpoint.missing_key}."
        )
    return _checked(endpoint)


def endpoint_of(call: Call, settings: Settings) -> Endpoint:
    """Return where a call goes. An app's goes where the app sent it, unless a setting says else."""
    url, variable, is_own = settings.server_of(call.model)
    route = call.prompt.route if isinstance(call.prompt, Request) else None
    base = (url or _usual_address()).partition("?")[0].rstrip("/")
    if route and ((is_there := route.url.startswith(base)) or not url):
        # The named key is for the server of the settings, and the app may have chosen another.
        named = os.environ.get(variable, "") if is_there and variable != KEY_VARIABLE else ""
        key = _real(named) or _real(route.key)
        return _checked(
            Endpoint(route.url, key, settings.flag_prefix, TIMEOUT, route.other_secrets)
        )
    ours = find_endpoint(url, settings.flag_prefix, settings.timeout, variable, is_own)
    if not route:
        return ours
    return replace(
        ours,
        url=ours.base_url.rstrip("/") + call.path + "".join(ours.url.partition("?")[1:]),
        key=ours.key or ("" if is_own else _real(route.key)),
        other_secrets=route.other_secrets,
    )


def address_of(call: Call, settings: Settings) -> str:
    """Return the address alone, which needs no key."""
    route = call.prompt.route if isinstance(call.prompt, Request) else None
    return settings.server_of(call.model)[0] or (route.url if route else _usual_address())


def _usual_address() -> str:
    return os.environ.get("OPENAI_BASE_URL", "").strip() or _OPENAI


def _real(key: str) -> str:
    return "" if key == STAND_IN_KEY else key.strip()


def _checked(endpoint: Endpoint) -> Endpoint:
    key = endpoint.key
    if not (key.isascii() and key.isprintable()):
        raise MothmanError(
            f"{endpoint.key_variable} holds characters that no key has. Copy it again."
        )
    if not key and endpoint.url.startswith(_OPENAI):
        raise MothmanError(
            f"Recording from OpenAI needs a key, and {endpoint.missing_key}, "
            f"or name another server with {endpoint.flag_prefix}base-url."
        )
    return endpoint


def check_key_is_not_in(calls: Iterable[Call], endpoint: Endpoint) -> None:
    """Refuse to record a call that contains the API key, since its cassette would store it."""
    keys = [key for key in (endpoint.key, *endpoint.other_secrets) if len(key) >= _SHORTEST_SECRET]
    for call in calls:
        if any(key in json.dumps(call.body) for key in keys):
            raise MothmanError(
                f"The request for {call.name} holds the value of "
                f"{endpoint.key_variable or KEY_VARIABLE}, which would reach the cassettes. "
                "Take it out of the prompt set, the question or the settings."
            )
        if isinstance(call.prompt, Request) and _holds_other_key(call.body):
            raise MothmanError(
                f"The app's request for {call.name} holds a key or a password, which would reach "
                "the cassettes. Send it in a header instead."
            )


def _holds_other_key(body: Mapping[str, Any]) -> bool:
    """Look for the environment's secrets anywhere, and for anything like one in the parameters."""
    secrets = (each for each in secrets_in_environment() if len(each) >= _SHORTEST_SECRET)
    parameters = {key: value for key, value in body.items() if key not in _CONTENT_KEYS}
    return any(each in json.dumps(body) for each in secrets) or holds_credential("", parameters)


def check_address(url: str, setting: str) -> None:
    if not _is_web_address(url):
        raise MothmanError(
            f"The server's address {without_credentials(url)} is not a URL such as "
            f"http://localhost:8080/v1. Correct {setting}."
        )


def without_credentials(url: str) -> str:
    address, mark, query = url.partition("?")
    address = _TOKEN_IN_A_PATH.sub(_REDACTED, _LOGIN.sub(r"\1", address))
    return address + _VALUE_IN_A_QUERY.sub(
        lambda pair: pair[0].replace(pair[1], _REDACTED), mark + query
    )


def _spellings(secret: str) -> tuple[str, ...]:
    in_json = json.dumps(secret)[1:-1]
    return secret, quote(secret, safe=""), in_json, in_json.replace("/", "\\/")


def _is_web_address(url: str) -> bool:
    try:
        parts = urlsplit(url)
        is_valid = parts.scheme in ("http", "https") and bool(parts.hostname) and parts.port != 0
    except ValueError:
        return False
    return is_valid and url.isprintable()
