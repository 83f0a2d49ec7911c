"""A gate's verdict, with each metric before and after and the questions that flipped."""

from collections.abc import Iterator
from fractions import Fraction

from mothman_eval.analysis.gate import CORRECT, Baseline, Verdict, changed
from mothman_eval.core.metrics import METRICS
from mothman_eval.core.run import Run
from mothman_eval.errors import listed
from mothman_eval.render.scores import mistake, percent, table
from mothman_eval.render.terminal import printable

_MOST_BROKEN_SHOWN = 30
_LONGEST_REPLY = 70


def verdict_line(run: Run, verdict: Verdict) -> str:
    return printable(f"{run.name}: gate {verdict.status}: {'; '.join(verdict.reasons)}.")


def verdict_details(run: Run, verdict: Verdict) -> str:
    """Empty where there was no baseline, or nothing differs from it."""
    if verdict.baseline is None or not changed(run, verdict.baseline):
        return ""
    lines = [_diff_table(run, verdict.baseline), "", *_flips(run, verdict.baseline)]
    return printable("\n".join(lines))


def _diff_table(run: Run, baseline: Baseline) -> str:
    before = [baseline.scores[metric] for metric in METRICS]
    after = [run.scores[metric] for metric in METRICS]
    return table(
        [run.name, *METRICS.values()],
        [
            ["before", *map(percent, before)],
            ["after", *map(percent, after)],
            ["diff", *map(_diff, before, after)],
        ],
    )


def _diff(before: Fraction | None, after: Fraction | None) -> str:
    if before is None or after is None:
        return "n/a"
    return f"{float(after - before):+.1f}" if after != before else "0.0"


def _flips(run: Run, baseline: Baseline) -> Iterator[str]:
    flipped = changed(run, baseline)
    broke = [each for each in flipped if baseline.outcomes[each.case.id] == CORRECT]
    were_wrong = [each for each in flipped if baseline.outcomes[each.case.id] != CORRECT]
    fixed = [each.case.id for each in were_wrong if each.status == "correct"]
    still_wrong = [each.case.id for each in were_wrong if each.status != "correct"]
    if broke:
        yield f"Broke ({len(broke)}):"
        for result in broke[:_MOST_BROKEN_SHOWN]:
            yield f"  {result.case.id}: {mistake(result, run.first_label, _LONGEST_REPLY)}"
        if rest := broke[_MOST_BROKEN_SHOWN:]:
            yield f"  and {listed([result.case.id for result in rest])}"
    if fixed:
        yield f"Fixed ({len(fixed)}): {listed(fixed)}"
    if still_wrong:
        change = "Wrong in another way" if run.is_labelled else "Answered differently"
        yield f"{change} ({len(still_wrong)}): {listed(still_wrong)}"
