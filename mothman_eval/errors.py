"""Errors that are shown as one message, without a traceback."""

from collections.abc import Iterable, Sequence

_MOST_LISTED = 8


class MothmanError(Exception):
    """Says what is wrong, where, and what to do next."""


class ReplyError(MothmanError):
    """One question has no reply. The others can go on."""


class CallsFailed(MothmanError):
    """Work that needs every reply has stopped. What is recorded stays, so it can resume."""


def nearest(typed: str, known: Iterable[str]) -> str | None:
    import difflib  # only errors need it, and every evaluation imports this module

    names = {name.lower(): name for name in known}
    return next((names[each] for each in difflib.get_close_matches(typed.lower(), names, 1)), None)


def did_you_mean(typed: str, known: Iterable[str], prefix: str = "") -> str:
    """A sentence that suggests the nearest name, with a leading space, or nothing."""
    name = nearest(typed, known)
    return f" Did you mean {prefix}{name}?" if name else ""


def joined(names: Sequence[str]) -> str:
    """All of them, as a sentence lists them."""
    return f"{', '.join(names[:-1])} and {names[-1]}" if len(names) > 1 else "".join(names)


def listed(names: Sequence[str], most: int = _MOST_LISTED) -> str:
    """The first few names, and how many more there are."""
    shown = ", ".join(names[:most])
    rest = len(names) - most
    return f"{shown} and {rest} more" if rest > 0 else shown
