"""Time everything, and print the tables of docs/methods/speed.md."""

import argparse
import math
import sys
from collections.abc import Iterable, Iterator
from pathlib import Path
from statistics import fmean, median
from tempfile import TemporaryDirectory

from tabulate import tabulate

from speed.contenders import PEERS, Floor, Mothman, Peer
from speed.own_prompts import SIZE, own_prompt_rows
from speed.server import Server
from speed.timing import MOST_IN_FLIGHT, Timing, medians
from speed.workload import FREE, RIGHT, WRONG

LATENCY = 0.2
SHARED_SIZES = (120, 1200)
LARGE_SIZE = 12_000
ROUNDS = {120: 9, 1200: 5, LARGE_SIZE: 3}
RECORDINGS = 3
START_UP_ROUNDS = 60
FASTEST = 10
US = "mothman-eval"

Row = list[str]


def main() -> None:
    parser = argparse.ArgumentParser(prog="make bench ARGS=", description=__doc__)
    parser.add_argument("--no-peers", action="store_true", help="time only us and the floor")
    parser.add_argument(
        "--own-prompts", action="store_true", help="time only a template and an app"
    )
    flags = parser.parse_args()
    _time_own_prompts()
    if not flags.own_prompts:
        _time_the_papers_prompt(() if flags.no_peers else PEERS)


def _time_own_prompts() -> None:
    with TemporaryDirectory() as folder:
        rows = own_prompt_rows(Mothman(Path(folder)).programs, Path(folder), Server(latency=0))
        _print([f"Replay {SIZE:,}", "Seconds", "Against", "Seconds", "Ratio"], rows)


def _time_the_papers_prompt(names: Iterable[str]) -> None:
    with TemporaryDirectory() as folder:
        scratch, server = Path(folder), Server(LATENCY)
        floor, us = Floor(scratch), Mothman(scratch)
        peers = {name: Peer(name, scratch) for name in names}
        recorded = {size: _record(size, us, peers, server) for size in SHARED_SIZES}
        server.latency = 0
        us.record(LARGE_SIZE).timed(server)
        replayed = {size: _replay(size, floor, us, peers, server) for size in ROUNDS}
        start_up = _start_up(floor, us, server)
    headers = ["Cases", "Floor", "Most right", "Most wrong", "Free-form", "Peak MiB", "Floor's MiB"]
    _print(headers, _floor_rows(replayed))
    steps = [f"{step} {size:,}" for step in ("Replay", "Record") for size in SHARED_SIZES]
    _print(["", *steps, "Replay MiB"], _peer_rows(replayed, recorded))
    print(start_up)


def _record(size: int, us: Mothman, peers: dict[str, Peer], server: Server) -> dict[str, float]:
    print(f"Recording {size:,}", file=sys.stderr)
    contenders: dict[str, Mothman | Peer] = {US: us, **peers}
    rounds = [
        {name: each.record(size).timed(server).seconds for name, each in contenders.items()}
        for _ in range(RECORDINGS)
    ]
    seconds = {name: median(each[name] for each in rounds) for name in contenders}
    return {"floor": math.ceil(size / MOST_IN_FLIGHT) * LATENCY, **seconds}


def _replay(
    size: int, floor: Floor, us: Mothman, peers: dict[str, Peer], server: Server
) -> dict[str, Timing]:
    print(f"Replaying {size:,}", file=sys.stderr)
    ours = {US: us.replay(size, RIGHT)}
    for mix in (WRONG, FREE):
        us.accept(size, mix).timed(server)
        ours[mix.name] = us.replay(size, mix)
    theirs = {name: peer.replay(size) for name, peer in peers.items() if size in SHARED_SIZES}
    return medians({"floor": floor.tests(size), **ours, **theirs}, server, ROUNDS[size])


def _start_up(floor: Floor, us: Mothman, server: Server) -> str:
    commands = {"without": floor.tests(1), "with": us.other_tests(), "help": us.help()}
    rounds = [medians(commands, server, 1) for _ in range(START_UP_ROUNDS)]
    # A few milliseconds would drown in the machine's noise, which only ever adds.
    fastest = {
        name: 1000 * fmean(sorted(each[name].seconds for each in rounds)[:FASTEST])
        for name in commands
    }
    added = fastest["with"] - fastest["without"]
    return f"Without --prompt-set: {added:+.0f} ms. mothman --help: {fastest['help']:.0f} ms."


def _floor_rows(replayed: dict[int, dict[str, Timing]]) -> Iterator[Row]:
    for size, found in replayed.items():
        floor, ours = found["floor"], (found[US], found[WRONG.name], found[FREE.name])
        times = (_beside(each.seconds, floor.seconds) for each in ours)
        memory = max(each.mebibytes for each in ours), floor.mebibytes
        yield [f"{size:,}", f"{floor.seconds:.2f}", *times, *(f"{each:.0f}" for each in memory)]


def _peer_rows(
    replayed: dict[int, dict[str, Timing]], recorded: dict[int, dict[str, float]]
) -> Iterator[Row]:
    for name in recorded[SHARED_SIZES[0]]:
        yield [
            name,
            *(f"{replayed[size][name].seconds:.2f}" for size in SHARED_SIZES),
            *(_beside(recorded[size][name], recorded[size]["floor"]) for size in SHARED_SIZES),
            f"{replayed[SHARED_SIZES[-1]][name].mebibytes:.0f}",
        ]


def _beside(seconds: float, floor: float) -> str:
    return f"{seconds:.2f} ({seconds / floor:.2f}\N{MULTIPLICATION SIGN})"


def _print(headers: list[str], rows: Iterator[Row]) -> None:
    print(tabulate(rows, headers, tablefmt="github", disable_numparse=True), end="\n\n")


if __name__ == "__main__":
    main()
