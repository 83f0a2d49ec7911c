"""The names of the generated tests. The xdist controller knows tests by nothing else."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from mothman_eval.errors import MothmanError, did_you_mean
from mothman_eval.plugin.arguments import SUITE as SUITE
from mothman_eval.render.terminal import for_output
from mothman_eval.workflows.evaluate import Evaluation, Question

GATE = "test_gate"


def set_name(evaluation: Evaluation) -> str:
    return _escaped(evaluation.name)


def question_name(question: Question) -> str:
    return f"test_question[{_escaped(question[0].case.id)}]"


def gate_id(prompt_set: str) -> str:
    return f"{SUITE}::{_escaped(prompt_set)}::{GATE}"


def names_of(node_id: str) -> set[str]:
    """The arguments that select this test: its id, its id without the case, and its parents'."""
    if node_id.endswith(f"::{GATE}"):
        return {node_id, node_id.removesuffix(f"::{GATE}")}
    parent = node_id.partition("::test_question[")[0]
    return {node_id, f"{parent}::test_question", parent}


def check_named(named: Iterable[str], evaluations: Sequence[Evaluation]) -> None:
    """Refuse an argument that selects no test. Another shard's or sample's tests count."""
    whole = [replace(each, sample=None, shard=None) for each in evaluations]
    ids = [*questions_by_id(whole), *(gate_id(each.name) for each in whole)]
    known = set().union(*map(names_of, ids))
    for argument in named:
        if argument not in known:
            hint = did_you_mean(argument, sorted(known))
            raise MothmanError(
                f"There is no test {argument}.{hint or ' --collect-only lists them.'}"
            )


def questions_by_id(evaluations: Iterable[Evaluation]) -> dict[str, Question]:
    return {
        f"{SUITE}::{set_name(evaluation)}::{question_name(question)}": question
        for evaluation in evaluations
        for question in evaluation.questions
    }


def _escaped(text: str) -> str:
    return for_output(text.replace("\\", "\\\\"))
