"""Errors that are shown as one message, without a traceback."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

_MOST_LISTED = 8
NOT_RECORDED = "no recorded reply"


class MothmanError(Exception):
    """An error whose message says what is wrong, where, and what to do next."""


class ReplyError(MothmanError):
    """One question has no reply. The others can go on."""


class CallsFailed(MothmanError):
    """Work that needs every reply has stopped. What is recorded stays, so it can resume."""


def nearest(typed: str, known: Iterable[str]) -> str | None:
    import difflib  # only errors need it, and every evaluation imports this module

    names = {name.lower(): name for name in known}
    return next((names[each] for each in difflib.get_close_matches(typed.lower(), names, 1)), None)


def did_you_mean(typed: str, known: Iterable[str], prefix: str = "") -> str:
    """Return a sentence that suggests the nearest name, with a leading space, or nothing."""
    name = nearest(typed, known)
    return f" Did you mean {prefix}{name}?" if name else ""


def joined(names: Sequence[str]) -> str:
    """Join names as a sentence does: "a, b and c"."""
    return f"{', '.join(names[:-1])} and {names[-1]}" if len(names) > 1 else "".join(names)


def listed(names: Sequence[str], most: int = _MOST_LISTED) -> str:
    """List the first few names, and count the rest."""
    shown = ", ".join(names[:most])
    rest = len(names) - most
    return f"{shown} and {rest} more" if rest > 0 else shown


@dataclass(frozen=True)
class LintWarning:
    kind: str
    ids: tuple[str, ...]
    detail: str = ""
    is_minor: bool = False
    """Worth knowing, but no reason for a check to fail."""
    undermines_label: bool = False


def pluralize(count: int, noun: str, plural: str = "") -> str:
    return f"{count} {noun if count == 1 else plural or f'{noun}s'}"
