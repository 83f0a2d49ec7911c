"""From a setting's text to its value. A ValueError says what is wrong with the text."""

import json
import re
from collections.abc import Callable, Iterable, Mapping
from fractions import Fraction
from typing import Any

from mothman_eval.core.case import Shard
from mothman_eval.core.metrics import METRICS
from mothman_eval.errors import did_you_mean
from mothman_eval.settings.credentials import holds_credential

_LONGEST_TIMEOUT = 86_400
_LARGEST_NUMBER = 2**32 - 1
_DECIMAL = r"\d+\.?\d*|\.\d+"
_OWN_REQUEST_KEYS = ("model", "messages", "stream")


def texts_of(value: object) -> list[str]:
    """A value of any type, spelt as its flags would be."""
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
        parsed = json.loads(value, parse_float=_number, parse_constant=str)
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


def _number(text: str) -> float:
    """0.0 and 0 ask for the same thing, so they must find the same cassette."""
    number = float(text)
    return int(number) if number.is_integer() else number


def floor(text: str) -> tuple[str, Fraction]:
    metric, percent = metric_limit(text)
    if 0 < percent < 1 and not text.endswith("%"):
        raise ValueError(f"a floor is in percent. Write {float(100 * percent):g}, or else {text}%.")
    return metric, percent


def metric_limit(text: str) -> tuple[str, Fraction]:
    """An exact fraction, so that a drop of 2.5 is within a tolerance of 2.5."""
    match = re.fullmatch(rf"(?:(.+?)\s*[:=]\s*)?({_DECIMAL})%?", text)
    if not match or Fraction(match[2]) > 100:
        raise ValueError(f"{text} is not a number from 0 to 100, as in 2.5 or cr:5.")
    metric = one_of(re.sub("[&-]", "_", match[1]), METRICS) if match[1] else ""
    return metric, Fraction(match[2])
