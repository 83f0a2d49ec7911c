"""A run's weakest classes, commonest confusions and slices, as tables and as JSON."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from mothman_eval.breakdown import Breakdown
from mothman_eval.core import Run, text_of
from mothman_eval.terminal import excerpt, percent, table

_MOST_ROWS = 10
_MOST_CONFUSIONS = 5
_LONGEST_NAME = 40


class Table(NamedTuple):
    headers: Sequence[str]
    rows: Sequence[Sequence[str]]
    ids: Sequence[Sequence[str]]
    """The questions behind each row."""
    naming_columns: Sequence[int] = (0,)


def breakdown_tables(run: Run) -> Iterator[Table]:
    if not (isinstance(found := run.metric_set, Breakdown) and run.shares):
        return
    by_class = _ids_by_value(run, found.classes)
    if classes := classes_data(run):
        weakest = sorted(
            classes.items(), key=lambda each: (each[1]["recall"], each[1]["precision"] or 0)
        )
        rows = [
            [label, str(c["count"]), percent(c["recall"]), percent(c["precision"])]
            for label, c in weakest
        ]
        yield _shortened(["Class", "Questions", "Recall", "Precision"], rows, by_class)
    if confusions := confusions_data(run)[:_MOST_CONFUSIONS]:
        rows = [
            [
                excerpt(c["expected"], _LONGEST_NAME),
                excerpt(c["answer"], _LONGEST_NAME),
                str(c["count"]),
            ]
            for c in confusions
        ]
        confused = [
            [i for i in by_class[c["expected"]] if c["answer"] in _answers_to(run, i)]
            for c in confusions
        ]
        yield Table(["Expected", "Confused with", "Times"], rows, confused, (0, 1))
    for column, values in found.slices.items():
        ids = _ids_by_value(run, values)
        scores = {value: run.metrics[f"{column}={value}"] or 0 for value in ids}
        rows = [
            [value, str(len(ids[value])), percent(scores[value])]
            for value in sorted(scores, key=lambda v: (scores[v], v))
        ]
        yield _shortened([f"By {column}", "Questions", "Accuracy"], rows, ids)


def breakdown_text(run: Run) -> str:
    return "\n\n".join(table(each.headers, each.rows) for each in breakdown_tables(run))


def metrics_and_classes(run: Run) -> dict[str, Any]:
    """Return the JSON keys for a run's metrics. Those of its classes stand apart."""
    values = {key: None if each is None else float(each) for key, each in run.metrics.items()}
    metrics = {k: v for k, v in values.items() if not k.startswith(("recall=", "precision="))}
    if not (classes := classes_data(run)):
        return {"metrics": metrics}
    return {"metrics": metrics, "classes": classes, "confusions": confusions_data(run)}


def classes_data(run: Run) -> dict[str, dict[str, Any]]:
    labels = run.metric_set.classes if isinstance(run.metric_set, Breakdown) else {}
    ids = _ids_by_value(run, labels)

    def value(key: str) -> float | None:
        return None if (found := run.metrics[key]) is None else float(found)

    return {
        label: {
            "count": len(ids[label]),
            "recall": value(f"recall={label}"),
            "precision": value(f"precision={label}"),
        }
        for label in sorted(ids)
    }


def confusions_data(run: Run) -> list[dict[str, Any]]:
    found = (
        run.metric_set.confusions(run.scores)
        if isinstance(run.metric_set, Breakdown)
        else Counter()
    )
    ranked = sorted(found.items(), key=lambda each: (-each[1], each[0]))
    return [{"expected": one, "answer": other, "count": count} for (one, other), count in ranked]


def _ids_by_value(run: Run, values: Mapping[str, str]) -> dict[str, list[str]]:
    found = defaultdict(list)
    for case_id in filter(values.__contains__, run.shares):
        found[values[case_id]].append(case_id)
    return found


def _answers_to(run: Run, case_id: str) -> list[str]:
    return [text_of(score.answer) for score in run.scores[case_id]]


def _shortened(
    headers: Sequence[str], rows: Sequence[Sequence[str]], ids: Mapping[str, Sequence[str]]
) -> Table:
    shown = [[excerpt(name, _LONGEST_NAME), *cells] for name, *cells in rows[:_MOST_ROWS]]
    behind = [ids[name] for name, *_ in rows[:_MOST_ROWS]]
    if rest := rows[_MOST_ROWS:]:
        shown.append([f"and {len(rest)} more", *[""] * (len(headers) - 1)])
        behind.append([case_id for name, *_ in rest for case_id in ids[name]])
    return Table(headers, shown, behind)
