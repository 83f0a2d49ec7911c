"""Two runs for the report's page, and what the page lists."""

from dataclasses import replace

from support.runs import UNREADABLE, WRONG, grouped_cases, made_run

CASES = [
    replace(case, tags={"topic": "sky" if n < 6 else "sea"})
    for n, case in enumerate(grouped_cases(10))
]
BEFORE = made_run("old", {"Q3": WRONG, "Q4_CR": WRONG}, CASES)
AFTER = made_run(
    "new", {"Q1_SR": f"A moth's wing. {WRONG}", "Q2": UNREADABLE, "Q4_CR": WRONG}, CASES
)


def listed(page):
    return page.locator("article h3 bdi").all_inner_texts()
