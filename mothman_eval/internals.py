"""Every use of pytest's and syrupy's private parts. If an upgrade breaks us, look here first."""

import ast
import sys
from argparse import Namespace
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any, TextIO

import pytest
from _pytest.runner import runtestprotocol
from syrupy.data import Snapshot, SnapshotCollection
from syrupy.extensions.amber.serializer import AmberDataSerializer, MalformedAmberFile


def typed_options(config: pytest.Config) -> Namespace:
    """Parse the command line alone, without addopts or PYTEST_ADDOPTS."""
    return config._parser.parse_known_args(list(config.invocation_params.args))


def run_unreported(item: pytest.Item, nextitem: pytest.Item | None) -> None:
    """Set up, run and tear down a test, without reporting it."""
    runtestprotocol(item, log=False, nextitem=nextitem)


@contextmanager
def without_assertion_rewriting() -> Iterator[None]:
    """Import modules that hold no tests without pytest's hook, which slows each import.

    It would also compile our own modules again, as they are a plugin's.
    """
    hooks = [(n, each) for n, each in enumerate(sys.meta_path) if hasattr(each, "mark_rewrite")]
    for _, hook in hooks:
        sys.meta_path.remove(hook)
    try:
        yield
    finally:
        for place, hook in hooks:
            sys.meta_path.insert(place, hook)


@contextmanager
def terminal_redirected(terminal: pytest.TerminalReporter, stream: TextIO) -> Iterator[TextIO]:
    """Send what pytest prints to another stream, and yield the usual one."""
    usual, terminal._tw._file = terminal._tw._file, stream
    try:
        yield usual
    finally:
        terminal._tw._file = usual


def write_snapshot(path: Path, name: str, data: Mapping[str, Any]) -> None:
    collection = SnapshotCollection(location=str(path))
    collection.add(Snapshot(name=name, data=AmberDataSerializer.serialize(data)))
    AmberDataSerializer.write_file(collection, file_lock=False)


def read_snapshot(path: Path, name: str) -> Any:
    """Read a snapshot of plain values. A damaged one raises ValueError or SyntaxError."""
    try:
        snapshot = AmberDataSerializer.read_file(str(path)).get(name)
    except MalformedAmberFile as error:
        raise ValueError(str(error)) from error
    return _value(ast.parse(str(snapshot and snapshot.data), mode="eval").body)


def _value(node: ast.expr | None) -> Any:
    """Parse syrupy's text, which is Python's with `dict(...)` round each mapping."""
    match node:
        case ast.Call(args=[ast.Dict(keys=keys, values=values)]):
            return dict(zip(map(_value, keys), map(_value, values), strict=True))
        case ast.Constant(value=value):
            return value
    raise ValueError("not a snapshot of plain values")
