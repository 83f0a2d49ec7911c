"""A user's project in a scratch folder, with the commands that they would type there."""

import json
import os
import re
import shutil
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path
from xml.etree import ElementTree

import yaml

from support import REPOSITORY
from support.in_process import run_in_process
from support.runs import CHOICES, RIGHT
from support.server import as_labelled, asked

IDS = [f"Q{group}{variant}" for group in range(1, 5) for variant in ("", "_SR", "_CR")]


def case(case_id, **changes):
    choices = list(CHOICES)
    return {"id": case_id, "question": f"{case_id}?", "choices": choices, "label": 1} | changes


def answering(replies):
    """A script that is right about every question but those given, by id."""
    return lambda body: as_labelled(body, replies.get(asked(body).rstrip("?"), RIGHT))


def schema_flag(*fields):
    schema = {"type": "object", "properties": {name: {"type": "string"} for name in fields}}
    value = {"type": "json_schema", "json_schema": {"name": "reply", "schema": schema}}
    return f"--mothman-param=response_format={json.dumps(value)}"


def unwrapped(text):
    """Undo the wrapping of prose: an indented line whose first word did not fit on the last."""
    lines, last = [], ""
    for line in text.split("\n"):
        start = lines[-1] if lines else ""
        deeper = len(line) - len(line.lstrip()) - (len(start) - len(start.lstrip()))
        did_not_fit = len(f"{last} {line.lstrip().partition(' ')[0]}") > 100
        is_own_line = re.match(r" *(before:|after:|Reply:|\S*(pytest|mothman) )", line)
        if deeper in (2, 8) and did_not_fit and not is_own_line:
            lines[-1] += f" {line.lstrip()}"
        else:
            lines.append(line)
        last = line
    return "\n".join(lines)


@dataclass
class Outcome:
    status: int
    stdout: str
    stderr: str

    @property
    def text(self):
        """All the output, with each sentence on one line."""
        return unwrapped(self.stdout + self.stderr)

    def row(self, name):
        """The cells of the first table row with this name."""
        line = next(each for each in self.stdout.splitlines() if each.startswith(f"{name}  "))
        return line.removeprefix(name).split()

    def cell(self, name, header="Overall"):
        """One cell of the first table row with this name, or None if there is no such column."""
        lines = self.stdout.splitlines()
        row = next(n for n, each in enumerate(lines) if each.startswith(f"{name}  "))
        rule = max(n for n in range(row) if lines[n].startswith("---"))
        headers = re.split(r"  +", lines[rule - 1])[1:]
        return dict(zip(headers, self.row(name), strict=True)).get(header)


def _without_traceback(outcome):
    """Only the user's own exception may have a traceback, and none of our frames is in it."""
    ours = re.sub(r"(?:raised an exception|Importing \S+ failed).*\n\W*Traceback", "", outcome.text)
    assert "Traceback" not in ours, outcome.text
    assert not re.search(r'File ".*mothman_eval', outcome.text), outcome.text
    return outcome


