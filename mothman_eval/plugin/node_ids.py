"""The names of the generated tests. The xdist controller knows tests by nothing else."""

from collections.abc import Iterable

from mothman_eval.plugin.arguments import SUITE as SUITE
from mothman_eval.render.terminal import for_output
from mothman_eval.workflows.evaluate import Evaluation, Question

GATE = "test_gate"


def set_name(evaluation: Evaluation) -> str:
    return _escaped(evaluation.name)


def question_name(question: Question) -> str:
    return f"test_question[{_escaped(question[0].case.id)}]"


def gate_id(evaluation: Evaluation) -> str:
    return f"{SUITE}::{set_name(evaluation)}::{GATE}"


def questions_by_id(evaluations: Iterable[Evaluation]) -> dict[str, Question]:
    return {
        f"{SUITE}::{set_name(evaluation)}::{question_name(question)}": question
        for evaluation in evaluations
        for question in evaluation.questions
    }


def _escaped(text: str) -> str:
    return for_output(text.replace("\\", "\\\\"))
