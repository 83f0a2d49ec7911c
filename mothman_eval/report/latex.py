"""The scores and the comparisons as booktabs tables, to input into a paper."""

from collections.abc import Iterable, Sequence

from mothman_eval.report import Report, phrases
from mothman_eval.report.scores import best_scores, metric_titles, run_title, scored_runs
from mothman_eval.terminal import one_line, percent

# Braces keep [ and * from being taken as part of the line break before them.
_ESCAPES = str.maketrans(
    {
        **{character: f"\\{character}" for character in "#$%&_{}"},
        **{character: f"{{{character}}}" for character in "[]*"},
        "\\": r"\textbackslash{}",
        "^": r"\textasciicircum{}",
        "~": r"\textasciitilde{}",
        "<": r"\textless{}",
        ">": r"\textgreater{}",
        "|": r"\textbar{}",
        "`": r"\textasciigrave{}",
    }
)


def latex_report(report: Report) -> str:
    best, titles = best_scores(report.runs), metric_titles(report.runs)
    rows = [
        [
            _text(run_title(run)),
            *(
                rf"\textbf{{{percent(value)}}}"
                if (metric, value) in best and number < len(report.runs)
                else percent(value)
                for metric, value in ((key, run.metrics.get(key)) for key in titles)
            ),
        ]
        for number, run in enumerate(scored_runs(report.runs))
    ]
    tables = [r"% Needs \usepackage{booktabs}." + "\n" + _table(["System", *titles.values()], rows)]
    for comparison in report.all_comparisons:
        if comparison.diffs.metrics:
            title = _text(phrases.headline(comparison)).replace(r" -\textgreater{} ", r" $\to$ ")
            cells = ([*map(_number, row)] for row in phrases.diff_rows(comparison.diffs))
            table = _table(["Metric", *phrases.DIFF_HEADERS], cells, title)
            tables.append(f"{{\\footnotesize\\tabcolsep=4pt\n{table}}}")
    return "\n\n\\bigskip\\noindent\n".join(tables) + "\n"


def _table(headers: Sequence[str], rows: Iterable[Sequence[str]], title: str = "") -> str:
    def line(cells: Iterable[str]) -> str:
        return " & ".join(cells) + r" \\"

    heading = [line([rf"\multicolumn{{{len(headers)}}}{{l}}{{{title}}}"])] if title else []
    return "\n".join(
        [
            rf"\begin{{tabular}}{{l{'r' * (len(headers) - 1)}}}",
            *heading,
            r"\toprule",
            line(map(_text, headers)),
            r"\midrule",
            *map(line, rows),
            r"\bottomrule",
            r"\end{tabular}",
        ]
    )


def _text(text: str) -> str:
    return one_line(text).translate(_ESCAPES)


def _number(cell: str) -> str:
    return _text(cell).replace("-", "$-$")
