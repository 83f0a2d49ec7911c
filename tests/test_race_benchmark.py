"""The race's meter and tables, with our own entry on a scripted server."""

import csv
import runpy
import sys

import pytest

from support import REPOSITORY
from support.server import failure


def test_an_entry_is_counted_at_the_server_keeps_to_its_budget_and_is_not_run_twice(empty):
    for name, count in (("train", 24), ("test", 20)):
        rows = [(f"{name} {n} of {k}", f"kind{k}") for k in range(30) for n in range(count)]
        with (empty.folder / f"clinc150-{name}.csv").open("w", newline="") as file:
            csv.writer(file).writerows([("text", "intent"), *rows])

    def script(body):
        *shown, asked = (each["content"] for each in body["messages"])
        label = f"kind{asked.split()[-1]}"
        return label if label in shown else "unsure"

    empty.server.script = script
    command = f"PYTHONPATH={REPOSITORY}/benchmarks {sys.executable} -m race mothman --seeds 1"
    command += f" --budget 100 --data . --results results --base-url {empty.server.url}"
    printed, sent = empty.shell(command).stdout, len(empty.server.bodies)
    (result,) = (empty.read_json(file) for file in empty.files("results"))
    assert result["counts"]["calls"] == sent - 300 <= 100
    assert "100.0 (100.0 to 100.0)" in printed
    assert (empty.shell(command).stdout, len(empty.server.bodies)) == (printed, sent)


def test_the_meter_remembers_a_failed_call_and_neither_counts_nor_keeps_it(empty):
    empty.server.script = lambda body: failure(400, "Too long.")
    meter_class = runpy.run_path(str(REPOSITORY / "benchmarks/race/meter.py"))["Meter"]
    meter = meter_class({"small": empty.server.url}, empty.folder / "replies", 1)
    with pytest.raises(OSError, match="400"):
        meter.answer({"model": "small", "messages": [], "temperature": 0, "max_tokens": 1})
    meter.shutdown()
    meter.server_close()
    assert (len(meter.failures), meter.calls) == (1, 0)
    assert not (empty.folder / "replies").exists()
