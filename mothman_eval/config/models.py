"""Parse the settings that are given for each model: its prices, and its server."""

import json
import math
import re
from collections.abc import Collection, Mapping, Sequence
from typing import Any, NamedTuple

from mothman_eval.config import values
from mothman_eval.errors import did_you_mean, joined
from mothman_eval.options import OPTIONS

_PRICE_KEYS = ("input", "output", "cached", "cache-write")
_LOWEST_PRICE = 0.001
_SERVER_KEYS = ("base-url", "key-variable", "api", "param", "drop-param")


class Rates(NamedTuple):
    """A model's prices, in dollars a million tokens."""

    input: float
    output: float
    cached: float
    cache_write: float


class Server(NamedTuple):
    """Where one model is served, and what its requests need."""

    base_url: str | None = None
    key_variable: str | None = None
    api: str | None = None
    parameters: Mapping[str, Any] = {}
    dropped: Sequence[str] = ()


def model_names(text: str) -> list[str]:
    if not all(names := [each.strip() for each in text.removesuffix(",").split(",")]):
        raise ValueError(f"{text} is not a list of models, as in small,large.")
    return names


def variable_name(text: str) -> str:
    # The text is not quoted, since it may be the key itself.
    if not re.fullmatch(r"[A-Z_][A-Z\d_]*", text):
        raise ValueError("give the name of a variable, as in GROQ_API_KEY, and not the key itself.")
    return text


def dollars(text: str) -> float:
    if not (match := re.fullmatch(r"\$? ?(\d{1,12}\.?\d*|\.\d+|\d(\.\d+)?e-\d+)", text)):
        raise ValueError(f"{text} is not an amount of dollars, as in 2.50.")
    return float(match[1])


def rates(text: str) -> tuple[str, Rates]:
    model, table = _table(text, _PRICE_KEYS, "{ input = 0.5, output = 2 }")
    for key in dict.fromkeys(("input", "output", *table)):
        price = table.get(key)
        if type(price) not in (int, float) or not 0 <= price < math.inf:  # type: ignore[operator]
            raise ValueError(f"{model} needs a number for {key}, in dollars a million tokens.")
    if 0 < max(table.values()) < _LOWEST_PRICE:
        raise ValueError(f"{model} seems to be priced by the token. Give dollars a million tokens.")
    return model, Rates(*(table.get(key, table["input"]) for key in _PRICE_KEYS))


def server(text: str) -> tuple[str, Server]:
    model, table = _table(text, _SERVER_KEYS, '{ base-url = "http://localhost:8080/v1" }')
    url, variable, api = (
        str(table[key]).strip() if key in table else None for key in _SERVER_KEYS[:3]
    )
    if "" in (url, variable, api):
        raise ValueError(f"{model} has an empty value.")
    return model, Server(
        url,
        variable and variable_name(variable),
        api and values.one_of(api, OPTIONS["api"].metavar.split("|")),
        dict(map(values.parameter, values.texts_of(table.get("param", {})))),
        values.texts_of(table.get("drop-param", [])),
    )


def _table(text: str, keys: Collection[str], example: str) -> tuple[str, dict[str, Any]]:
    """Split MODEL={...}. No message quotes a value, since an address may hold a key."""
    model, _, rest = (part.strip() for part in text.partition("="))
    try:
        table = {key.replace("_", "-"): value for key, value in json.loads(rest).items()}
    except (ValueError, AttributeError, RecursionError):
        raise ValueError(
            f"each model needs a table, as in small = {example}. A flag takes that as JSON."
        ) from None
    for key in (key for key in table if key not in keys):
        if isinstance(table[key], dict) and not did_you_mean(key, keys):
            raise ValueError(f'a name with a dot needs quotes, as in "{model}.{key}".')
        raise ValueError(f"{model} has the unknown key {key}. The keys are {joined(list(keys))}.")
    return model, table
