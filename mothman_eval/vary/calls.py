"""The calls of `data vary`: to the writer, and to a solver that sees only the variant."""

import sys
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from mothman_eval.config import Settings
from mothman_eval.core import Dataset, Item, Result, Score, Setup
from mothman_eval.errors import NOT_RECORDED, CallsFailed, MothmanError, pluralize
from mothman_eval.project import configured_cassettes, scorer_of
from mothman_eval.project.evaluations import backend_for, evaluation_of
from mothman_eval.recording import CallBudget, Replies
from mothman_eval.runner import Evaluation
from mothman_eval.scorers import CHOICE, JUDGE
from mothman_eval.tasks.paper import PromptSet
from mothman_eval.vary.writer import WRITER_TASK

# Cassettes are found by a hash of these texts.
_BRIEFLY = "Answer the question below. Reply with the answer alone."
_INSTRUCTIONS = {
    CHOICE: 'Answer the question below. Give your reason in a sentence or two, and end with "The '
    'answer is" and the letter of your choice.',
    "label": "Give the class of the text below. Reply with one of these, and nothing else: ",
    "number": 'Solve the problem below. Work it out briefly, and end with "The answer is" and the '
    "number.",
    "text": _BRIEFLY,
    "contains": _BRIEFLY,
    JUDGE: "Answer the question below, in two sentences at most.",
}


class Calls:
    def __init__(self, cases: Dataset[Any], solver: PromptSet | None, settings: Settings) -> None:
        """Set both up, so that a fault shows before any call is paid for."""
        once = replace(settings, repeats=1, shuffle=None, slices=(), max_drop={}, fail_under={})
        self._solver = evaluation_of(solver or _plain_solver(cases), cases, once)
        self._writer = settings.for_writer
        self._replies, self._budget = (
            Replies(configured_cassettes(settings)),
            CallBudget.of(settings),
        )
        self.writer_model, self.solver_model = self._writer.model, self._solver.setup.model
        self.per_variant = 3 if self._solver.judge else 2

    def write(self, prompts: Sequence[Item]) -> Sequence[Result[Any]]:
        setup = Setup(WRITER_TASK, self.writer_model, self._writer.request_parameters)
        writer = Evaluation(setup, Dataset("prompts", tuple(prompts)), lambda *_: Score())
        return self._results(writer, self._writer, "writing")

    def solve(self, variants: Sequence[Item]) -> Sequence[Result[Any]]:
        solver = replace(self._solver, dataset=Dataset("variants", tuple(variants)), part=None)
        return self._results(solver, solver.settings, "solving")

    def _results(self, step: Evaluation, settings: Settings, purpose: str) -> Sequence[Result[Any]]:
        backend = backend_for(replace(settings, batch=False), purpose, self._budget, sys.stderr)
        results = step.run(self._replies, backend).results
        if failed := [each for each in results if each.error]:
            why = str(failed[0].error).rstrip(".")
            hint = (
                "Leave out --record none." if why == NOT_RECORDED else "The same command goes on."
            )
            raise CallsFailed(
                f"{purpose}: {pluralize(len(failed), 'variant')} had no reply, such as "
                f"{failed[0].case.id}: {why}. No file was written. {hint}"
            )
        return results


def _plain_solver(cases: Dataset[Any]) -> PromptSet:
    if (scorer := scorer_of(cases)) not in _INSTRUCTIONS:
        raise MothmanError(
            f"With the scorer {scorer}, only your own prompt says what an answer looks like. "
            "Name it with --prompt-set, to solve the variants with."
        )
    labels = ", ".join(getattr(cases.cases[0], "labels", ()))
    return PromptSet("vary-solver", instruction=_INSTRUCTIONS[scorer] + labels, first_label="A")
