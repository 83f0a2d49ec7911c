"""A task and a scorer with no choices, defined here, go through the whole pipeline."""

import io
import itertools
import re
from argparse import Namespace
from dataclasses import dataclass
from fractions import Fraction

import pytest

from mothman_eval.config import load_settings
from mothman_eval.core import Dataset, Item, Score, Setup, Task
from mothman_eval.gate import Gate
from mothman_eval.gate.baseline import AcceptedRuns
from mothman_eval.gate.policy import Policy
from mothman_eval.page import html_report
from mothman_eval.recording import RecordingOptions, Replies
from mothman_eval.recording.cassettes import Cassettes
from mothman_eval.recording.live import LiveBackend
from mothman_eval.report import Report
from mothman_eval.report.comparison import comparison_text
from mothman_eval.report.json_data import comparison_data
from mothman_eval.report.latex import latex_report
from mothman_eval.report.markdown import markdown_report
from mothman_eval.report.misses import misses_message
from mothman_eval.report.scores import scores_table
from mothman_eval.report.spreadsheet import csv_report
from mothman_eval.runner import Evaluation
from support.server import failure

WORDS = ("ant", "bee", "cat", "dog", "eel", "fox", "gnu", "hen", "owl", "yak")
# The two spellings of a word are one group.
DATASET = Dataset(
    "words",
    tuple(
        Item(f"{word}-{n}", {"word": text}, text[::-1], group=word)
        for word in WORDS
        for n, text in enumerate((word, word.upper()))
    ),
)


@dataclass(frozen=True)
class Reverse(Task):
    template: str
    name: str = "reverse"

    @property
    def prompt(self):
        return {"template": self.template}

    def __call__(self, item, chat):
        return chat([{"role": "user", "content": self.template.format(**item.inputs)}])

    def restored(self, earlier, answer_format):
        return Reverse(earlier.prompt["template"])


def same_text(item, reply, chat):
    answer = reply.text.strip()
    return Score.of(item, answer) if answer else Score(reason="empty")


CAREFUL, CARELESS = Reverse("Reverse: {word}"), Reverse("Flip: {word}")


def script(body):
    verb, word = body["messages"][-1]["content"].split(": ")
    return f"{word}, I think" if verb == "Flip" and word.islower() else word[::-1]


class Bench:
    def __init__(self, folder, server):
        self.folder, self.server = folder, server
        self.cassettes = Cassettes(folder / "cassettes")
        settings = load_settings(Namespace(mothman_base_url=server.url), root=folder)
        self.backend = LiveBackend(settings, RecordingOptions(), "recording", io.StringIO())

    def run(self, task, scorer=same_text, record=False, **options):
        evaluation = Evaluation(Setup(task, "scripted", {}), DATASET, scorer, **options)
        return evaluation.run(Replies(self.cassettes), self.backend if record else None)

    def gate(self, run, gate="significant", accepts=False, scorer=same_text):
        policy = Policy(gate, {}, {}, needs_baseline=not accepts)
        accepted = AcceptedRuns(self.cassettes, scorer)
        path = self.folder / "baselines/words/scripted/reverse.ambr"
        return Gate(path, policy, DATASET, accepted, accepts).decide(run)


@pytest.fixture
def bench(tmp_path, server, monkeypatch):
    monkeypatch.delenv("OPENAI_API_KEY", raising=False)
    server.script = script
    return Bench(tmp_path, server)


def test_a_recording_sends_the_tasks_own_messages_and_replays_with_no_server(bench):
    recorded = bench.run(CAREFUL, record=True)
    assert {"model": "scripted", "messages": [{"role": "user", "content": "Reverse: ant"}]} in (
        bench.server.bodies
    )
    assert bench.run(CAREFUL, record=True) == recorded
    assert len(bench.server.bodies) == 20
    bench.server.stop()
    assert bench.run(CAREFUL) == recorded
    assert (recorded.complete, recorded.metrics) == (True, {"overall": 100})


