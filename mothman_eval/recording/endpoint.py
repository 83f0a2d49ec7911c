"""The server's address and key, and the redaction of secrets from replies and errors."""

import base64
import json
import os
import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any
from urllib.parse import parse_qsl, quote, unquote, unquote_plus, urlsplit

from mothman_eval.config.values import holds_credential, secrets_in_environment
from mothman_eval.core import Call, Request, Route, clean
from mothman_eval.errors import MothmanError
from mothman_eval.options import PYTEST_PREFIX, TIMEOUT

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
        """Shorten and redact an error. It is never scored, so short and partial keys go too."""

        def redact_word(word: re.Match[str]) -> str:
            starts = range(len(word[0]) - _SHORTEST_FRAGMENT + 1)
            parts = (word[0][start : start + _SHORTEST_FRAGMENT] for start in starts)
            has_fragment = any(part in secret for part in parts for secret, _ in self._secrets)
            return _REDACTED if has_fragment else word[0]

        text = clean(self.redact(error, _SHORTEST_SECRET_IN_AN_ERROR))[:_LONGEST_QUOTE]
        return _KEY_LIKE.sub(redact_word, text)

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
    base_url: str | None, flag_prefix: str = PYTEST_PREFIX, timeout: float = TIMEOUT
) -> Endpoint:
    url = base_url or os.environ.get("OPENAI_BASE_URL", "").strip() or _OPENAI
    check_address(url, flag_prefix)
    return _checked(
        Endpoint(url, _real(os.environ.get("OPENAI_API_KEY", "")), flag_prefix, timeout)
    )


def app_endpoint(
    request: Request, route: Route, base_url: str | None, flag_prefix: str
) -> Endpoint:
    """Return the address that an app has chosen, unless `base_url` names another server."""
    if base_url and not route.url.startswith(base_url.partition("?")[0].rstrip("/")):
        ours = find_endpoint(base_url, flag_prefix)
        url = ours.base_url.rstrip("/") + request.path + "".join(ours.url.partition("?")[1:])
        return replace(
            ours, url=url, key=ours.key or _real(route.key), other_secrets=route.other_secrets
        )
    return _checked(
        Endpoint(route.url, _real(route.key), flag_prefix, other_secrets=route.other_secrets)
    )


def _real(key: str) -> str:
    return "" if key == STAND_IN_KEY else key.strip()


def _checked(endpoint: Endpoint) -> Endpoint:
    url, key, flag_prefix = endpoint.url, endpoint.key, endpoint.flag_prefix
    if not (key.isascii() and key.isprintable()):
        raise MothmanError("OPENAI_API_KEY holds characters that no key has. Copy it again.")
    if not key and url.startswith(_OPENAI):
        raise MothmanError(
            "Recording from OpenAI needs a key, and OPENAI_API_KEY is not set. "
            f"Set it, or name another server with {flag_prefix}base-url."
        )
    return endpoint


def check_key_is_not_in(calls: Iterable[Call], endpoint: Endpoint) -> None:
    """Refuse to record a call that contains the API key, since its cassette would store it."""
    keys = [key for key in (endpoint.key, *endpoint.other_secrets) if len(key) >= _SHORTEST_SECRET]
    for call in calls:
        if any(key in json.dumps(call.body) for key in keys):
            raise MothmanError(
                f"The request for {call.name} holds the value of OPENAI_API_KEY, which would "
                "reach the cassettes. Take it out of the prompt set, the question or the settings."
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


def check_address(url: str, flag_prefix: str) -> None:
    if not _is_web_address(url):
        raise MothmanError(
            f"The server's address {without_credentials(url)} is not a URL such as "
            f"http://localhost:8080/v1. Correct {flag_prefix}base-url or OPENAI_BASE_URL."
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
