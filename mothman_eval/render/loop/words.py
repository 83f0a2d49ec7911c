"""The loop in words and cells, which the terminal and the page share."""

import shlex
from collections.abc import Iterator

from mothman_eval.analysis.conclusion import Conclusion, Plan
from mothman_eval.analysis.guidance import Guidance
from mothman_eval.analysis.partitions import POSITION
from mothman_eval.core.history import PATIENCE, History, Round, Trial
from mothman_eval.core.prompt_set import label_index
from mothman_eval.errors import listed
from mothman_eval.render.findings import diff_cells, p_text, signed
from mothman_eval.render.scores import percent
from mothman_eval.render.terminal import counted

TRIAL_HEADERS = ("Candidate", "Groups", "Before", "After", "Diff", "p", "Outcome")

_STOPS = {
    "paused": "Paused",
    "asked": "Stopped as asked",
    "budget": "Stopped at the budget",
    "stuck": f"Stopped, since {PATIENCE} rounds in a row kept nothing,",
}


def plan_lines(plan: Plan) -> Iterator[str]:
    split = plan.split
    yield (
        f"{split.train.name}: {counted(len(split.pool), 'group')} in the pool of examples, and "
        f"{len(split.development):,} for development."
    )
    if split.repeated:
        yield f"Left out, since the test set has them under other ids: {listed(split.repeated)}."
    spent = f"{plan.spent:,} are spent, " if plan.spent else ""
    yield (
        f"Planned calls: at most {plan.budget:,}. Of those, {spent}{plan.reserved:,} are reserved "
        f"for the test, and {plan.left:,} are left for rounds. The shortest round takes up to "
        f"{plan.fewest_for_a_round:,}."
    )


def guidance_lines(guidance: Guidance) -> Iterator[str]:
    if doubtful := len(guidance.doubtful):
        yield f"Kept out of new examples as doubtful: {counted(doubtful, 'question')}."
    if guidance.solved:
        yield f"Solved by people, so favoured where the model fails: {len(guidance.solved):,}."


def round_title(number: int, done: Round) -> str:
    if done.edited_file:
        return f"Round {number}: took the edit of {done.edited_file}"
    kept = f"kept the {done.kept.candidate.kind} candidate" if done.kept else "kept nothing"
    return f"Round {number}: {kept}"


def round_lines(done: Round, train: str) -> Iterator[str]:
    """`train` is the training set, as the user names it."""
    if weak := done.weakness:
        yield (
            f"{'New weak category' if weak.is_new else 'Weak category'}: {weak.name} "
            f"({weak.right} of {weak.answers} right, "
            f"{'beyond' if weak.is_beyond_noise else 'within'} noise)."
        )
        if weak.is_new and not weak.is_surveyed:
            condition = f"{weak.partition}={weak.part}"
            if weak.partition == POSITION:
                condition = f"position={label_index(weak.part, done.before.first_label)}"
            flags = shlex.join([f"--cases={train}", f"--partition={condition}"])
            yield f"Ask people about it, and return with --survey: mothman survey create {flags}"
    yield from done.notes
    if not done.trials:
        yield "It had nothing new to try."


def trial_cells(trial: Trial) -> list[str]:
    diff = "n/a" if trial.change is None else signed(trial.change)
    figures = percent(trial.before), percent(trial.after), diff, p_text(trial.p)
    return [trial.candidate.kind, str(trial.groups), *figures, trial.outcome]


def stop_line(conclusion: Conclusion) -> str:
    history = conclusion.history
    return (
        f"{_STOPS[conclusion.stop]} after {counted(len(history.rounds), 'round')} and "
        f"{len(history.calls):,} of {conclusion.budget:,} calls."
    )


def verdict(conclusion: Conclusion) -> str:
    history, test = conclusion.history, conclusion.test
    start, winner = history.start.name, history.current.name
    if conclusion.stop == "paused":
        return f"No gain is claimed before the test. For now, best.yaml is {winner}."
    if not test:
        return f"Nothing beat {start}, so best.yaml keeps it. There was no winner to test."
    cells = diff_cells(test.diffs.metrics["overall"])
    figures = f"Overall {cells.diff}, 95% interval {cells.interval}"
    if conclusion.is_gain:
        return f"The test set confirms a gain ({figures}). best.yaml is {winner}."
    if conclusion.best is history.start:
        loser = "Nothing" if len(history.tested) == 1 else f"{winner} did not"
        return f"{loser} beat {start} on the test set ({figures}), so best.yaml keeps {start}."
    return (
        f"No gain is confirmed ({figures}: {cells.verdict}). best.yaml is {winner}, which is "
        "ahead, but may be no better."
    )


def reuse_notice(history: History) -> Iterator[str]:
    if len(history.tested) > 1:
        yield (
            f"This run has been tested {len(history.tested)} times. Each further look makes a "
            "lucky result likelier, so confirm a gain on fresh questions. Earlier winners are in "
            "their rounds' files."
        )
