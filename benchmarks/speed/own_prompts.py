"""Time a template and an app's function that send the same messages as the paper's prompt."""

import json
import shutil
import sys
from collections.abc import Iterator
from pathlib import Path

from mothman_eval.tasks import load_prompt_set
from speed.server import Server
from speed.timing import MOST_IN_FLIGHT, Command, medians
from speed.workload import PROMPT_SET, REPOSITORY, RIGHT, reply_to, write_cases

SIZE = 1200
ROUNDS = 15

_QUESTION = (
    "Question: {{ question }}\nChoices:"
    "{% for choice in choices %} {{ loop.index0 }} = {{ choice }};{% endfor %}\nResponse:"
)
_APP = """
import json
from pathlib import Path
from types import SimpleNamespace as Stub
from openai import OpenAI

SYSTEM, PREAMBLE, REPLIES = json.loads(Path("texts.json").read_text())
client = OpenAI()

def ask(question, choices, create=client.chat.completions.create):
    listed = " ".join(f"{n} = {choice};" for n, choice in enumerate(choices))
    user = f"{PREAMBLE}Question: {question}\\nChoices: {listed}\\nResponse:"
    messages = [{"role": "system", "content": SYSTEM}, {"role": "user", "content": user}]
    return create(model="scripted", messages=messages).choices[0].message.content

def stubbed(question, choices):
    reply = Stub(choices=[Stub(message=Stub(content=REPLIES[question]))])
    return ask(question, choices, lambda **request: reply)
"""
_SCRIPT = """
import json, sys, app, httpx2
from pathlib import Path

def canned(transport, request):
    return httpx2.Response(200, json={"choices": [{"message": {"content": "The answer is 0"}}]})

httpx2.HTTPTransport.handle_request = canned
rows = json.loads(Path("rows.json").read_text())
print("done", len([getattr(app, sys.argv[1])(*row) for row in rows]))
"""


def own_prompt_rows(programs: Path, folder: Path, server: Server) -> Iterator[list[str]]:
    """Yield each command's seconds, and its ratio to the one that it is measured against."""
    print("Timing a template and an app", file=sys.stderr)
    _write_project(folder)
    passed = f" {RIGHT.right_answers(SIZE) + 1} passed"

    def pytest(name: str, *flags: str, calls: int = 0) -> Command:
        return Command([programs / "pytest", f"--prompt-set={name}", *flags], folder, passed, calls)

    def script(function: str) -> Command:
        return Command([programs / "python", "script.py", function], folder, f"done {SIZE}")

    record = "--mothman-record=missing", f"--mothman-concurrency={MOST_IN_FLIGHT}"
    # The app makes no call of its own, which shows that it sends what the template does.
    for name, calls in {"paper": SIZE, "template": SIZE, "app": 0, "stubbed": 0}.items():
        pytest(name, *record, "--snapshot-update", calls=calls).timed(server)
    commands = {
        name: pytest(name, "--mothman-ci") for name in ("paper", "template", "app", "stubbed")
    }
    commands |= {"no HTTP": script("ask"), "no SDK": script("stubbed")}
    seconds = {name: each.seconds for name, each in medians(commands, server, ROUNDS).items()}
    for title, name, against, other in (
        ("A template", "template", "the paper's prompt", "paper"),
        ("An app", "app", "the same pytest run, with the SDK's call stubbed out", "stubbed"),
        ("An app", "app", "a plain script, with the SDK's HTTP stubbed out", "no HTTP"),
        ("An app", "app", "a plain script, with the SDK's call stubbed out", "no SDK"),
    ):
        ratio = f"{seconds[name] / seconds[other]:.2f}\N{MULTIPLICATION SIGN}"
        yield [title, f"{seconds[name]:.2f}", against, f"{seconds[other]:.2f}", ratio]


def _write_project(folder: Path) -> None:
    cases, paper = RIGHT.cases(SIZE), REPOSITORY / f"prompt_sets/{PROMPT_SET}.yaml"
    prompt_set = load_prompt_set(paper)
    (folder / "prompt_sets").mkdir(parents=True)
    shutil.copy(paper, folder / "prompt_sets/paper.yaml")
    write_cases(cases, folder / "cases.yaml")
    messages = [
        {"role": "system", "content": prompt_set.system},
        {"role": "user", "content": prompt_set.preamble + _QUESTION},
    ]
    replies = {case.question: reply_to(case.question.encode()) for case in cases}
    files = {
        "pyproject.toml": '[tool.mothman]\nmodel = "scripted"\ncases = "cases.yaml"\n',
        "prompt_sets/template.json": json.dumps({"messages": messages}),
        "prompt_sets/app.yaml": "call: app:ask",
        "prompt_sets/stubbed.yaml": "call: app:stubbed",
        "texts.json": json.dumps([prompt_set.system, prompt_set.preamble, replies]),
        "rows.json": json.dumps([(case.question, case.choices) for case in cases]),
        "app.py": _APP,
        "script.py": _SCRIPT,
    }
    for name, text in files.items():
        (folder / name).write_text(text, "utf-8")
