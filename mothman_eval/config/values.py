"""Parse a setting's text, and keep credentials out of request parameters.

A parser raises a ValueError that says what is wrong with the text.
"""

import json
import os
import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import suppress
from fractions import Fraction
from functools import cache, lru_cache
from typing import Any

from mothman_eval.brainteaser import TITLES
from mothman_eval.core import Shard, is_schema
from mothman_eval.errors import did_you_mean
from mothman_eval.options import ROLES, SCORERS

_LONGEST_TIMEOUT = 86_400
_LARGEST_NUMBER = 2**32 - 1
_DECIMAL = r"\d+\.?\d*|\.\d+"
_OWN_REQUEST_KEYS = ("model", "messages", "stream")

# Matched against the end of a name, without its separators.
_SECRET_NAME = re.compile(
    r"(?:(?:api|access|secret|private|subscription|account|auth)key(?:id)?"
    r"|(?:access|auth|api|bearer|session|security|refresh)token"
    r"|secrets?|passw(?:or)?d|passphrase|authorization|credentials?|cookie)$"
)
# These may also be a tokenizer's token or a cache's key, so the value has to look like a secret.
_AMBIGUOUS_NAME = re.compile(r"(?:token|auth|(?<!cache)key)$")
_RANDOM_TEXT = re.compile(r"(?=.*\d)(?=.*[A-Za-z])[\w/+=.-]{12,}")
_KNOWN_SECRET_FORM = re.compile(r"\bsk-[\w-]{20,}|^Bearer \S{8,}$|://[^\s/:@]+:[^\s/@]+@")
# A mapping that is not quite JSON, such as one in single quotes, stays text.
_PAIR_IN_TEXT = re.compile(r"""[{,]\s*\\?["']?([\w.-]+)\\?["']?\s*[:=]\s*\\?["']?([^\s"',}\\]*)""")
# Local servers take stand-ins such as "ollama" or "none" as keys.
_SHORTEST_KEY = 8


def texts_of(value: object) -> list[str]:
    """Convert a value of any type to the texts that its flags would have."""
    if isinstance(value, Mapping):
        return [f"{key}={json.dumps(item)}" for key, item in value.items()]
    return [str(item) for item in value] if isinstance(value, list) else [str(value)]


def one_of(text: str, known: Iterable[str]) -> str:
    spellings = {name.lower(): name for name in known}
    if text.lower() not in spellings:
        raise ValueError(f"{text} is not one of {', '.join(known)}.{did_you_mean(text, known)}")
    return spellings[text.lower()]


def is_true(text: str) -> bool:
    return one_of(text, ("true", "false")) == "true"


def whole_number(lowest: int, highest: int = _LARGEST_NUMBER) -> Callable[[str], int]:
    def parse(text: str) -> int:
        if not text.isdecimal() or not lowest <= int(text) <= highest:
            raise ValueError(f"{text} is not a whole number from {lowest} to {highest:,}.")
        return int(text)

    return parse


def seconds(text: str) -> float:
    match = re.fullmatch(rf"({_DECIMAL}) ?s?", text)
    if not match or not 0 < float(match[1]) <= _LONGEST_TIMEOUT:
        raise ValueError(f"{text} is not a number of seconds above 0, up to {_LONGEST_TIMEOUT:,}.")
    return float(match[1])


def shard(text: str) -> Shard:
    match = re.fullmatch(r"(\d{1,9}) ?/ ?(\d{1,9})", text)
    if not match or not 1 <= int(match[1]) <= int(match[2]):
        raise ValueError(f"{text} is not like 2/4. Shards count from 1, so four are 1/4 to 4/4.")
    return Shard(int(match[1]), int(match[2]))


def parameter(text: str) -> tuple[str, Any]:
    key, equals, value = (part.strip() for part in text.partition("="))
    try:
        parsed = json.loads(value, parse_float=_normalized_number, parse_constant=str)
    except json.JSONDecodeError:
        parsed = value
    # No message may quote a key, which could stand on either side of the equals sign.
    name = "it" if holds_credential("", key) else key
    if name != key or holds_credential(key, parsed):
        raise ValueError(f"{name} would put a key into the cassettes. Set OPENAI_API_KEY instead.")
    if not (key and equals):
        raise ValueError(f"{text} is not KEY=VALUE, as in temperature=0.")
    if key in _OWN_REQUEST_KEYS:
        raise ValueError(f"{key} is set by mothman itself.")
    return key, parsed


def floor(text: str) -> tuple[str, Fraction]:
    metric, percent = metric_limit(text)
    if 0 < percent < 1 and not text.endswith("%"):
        raise ValueError(f"a floor is in percent. Write {float(100 * percent):g}, or else {text}%.")
    return metric, percent


def metric_limit(text: str) -> tuple[str, Fraction]:
    """Parse [METRIC:]NUMBER as an exact fraction, so a drop of 2.5 is within a limit of 2.5."""
    match = re.fullmatch(rf"(?:(.+?)\s*[:=]\s*)?({_DECIMAL})%?", text)
    if not match or Fraction(match[2]) > 100:
        raise ValueError(f"{text} is not a number from 0 to 100, as in 2.5 or cr:5.")
    if not match[1] or "=" in match[1]:  # only the cases can tell whether they have this slice
        return match[1] or "", Fraction(match[2])
    return one_of(re.sub("[ &-]", "_", match[1]), (*TITLES, "macro_f1")), Fraction(match[2])


def scorer(text: str) -> str:
    return text if ":" in text else one_of(text, SCORERS)


def column(text: str) -> tuple[str, str]:
    role, _, name = (part.strip() for part in text.partition("="))
    with suppress(ValueError):
        name = str(json.loads(name)) if name.startswith('"') else name  # as a mapping gives it
    if not name:
        raise ValueError(f"{text} is not ROLE=COLUMN, as in expected=intent.")
    return one_of(role, ROLES), name


def _normalized_number(text: str) -> float:
    """Parse a float, but a whole one as an int, so that 0.0 and 0 find the same cassette."""
    number = float(text)
    return int(number) if number.is_integer() else number


def secrets_in_environment() -> list[str]:
    # Another thread may remove a variable, such as a stand-in key, after it has been listed.
    texts = (os.environ.get(name, "").strip() for name in os.environ if _is_secrets_variable(name))
    return [text for text in texts if len(text) >= _SHORTEST_KEY]


@cache
def _is_secrets_variable(name: str) -> bool:
    return bool(_SECRET_NAME.search(_bare_name(name)))


def holds_credential(name: str, value: object) -> bool:
    """Whether a parameter holds a secret, judging by the names and the values in it."""
    keys = secrets_in_environment()
    return any(key in json.dumps([name, value]) for key in keys) or any(
        _is_secret(names, text) for names, text in _leaves(value, (name,))
    )


def _is_secret(names: tuple[str, ...], text: str) -> bool:
    bare = list(map(_bare_name, names))
    return bool(
        any(map(_SECRET_NAME.search, bare))
        or (any(map(_AMBIGUOUS_NAME.search, bare)) and _RANDOM_TEXT.fullmatch(text))
        or _KNOWN_SECRET_FORM.search(text)
    )


def _leaves(
    value: object, names: tuple[str, ...], is_in_schema: bool = False
) -> Iterator[tuple[tuple[str, ...], str]]:
    """Yield each text or number with the keys above it, apart from a schema's field names."""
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


@lru_cache(maxsize=1024)
def _bare_name(name: str) -> str:
    return re.sub(r"[\W_]", "", name.lower())
