"""Table 1 of some runs, and what went wrong with single questions."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from fractions import Fraction

from tabulate import tabulate

from mothman_eval.analysis.gate import partial
from mothman_eval.core.metrics import METRICS
from mothman_eval.core.prompt_set import label_text
from mothman_eval.core.run import Result, Run
from mothman_eval.errors import listed
from mothman_eval.render.terminal import excerpt, printable

_LONGEST_REPLY = 2000
_MOST_KINDS_OF_ERROR = 10


def scores_table(runs: Sequence[Run], first_header: str) -> str:
    any_entered = any(run.entered for run in runs)
    headers = [first_header, *METRICS.values(), "Unresolved", "Errors", "Tokens"]
    rows = [
        [
            run.name + ("" if run.complete else " (partial)"),
            *(percent(run.scores[metric]) for metric in METRICS),
            str(run.count("unresolved")),
            str(run.count("error")),
            "n/a" if run.tokens is None else f"{run.tokens:,}",
            *([str(len(run.entered))] if any_entered else []),
        ]
        for run in runs
    ]
    return table([*headers, "Entered"] if any_entered else headers, rows)


def table(headers: Sequence[str], rows: Iterable[Sequence[str]], align: str = "right") -> str:
    cells = [[printable(cell) for cell in row] for row in rows]
    columns = ["left", *[align] * (len(headers) - 1)]
    return tabulate(cells, list(map(printable, headers)), colalign=columns, disable_numparse=True)


def percent(value: Fraction | None) -> str:
    return "n/a" if value is None else f"{float(value):.1f}"


def partial_note(run: Run) -> str:
    return f"{run.name}: {partial(run)}. Its scores cover only those."


def error_lines(run: Run, results: Iterable[Result]) -> Iterator[str]:
    """Each distinct error once, with the questions that met it."""
    ids: dict[str, list[str]] = defaultdict(list)
    for result in results:
        if result.error:
            ids[result.error].append(result.case.id)
    for error in list(ids)[:_MOST_KINDS_OF_ERROR]:
        yield f"{run.name}: {listed(ids[error])}: {error}"
    if len(ids) > _MOST_KINDS_OF_ERROR:
        yield f"{run.name}: and {len(ids) - _MOST_KINDS_OF_ERROR} other errors"


def mistake(result: Result, first_label: str, longest_reply: int = _LONGEST_REPLY) -> str:
    """Labels are spelt as the model saw them, so that they agree with the reply."""
    reading, label = result.reading, result.case.label
    if reading.label is None:
        given = f"unresolved ({reading.reason})"
    else:
        given = f"answered {label_text(reading.label, first_label)}"
    entered = " as entered by a person" if reading.entered else ""
    expected = "with no label" if label is None else f"expected {label_text(label, first_label)}"
    reply = excerpt(result.reply.text if result.reply else "", longest_reply) or "(empty)"
    return f"{given}{entered}, {expected}. Reply: {reply}"
