"""Find a credential in a request parameter, which cassettes and saved runs would keep."""

import json
import os
import re
from collections.abc import Iterator

from mothman_eval.core.request import is_schema

# Matched against the end of a name, without its separators.
_SECRET_NAME = re.compile(
    r"(?:(?:api|access|secret|private|subscription|account|auth)key(?:id)?"
    r"|(?:access|auth|api|bearer|session|security|refresh)token"
    r"|secrets?|passw(?:or)?d|passphrase|authorization|credentials?|cookie)$"
)
# These may also be a tokenizer's token or a cache's key, so the value has to look like a secret.
_DOUBTFUL_NAME = re.compile(r"(?:token|auth|(?<!cache)key)$")
_RANDOM_TEXT = re.compile(r"(?=.*\d)(?=.*[A-Za-z])[\w/+=.-]{12,}")
_KNOWN_FORM = re.compile(r"\bsk-[\w-]{20,}|^Bearer \S{8,}$|://[^\s/:@]+:[^\s/@]+@")
# A mapping that is not quite JSON, such as one in single quotes, stays text.
_PAIR_IN_TEXT = re.compile(r"""[{,]\s*\\?["']?([\w.-]+)\\?["']?\s*[:=]\s*\\?["']?([^\s"',}\\]*)""")
# Local servers take stand-ins such as "ollama" or "none" as keys.
_SHORTEST_KEY = 8


def holds_credential(name: str, value: object) -> bool:
    """Whether a parameter has a secret, by a name in it or by a value in it."""
    keys = [
        text.strip()
        for variable, text in os.environ.items()
        if _SECRET_NAME.search(_plain(variable)) and len(text.strip()) >= _SHORTEST_KEY
    ]
    return any(key in json.dumps([name, value]) for key in keys) or any(
        _is_secret(names, text) for names, text in _leaves(value, (name,))
    )


def _is_secret(names: tuple[str, ...], text: str) -> bool:
    plain = list(map(_plain, names))
    return bool(
        any(map(_SECRET_NAME.search, plain))
        or (any(map(_DOUBTFUL_NAME.search, plain)) and _RANDOM_TEXT.fullmatch(text))
        or _KNOWN_FORM.search(text)
    )


def _leaves(
    value: object, names: tuple[str, ...], is_in_schema: bool = False
) -> Iterator[tuple[tuple[str, ...], str]]:
    """Each text or number, with the names that it stands under. A schema's only name fields."""
    if isinstance(value, dict):
        is_in_schema = is_in_schema or is_schema(value)
        for name, item in value.items():
            yield from _leaves(item, () if is_in_schema else (*names, name), is_in_schema)
    elif isinstance(value, list):
        for item in value:
            yield from _leaves(item, names, is_in_schema)
    elif not isinstance(value, bool | None):
        yield names, str(value)
        if not is_in_schema and str(value).startswith(("{", "[")):
            yield from (((name,), text) for name, text in _PAIR_IN_TEXT.findall(str(value)))


def _plain(name: str) -> str:
    return re.sub(r"[\W_]", "", name.lower())
