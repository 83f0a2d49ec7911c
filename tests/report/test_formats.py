import csv
import io
import re
from dataclasses import replace

import pytest
from hypothesis import example, given
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from mothman_eval.core import Reply, Result, Score
from mothman_eval.report import Report
from mothman_eval.report.latex import latex_report
from mothman_eval.report.markdown import markdown_report
from mothman_eval.report.spreadsheet import csv_report
from mothman_eval.tasks.paper import PromptSet
from support.runs import HOSTILE, WRONG, grouped_cases, made_run
from support.seeded import seeded

PIECES = [*"`*_|\\[]()<>#@&~$!: \n", "x", "www.a.org", "http://a.org", "&lt;", "</details>"]


def report_with(text):
    """The text stands in every place that a user or a model fills."""
    cases = grouped_cases(2, question=f"Q {text}")
    cases[0] = replace(cases[0], id=f"Q{text}.")
    before = made_run("a", cases=cases, task=PromptSet("a"))
    prompt_set = PromptSet("b", system=f"S {text}")
    after = made_run(f"b{text}", cases=cases, model=f"m{text}", task=prompt_set)
    broken = Result(cases[0], Reply(f"{text}\n{WRONG}"), Score.of(cases[0], 2))
    return Report.of([before, replace(after, results=(broken, *after.results[1:]))])


def structure(text):
    """Each block's kind, the HTML, and the inline tokens that are not plain text or code."""
    tokens = MarkdownIt("gfm-like").parse(text)
    inline = [child for token in tokens for child in token.children or ()]
    return (
        [(token.type, token.content if token.type == "html_block" else "") for token in tokens],
        [child.type for child in inline if child.type not in ("text", "code_inline")],
        re.findall("[@#$]", "".join(child.content for child in inline if child.type == "text")),
    )


@seeded
@given(st.lists(st.sampled_from(PIECES), max_size=12).map("".join))
@example(HOSTILE)
def test_no_text_adds_markup_a_link_or_a_mention_to_the_markdown(text):
    assert structure(markdown_report(report_with(text))) == structure(
        markdown_report(report_with("x"))
    )


def test_the_markdown_quotes_a_reply_as_it_is():
    html = MarkdownIt("gfm-like").render(markdown_report(report_with("**<b>`")))
    assert "<code>**&lt;b&gt;` The answer is 2</code>" in html


def test_the_twelve_reference_runs_fit_a_pull_requests_comment(reference_runs):
    assert 10_000 < len(markdown_report(Report.of(list(reference_runs.values())))) < 65_536


def test_the_csv_has_numbers_as_numbers_and_no_formula():
    runs = [made_run("=1+1"), made_run("@é", {"Q0": WRONG}, model="-x")]
    rows = list(csv.DictReader(io.StringIO(csv_report(Report.of(runs)).decode("utf-8-sig"))))
    assert [row["run"] for row in rows] == ["'=1+1", "'@é"]
    assert (rows[1]["compared_with"], rows[1]["model"]) == ("'=1+1", "'-x")
    assert (rows[0]["base_diff"], float(rows[1]["base_diff"]), float(rows[1]["base"])) == (
        "",
        -10,
        90,
    )
    assert float(rows[1]["base_low"]) == pytest.approx(-43.64, abs=0.01)


def test_latex_escapes_names_and_marks_the_best_score():
    text = latex_report(
        Report.of([made_run("[a]_1 & 5% \\input{x}"), made_run("b", {"Q0": WRONG})])
    )
    name = r"{[}a{]}\_1 \& 5\% \textbackslash{}input\{x\}"
    assert rf"{name} & \textbf{{100.0}} & 100.0 & 100.0 & " in text
    assert rf"{{{name} $\to$ b: within noise (Overall -3.3)}}" in text
    assert r"Base\&SR & 100.0 & 90.0 & $-$10.0 & $-$43.6 to +23.6 & " in text
