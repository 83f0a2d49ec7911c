"""Which server to call, and the secrets that must not be repeated."""

import os
from dataclasses import dataclass, field
from urllib.parse import parse_qsl, unquote, urlsplit

from mothman_eval.errors import MothmanError

_OPENAI = "https://api.openai.com/v1"
# Local servers take stand-ins such as "ollama" or "not-needed", which a reply may well contain.
_SHORTEST_SECRET = 12


@dataclass(frozen=True)
class Endpoint:
    url: str = field(repr=False)
    key: str = field(repr=False)
    flag_prefix: str = "--mothman-"

    @property
    def base_url(self) -> str:
        return self.url.partition("?")[0]

    @property
    def query(self) -> dict[str, str]:
        return dict(parse_qsl(urlsplit(self.url).query))

    @property
    def address(self) -> str:
        return without_credentials(self.url)

    def redact(self, text: str) -> str:
        parts = urlsplit(self.url)
        logins = [unquote(login or "") for login in (parts.username, parts.password)]
        for secret in (self.key, *logins, *self.query.values()):
            if len(secret) >= _SHORTEST_SECRET:
                text = text.replace(secret, "[redacted]")
        return text


def find_endpoint(base_url: str | None, flag_prefix: str = "--mothman-") -> Endpoint:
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
    return Endpoint(url, key, flag_prefix)


def without_credentials(url: str) -> str:
    scheme, separator, rest = url.partition("?")[0].rpartition("://")
    return scheme + separator + rest.rpartition("@")[2]


def _is_web_address(url: str) -> bool:
    try:
        parts = urlsplit(url)
        return parts.scheme in ("http", "https") and bool(parts.hostname) and parts.port != 0
    except ValueError:
        return False
