"""One part of a request that differs between two setups."""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any


@dataclass(frozen=True)
class Change:
    part: str
    before: str
    after: str


def parameters_text(parameters: Mapping[str, Any]) -> str:
    return " ".join(f"{key}={json.dumps(value)}" for key, value in sorted(parameters.items()))
