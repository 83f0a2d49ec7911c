"""The page leads from each finding to its questions, and its address holds what is on show."""

import shutil
from dataclasses import replace

import pytest

from mothman_eval.core import Reply, Run
from mothman_eval.datasets.case import CaseSet
from mothman_eval.scorers.choice import read_result
from mothman_eval.tasks.paper import PromptSet
from support import JARGON, REPOSITORY
from support.browser import opened, overflow
from support.pages import AFTER, BEFORE, CASES, listed
from support.runs import WRONG, grouped_cases, made_run
from support.tickets import with_app

PHONE = {"width": 340, "height": 700}


def row(page, table, text):
    return page.get_by_role("region", name=table).locator("tbody tr", has_text=text).last


def travel(page, steps):
    """Press Back or Forward. Playwright's own waits for a load in Firefox, and none comes."""
    page.evaluate("n => new Promise((done) => { onpopstate = () => done(); history.go(n) })", steps)


def test_a_row_on_where_it_fails_opens_its_questions_with_the_failures_first(show):
    with show(BEFORE, AFTER) as page:
        row(page, "Kind of failure", "No readable answer").locator("td").first.click()
        assert listed(page) == ["Q2"]
        assert page.inner_text("#only") == "Kind of failure: No readable answer"
        assert page.locator("article").first.bounding_box()["y"] < page.viewport_size["height"]
        page.locator("summary", has_text="By tag topic").last.click()
        row(page, "By tag topic", "sea").click()
        assert (page.inner_text("#count"), listed(page)[:2]) == (
            "24 of 30 questions",
            ["Q2", "Q4_CR"],
        )


def test_every_row_opens_as_many_questions_as_it_counts(browser, empty):
    app = with_app(empty)
    app.write("system.txt", "Be careless.")
    app.record("--mothman-slice=channel", "--mothman-html=page.html")
    with opened(browser, app.folder / "page.html") as page:
        for table, column in (("By channel", 0), ("Class", 0), ("Expected", 1)):
            rows = page.get_by_role("region", name=table, exact=True).locator("tbody tr").all()
            assert len(rows) > 1
            for each in rows:
                each.click()
                assert len(listed(page)) == int(each.locator("td").nth(column).inner_text())
        assert listed(page) == ["T1", "T4", "T7", "T10"]
        page.get_by_text("What was sent").first.click()
        assert page.locator("article").first.locator(".turn").all_inner_texts() == [
            "system: Be careless.",
            "user: <t>ticket 1</t>",
            'reply: {"team": "billing"}',
        ]
        page.get_by_role("button", name="Clear the filters").click()
        page.locator("#label").select_option("billing")
        assert listed(page) == ["T0", "T3", "T6", "T9"]


def test_a_doubtful_question_opens_and_numbers_its_choices_as_the_replies_do(show):
    cases = [replace(case, first_label="A") for case in grouped_cases(10)]
    replies = {case.id: f"The answer is {'C' if case.id == 'Q7_SR' else 'B'}" for case in cases}
    results = tuple(read_result(case, Reply(replies[case.id]), "A") for case in cases)
    run = Run("run", CaseSet("quiz", tuple(cases)).info, results, {"first_label": "A"}, "m", {})
    with show(run) as page:
        page.locator("#audit summary").first.click()
        assert "another answer, choice C" in page.inner_text("#audit")
        page.locator(".votes tr", has_text="C = Blue.").click()
        assert listed(page) == ["Q7_SR"]
        assert "Wrong: C = Blue." in page.inner_text("article")


def test_back_forward_and_reload_keep_the_controls_and_the_list_together(show):
    with show(BEFORE, AFTER) as page:

        def state():
            return page.input_value("#outcome"), page.input_value("#search"), listed(page)[:3]

        first = state()
        page.get_by_label("Show").select_option("broke")
        page.get_by_label("Search").press_sequentially("moth")
        page.get_by_role("link", name="Scores").click()
        page.reload()
        assert state() == ("broke", "moth", ["Q1_SR"])
        travel(page, -1)
        travel(page, -1)
        assert state() == ("broke", "", ["Q1_SR", "Q2"])
        travel(page, -1)
        assert state() == first
        travel(page, 1)
        assert state() == ("broke", "", ["Q1_SR", "Q2"])


def test_an_address_that_makes_no_sense_shows_all_questions(show):
    with show(BEFORE, AFTER) as page:
        page.evaluate("""location.hash = 'x?after=9&outcome=constructor&only="]&open=length'""")
        page.reload()
        assert page.inner_text("#count") == "30 of 30 questions"


