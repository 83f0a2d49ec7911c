"""Which server to call, and the secrets that must not be repeated."""

import base64
import json
import os
import re
from dataclasses import dataclass, field
from functools import cached_property
from urllib.parse import parse_qsl, quote, unquote, urlsplit

from mothman_eval.core.text import clean
from mothman_eval.errors import MothmanError

_OPENAI = "https://api.openai.com/v1"
_REDACTED = "[redacted]"
# Local servers take stand-ins such as "ollama" or "not-needed", which a reply may well contain.
_SHORTEST_SECRET = 12
_SHORTEST_SECRET_IN_AN_ERROR = 4
_TOKEN_IN_A_PATH = re.compile(r"(?<=/)(?=[^/]*\d)[^/]*[A-Za-z0-9]{16}[^/]*")
_LONGEST_QUOTE = 300


@dataclass(frozen=True)
class Endpoint:
    url: str = field(repr=False)
    key: str = field(repr=False)
    flag_prefix: str = "--mothman-"
    timeout: float = 600

    @property
    def base_url(self) -> str:
        return self.url.partition("?")[0]

    @property
    def query(self) -> dict[str, str]:
        return dict(parse_qsl(urlsplit(self.url).query))

    @property
    def address(self) -> str:
        return self.redact(without_credentials(self.url))

    def redact(self, text: str, shortest: int = _SHORTEST_SECRET) -> str:
        for spelling, length in self._secrets:
            if length >= shortest:
                text = text.replace(spelling, _REDACTED)
        return text

    def quoted(self, error: str) -> str:
        """An error is never scored, so even a short key can be taken out of it."""
        return clean(self.redact(error, _SHORTEST_SECRET_IN_AN_ERROR))[:_LONGEST_QUOTE]

    @cached_property
    def _secrets(self) -> list[tuple[str, int]]:
        """Each way that a server may spell one, longest first, with the secret's own length."""
        parts = urlsplit(self.url)
        logins = [unquote(login or "") for login in (parts.username, parts.password)]
        basic = base64.b64encode(":".join(logins).encode()).decode() if any(logins) else ""
        as_typed = (pair.partition("=")[2] for pair in parts.query.split("&"))
        in_url = (*logins, basic, *self.query.values(), *as_typed)
        found = {
            (spelling, len(secret))
            for secret in (self.key, *in_url, *_TOKEN_IN_A_PATH.findall(parts.path))
            for spelling in _spellings(secret)
        }
        return sorted(found, key=lambda each: -len(each[0]))


def find_endpoint(
    base_url: str | None, flag_prefix: str = "--mothman-", timeout: float = Endpoint.timeout
) -> Endpoint:
    url = base_url or os.environ.get("OPENAI_BASE_URL", "").strip() or _OPENAI
    key = os.environ.get("OPENAI_API_KEY", "").strip()
    if not _is_web_address(url):
        raise MothmanError(
            f"The server's address {without_credentials(url)} is not a URL such as "
            f"http://localhost:8080/v1. Correct {flag_prefix}base-url or OPENAI_BASE_URL."
        )
    if not (key.isascii() and key.isprintable()):
        raise MothmanError("OPENAI_API_KEY holds characters that no key has. Copy it again.")
    if not key and url.startswith(_OPENAI):
        raise MothmanError(
            "Recording from OpenAI needs a key, and OPENAI_API_KEY is not set. "
            f"Set it, or name another server with {flag_prefix}base-url."
        )
    return Endpoint(url, key, flag_prefix, timeout)


def without_credentials(url: str) -> str:
    scheme, separator, rest = url.partition("?")[0].rpartition("://")
    return scheme + separator + _TOKEN_IN_A_PATH.sub(_REDACTED, rest.rpartition("@")[2])


def _spellings(secret: str) -> tuple[str, ...]:
    in_json = json.dumps(secret)[1:-1]
    return secret, quote(secret, safe=""), in_json, in_json.replace("/", "\\/")


def _is_web_address(url: str) -> bool:
    try:
        parts = urlsplit(url)
        is_whole = parts.scheme in ("http", "https") and bool(parts.hostname) and parts.port != 0
    except ValueError:
        return False
    return is_whole and url.isprintable()
