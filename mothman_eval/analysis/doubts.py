"""Something in a file that a person should look at."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Doubt:
    kind: str
    ids: tuple[str, ...]
    detail: str = ""
    is_minor: bool = False
    """Worth knowing, but no reason for a check to fail."""
    undermines_label: bool = False
