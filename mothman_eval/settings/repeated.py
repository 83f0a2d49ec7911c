"""Flags that were typed twice, where only the last counts."""

from argparse import Namespace
from collections import defaultdict
from collections.abc import Iterator, Sequence

from mothman_eval.options import OPTIONS, PYTEST_PREFIX, flag_name


def repeated_flags(arguments: Sequence[str], parsed: Namespace, for_pytest: bool) -> Iterator[str]:
    """A note on each flag that takes one value and was given several."""
    values = defaultdict(set)
    for argument, following in zip(arguments, (*arguments[1:], ""), strict=False):
        flag, equals, value = argument.partition("=")
        if flag.startswith(PYTEST_PREFIX if for_pytest else "--"):
            values[flag].add(value if equals else following)
    for flag in (flag for flag, typed in values.items() if len(typed) > 1):
        name = flag_name(flag)
        option = OPTIONS.get(name)
        kept = getattr(parsed, name.replace("-", "_"), None) if not for_pytest else None
        if option and not option.is_switch:
            kept = getattr(parsed, option.dest, kept)
        if not isinstance(kept, list | bool | None):
            last = "" if "://" in str(kept) else f", {kept},"  # an address may hold a key
            yield f"{flag} is repeated but takes one value, so only the last{last} counts."
