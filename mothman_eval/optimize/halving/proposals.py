"""Propose a round's candidates, the most promising first.

- `examples` keeps most of the present examples, and adds some from the weak spots, and some like
  the failures.
- `balanced` is a new set, with up to four from the weak spots, and the rest evenly by label.
  Questions that name their own label come last, since they teach the model to copy.
- `random` is a new set drawn at random, and `bare` has no examples.
- `replies` has the model's own right replies, where those hold reasoning or other fields.
- `reasoning`, for the paper's prompt, has failed questions, with reasoning against the choice that
  fooled the model.
- `instruction` is rewritten from three failures, and `both` joins that with a `balanced` set.

An example's reply is the expected answer, in the form that most right replies have, and never a
judge's rubric. A set has 8 examples, or two for each label up to 32, and fewer if they would pass
about 8,000 characters. A round has 2 to 12 candidates, and takes up to 720 answers.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import chain, cycle, islice
from typing import Any

from mothman_eval.core import Item, Result, digest
from mothman_eval.errors import listed, pluralize
from mothman_eval.optimize.editing import Editable, Written, edited, example_for, examples_in, id_of
from mothman_eval.optimize.examples import NEW_EXAMPLES, add_examples
from mothman_eval.optimize.halving.picking import Picker, in_place_of, in_turns
from mothman_eval.optimize.halving.reflection import rewritten
from mothman_eval.optimize.halving.replies import ReplyForm
from mothman_eval.optimize.history import Candidate, CandidateKind, History
from mothman_eval.optimize.split import cases_in, class_of, example_of
from mothman_eval.optimize.writer import ATTEMPTS, Writer
from mothman_eval.tasks.paper import PromptSet

FAILURES_SHOWN = 3
MOST_INSTRUCTIONS = 4
_SWAPPED_SHARE = 0.25


@dataclass
class Proposals:
    history: History
    picker: Picker
    editable: Editable
    most_examples: int
    seed: int
    writer: Writer | None
    writer_calls: int
    """The most that the writer may make."""
    _draws: int = 0
    _instructions: list[str] = field(default_factory=list)

    def candidates(self, wanted: int) -> list[Candidate]:
        """Make up to so many distinct candidates. Each is made only once it has a place."""
        found: list[Candidate] = []
        tried = {each.digest for each in self.history.tried}
        for propose in islice(self._plan(), 4 * wanted):
            if len(found) == wanted:
                break
            if (candidate := propose()) and candidate.prompt_set.digest not in tried:
                tried.add(candidate.prompt_set.digest)
                count = 1 + sum(each.kind == candidate.kind for each in found)
                name = f"{candidate.prompt_set.name}{count if count > 1 else ''}"
                found.append(
                    replace(candidate, prompt_set=replace(candidate.prompt_set, name=name))
                )
        return found

    def _plan(self) -> Iterator[Callable[[], Candidate | None]]:
        if self.editable.examples_obstacle:
            return iter([self._instruction] * MOST_INSTRUCTIONS)
        if not self.most_examples:
            return iter([self._bare, *[self._instruction] * MOST_INSTRUCTIONS])
        has_kept_examples = bool(self._from_pool)
        # A first set is a draw, and later ones mostly vary the best so far.
        usual = self._examples if has_kept_examples else self._balanced
        first = [self._examples, self._balanced, self._replies, self._instruction, self._reasoning]
        others = [self._bare, usual, usual, self._both, self._balanced]
        return chain(first, others, cycle([usual, self._random, usual, self._balanced]))

    def _examples(self) -> Candidate | None:
        """Keep the present examples as far as there is room, and add some like the failures."""
        picker, seed, old = self.picker, self._next_seed(), self._from_pool
        present = examples_in(self._current)
        theirs = [each for each in present if id_of(each) not in self._pool]
        room = max(self.most_examples - len(theirs), min(NEW_EXAMPLES, self.most_examples))
        theirs = theirs[max(len(theirs) + room - self.most_examples, 0) :]
        shuffled = sorted(old, key=lambda case: digest([*seed, case.id]))
        leaving = {case.id for case in shuffled[: round(_SWAPPED_SHARE * len(old))]}
        staying, likeness = {c.id for c in old} - leaving, picker.like_the_failures(*seed)

        def rank(case: Item) -> object:
            is_fit = self._reply(case) is not None
            return not is_fit, case.id not in staying, case.id in leaving, likeness(case)

        picked = picker.pick(room, rank, self._weak_slots(max(room // 2, NEW_EXAMPLES)))
        cases = [c for c in in_place_of(old, picked) if self._reply(c) is not None]
        if not (new := [case for case in cases if case not in old]):
            return None
        written = {id_of(each): each for each in present}
        examples = [*theirs, *(written.get(c.id) or self._example(c) for c in cases)]
        gone = len(present) + len(new) - len(examples)
        reason = f"Adds {pluralize(len(new), 'example')} like the failures{self._weak_share(new)}"
        reason += f", and drops {gone}." if gone else "."
        return self._candidate("examples", reason, examples=examples)

    def _balanced(self) -> Candidate | None:
        cases = self._balanced_cases()
        return self._new_set("balanced", cases, self._spread_of(cases) + self._weak_share(cases))

    def _random(self) -> Candidate | None:
        cases = self.picker.at_random(self.most_examples, *self._next_seed())
        return self._new_set("random", cases, ", drawn at random")

    def _replies(self) -> Candidate | None:
        own, picker = self._form.own, self.picker
        if not self._form.are_own_worth_showing:
            return None
        likeness = picker.like_the_failures(*self._next_seed())
        ranked = [c for c in picker.ranked(likeness) if c.id in own]
        if not (cases := in_turns(ranked[: self.most_examples])):
            return None
        examples = [example_for(self._current, case, own[case.id]) for case in cases]
        reason = f"Shows {pluralize(len(cases), 'example')} with the model's own right replies."
        return self._candidate("replies", reason, examples=examples)

    def _reasoning(self) -> Candidate | None:
        current = self._current
        fooled = [each for each in self._failures if each.status == "wrong"]
        fooled = fooled[: min(NEW_EXAMPLES, self.most_examples)]
        if not (current.is_papers and fooled and (writer := self._writer_for(len(fooled)))):
            return None
        texts = writer.reasoning(fooled, "refuting", current.first_label)
        new = [example_of(r.case, text) for r, text in zip(fooled, texts, strict=True) if text]
        if not new:
            return None
        examples = add_examples(current.examples, new, ())[-self.most_examples :]
        names = listed([each.id for each in new])
        reason = f"Adds {names}, with reasoning against each choice that fooled it."
        return self._candidate("reasoning", reason, examples=examples)

    def _bare(self) -> Candidate | None:
        if self._from_pool or not self._current.example_count:
            return None
        return self._candidate("bare", "Drops all examples.", examples=[])

    def _instruction(self) -> Candidate | None:
        start = FAILURES_SHOWN * len(self._instructions)
        shown = self._failures[start : start + FAILURES_SHOWN]
        if self.editable.instruction_obstacle or not (shown and (writer := self._writer_for(1))):
            return None
        weak = self.picker.weak[0].name if self.picker.weak else ""
        self._instructions.append(text := rewritten(writer, self._current, shown, weak))
        names = listed([each.case.id for each in shown])
        reason = f"Rewrites the instruction from the failed replies to {names}."
        return self._candidate("instruction", reason, instruction=text) if text else None

    def _both(self) -> Candidate | None:
        if not (text := next(filter(None, self._instructions), "")):
            return None
        cases = self._balanced_cases()
        return self._new_set("both", cases, ", under the rewritten instruction", text)

    def _balanced_cases(self) -> list[Item]:
        seed = self._next_seed()
        picked = self.picker.pick(
            self.most_examples, self.picker.hard(*seed), self._weak_slots(NEW_EXAMPLES)
        )
        return in_turns(picked, *seed)

    def _new_set(
        self, kind: CandidateKind, cases: Sequence[Item], how: str, instruction: str | None = None
    ) -> Candidate | None:
        if not (cases and self._form.can_be_written):
            return None
        examples = list(map(self._example, cases))
        return self._candidate(
            kind, f"Shows {pluralize(len(cases), 'new example')}{how}.", instruction, examples
        )

    def _candidate(
        self,
        kind: CandidateKind,
        reason: str,
        instruction: str | None = None,
        examples: Sequence[Written] | None = None,
    ) -> Candidate:
        number = len(self.history.rounds) + 1
        name = f"round-{number}-{kind}"
        description = f"From {self.history.start.name}, in round {number}. {reason}"
        return Candidate(
            kind, reason, edited(self._current, name, description, instruction, examples)
        )

    def _reply(self, case: Item) -> str | None:
        return self._form.of(case) if self._form.can_be_written else self._form.own.get(case.id)

    def _example(self, case: Item) -> Written:
        return example_for(self._current, case, self._reply(case) or "")

    def _weak_slots(self, wanted: int) -> int:
        """Leave half of a set to the rest, and one example to each label if they all fit."""
        most, classes = self.most_examples, len(set(map(class_of, self._pool.values())))
        spare = most - classes + 1 if classes <= most else most
        return min(wanted, max(most // 2, 1), spare)

    def _weak_share(self, cases: Sequence[Item]) -> str:
        count = self.picker.count_weak(cases)
        return f", {count} of them where {self.picker.weak[0].name}" if count else ""

    @staticmethod
    def _spread_of(cases: Sequence[Item]) -> str:
        classes = len(set(map(class_of, cases)))
        return f", spread over {classes} labels" if classes > 1 else ""

    def _writer_for(self, texts: int) -> Writer | None:
        """Return the writer, if it is still of use and its calls cover every attempt."""
        if not self.writer or self.writer.has_failed or self.writer_calls < texts * ATTEMPTS:
            return None
        self.writer_calls -= texts * ATTEMPTS
        return self.writer

    def _next_seed(self) -> tuple[int, ...]:
        self._draws += 1
        return self.seed, len(self.history.rounds), self._draws

    @property
    def _current(self) -> PromptSet:
        return self.history.current

    @cached_property
    def _form(self) -> ReplyForm:
        return ReplyForm(self._current, self.picker.results)

    @cached_property
    def _pool(self) -> dict[str, Item]:
        return {case.id: case for case in cases_in(self.picker.pool)}

    @cached_property
    def _from_pool(self) -> list[Item]:
        """The cases that the current prompt set shows."""
        ids = map(id_of, examples_in(self._current))
        return [self._pool[each] for each in ids if each in self._pool]

    @cached_property
    def _failures(self) -> list[Result[Any]]:
        """The pool's failed questions, the most typical first. The writer may see no others."""
        failed = {r.case.id: r for r in self.picker.results if r.status != "correct"}
        ranked = self.picker.ranked(self.picker.like_the_failures(*self._next_seed()))
        return [failed[c.id] for c in ranked if c.id in failed]
