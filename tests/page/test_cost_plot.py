from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from mothman_eval.core import Expense
from mothman_eval.page import html_report
from mothman_eval.page.cost_plot import cost_plot
from mothman_eval.report import Report
from mothman_eval.tasks.paper import PromptSet
from support.browser import chromium, opened
from support.runs import HOSTILE, WRONG, grouped_cases, made_run
from support.seeded import seeded

CASES = grouped_cases(3)


def priced(name, wrong, dollars):
    run = made_run(name, {case.id: WRONG for case in CASES[:wrong]}, CASES)
    results = tuple(replace(each, expense=Expense(dollars, 0.5)) for each in run.results)
    return replace(run, results=results, task=PromptSet(name))


@seeded
@given(st.lists(st.tuples(st.integers(0, 9), st.just(0) | st.floats(1e-9, 9)), min_size=2))
def test_every_mark_and_label_is_inside_the_plot_and_no_labels_coincide(figures):
    points = cost_plot([priced(str(n), *each) for n, each in enumerate(figures)]).points
    assert all(0 < place < 100 for each in points for place in (each.x, each.y, each.label_y))
    assert len({each.label_y for each in points}) == len(figures)
    assert any(each.is_unbeaten for each in points)


@pytest.mark.parametrize("width", [390, 1200])
def test_the_page_plots_score_against_cost_and_leaves_an_unknown_cost_out(tmp_path, width):
    runs = [priced("dear", 0, 0.01), priced("cheap", 3, 0.001), priced(HOSTILE, 5, 0.005)]
    (tmp_path / "page.html").write_text(
        html_report(Report.of([*runs, priced("x", 1, None)])), "utf-8"
    )
    size = {"width": width, "height": 800}
    with chromium() as browser, opened(browser, tmp_path / "page.html", viewport=size) as page:
        dear, cheap, beaten = (
            each.bounding_box() for each in page.locator(".scatter circle").all()
        )
        assert cheap["x"] < beaten["x"] < dear["x"] < width
        assert dear["y"] < cheap["y"] < beaten["y"]
        assert page.locator(".scatter .unbeaten text").all_text_contents() == ["dear", "cheap"]
        assert "unknown" in page.locator("#costs tbody tr").last.inner_text()
        assert page.evaluate("document.documentElement.scrollWidth") <= width
