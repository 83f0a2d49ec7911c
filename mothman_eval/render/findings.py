"""A comparison in words and cells, which every format then sets in its own way."""

from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from typing import NamedTuple

from mothman_eval.analysis.comparison import Comparison, Flip, Pair
from mothman_eval.analysis.differences import Differences
from mothman_eval.analysis.diffs import FEWEST_GROUPS, Diff, Diffs, Finding
from mothman_eval.analysis.gate import Verdict, partial
from mothman_eval.analysis.sign_flip import DRAWS
from mothman_eval.core.case import MADE_ID
from mothman_eval.core.metrics import METRICS
from mothman_eval.core.run import Run
from mothman_eval.errors import MothmanError, joined, listed
from mothman_eval.render.scores import percent
from mothman_eval.render.terminal import counted, excerpt
from mothman_eval.render.word_diff import TEXT_PARTS

DIFF_HEADERS = ("Before", "After", "Diff", "95% interval", "p", "Verdict")
FLIP_TITLES: dict[Flip, str] = {
    "now wrong": "Broke, now wrong",
    "now unreadable": "Broke, now unreadable",
    "fixed": "Fixed",
    "now readable": "Fixed, was unreadable",
    "changed": "Answered differently",
}

_LONGEST_ROW_NAME = 40


class DiffCells(NamedTuple):
    before: str
    after: str
    diff: str
    interval: str
    p: str
    verdict: str


def verdict_line(name: str, verdict: Verdict) -> str:
    return f"{name}: gate {verdict.status}: {'; '.join(verdict.reasons)}."


def headline(comparison: Comparison) -> str:
    return f"{comparison.before.name} -> {comparison.after.name}: {conclusion(comparison)}"


def conclusion(comparison: Comparison) -> str:
    diffs = comparison.diffs
    if not comparison.pairs:
        return "no question in common"
    if not diffs.metrics:
        return f"no labels to score, and {counted(len(comparison.flipped()), 'answer')} changed"
    return diffs_conclusion(diffs, None if comparison.is_whole else len(comparison.pairs))


def diffs_conclusion(diffs: Diffs, shared: int | None = None) -> str:
    """The verdict with Overall's change. `shared` counts the questions, if any were left out."""
    overall = f"Overall {signed(diffs.metrics['overall'].change)}"
    scope = "" if shared is None else f" on {counted(shared, 'shared question')}"
    verdict = f"{diffs.finding}{' to tell' * (diffs.finding == 'too few groups')}"
    findings: list[Finding] = ["worse", "better"]
    if diffs.finding == diffs.metrics["overall"].finding:
        findings = [each for each in findings if each != diffs.finding]
    elif diffs.finding == "worse":
        verdict = _where(findings.pop(0), diffs)
    others = [_where(finding, diffs) for finding in findings if diffs.found(finding)]
    return f"{verdict} ({overall}{scope})" + "".join(f", but {each}" for each in others)


def _where(finding: Finding, diffs: Diffs) -> str:
    return f"{finding} in {joined([METRICS[metric] for metric in diffs.found(finding)])}"


def notices(comparison: Comparison) -> Iterator[str]:
    """Why the figures may not be those of the two runs."""
    before, after = comparison.before, comparison.after
    for run in (before, after):
        if not run.complete:
            yield f"{run.name} is a {partial(run)}."
    for ids, why in (
        (comparison.only_before, f"answered only in {before.name}"),
        (comparison.only_after, f"answered only in {after.name}"),
        (edited_rows(comparison.edited, after), "edited"),
    ):
        if ids:
            yield f"Left out, {counted(len(ids), 'question')} {why}: {listed(ids)}."
    if before.repeats != after.repeats:
        shared = counted(min(before.repeats, after.repeats), "repeat")
        yield (
            f"The scores use every repeat, but the p-values rest mainly on the {shared} that both "
            "runs have. For a sharper test, give both as many."
        )
    if rest := comparison.without_set_aside:
        questions = counted(len(comparison.pairs) - len(rest.pairs), "question")
        yield f"Without the {questions} set aside, it would be: {conclusion(rest)}."


def edited_rows(edited: Mapping[str, Sequence[str]], run: Run) -> list[str]:
    return [f"{row_name(i, run)} (its {joined(parts)})" for i, parts in edited.items()]


