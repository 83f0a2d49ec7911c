"""Our figures beside the paper's, as text."""

import textwrap
from collections.abc import Iterable, Mapping, Sequence

from tabulate import tabulate

import mothman_eval as mothman
from paper.published import APPENDIX_D, CONSENSUS, MEASURES, METRICS, START, STEPS, TABLE_1, TABLE_2

_WIDTH = 100
_AUDIT_ROWS = 12
_ALPHA = 0.05
_NO_LOG = "no log"
_BEYOND_NOISE = "beyond noise"

Runs = Mapping[str, mothman.Run]


def table_1(runs: Runs, as_logged: Runs) -> str:
    rows = [
        [name, *_beside(runs[name].metrics if name in runs else None, METRICS, row.figures)]
        for name, row in TABLE_1.items()
    ]
    entered = (
        f"Entered label: in {name}, the reply to {each.id} gives no label that can be read, and it "
        f"is entered as {each.predicted}. Without that, Overall is "
        f"{as_logged[name].metrics['overall']:.1f}."
        for name, run in runs.items()
        for each in run.results
        if each.entered
    )
    return _section(
        "Table 1: accuracy, ours / the paper's",
        ["System", *METRICS.values(), "Match"],
        rows,
        f"{[row[-1] for row in rows].count('same')} of these {len(rows)} rows match in full.",
        f"No log: we have none for {' or '.join(n for n in TABLE_1 if n not in runs)}, so those "
        "rows are not checked. The authors published three more logs, which we have not scored.",
        *entered,
        "A log does not name its row, so each was matched by its figures. All are GPT-4's. "
        f"{CONSENSUS} is scored from the authors' own file of it. The paper's two rows from other "
        "teams are left out.",
    )


def table_2(three: Mapping[str, Mapping[str, float]]) -> str:
    return _section(
        "Table 2: people, ours / the paper's",
        ["Variant", *MEASURES.values(), "Match"],
        ([METRICS[key], *_beside(three[key], MEASURES, row)] for key, row in TABLE_2.items()),
        "The exports have four or five people for each variant. The paper counts three, and we "
        "inferred which from its figures.",
        "Ours follow the method that the paper states. Two changes would give its CR row: marking "
        'one right answer to SP-42_CR wrong, since it ends in a space, and giving an "Unsure" no '
        'credit in Max where the right choice is "None of above".',
        f"Consensus differs from Table 1's {CONSENSUS} in the paper too. That row comes from a "
        "separate file.",
    )


def audit(doubts: Mapping[str, float], runs: int) -> str:
    """`doubts` has the most doubtful question first."""
    rows = [
        [case_id, str(rank), f"{doubt:.0f}", "yes" if case_id in APPENDIX_D else ""]
        for rank, (case_id, doubt) in enumerate(doubts.items(), 1)
        if rank <= _AUDIT_ROWS or case_id in APPENDIX_D
    ]
    found = sum(case_id in APPENDIX_D for case_id in list(doubts)[:_AUDIT_ROWS])
    return _section(
        "The audit beside Appendix D",
        ["Question", "Rank", "Doubt", "In Appendix D"],
        rows,
        f"The paper's Appendix D names {len(APPENDIX_D)} questions as faulty, and {found} of them "
        f"are among the first {_AUDIT_ROWS} here. Doubt is the percentage of votes against the "
        f"label, from {runs} GPT-4 logs and every respondent.",
        "The rule knows no ids, but we chose it with those in view: this is no held-out test.",
    )


def gains(runs: Runs) -> str:
    from_start = [(START, name) for name in TABLE_1 if name not in (START, CONSENSUS)]
    changes = {
        (before, after): mothman.compare(runs[before], runs[after])
        for before, after in (*from_start, *STEPS)
        if before in runs and after in runs
    }
    first = [[" -> ".join(step), *_gain(*step, changes.get(step))] for step in from_start]
    later = [[" -> ".join(step), *_gain(*step, changes.get(step))] for step in STEPS]
    kept = _kept_by_holm(changes[step] for step in from_start if step in changes)
    return _section(
        "Which gains are beyond noise?",
        ["Change", "Overall", "95% interval", "p", "Other metrics up", "Verdict"],
        [*first, *later],
        f"Of those with logs, {_share_beyond_noise(first)} gains over {START} are beyond noise, "
        f"and {_share_beyond_noise(later)} between prompts with examples. "
        f"With Holm's correction for trying them all, {kept} of the gains "
        f"over {START} remain.",
        "p is from an exact sign-flip test over the 40 groups, and is not corrected for the number "
        "of rows. The other metrics that are named rose beyond noise, after Holm's correction. "
        "Within noise means that these questions cannot tell, not that there is no gain.",
    )


def _share_beyond_noise(rows: Iterable[Sequence[str]]) -> str:
    verdicts = [row[-1] for row in rows if row[-1] != _NO_LOG]
    return f"{verdicts.count(_BEYOND_NOISE)} of {len(verdicts)}"


def _kept_by_holm(changes: Iterable[mothman.Comparison]) -> int:
    ps = sorted(each.metrics["overall"].p for each in changes)
    return next((rank for rank, p in enumerate(ps) if p * (len(ps) - rank) >= _ALPHA), len(ps))


def _gain(before: str, after: str, change: mothman.Comparison | None) -> list[str]:
    if change is None:
        printed = TABLE_1[after].figures[-1] - TABLE_1[before].figures[-1]
        return [f"{printed:+.1f}", "", "", "", _NO_LOG]
    metrics = change.metrics
    overall = metrics["overall"]
    verdict = _BEYOND_NOISE if overall.verdict == "better" else overall.verdict
    others = [
        METRICS[key] for key, d in metrics.items() if d.verdict == "better" and d is not overall
    ]
    interval = f"{overall.low:+.1f} to {overall.high:+.1f}"
    return [
        f"{overall.diff:+.1f}",
        interval,
        f"{overall.p:.4f}",
        ", ".join(others) or "none",
        verdict,
    ]


def _beside(
    ours: Mapping[str, float] | None, keys: Iterable[str], theirs: Sequence[float]
) -> list[str]:
    if ours is None:
        return [*(f"- / {each:.1f}" for each in theirs), _NO_LOG]
    pairs = [(round(ours[key], 1), each) for key, each in zip(keys, theirs, strict=True)]
    is_same = all(own == each for own, each in pairs)
    return [*(f"{own:.1f} / {each:.1f}" for own, each in pairs), "same" if is_same else "differs"]


def _section(title: str, headers: Sequence[str], rows: Iterable[Sequence[str]], *notes: str) -> str:
    columns = ["left", *["right"] * (len(headers) - 2), "left"]
    table = tabulate(rows, headers, colalign=columns, disable_numparse=True)
    return "\n\n".join([title, table, "\n".join(textwrap.fill(each, _WIDTH) for each in notes)])
