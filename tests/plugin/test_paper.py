"""The paper's Table 1, from its published GPT-4 replies, through a real recording."""

import json

from mothman_eval.brainteaser import TITLES
from mothman_eval.core import clean

COT_MIX = ["95.0", "92.5", "82.5", "92.5", "77.5", "90.0"]
ZERO_SHOT = ["87.5", "72.5", "70.0", "72.5", "60.0", "76.7"]


def serving(reference, name):
    lines = (reference / f"replies/{name}.jsonl").read_text("utf-8").splitlines()
    replies = {row["id"]: row["reply"] for row in map(json.loads, lines)}
    by_ending = {}
    for case in json.loads((reference / "SP_test_clean.json").read_bytes()):
        choices = " ".join(f"{n} = {text.strip()};" for n, text in enumerate(case["choice_list"]))
        by_ending[clean(f"{case['question']} Choices: {choices} Response:")] = replies[case["id"]]

    def script(body):
        message = clean(body["messages"][-1]["content"])
        return by_ending[max(filter(message.endswith, by_ending), key=len)]

    return script


def test_published_replies_give_table_1_and_the_worse_prompt_fails_the_gate(project, reference):
    flags = [f"--mothman-cases={reference / 'SP_test_clean.json'}", "--mothman-model=gpt-4"]

    def use(name):
        text = reference / f"prompts/{name}.txt"
        assert project.mothman("prompts", "import", text, "--name=mine", "--force").status == 0

    for name in ("cot-mix", "zero-shot"):
        use(name)
        project.server.script = serving(reference, name)
        assert project.record(*flags).status == 0
    assert len(project.server.bodies) == len(project.cassettes()) == 240
    project.server.stop()

    use("cot-mix")
    accepted = project.evaluate(*flags, "--snapshot-update")
    assert (accepted.status, accepted.row("mine")[:-1]) == (0, [*COT_MIX])

    use("zero-shot")
    failed = project.evaluate(*flags)
    assert (failed.status, failed.row("mine")[:-1]) == (1, [*ZERO_SHOT])
    assert [failed.row(title)[0] for title in TITLES.values()] == COT_MIX
    assert "Broke, now wrong (19):" in failed.text
    assert "Fixed (3):" in failed.text
    assert "Overall is beyond noise" in failed.text
