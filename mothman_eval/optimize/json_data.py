"""A run of the loop as JSON data. Scripts depend on these keys.

- `start`, `winner` and `best` are names, and `gain` says whether the test confirms a gain.
- `stop` is `budget`, `stuck`, `paused` or `asked`, and `search` is `halving` or `stepwise`.
- `budget`, `calls`, and `usage.{model,writer,scorer}` with `calls`, `input_tokens`, `output_tokens`
  and `dollars`.
- `test` is as `compare --json`, or null. `tests` counts the tests so far, and `pooled_p` is the p
  over the test and development questions.
- `held_out` and `doubtful` are ids.
- Each of `rounds` has `calls`, `weakness`, `notes` and
  `candidates[].{name,kind,reason,outcome,groups,before,after,p,reached,score}`.
"""

from dataclasses import asdict
from typing import Any

from mothman_eval.optimize.history import Round, Trial
from mothman_eval.optimize.search import Conclusion
from mothman_eval.report.json_data import comparison_data

_TRIAL_KEYS = ("outcome", "groups", "before", "after", "p", "reached", "score")


def conclusion_data(conclusion: Conclusion) -> dict[str, Any]:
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
        "pooled_p": conclusion.pooled_p,
        "search": history.search,
        "held_out": history.held_out,
        "usage": {role: asdict(each) for role, each in history.usage.items()},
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
        **{key: getattr(trial, key) for key in _TRIAL_KEYS},
    }
