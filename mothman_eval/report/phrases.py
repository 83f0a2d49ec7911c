"""The sentences and table cells of a comparison, which all formats share."""

from collections.abc import Iterator
from statistics import fmean
from typing import NamedTuple

from mothman_eval.errors import MothmanError, joined, listed, pluralize
from mothman_eval.gate.comparison import Comparison, Flip, Pair, RunChanges
from mothman_eval.gate.policy import GateResult, describe_partial
from mothman_eval.gate.remarks import by_another, diffs_conclusion, edited_rows
from mothman_eval.report.word_diff import TEXT_PARTS
from mothman_eval.stats.diffs import FEWEST_GROUPS, Diff, MetricDiffs, Verdict
from mothman_eval.stats.sign_flip import DRAWS
from mothman_eval.terminal import excerpt, p_text, percent, signed

DIFF_HEADERS = ("Before", "After", "Diff", "95% interval", "p", "Verdict")
MOST_DETAILS = 8
_LONGEST_MODEL = 60
FLIP_TITLES: dict[Flip, str] = {
    "now wrong": "Broke, now wrong",
    "now unreadable": "Broke, now unreadable",
    "fixed": "Fixed",
    "now readable": "Fixed, was unreadable",
    "changed": "Answered differently",
}


class DiffCells(NamedTuple):
    before: str
    after: str
    diff: str
    interval: str
    p: str
    verdict: str


def verdict_line(name: str, verdict: GateResult) -> str:
    return f"{name}: gate {verdict.status}: {'; '.join(verdict.reasons)}."


def verdict_text(verdict: Verdict | None) -> str:
    """Spell a verdict for a table, in words that suit questions with or without groups."""
    return "too few to tell" if verdict == "too few groups" else str(verdict)


def headline(comparison: Comparison) -> str:
    return f"{comparison.before.name} -> {comparison.after.name}: {conclusion(comparison)}"


def conclusion(comparison: Comparison) -> str:
    diffs = comparison.diffs
    if not comparison.pairs:
        return "no question in common"
    if not diffs.metrics:
        return f"no labels to score, and {pluralize(len(comparison.flipped()), 'answer')} changed"
    shared = None if comparison.is_whole else len(comparison.pairs)
    same = ", but one model answered both" if comparison.one_model_for_both else ""
    return diffs_conclusion(diffs, shared) + by_another(comparison.other_judge) + same


def notices(comparison: Comparison) -> Iterator[str]:
    """Warn of anything that keeps the figures from being those of the two whole runs."""
    before, after = comparison.before, comparison.after
    yield from one_model_notice(comparison)
    for run in (before, after):
        if not run.complete:
            yield f"{run.name} is a {describe_partial(run)}."
    for ids, why in (
        (comparison.only_before, f"answered only in {before.name}"),
        (comparison.only_after, f"answered only in {after.name}"),
        (edited_rows(comparison.edited, after), "edited"),
    ):
        if ids:
            yield f"Left out, {pluralize(len(ids), 'question')} {why}: {listed(ids)}."
    if what := comparison.other_judge:
        yield (
            f"Two {what}s gave these verdicts, so a change may be theirs and not the model's. "
            "To see which is nearer to people, run mothman calibrate on both runs."
        )
    yield from _worth_of_choices(comparison)
    if before.repeats != after.repeats:
        shared = pluralize(min(before.repeats, after.repeats), "repeat")
        yield (
            f"The scores use every repeat, but the p-values rest mainly on the {shared} that both "
            "runs have. For a sharper test, give both as many."
        )
    if rest := comparison.without_set_aside:
        questions = pluralize(len(comparison.pairs) - len(rest.pairs), "question")
        yield f"Without the {questions} set aside, it would be: {conclusion(rest)}."


def one_model_notice(comparison: Comparison) -> Iterator[str]:
    if model := comparison.one_model_for_both:
        yield (
            f"The server says that {excerpt(model, _LONGEST_MODEL)} answered for both "
            f"{comparison.before.model} and {comparison.after.model}, so this compares one model "
            "with itself. If they are two, give each its server in [tool.mothman.servers], and "
            "record again with --mothman-record=all."
        )


def _worth_of_choices(comparison: Comparison) -> Iterator[str]:
    """Say how much higher a run with choices scores than one without, on the same questions."""
    sides = [(pair.before[0].case, pair.case) for pair in comparison.pairs]
    choices = [c.inputs.get("choices") for both in sides for c in both if not c.is_judged]
    if not (sides and len(choices) == len(sides) and all(choices)):
        return
    overall, was_open = comparison.diffs.metrics["overall"], sides[0][0].is_judged
    shown, hidden = (overall.after, overall.before) if was_open else (overall.before, overall.after)
    chance = fmean(100 / len(each or ()) for each in choices)
    yield (
        f"Overall is {percent(shown)} with the choices, where guessing gets {percent(chance)}, and "
        f"{percent(hidden)} without them, by a judge. So they are worth {signed(shown - hidden)} "
        "points, if that judge is right."
    )


def check_shared(comparison: Comparison) -> None:
    if not comparison.pairs:
        raise MothmanError(
            f"{comparison.before.name} and {comparison.after.name} answer no question in common, "
            f"so there is nothing to compare. {' '.join(notices(comparison))}"
        )


def diff_cells(diff: Diff | None) -> DiffCells:
    if diff is None:
        return DiffCells(*["n/a"] * len(DIFF_HEADERS))
    interval = " to ".join(map(signed, diff.interval)) if diff.interval else "n/a"
    before, after, change = percent(diff.before), percent(diff.after), signed(diff.change)
    p, verdict = p_text(diff.deciding_p), verdict_text(diff.verdict)
    return DiffCells(before, after, change, interval, p, verdict)


