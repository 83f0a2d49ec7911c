"""What a run of the loop has done so far. A finished round is a fact, and is never run again."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any, Literal

from mothman_eval.core.prompt_set import PromptSet

Kind = Literal["examples", "reasoning", "instruction", "edit"]
Outcome = Literal["kept", "dropped", "unproven"]

# The loop stops after so many rounds in a row that keep nothing.
PATIENCE = 3


@dataclass(frozen=True)
class Candidate:
    kind: Kind
    reason: str
    prompt_set: PromptSet


@dataclass(frozen=True)
class Trial:
    """A candidate, and Overall without and with it on the development groups that it reached."""

    candidate: Candidate
    outcome: Outcome
    groups: int = 0
    before: float | None = None
    after: float | None = None
    p: float | None = None

    @property
    def change(self) -> float | None:
        return None if self.before is None or self.after is None else self.after - self.before


@dataclass(frozen=True)
class Weakness:
    partition: str
    part: str
    right: int
    answers: int
    is_beyond_noise: bool
    is_new: bool
    is_surveyed: bool

    @property
    def name(self) -> str:
        return f"the {self.partition} is {self.part}"


@dataclass(frozen=True)
class Round:
    before: PromptSet
    trials: tuple[Trial, ...]
    spent: int
    """All calls up to its end."""
    weakness: Weakness | None = None
    notes: tuple[str, ...] = ()
    advice: str = ""
    """A digest of the writer and of what people said. Other advice is worth another try."""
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
    """What must stay the same for the run to go on."""
    start: PromptSet
    rounds: tuple[Round, ...] = ()
    calls: tuple[str, ...] = ()
    asked: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    """The training questions that each prompt set has answered, by its digest."""
    tested: tuple[str, ...] = ()
    """A digest for each test that was begun, of its winner and its questions."""
    step: str = ""
    """A digest of what decides the calls of the round under way."""
    step_calls: tuple[str, ...] = ()
    """Those that it has begun. The same round makes them again, and any other finds them spent."""
    files: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    """For each prompt set that a person can edit, the digests that are no edit."""

    def with_files(self, files: Mapping[str, tuple[str, ...]]) -> "History":
        return replace(self, files={**self.files, **files})

    @property
    def current(self) -> PromptSet:
        return self.rounds[-1].after if self.rounds else self.start

    @property
    def held(self) -> list[PromptSet]:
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
    def fruitless(self) -> tuple[Round, ...]:
        """The rounds since the prompt set last changed."""
        changes = [number for number, each in enumerate(self.rounds, 1) if each.kept]
        return self.rounds[max(changes, default=0) :]