def test_the_failures_of_either_run_can_be_listed_and_the_filters_cleared(show):
    with show(BEFORE, AFTER) as page:
        clear = page.get_by_role("button", name="Clear the filters")
        assert not clear.is_visible()
        page.get_by_label("Show").select_option(label="Failed before")
        assert listed(page) == ["Q3", "Q4_CR"]
        page.get_by_label("Show").select_option(label="Failed after")
        assert listed(page) == ["Q1_SR", "Q2", "Q4_CR"]
        page.get_by_label("Search").fill("wing")
        clear.click()
        assert (page.inner_text("#count"), page.input_value("#search")) == (
            "30 of 30 questions",
            "",
        )


def test_the_deciding_words_of_a_long_reply_are_in_sight(show):
    reply = "Let me think about \U0001f98b once more.\n" * 300 + WRONG
    with show(made_run("run", {"Q1": reply})) as page:
        shown = page.locator(".reply").first
        box, mark = shown.bounding_box(), shown.locator("mark").bounding_box()
        assert mark["y"] < box["y"] + box["height"] < box["y"] + 500
        shown.get_by_role("button").click()
        assert shown.inner_text() == reply


def test_an_exact_id_comes_first(show):
    with show(BEFORE, AFTER) as page:
        page.get_by_label("Search").fill(" q1")
        assert listed(page) == ["Q1", "Q1_SR", "Q1_CR"]


def test_a_question_whose_label_was_edited_has_one_card_and_did_not_break(show):
    edited = [replace(case, label=2) if case.id == "Q5" else case for case in CASES]
    with show(made_run("old", cases=CASES), made_run("new", cases=edited)) as page:
        assert page.inner_text("#count") == "30 of 30 questions"
        page.get_by_label("Show").select_option(label="Label edited")
        card = page.inner_text("article")
        assert "2 = Blue. ✓ the right answer" in card
        assert "In this run, the expected answer was: Green." in card
        page.get_by_label("Show").select_option("broke")
        assert listed(page) == []


def test_the_prompts_diff_keeps_its_lines(show):
    old, new = "Rules:\nBe brief.\nBe kind.", "Rules:\nBe terse.\nBe kind.\nNo jokes.\nNo lists."
    with show(
        *(made_run(n, task=PromptSet(n, system=s)) for n, s in (("a", old), ("b", new)))
    ) as page:
        lines = [each.strip() for each in page.inner_text(".edit").strip().splitlines()]
        assert lines == ["Rules:", "Be brief. terse.", "Be kind.", "No jokes.", "No lists."]


@pytest.mark.parametrize("variants", [[""], ["", "_SR", "_CR"]], ids=["plain", "variants"])
def test_on_a_phone_500_questions_with_long_ids_fit_and_the_list_is_near(show, variants):
    ids = [f"support-ticket-2026-{n:04}-from-the-web{v}" for n in range(500) for v in variants]
    cases = [replace(CASES[0], id=each, tags={"a": f"b{n % 9}" * 30}) for n, each in enumerate(ids)]
    after = made_run("new", dict.fromkeys(ids[::7], WRONG), cases)
    with show(made_run("old", cases=cases), after, viewport=PHONE) as page:
        assert overflow(page) == 0
        assert page.locator("#grid").bounding_box()["height"] < 1.5 * PHONE["height"]
        cut_off = "nodes => nodes.filter((each) => each.scrollWidth > each.clientWidth).length"
        assert page.locator("#grid th, #grid button, article h3").evaluate_all(cut_off) == 0
        overall = page.locator("#scores td.overall").first.bounding_box()
        assert overall["x"] + overall["width"] <= PHONE["width"]
        page.locator("#grid button").first.click()
        assert page.inner_text("article:focus bdi") == ids[0]


def test_the_verdict_is_on_a_phones_first_screen(show):
    with show(BEFORE, AFTER, viewport=PHONE) as page:
        assert "(Overall " in page.inner_text(".answer")
        assert page.locator(".answer").bounding_box()["y"] < PHONE["height"] / 2


def test_a_plain_sheets_page_has_no_word_of_the_puzzles(show):
    cases = [replace(CASES[0], id=f"T{n}", question=f"Is it {n}?") for n in range(30)]
    after = made_run("new", {f"T{n}": WRONG for n in range(10)}, cases)
    with show(made_run("old", cases=cases), after) as page:
        assert not JARGON.search(page.inner_text("body"))


def test_a_class_or_slice_that_changed_opens_its_questions(empty, browser):
    shutil.copytree(REPOSITORY / "examples/tickets", empty.folder, dirs_exist_ok=True)
    empty.mothman("report", "without-examples", "app", "--html=page.html")
    with opened(browser, empty.folder / "page.html") as page:
        for metric, count in (("recall=shipping", 12), ("channel=email", 36)):
            page.locator(".diffs").get_by_role("link", name=metric).click()
            assert page.inner_text("#count") == f"{count} of 60 questions"
        page.locator(".diffs").get_by_role("link", name="precision=returns").click()
        assert all("returns" in card for card in page.locator("article").all_inner_texts())
        assert not page.locator(".diffs").get_by_role("link", name="Overall").count()
