"""Whole commands, timed from outside and checked for having done the work."""

import os
import statistics
import subprocess
import sys
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from speed.server import Server

MOST_IN_FLIGHT = 16

_STOPWATCH = Path(__file__).with_name("stopwatch.py")
_UNSET = ("PYTHON", "PYTEST_", "OPENAI_", "MAKE", "CI")


class Timing(NamedTuple):
    seconds: float
    mebibytes: float


@dataclass(frozen=True)
class Command:
    arguments: Sequence[str | Path]
    folder: Path
    prints: str
    calls: int = 0

    def timed(self, server: Server) -> Timing:
        environment = {k: v for k, v in os.environ.items() if not k.startswith(_UNSET)}
        environment |= {"OPENAI_BASE_URL": server.url, "OPENAI_API_KEY": "none", "NO_PROXY": "*"}
        server.calls = server.most_in_flight = 0
        report = self.folder / "timing.txt"
        done = subprocess.run(
            [sys.executable, "-IS", _STOPWATCH, report, *self.arguments],
            cwd=self.folder,
            env=environment,
            capture_output=True,
            text=True,
        )
        is_fair = server.calls == self.calls and server.most_in_flight <= MOST_IN_FLIGHT
        if done.returncode or self.prints not in done.stdout or not is_fair:
            sys.exit(
                f"{done.stdout[-2000:]}{done.stderr[-2000:]}\n{self} exited with {done.returncode} "
                f"after {server.calls} calls, {server.most_in_flight} at once."
            )
        return Timing(*map(float, report.read_text().split()))


def medians(commands: Mapping[str, Command], server: Server, rounds: int) -> dict[str, Timing]:
    """The commands take turns, so that a slow spell of the machine meets them all."""
    found = [{name: each.timed(server) for name, each in commands.items()} for _ in range(rounds)]
    return {
        name: Timing(*map(statistics.median, zip(*(each[name] for each in found), strict=True)))
        for name in commands
    }
