"""The record of a run of the loop, and its file. A finished round is never run again."""

import json
from collections.abc import Callable, Mapping
from dataclasses import asdict, dataclass, field, replace
from pathlib import Path
from typing import Any, Literal

import msgspec

from mothman_eval.analyze.traits import Trait
from mothman_eval.core import digest
from mothman_eval.errors import MothmanError
from mothman_eval.files import read_text
from mothman_eval.optimize.usage import Usage
from mothman_eval.storage import display_path, write_atomically
from mothman_eval.tasks.paper import PromptSet
from mothman_eval.tasks.template import Template
from mothman_eval.tasks.template_edit import parse_template, source_in

CandidateKind = Literal[
    "examples", "balanced", "random", "replies", "reasoning", "bare", "instruction", "both", "edit"
]
Outcome = Literal["kept", "dropped", "unproven"]
# The loop stops after this many rounds in a row that keep nothing.
PATIENCE = 3
HISTORY_FORMAT = 2
HALVING, STEPWISE = SEARCHES = ("halving", "stepwise")


@dataclass(frozen=True)
class Candidate:
    kind: CandidateKind
    reason: str
    prompt_set: PromptSet


@dataclass(frozen=True)
class Trial:
    """A candidate's result: Overall before and with it, on the groups that both have answered."""

    candidate: Candidate
    outcome: Outcome
    groups: int = 0
    before: float | None = None
    after: float | None = None
    p: float | None = None
    reached: int = 0
    """The groups that it answered, which are more if the other had already lost."""
    score: float | None = None
    """Overall on those."""

    @property
    def change(self) -> float | None:
        return None if self.before is None or self.after is None else self.after - self.before


@dataclass(frozen=True)
class Weakness:
    """The weakest part of one partition of the training questions, which a round targets."""

    partition: str
    part: str
    right: int
    answers: int
    is_beyond_noise: bool
    is_new: bool
    is_surveyed: bool

    @property
    def name(self) -> str:
        return Trait(self.partition, self.part).name


@dataclass(frozen=True)
class Round:
    before: PromptSet
    trials: tuple[Trial, ...]
    spent: int
    """The number of calls from the start of the run to the end of this round."""
    weakness: Weakness | None = None
    notes: tuple[str, ...] = ()
    advice: str = ""
    """A digest of the writer and the guidance. If it changes, a stuck run may try again."""
    writer_failed: bool = False
    edited_file: str = ""
    budget: int = 0

    @property
    def kept(self) -> Trial | None:
        return next((trial for trial in self.trials if trial.outcome == "kept"), None)

    @property
    def after(self) -> PromptSet:
        return self.kept.candidate.prompt_set if self.kept else self.before


@dataclass(frozen=True)
class History:
    basis: Mapping[str, Any]
    """The settings that must stay the same for the run to resume."""
    start: PromptSet
    rounds: tuple[Round, ...] = ()
    calls: tuple[str, ...] = ()
    asked: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    """The training questions that each prompt set has answered, by its digest."""
    tested: tuple[str, ...] = ()
    """For each test that was begun, a digest of its winner and its questions."""
    step: str = ""
    """A digest of the inputs that decide the calls of the round in progress."""
    step_calls: tuple[str, ...] = ()
    """Calls begun in this step. Resuming repeats them, and any other step counts them as spent."""
    files: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    """For each file that a person can edit, the digests that do not count as an edit."""
    search: str = STEPWISE
    start_digest: str = ""
    """As it was at first. A template's changes with the files that it names."""
    held_out: tuple[str, ...] = ()
    """The ids of the test questions, where they were split off the one table."""
    usage: Mapping[str, Usage] = field(default_factory=dict)
    """By role. Format 1 has none."""
    unmetered: tuple[str, ...] = ()
    """The calls that `usage` lacks, since their step was given up."""

    def with_files(self, files: Mapping[str, tuple[str, ...]]) -> "History":
        return replace(self, files={**self.files, **files})

    def with_each_prompt_set(self, change: Callable[[PromptSet], PromptSet]) -> "History":
        def changed(trial: Trial) -> Trial:
            prompt_set = change(trial.candidate.prompt_set)
            return replace(trial, candidate=replace(trial.candidate, prompt_set=prompt_set))

        rounds = (
            replace(each, before=change(each.before), trials=tuple(map(changed, each.trials)))
            for each in self.rounds
        )
        return replace(self, start=change(self.start), rounds=tuple(rounds))

    @property
    def current(self) -> PromptSet:
        return self.rounds[-1].after if self.rounds else self.start

    @property
    def versions(self) -> list[PromptSet]:
        """The start, and the prompt set after each round."""
        return [self.start, *(each.after for each in self.rounds)]

    @property
    def tried(self) -> list[PromptSet]:
        trials = (trial for each in self.rounds for trial in each.trials)
        return [self.start, *(trial.candidate.prompt_set for trial in trials)]

    @property
    def since_edit(self) -> tuple[Round, ...]:
        edits = [number for number, each in enumerate(self.rounds, 1) if each.edited_file]
        return self.rounds[max(edits, default=0) :]

    @property
    def since_change(self) -> tuple[Round, ...]:
        """The rounds since the prompt set last changed."""
        changes = [number for number, each in enumerate(self.rounds, 1) if each.kept]
        return self.rounds[max(changes, default=0) :]


def save_history(history: History, path: Path) -> None:
    def stored(each: PromptSet) -> PromptSet:
        if not isinstance(each, Template):
            return each
        return PromptSet(each.name, source=source_in(each, path.parent))

    body = asdict(history.with_each_prompt_set(stored))
    data = {"format": HISTORY_FORMAT, "checksum": digest(body), "history": body}
    write_atomically(path, json.dumps(data, indent=2, ensure_ascii=False) + "\n")


def load_history(path: Path) -> History:
    def restored(each: PromptSet) -> PromptSet:
        place = f"{each.name} in {display_path(path)}"
        return parse_template(each.source, each.name, place, path.parent) if each.source else each

    try:
        data = json.loads(read_text(path))
        if data["format"] > HISTORY_FORMAT:
            raise MothmanError(f"{display_path(path)} has a newer format. Upgrade mothman-eval.")
        if data["checksum"] != digest(data["history"]):
            raise ValueError
        return msgspec.convert(data["history"], History).with_each_prompt_set(restored)
    except (msgspec.ValidationError, ValueError, LookupError, TypeError, RecursionError) as error:
        raise MothmanError(
            f"{display_path(path)} is damaged or has been edited. Restore it, or start again with "
            "another --out. Recorded replies are not paid for twice."
        ) from error
