"""Describe a run of the loop: text and table cells for the terminal and the page."""

import shlex
from collections.abc import Iterator, Sequence

from mothman_eval.analyze.partitions import POSITION
from mothman_eval.analyze.traits import Trait
from mothman_eval.datasets.case import label_index
from mothman_eval.errors import joined, listed, pluralize
from mothman_eval.gate.comparison import BROKE, FIXED
from mothman_eval.optimize.guidance import Guidance
from mothman_eval.optimize.history import History, Round, Trial
from mothman_eval.optimize.search import Conclusion, Plan
from mothman_eval.optimize.split import cases_in
from mothman_eval.optimize.usage import ROLES, Usage
from mothman_eval.report.phrases import diff_cells
from mothman_eval.terminal import as_lines, money, p_text, percent, signed, table

_MOST_REASONS = 3
_STOPS = {
    "paused": "Paused",
    "asked": "Stopped as asked",
    "budget": "Stopped at the budget",
    "stuck": "Stopped for lack of progress",
    "unfinished": "Still running, or cut short,",
}


def plan_lines(plan: Plan) -> Iterator[str]:
    split = plan.split
    pool, development = (len(cases_in(side)) for side in (split.pool, split.development))
    parts = [f"{pool:,} questions to take examples from", f"{development:,} to race on"]
    parts += [f"{plan.held_out:,} held out for the test"] if plan.held_out else []
    yield f"{split.train.name}: {joined(parts)}."
    if split.repeated:
        yield f"Left out, since the test set has them too: {listed(split.repeated)}."
    spent = f"{plan.spent:,} are spent, " if plan.spent else ""
    yield (
        f"Planned calls: at most {plan.budget:,}. Of those, {spent}{plan.reserved:,} are reserved "
        f"for the test, and {plan.left:,} are left for rounds."
    )


def guidance_lines(guidance: Guidance) -> Iterator[str]:
    if doubtful := len(guidance.doubtful):
        yield f"Kept out of new examples as doubtful: {pluralize(doubtful, 'question')}."
    if guidance.solved:
        yield f"Solved by people, so favoured where the model fails: {len(guidance.solved):,}."


def round_title(number: int, done: Round) -> str:
    if done.edited_file:
        return f"Round {number}: took the edit of {done.edited_file}"
    kept = f"the {short_name(done.kept)} candidate" if done.kept else "nothing"
    return f"Round {number}: kept {kept}"


def short_name(trial: Trial) -> str:
    return trial.candidate.prompt_set.name.rpartition("-")[2]


def round_lines(done: Round, train: str) -> Iterator[str]:
    """Yield a round's weakness and notes. `train` names the training set, if it suits a survey."""
    if weak := done.weakness:
        yield (
            f"Weakest where {weak.name}: right in {weak.right} of those {weak.answers} answers "
            f"({'beyond' if weak.is_beyond_noise else 'within'} noise)."
        )
        is_tagged = not Trait(weak.partition, weak.part).is_from_text
        if train and is_tagged and weak.is_new and not weak.is_surveyed:
            condition = f"{weak.partition}={weak.part}"
            if weak.partition == POSITION:
                condition = f"position={label_index(weak.part, done.before.first_label)}"
            flags = shlex.join([f"--cases={train}", f"--partition={condition}"])
            yield f"Ask people about it, and return with --survey: mothman survey create {flags}"
    yield from done.notes
    if not done.trials:
        yield "It had nothing new to try."


def trial_table(trials: Sequence[Trial]) -> tuple[list[str], list[list[str]]]:
    """Return the headers and rows. A last score is shown if some went on without the current."""
    went_on = any(each.reached > each.groups for each in trials)
    headers = ["Candidate", "Groups", "Before", "After", "Diff", "p"]
    rows = []
    for each in trials:
        diff = "n/a" if each.change is None else signed(each.change)
        figures = [percent(each.before), percent(each.after), diff, p_text(each.p)]
        last = [f"{percent(each.score)} on {each.reached}" if each.reached else "n/a"] * went_on
        rows.append([short_name(each), str(each.groups), *figures, *last, outcome_text(each)])
    return [*headers, *["Last score"] * went_on, "Outcome"], rows


def outcome_text(trial: Trial) -> str:
    is_behind = trial.outcome == "kept" and (trial.change or 0) < 0
    return "kept, though behind" if is_behind else trial.outcome