class Project:
    def __init__(self, folder, server, real_processes=False):
        self.folder = folder
        self.server = server
        self.real_processes = real_processes
        foreign = (
            "OPENAI_",
            "PYTEST_",
            "GITHUB_",
            "GIT_",
            "MAKE",
            "ARGS",
            "PYTHONDONTWRITEBYTECODE",
            "SSL_CERT_",
        )
        self.env = {key: value for key, value in os.environ.items() if not key.startswith(foreign)}
        # Even a faulty run can then reach nothing but our own server.
        self.env |= {"OPENAI_BASE_URL": server.url, "NO_PROXY": "127.0.0.1"}
        # Two plugins that are slow to start. The tests of installing leave them on.
        self.env["PYTEST_ADDOPTS"] = "-p no:anyio -p no:hypothesispytest"
        # No certificate is needed, and every new client would parse the machine's whole bundle.
        self.env["SSL_CERT_DIR"] = str(folder)

    def set_up(self):
        self.write("pyproject.toml", '[tool.mothman]\ncases = "quiz"\nmodel = "scripted"\n')
        self.write("cases/quiz.yaml", [case(case_id) for case_id in IDS])
        self.write("prompt_sets/mine.yaml", {"instruction": "Pick the best choice."})
        self.server.script = answering({})
        return self

    def write(self, name, content):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        text = content if isinstance(content, str) else yaml.dump(content, Dumper=yaml.CSafeDumper)
        path.write_text(text, "utf-8")
        return path

    def save(self, *runs):
        """Each as NAME.json, and returns those names."""
        from mothman_eval.project.run_file import save_run  # see in_process._mothman

        for run in runs:
            save_run(run, self.folder / f"{run.name}.json")
        return [f"{run.name}.json" for run in runs]

    def read_text(self, name):
        return (self.folder / name).read_text("utf-8")

    def read_json(self, name):
        return json.loads(self.read_text(name))

    def files(self, name):
        found = sorted(path for path in (self.folder / name).rglob("*") if path.is_file())
        return {path: path.read_bytes() for path in found}

    def cassettes(self):
        return sorted((self.folder / "cassettes").rglob("*.yaml"))

    def junit(self, name="junit.xml"):
        """Each test's name, with the kinds of its children: skipped, error or failure."""
        tests = ElementTree.parse(self.folder / name).iter("testcase")
        return {test.get("name"): [child.tag for child in test] for test in tests}

    def start(self, program, *arguments, **options):
        return subprocess.Popen(
            [Path(sys.executable).parent / program, *map(str, arguments)],
            cwd=self.folder,
            env=self.env,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            encoding="utf-8",
            **options,
        )

    def run(self, program, *arguments, typed=""):
        """Run a program in a real process."""
        with self.start(program, *arguments) as process:
            stdout, stderr = process.communicate(typed)
        return _without_traceback(Outcome(process.returncode, stdout, stderr))

    def call(self, program, *arguments, typed=""):
        """Run mothman or pytest in this process, unless the test is marked real_processes."""
        if self.real_processes:
            return self.run(program, *arguments, typed=typed)
        ended = run_in_process(program, map(str, arguments), self.folder, self.env, typed)
        return _without_traceback(Outcome(*ended))

    def shell(self, line, in_clone=False):
        """With this environment activated. In the clone, make takes it for .venv."""
        programs = Path(sys.executable).parent
        make = f'make() {{ command make -o .venv/.has-test BIN={programs} "$@"; }}; cd {REPOSITORY}'
        script = f"PATH={programs}:$PATH; {make if in_clone else ':'}; {line}"
        return self.run(shutil.which("sh"), "-c", script)

    def git(self, *arguments):
        settings = "user.name=Test", "user.email=test@example.invalid", "commit.gpgsign=false"
        flags = [flag for each in (*settings, "init.defaultBranch=main") for flag in ("-c", each)]
        outcome = self.run(shutil.which("git"), *flags, *arguments)
        assert outcome.status == 0, outcome.text
        return outcome.stdout.strip()

    def commit(self, subject):
        self.git("add", "--all")
        self.git("commit", "--allow-empty", "--message", subject)

    def mothman(self, *arguments, typed=""):
        return self.call("mothman", *arguments, typed=typed)

    def pytest(self, *arguments):
        return self.call("pytest", *arguments)

    def evaluate(self, *arguments):
        return self.pytest("--prompt-set=mine", *arguments)

    def record(self, *arguments):
        return self.evaluate("--mothman-record=missing", *arguments)

    def start_recording(self, *arguments, **options):
        flags = "--prompt-set=mine", "--mothman-record=missing"
        return self.start("pytest", *flags, *arguments, **options)

    def change_prompt(self):
        self.write("prompt_sets/mine.yaml", {"instruction": "Pick the likeliest choice."})
