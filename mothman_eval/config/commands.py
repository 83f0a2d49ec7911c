"""Spell a command to suggest next, so that it works on the same runs as the one that was typed."""

import shlex
from argparse import Namespace
from collections.abc import Iterator

from mothman_eval.config.values import texts_of
from mothman_eval.options import OPTIONS, RUN_SETTINGS
from mothman_eval.storage import program


def mothman_command(flags: Namespace, *arguments: str) -> str:
    """Return a `mothman` command, with those of the typed flags that say which run is meant."""
    return shlex.join([program("mothman"), *arguments, *_run_flags(flags)])


def _run_flags(flags: Namespace) -> Iterator[str]:
    for option in (OPTIONS[name] for name in RUN_SETTINGS):
        if (typed := getattr(flags, option.dest, None)) is None:
            continue
        if option.is_switch:
            yield f"--{option.name}"
        else:
            yield from (f"--{option.name}={text}" for text in texts_of(typed))