def stop_line(conclusion: Conclusion) -> str:
    return f"{_STOPS[conclusion.stop]} after {pluralize(len(conclusion.history.rounds), 'round')}."


def cost_lines(conclusion: Conclusion) -> Iterator[str]:
    history, budget = conclusion.history, conclusion.budget
    calls, usage = len(history.calls), history.usage
    total = sum(usage.values(), Usage())
    limit = f"of a budget of {budget:,}" if calls <= budget else "under an earlier, larger budget"
    roles = [f"{usage[role].calls:,} by the {role}" for role in ROLES if role in usage]
    shares = f": {joined(roles)}" if len(roles) > 1 and total.calls == calls else ""
    yield f"It made {calls:,} model calls, {limit}{shares}."
    if total.input_tokens:
        least = "" if total.calls == calls else "at least "
        cost = "" if total.dollars is None else f", and cost {least}{money(total.dollars)}"
        tokens = f"{total.input_tokens:,} tokens in and {total.output_tokens:,} out"
        yield f"They took {least}{tokens}{cost}."


def why_lines(conclusion: Conclusion) -> Iterator[str]:
    """Yield what each kept candidate changed, in order, and what that did on the test."""
    for number, done in enumerate(conclusion.history.rounds, 1):
        if kept := done.kept:
            measured = f"It scored {signed(kept.change or 0)} on {pluralize(kept.groups, 'group')}."
            yield f"Round {number}: {kept.candidate.reason} {measured if kept.groups else ''}"
    if test := conclusion.test:
        fixed, broke = (len(test.flipped(*each)) for each in (FIXED, BROKE))
        yield f"On the test, that fixed {pluralize(fixed, 'question')} and broke {broke}."


def result_line(conclusion: Conclusion) -> str:
    if not (test := conclusion.test):
        return "There has been no test."
    diff = test.diffs.metrics["overall"]
    cells = diff_cells(diff)
    return (
        f"On the {len(test.pairs):,} questions of {test.after.cases.name}, Overall went from "
        f"{percent(diff.before)} to {percent(diff.after)} ({cells.diff}, 95% interval "
        f"{cells.interval})."
    )


def realness(conclusion: Conclusion) -> str:
    """Answer in a word or two whether there is a real gain."""
    if conclusion.stop in ("paused", "unfinished"):
        return "Not tested yet"
    return "Yes" if conclusion.is_gain else "Not confirmed" if conclusion.is_ahead else "No gain"


def final_line(conclusion: Conclusion) -> str:
    history, test = conclusion.history, conclusion.test
    start, winner = history.start.name, history.current.name
    if conclusion.stop == "unfinished":
        return "This run has not ended, so there is no verdict. The same command goes on with it."
    if conclusion.stop == "paused":
        return f"No gain is claimed before the test. For now, best.yaml is {winner}."
    if not test:
        return f"Nothing beat {start}, so best.yaml keeps it. There was no winner to test."
    if conclusion.is_gain:
        return f"The test set confirms a gain. best.yaml is {winner}."
    if not conclusion.is_ahead:
        loser = "Nothing" if len(history.tested) == 1 else f"{winner} did not"
        return f"{loser} beat {start} on the test set, so best.yaml keeps {start}."
    if not conclusion.is_proven:
        return (
            f"No gain is confirmed. {winner} is ahead, but that may be luck, so best.yaml keeps "
            f"{start}. The other is in round-{len(history.rounds)}.yaml."
        )
    fallen = test.diffs.titles(test.diffs.found("worse"))
    doubt = f"worse in {fallen}" if fallen else "may be no better"
    return f"No gain is confirmed. best.yaml is {winner}, which is ahead, but {doubt}."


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
        lines += table(*trial_table(done.trials)).splitlines()
        is_few = len(done.trials) <= _MOST_REASONS
        shown = (each for each in done.trials if is_few or each.outcome != "dropped")
        lines += (f"{short_name(each)}: {each.candidate.reason}" for each in shown)
    indented = (f"  {line}" for line in lines)
    return as_lines((round_title(number, done), *indented))


def conclusion_text(conclusion: Conclusion) -> str:
    spending = (stop_line(conclusion), *cost_lines(conclusion))
    tested = [result_line(conclusion)] if conclusion.test else []
    ending = (*tested, final_line(conclusion), *reuse_notice(conclusion.history))
    return f"{as_lines(spending)}\n\n{as_lines(ending)}"
