"""Run `mothman` and `pytest` in this process, as if each had a process of its own."""

import gc
import logging
import os
import signal
import sys
import threading
import warnings
from contextlib import ExitStack, chdir, contextmanager
from functools import cache, cached_property
from importlib.metadata import PathDistribution, distributions
from pathlib import Path
from tempfile import TemporaryFile
from unittest.mock import patch

import pytest

_SIGNALS = signal.SIGINT, signal.SIGTERM, signal.SIGHUP
_HIDDEN_BY_PYTHON = DeprecationWarning, PendingDeprecationWarning, ImportWarning, ResourceWarning


def run_in_process(program, arguments, folder, env, typed):
    """Return the exit status, stdout and stderr. An exception that escapes fails the test."""
    assert env.get("PYTHONPATH") == os.environ.get("PYTHONPATH"), "this needs a real process"
    with (
        _stream("stdin", 0, typed),
        _stream("stdout", 1) as stdout,
        _stream("stderr", 2) as stderr,
        chdir(folder),
        patch.dict(os.environ, env, clear=True),
        patch.object(sys, "argv", [str(Path(sys.executable).parent / program), *arguments]),
        patch("importlib.metadata.distributions", _installed),
        _imports_undone(folder),
        _signal_handlers_restored(),
        _complaints_on_stderr(),
        _older_objects_frozen(),
    ):
        try:
            status = pytest.main() if program == "pytest" else _mothman()
        except SystemExit as stop:
            status = stop.code or 0
        return int(status), stdout(), stderr()


def _mothman():
    # `pytest --prompt-set` loads this file too, and should import no more than a replay needs.
    from mothman_eval.cli import main

    return main()


class _Remembered(PathDistribution):
    """An installed package that reads each of its lists once."""

    entry_points = cached_property(PathDistribution.entry_points.fget)
    files = cached_property(PathDistribution.files.fget)
    metadata = cached_property(PathDistribution.metadata.fget)


@cache
def _installed(**query):
    """List the installed packages once. pytest's search of them is much of a short run."""
    return [_Remembered(each._path) for each in distributions(**query)]


@contextmanager
def _stream(name, descriptor, text=""):
    """Point a standard stream at a file, for child processes too. Yield a function to read it."""
    with TemporaryFile("w+", encoding="utf-8") as file, ExitStack() as stack:
        file.write(text)
        file.seek(0)
        saved = os.dup(descriptor)
        stack.callback(os.close, saved)
        stack.callback(os.dup2, saved, descriptor)
        os.dup2(file.fileno(), descriptor)
        mode = "r" if name == "stdin" else "w"
        errors = "backslashreplace" if name == "stderr" else "strict"
        with (
            open(descriptor, mode, encoding="utf-8", errors=errors, closefd=False) as stream,
            patch.object(sys, name, stream),
        ):

            def read():
                stream.flush()
                file.seek(0)
                return file.read()

            yield read


@contextmanager
def _imports_undone(folder):
    """Forget the project's own modules afterwards. Libraries stay, which is what saves time."""
    before = dict(sys.modules)
    try:
        with patch.object(sys, "path", list(sys.path)):
            yield
    finally:
        for name in sys.modules.keys() - before.keys():
            file = getattr(sys.modules[name], "__file__", None)
            if file and Path(file).is_relative_to(folder):
                del sys.modules[name]
        sys.modules.update(before)  # pytest evicts any other module that is called conftest
        sys.path_importer_cache.pop(str(folder), None)


@contextmanager
def _signal_handlers_restored():
    with ExitStack() as stack:
        for number in _SIGNALS:
            stack.callback(signal.signal, number, signal.getsignal(number))
        yield


@contextmanager
def _complaints_on_stderr():
    """Print logs, warnings and threads' exceptions as Python does. The outer pytest would not."""

    def show(message, category, filename, lineno, file=None, line=None):
        sys.stderr.write(warnings.formatwarning(message, category, filename, lineno, line))

    with (
        ExitStack() as stack,
        warnings.catch_warnings(),
        patch.object(logging.root, "handlers", []),
        patch.object(threading, "excepthook", threading.__excepthook__),
        patch.object(sys, "unraisablehook", sys.__unraisablehook__),
    ):
        stack.callback(logging.disable, logging.root.manager.disable)
        stack.callback(logging.root.setLevel, logging.root.level)
        warnings.showwarning = show
        warnings.resetwarnings()
        for category in _HIDDEN_BY_PYTHON:
            warnings.simplefilter("ignore", category)
        yield


@contextmanager
def _older_objects_frozen():
    """Keep the whole suite's objects out of the garbage collection that ends each pytest run."""
    gc.freeze()
    try:
        yield
    finally:
        gc.unfreeze()