def row_name(case_id: str, run: Run) -> str:
    """An id that was made from a hash is not in the user's file, so the text goes with it."""
    if not MADE_ID.fullmatch(case_id):
        return case_id
    return f'{case_id} "{excerpt(run.by_case[case_id][0].case.question, _LONGEST_ROW_NAME)}"'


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
    return DiffCells(before, after, change, interval, p_text(diff.deciding_p), diff.finding)


def diff_rows(diffs: Diffs) -> list[list[str]]:
    return [[METRICS[each], *diff_cells(diffs.metrics.get(each))] for each in _telling(diffs)]


def _telling(diffs: Diffs) -> list[str]:
    return ["overall"] if diffs.lacks_variants else list(METRICS)


def signed(points: Fraction | float) -> str:
    return f"{float(points):+.1f}" if points else "0.0"


def p_text(p: float | None) -> str:
    if p is None:
        return "n/a"
    return f"{p:.4f}" if round(p, 4) else "<0.0001"


def remarks(diffs: Diffs) -> Iterator[str]:
    """What the set can detect, and what would puzzle a reader of the table."""
    metrics = {METRICS[m]: diff for m, diff in diffs.metrics.items() if m in _telling(diffs)}
    unit = "question" if diffs.lacks_variants else "group"
    if reach := diffs.sensitivity:
        roughly = float(f"{reach.detectable:.2g}")
        yield (
            f"These {metrics['Overall'].groups:,} {unit}s reliably detect a change of about "
            f"{_points(roughly)} in Overall. One of {_points(reach.smaller_change)} "
            f"would need about {reach.groups_needed:,} {unit}s."
        )
    if few := [title for title, diff in metrics.items() if diff.groups < FEWEST_GROUPS]:
        groups = counted(max(metrics[title].groups for title in few), unit)
        where = "" if len(few) == len(metrics) else f" in {joined(few)}"
        yield f"Only {groups}{where}: an interval and a verdict need {FEWEST_GROUPS}."
    if thin := [
        title
        for title, diff in metrics.items()
        if diff.finding == "too few groups" and title not in few
    ]:
        right = counted(metrics["Overall"].could_fall, unit)
        yield f"Only {right} had a right answer to lose: a verdict on a drop needs {FEWEST_GROUPS}."
    if alike := [title for title, diff in metrics.items() if not (diff.se or title in few + thin)]:
        moved = any(metrics[title].change for title in alike)
        yield f"No interval for {joined(alike)}: " + (
            f"every {unit} moved alike." if moved else f"no {unit} changed."
        )
    if (rivals := max(diff.rivals for diff in metrics.values())) > 1:
        yield f"Except for Overall, p and the interval are corrected for trying {rivals} metrics."
    if drawn := [title for title, diff in metrics.items() if not diff.p.is_exact]:
        yield f"For {joined(drawn)}, p is estimated from {DRAWS:,} random sign flips."


def _points(value: float) -> str:
    number = f"{value:.1f}".removesuffix(".0") if value >= 1 else f"{value:.2g}"
    return f"{number} point{'' if number == '1' else 's'}"


def flips(comparison: Comparison) -> Iterator[tuple[str, list[Pair]]]:
    for flip, title in FLIP_TITLES.items():
        if pairs := comparison.flipped(flip):
            yield f"{title} ({len(pairs)})", pairs


def difference_lines(differences: Differences) -> Iterator[str]:
    """All but the changes of setup, which each format marks up itself."""
    if differences.tokens and (old := differences.tokens[0]) != (new := differences.tokens[1]):
        yield (
            f"A call's tokens went from {old.prompt:,.0f} to {new.prompt:,.0f} in the prompt, "
            f"and from {old.reply:,.0f} to {new.reply:,.0f} in the reply."
        )
    if differences.same_replies:
        is_reader_alone = differences.reread and not (differences.changes or differences.entered)
        yield "Every reply is the same" + (
            ": only the label reader differs." if is_reader_alone else "."
        )
    elif differences.unknown:
        unknown = [TEXT_PARTS.get(part, part) for part in differences.unknown]
        yield f"Not known for both runs: the {joined(unknown)}."
    elif not differences.changes:
        yield "The requests are the same, so " + (
            "any answer that changed was recorded again, or is now read or labelled differently."
            if differences.same_replies is None
            else "the replies are separate samples of one setup."
        )
    if ids := differences.reread:
        yield f"The same reply is read as another label ({len(ids)}): {listed(ids)}."
    if ids := differences.entered:
        yield f"The same reply has a label entered by a person ({len(ids)}): {listed(ids)}."
