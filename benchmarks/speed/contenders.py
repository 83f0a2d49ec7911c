"""Each tool's environment, its working folder and its commands."""

import shutil
import subprocess
import sys
from pathlib import Path

from speed.timing import MOST_IN_FLIGHT, Command
from speed.workload import PROMPT_SET, REPOSITORY, RIGHT, WRONG, Mix, write_cases, write_questions

PEERS = {
    name: Path(__file__).with_name("peers") / f"{name.replace('-', '_')}_peer"
    for name in ("pydantic-evals", "pytest-evals", "inspect-ai", "lm-eval")
}

_ENVIRONMENTS = REPOSITORY / ".bench"


class Floor:
    """Empty tests, with all our dependencies installed and mothman-eval not."""

    def __init__(self, scratch: Path) -> None:
        self._scratch = scratch
        self._bin = _environment("floor", REPOSITORY)
        _pip(self._bin, "uninstall", "--yes", "mothman-eval")

    def tests(self, count: int) -> Command:
        return _empty_tests(self._bin, _folder(self._scratch / f"floor-{count}"), count)


class Mothman:
    """Installed from a wheel, as a user has it."""

    def __init__(self, scratch: Path) -> None:
        self._scratch = scratch
        self._bin = _environment("mothman-eval", REPOSITORY)

    @property
    def programs(self) -> Path:
        return self._bin

    def record(self, count: int) -> Command:
        folder = _folder(self._scratch / f"mothman-{count}")
        (folder / "pyproject.toml").write_text('[tool.mothman]\nmodel = "scripted"\n')
        shutil.copytree(REPOSITORY / "prompt_sets", folder / "prompt_sets")
        (folder / "cases").mkdir()
        return self.accept(count, RIGHT)

    def accept(self, count: int, mix: Mix) -> Command:
        """Records what the project lacks, and writes the baseline."""
        write_cases(mix.cases(count), self._scratch / f"mothman-{count}/cases/{mix.name}.yaml")
        flags = "--mothman-record=missing", f"--mothman-concurrency={MOST_IN_FLIGHT}"
        calls = 0 if mix is WRONG else count
        return self._pytest(count, mix, *flags, "--snapshot-update", calls=calls)

    def replay(self, count: int, mix: Mix) -> Command:
        return self._pytest(count, mix, "--mothman-gate=drop")

    def other_tests(self) -> Command:
        return _empty_tests(self._bin, _folder(self._scratch / "other-tests"), 1)

    def help(self) -> Command:
        return Command([self._bin / "mothman", "--help"], self._scratch, "commands")

    def _pytest(self, count: int, mix: Mix, *flags: str, calls: int = 0) -> Command:
        chosen = f"--prompt-set={PROMPT_SET}", f"--mothman-cases={mix.name}"
        passed = mix.right_answers(count) + 1  # with the gate
        folder = self._scratch / f"mothman-{count}"
        return Command([self._bin / "pytest", *chosen, *flags], folder, f" {passed} passed", calls)


class Peer:
    def __init__(self, name: str, scratch: Path) -> None:
        self._scratch = scratch / name
        python = _environment(name, "-r", PEERS[name] / "requirements.txt") / "python"
        self._script = python, PEERS[name] / "run.py"

    def record(self, count: int) -> Command:
        folder = _folder(self._scratch / str(count))
        write_questions(RIGHT.cases(count), folder / "questions.jsonl")
        return self._run("record", count, calls=count)

    def replay(self, count: int) -> Command:
        return self._run("replay", count, calls=0)

    def _run(self, mode: str, count: int, calls: int) -> Command:
        prints = f"correct: {RIGHT.right_answers(count)}\n"
        return Command([*self._script, mode], self._scratch / str(count), prints, calls)


def _empty_tests(bin_folder: Path, folder: Path, count: int) -> Command:
    (folder / "pyproject.toml").touch()
    test = f"import pytest\n@pytest.mark.parametrize('n', range({count}))\ndef test_it(n): pass\n"
    (folder / "test_empty.py").write_text(test)
    return Command([bin_folder / "pytest"], folder, f" {count} passed")


def _folder(path: Path) -> Path:
    """Empty, so that a recording finds no cache."""
    shutil.rmtree(path, ignore_errors=True)
    path.mkdir(parents=True)
    return path


def _environment(name: str, *packages: str | Path) -> Path:
    print(f"Installing {name}", file=sys.stderr)
    bin_folder = _ENVIRONMENTS / name / "bin"
    if not (bin_folder / "pip").exists():
        subprocess.run([sys.executable, "-m", "venv", bin_folder.parent], check=True)
    _pip(bin_folder, "install", *packages)
    return bin_folder


def _pip(bin_folder: Path, *arguments: str | Path) -> None:
    done = subprocess.run([bin_folder / "pip", *arguments], capture_output=True, text=True)
    if done.returncode:
        sys.exit(done.stderr)
