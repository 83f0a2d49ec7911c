"""The loop for the terminal, and as JSON."""

from dataclasses import asdict
from typing import Any

from mothman_eval.analysis.conclusion import Conclusion
from mothman_eval.core.history import Round, Trial
from mothman_eval.render.comparison import comparison_text
from mothman_eval.render.figures import comparison_data
from mothman_eval.render.loop import words
from mothman_eval.render.terminal import as_lines, one_line, table


def round_text(number: int, done: Round, train: str) -> str:
    lines = [*words.round_lines(done, train)]
    if done.trials:
        lines += table(words.TRIAL_HEADERS, map(words.trial_cells, done.trials)).splitlines()
        lines += (f"{each.candidate.kind}: {each.candidate.reason}" for each in done.trials)
    indented = (f"  {line}" for line in lines)
    return as_lines((words.round_title(number, done), *indented))


def conclusion_text(conclusion: Conclusion) -> str:
    sections = [words.stop_line(conclusion)]
    if test := conclusion.test:
        sections += [one_line(f"On {test.after.cases.name}:"), comparison_text(test, "figures")]
    ending = (words.verdict(conclusion), *words.reuse_notice(conclusion.history))
    return "\n\n".join([*sections, as_lines(ending)])


def conclusion_data(conclusion: Conclusion) -> dict[str, Any]:
    """Scripts depend on these keys."""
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
