"""Describe a run of the loop: text and table cells for the terminal and the page, and JSON."""

import shlex
from collections.abc import Iterator
from dataclasses import asdict
from typing import Any

from mothman_eval.analyze.partitions import POSITION
from mothman_eval.datasets.case import label_index
from mothman_eval.errors import listed, pluralize
from mothman_eval.optimize.guidance import Guidance
from mothman_eval.optimize.history import PATIENCE, History, Round, Trial
from mothman_eval.optimize.search import Conclusion, Plan
from mothman_eval.report.comparison import comparison_text
from mothman_eval.report.json_data import comparison_data
from mothman_eval.report.phrases import diff_cells
from mothman_eval.terminal import as_lines, one_line, p_text, percent, signed, table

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
        f"{split.train.name}: {pluralize(len(split.pool), 'group')} in the pool of examples, and "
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
        yield f"Kept out of new examples as doubtful: {pluralize(doubtful, 'question')}."
    if guidance.solved:
        yield f"Solved by people, so favoured where the model fails: {len(guidance.solved):,}."


def round_title(number: int, done: Round) -> str:
    if done.edited_file:
        return f"Round {number}: took the edit of {done.edited_file}"
    kept = f"kept the {done.kept.candidate.kind} candidate" if done.kept else "kept nothing"
    return f"Round {number}: {kept}"


def round_lines(done: Round, train: str) -> Iterator[str]:
    """Yield a round's weakness and notes. `train` is the training set as the user named it."""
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
        f"{_STOPS[conclusion.stop]} after {pluralize(len(history.rounds), 'round')} and "
        f"{len(history.calls):,} of {conclusion.budget:,} calls."
    )


def final_line(conclusion: Conclusion) -> str:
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


def round_text(number: int, done: Round, train: str) -> str:
    lines = list(round_lines(done, train))
    if done.trials:
        lines += table(TRIAL_HEADERS, map(trial_cells, done.trials)).splitlines()
        lines += (f"{each.candidate.kind}: {each.candidate.reason}" for each in done.trials)
    indented = (f"  {line}" for line in lines)
    return as_lines((round_title(number, done), *indented))


def conclusion_text(conclusion: Conclusion) -> str:
    sections = [stop_line(conclusion)]
    if test := conclusion.test:
        sections += [one_line(f"On {test.after.cases.name}:"), comparison_text(test, "figures")]
    ending = (final_line(conclusion), *reuse_notice(conclusion.history))
    return "\n\n".join([*sections, as_lines(ending)])


def conclusion_data(conclusion: Conclusion) -> dict[str, Any]:
    """Return the conclusion as JSON data. Scripts depend on these keys."""
    history = conclusion.history
    return {
        "stop": conclusion.stop,
        "budget": conclusion.budget,
        "calls": len(history.calls),
        "start": history.start.name,
        "winner": history.current.name,
        "best": conclusion.best.name,
        "gain": conclusion.is_gain,
        "rounds": list(map(_round_data, history.rounds)),
        "test": conclusion.test and comparison_data(conclusion.test),
        "tests": len(history.tested),
    }


def _round_data(done: Round) -> dict[str, Any]:
    return {
        "calls": done.spent,
        "weakness": done.weakness and asdict(done.weakness),
        "candidates": list(map(_trial_data, done.trials)),
        "notes": done.notes,
    }


def _trial_data(trial: Trial) -> dict[str, Any]:
    candidate = trial.candidate
    return {
        "name": candidate.prompt_set.name,
        "kind": candidate.kind,
        "reason": candidate.reason,
        **{key: getattr(trial, key) for key in ("outcome", "groups", "before", "after", "p")},
    }
