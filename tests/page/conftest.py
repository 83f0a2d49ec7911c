import pytest

from mothman_eval.page import html_report
from mothman_eval.report import Report
from support.browser import opened


@pytest.fixture
def show(browser, tmp_path):
    def write_and_open(*runs, **context):
        (tmp_path / "page.html").write_text(html_report(Report.of(runs)), "utf-8")
        return opened(browser, tmp_path / "page.html", **context)

    return write_and_open