def test_an_edited_prompt_is_a_miss_that_names_the_edit_and_cannot_pass(bench):
    assert bench.gate(bench.run(CAREFUL, record=True), accepts=True).status == "passed"
    missed = bench.run(CARELESS)
    assert (missed.count("error"), len(bench.server.bodies)) == (20, 20)
    assert "partial run" in bench.gate(missed).reasons[0]
    message = misses_message(missed.results, bench.cassettes, "record")
    assert "[-Reverse:-]{+Flip:+} ant" in message


def test_the_gate_passes_the_baseline_and_fails_a_worse_prompt_with_both_replies(bench):
    bench.gate(bench.run(CAREFUL, record=True), accepts=True)
    assert bench.gate(bench.run(CAREFUL), "exact").status == "passed"
    verdict = bench.gate(bench.run(CARELESS, record=True))
    assert (verdict.status, verdict.reasons) == ("failed", ("the drop in Overall is beyond noise",))
    text = comparison_text(verdict.comparison)
    assert "answered tna, rightly. Reply: tna" in text
    assert "answered ant, I think, expected tna" in text


def test_a_comparison_counts_groups_and_every_report_has_only_its_own_metric(bench):
    report = Report.of([bench.run(task, record=True) for task in (CAREFUL, CARELESS)])
    (comparison,) = report.comparisons
    overall = comparison.diffs.metrics["overall"]
    assert (overall.change, overall.groups, overall.p.value) == (-50, 10, 2 / 2**10)
    assert comparison.flipped_ids("now wrong") == [f"{word}-0" for word in WORDS]
    assert list(comparison_data(comparison)["metrics"]) == ["overall"]
    texts = [comparison_text(comparison), markdown_report(report), latex_report(report)]
    for text in (*texts, csv_report(report).decode(), scores_table(report.runs, "Run")):
        assert "50.0" in text
        assert not re.search("Base|SR|Adversarial|choice", text)
    assert "worse (Overall -50.0)" in html_report(report)


def test_a_baseline_keeps_text_answers_and_part_scores_over_repeats(bench):
    def lenient(item, reply, chat):
        value = 1 if reply.text == item.expected else Fraction(1, 4)
        return Score(value, f"{reply.text}!")

    run = bench.run(CARELESS, lenient, record=True, repeats=2)
    assert run.metrics == {"overall": Fraction(125, 2)}
    bench.gate(run, accepts=True, scorer=lenient)
    verdict = bench.gate(run, "exact", scorer=lenient)
    assert (verdict.status, verdict.comparison.before.metrics) == ("passed", run.metrics)


def test_a_scorers_own_call_is_recorded_after_the_reply_that_it_depends_on(bench):
    def reversed_again(item, reply, chat):
        again = chat([{"role": "user", "content": f"Reverse: {reply.text}"}])
        return Score(int(again.text == item.inputs["word"]), reply.text)

    assert bench.run(CAREFUL, reversed_again, record=True).metrics == {"overall": 100}
    assert len(bench.server.bodies) == 40
    bench.server.stop()
    assert bench.run(CAREFUL, reversed_again).complete


def test_a_failed_call_is_an_error_and_is_not_sent_again(bench):
    bench.server.script = lambda body: failure(400, "No") if "cat" in str(body) else script(body)
    run = bench.run(CAREFUL, record=True)
    assert [each.case.id for each in run.results if each.error] == ["cat-0"]
    assert len(bench.server.bodies) == 20


def test_a_task_that_never_asks_the_same_twice_is_paid_for_once_and_has_no_score(bench):
    numbers = itertools.count()

    class Restless(Task):
        name = "restless"

        def __call__(self, item, chat):
            return chat([{"role": "user", "content": f"Reverse: {next(numbers)}"}])

    assert bench.run(Restless(), record=True).count("error") == len(bench.server.bodies) == 20