def diff_rows(diffs: MetricDiffs, most_details: int = MOST_DETAILS) -> list[list[str]]:
    return [[title, *diff_cells(diff)] for title, diff in shown_diffs(diffs, most_details)]


def shown_diffs(diffs: MetricDiffs, most_details: int = MOST_DETAILS) -> list[tuple[str, Diff]]:
    """List the metrics that are worth a row, with their titles."""
    details = changed_details(diffs)[:most_details]
    return [*_main_diffs(diffs).items(), *((diffs.titles([k]), diffs.metrics[k]) for k in details)]


def _main_diffs(diffs: MetricDiffs) -> dict[str, Diff]:
    titles = diffs.metric_set.main_titles
    return {titles[key]: diff for key, diff in diffs.distinct.items() if key in titles}


def changed_details(diffs: MetricDiffs) -> list[str]:
    """List the classes and slices that changed, the surest first."""
    changed = {k: d for k, d in diffs.metrics.items() if k in diffs.metric_set.details and d.change}
    order = {"worse": 0, "better": 1}
    return sorted(
        changed,
        key=lambda k: (order.get(changed[k].verdict, 2), changed[k].p.value, changed[k].change),
    )


def remarks(diffs: MetricDiffs, most_details: int = MOST_DETAILS) -> Iterator[str]:
    """Say how small a change these questions can detect, and explain any gaps in the table."""
    metrics, unit = _main_diffs(diffs), diffs.unit
    if reach := diffs.sensitivity:
        roughly = float(f"{reach.detectable:.2g}")
        yield (
            f"Here, {metrics['Overall'].groups:,} {unit}s reliably detect a change of about "
            f"{_points(roughly)}. One of {_points(reach.smaller_change)} "
            f"needs about {reach.groups_needed:,}."
        )
    if few := [title for title, diff in metrics.items() if diff.groups < FEWEST_GROUPS]:
        groups = pluralize(max(metrics[title].groups for title in few), unit)
        where = "" if len(few) == len(metrics) else f" in {joined(few)}"
        yield f"Only {groups}{where}: an interval and a verdict need {FEWEST_GROUPS}."
    if thin := [
        title
        for title, diff in metrics.items()
        if diff.verdict == "too few groups" and title not in few
    ]:
        right = pluralize(metrics["Overall"].groups_right, unit)
        yield f"Only {right} had a right answer to lose: a verdict on a drop needs {FEWEST_GROUPS}."
    if alike := [title for title, diff in metrics.items() if not (diff.se or title in few + thin)]:
        moved = any(metrics[title].change for title in alike)
        yield f"No interval for {joined(alike)}: " + (
            f"every {unit} moved alike." if moved else f"no {unit} changed."
        )
    if details := [key for key in diffs.metrics if key in diffs.metric_set.details]:
        changed = len(changed_details(diffs))
        most = f", and {most_details} are shown" if most_details < changed else ""
        yield f"Of {len(details)} metrics of classes and slices, {changed} changed{most}."
        if changed:
            yield "Some move by chance, so every p and interval but Overall's allows for that."
    elif (tried := max(diff.family_size for diff in metrics.values())) > 1:
        yield f"Except for Overall, p and the interval are corrected for trying {tried} metrics."
    if drawn := [title for title, diff in metrics.items() if not diff.p.is_exact]:
        yield f"For {joined(drawn)}, p is estimated from {DRAWS:,} random sign flips."


def _points(value: float) -> str:
    number = f"{value:.1f}".removesuffix(".0") if value >= 1 else f"{value:.2g}"
    return f"{number} point{'' if number == '1' else 's'}"


def flips(comparison: Comparison) -> Iterator[tuple[str, list[Pair]]]:
    for flip, title in FLIP_TITLES.items():
        if pairs := comparison.flipped(flip):
            yield f"{title} ({len(pairs)})", pairs


def difference_lines(differences: RunChanges) -> Iterator[str]:
    """Describe what differs besides the setup, whose changes each format marks up itself."""
    if differences.tokens and (old := differences.tokens[0]) != (new := differences.tokens[1]):
        yield (
            f"A call's tokens went from {old.prompt:,.0f} to {new.prompt:,.0f} in the prompt, "
            f"and from {old.reply:,.0f} to {new.reply:,.0f} in the reply."
        )
    for column, count in differences.context.items():
        where = f" in {pluralize(count, 'question')}" if count else ""
        yield f"The column {column} differs{where}."
    if differences.same_replies:
        yield f"Every reply is the same{_only_difference(differences)}."
    elif differences.unknown:
        unknown = [TEXT_PARTS.get(part, part) for part in differences.unknown]
        yield f"Not known for both runs: the {joined(unknown)}."
    elif not (differences.changes or differences.same_requests):
        cause = "the app makes fewer calls, or " if differences.is_app else ""
        yield f"The requests differ: {cause}the earlier ones are no longer recorded."
    elif not differences.changes:
        yield "The requests are the same, so " + (
            "any answer that changed was recorded again, or is now read or labelled differently."
            if differences.same_replies is None
            else "the replies are separate samples of one setup."
        )
    if ids := differences.reread:
        how = "gets another verdict" if differences.is_judged else "is read as another label"
        yield f"The same reply {how} ({len(ids)}): {listed(ids)}."
    if ids := differences.entered:
        yield f"The same reply has a label entered by a person ({len(ids)}): {listed(ids)}."


def _only_difference(differences: RunChanges) -> str:
    if [change.part for change in differences.changes] == ["judge"]:
        return ": only the judge differs"
    if not differences.reread or differences.changes or differences.entered:
        return ""
    if differences.is_judged:
        return ": the verdicts were recorded again"
    reader = "code that reads it" if differences.is_app else "label reader"
    return f": only the {reader} differs"
