"""A calibration, for the terminal and as JSON."""

from collections.abc import Iterator
from typing import Any

from mothman_eval.calibrate import Calibration
from mothman_eval.core import Result, ids_of
from mothman_eval.errors import pluralize
from mothman_eval.report.json_data import diff_data
from mothman_eval.report.phrases import DIFF_HEADERS, diff_cells, verdict_text
from mothman_eval.scorers.review import expected_text
from mothman_eval.stats.diffs import FEWEST_GROUPS, Diff
from mothman_eval.stats.prediction_powered import Estimate
from mothman_eval.terminal import as_lines, excerpt, percent, table

_MOST_EXAMPLES = 3
_LONGEST_QUOTE = 88


def calibration_data(found: Calibration) -> dict[str, Any]:
    """Return a calibration as JSON data.

    - In percent: `agreement`, `judged`, and `corrected` and `labels_alone`, each with `score`,
      `low` and `high`.
    - `kappa`, `labels`, `replies`, `labels_to_halve`, `too_weak`, and the ids of `false_yes` and
      `false_no`.
    - With two runs, `other` has the second, and `diff` the test.
    """
    return {
        "run": found.run.name,
        "judge": found.run.judge or None,
        "replies": len(found.run.results),
        "labels": len(found.labelled),
        "agreement": found.agreement,
        "kappa": found.kappa,
        "judged": float(found.run.metrics["overall"] or 0),
        "corrected": _estimate_data(found.corrected),
        "labels_alone": _estimate_data(found.from_labels_alone),
        "false_yes": ids_of(found.mistakes(is_right=False)),
        "false_no": ids_of(found.mistakes(is_right=True)),
        "labels_to_halve": found.sample.labels_to_halve(),
        "too_weak": found.is_too_weak,
    }


def comparison_data(before: Calibration, after: Calibration, diff: Diff | None) -> dict[str, Any]:
    return calibration_data(before) | {"other": calibration_data(after), "diff": diff_data(diff)}


def calibration_text(found: Calibration, with_examples: bool = True) -> str:
    judged = percent(found.run.metrics["overall"])
    corrected, alone = found.corrected, found.from_labels_alone
    counts = f"{len(found.labelled):,} of {len(found.run.results):,} replies"
    kappa = "n/a" if found.kappa is None else f"{found.kappa:.2f}"
    rows = [
        ["The judge alone", judged, ""],
        ["The labels alone", *_cells(alone)],
        ["Corrected", *_cells(corrected)],
    ]
    headline = (
        f"{found.run.name}: the judge gives {judged}, and the labels correct that to "
        f"{percent(100 * corrected.score)}.",
        f"On the {counts} that are labelled, agreement is {percent(found.agreement)}, and kappa "
        f"is {kappa}.",
    )
    sections = [
        as_lines(headline),
        table(["", "Overall", "95% interval"], rows),
        as_lines([*_advice(found), *warnings(found)]),
        *(as_lines(_mistakes(found, is_right, with_examples)) for is_right in (False, True)),
    ]
    return "\n\n".join(sections)


def comparison_text(before: Calibration, after: Calibration, diff: Diff | None) -> str:
    verdict = verdict_text(diff.verdict) if diff else "n/a"
    return "\n\n".join(
        [
            as_lines([f"{before.run.name} -> {after.run.name}, as judges: {verdict}"]),
            table(["", *DIFF_HEADERS], [["Agreement", *diff_cells(diff)]]),
            *(calibration_text(each, with_examples=False) for each in (before, after)),
        ]
    )


def warnings(found: Calibration) -> Iterator[str]:
    if found.sample.seems_picked():
        yield (
            "Warning: the judge's score on the labelled replies is far from that on the rest, so "
            "they do not look random, and these figures may mislead. Use mothman review --sample."
        )
    if unresolved := sum(each.status == "unresolved" for each in found.checked):
        yield f"Among the labelled replies, {unresolved:,} unresolved count as judged wrong."
    if entered := len(found.labelled) - len(found.checked):
        yield f"Agreement leaves out {pluralize(entered, 'verdict')} entered by a person."


def _advice(found: Calibration) -> Iterator[str]:
    if found.narrowing is None:
        yield "Every reply is labelled, so the corrected score is the labels' own."
        return
    if not found.sample.has_interval:
        yield (
            f"An interval needs labels on {FEWEST_GROUPS} questions or groups. These bounds are "
            "only the lowest and highest scores that are possible."
        )
        return
    yield "The interval is for the score that these labellers would give all of this run."
    if found.is_too_weak:
        yield (
            "This judge is too weak to help: the labels alone say as much. Try another prompt or "
            "model for it, or label more replies."
        )
    else:
        yield f"The judge makes it {100 * found.narrowing:.0f}% narrower than the labels alone."
    yield f"About {pluralize(found.sample.labels_to_halve(), 'more label')} would halve it."


def _mistakes(found: Calibration, is_right: bool, with_examples: bool) -> Iterator[str]:
    mistakes, count = found.mistakes(is_right), len(found.called(is_right))
    kind, label = ("strict: it fails", "right") if is_right else ("lenient: it passes", "wrong")
    shown = mistakes[: _MOST_EXAMPLES * with_examples]
    yield f"Too {kind} {len(mistakes):,} of the {count:,} labelled {label}{':' if shown else '.'}"
    for each in shown:
        yield from _example(each)


def _example(result: Result[Any]) -> Iterator[str]:
    case = result.case
    yield f"  {case.id}: {excerpt(case.text, _LONGEST_QUOTE)}"
    parts = {"expected": expected_text(case), "reply": result.text, "judge": result.score.reason}
    for name, text in parts.items():
        if text:
            yield f"    {name + ':':10}{excerpt(text, _LONGEST_QUOTE - 2)}"


def _cells(estimate: Estimate) -> list[str]:
    score, low, high = (percent(100 * each) for each in estimate)
    return [score, f"{low} to {high}"]


def _estimate_data(estimate: Estimate) -> dict[str, float]:
    return {name: 100 * value for name, value in estimate._asdict().items()}
