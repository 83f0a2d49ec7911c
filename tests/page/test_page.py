from dataclasses import replace

import pytest

from mothman_eval.core import SetAside
from mothman_eval.gate.comparison import compare
from mothman_eval.tasks.paper import PromptSet
from support.browser import is_firefox, opened, overflow
from support.pages import AFTER, BEFORE, listed
from support.people import people_run
from support.runs import HOSTILE, RIGHT, UNREADABLE, WRONG, all_wrong, grouped_cases, made_run
from support.tickets import with_app


def test_markup_stays_text_wherever_it_comes_from(browser, project):
    cases = [replace(c, question=HOSTILE, tags={HOSTILE: c.id[2:]}) for c in grouped_cases(10)]
    cases[0] = replace(cases[0], id="<i>Q</i>", choices=("<u>", "</script>", "<b>", "&amp;"))
    reply = f"{HOSTILE}\n{WRONG}. <b>Done</b>"
    after = made_run("<h1>", {"<i>Q</i>": reply}, cases, task=PromptSet("b", system=HOSTILE))
    before = made_run("a", cases=cases, task=PromptSet("a"), model=HOSTILE)
    assert project.mothman("report", *project.save(before, after), "--html=page.html").status == 0
    with opened(browser, project.folder / "page.html") as page:
        shown = page.locator("article").first.locator(".reply").last
        assert shown.text_content() == reply
        assert shown.locator("mark").inner_text() == "answer is 2"
        assert listed(page)[0] == "<i>Q</i>"
        assert "<img src=x" in page.locator("ins").text_content()
        assert page.title().startswith("mothman")
        assert [page.locator(tag).count() for tag in ("script", "h1", "img, i, u")] == [2, 1, 0]


def test_an_apps_page_has_its_classes_the_expected_answer_and_what_the_model_said(browser, empty):
    app = with_app(empty)
    app.record("--snapshot-update")
    app.write("system.txt", "Be <b>careless</b>.")
    app.record("--mothman-html=page.html")
    with opened(browser, app.folder / "page.html") as page:
        first = page.locator("article").first.inner_text()
        for part in (
            "Expected: shipping",
            "Wrong: billing",
            'The model said: {"team": "shipping"}',
        ):
            assert part in first
        assert "<b>careless</b>" in page.locator("ins").first.text_content()
        assert "Confused with" in page.locator("#failures").text_content()


def test_search_and_filters_narrow_the_list_and_the_grid(show):
    with show(BEFORE, AFTER) as page:
        assert listed(page)[:4] == ["Q1_SR", "Q2", "Q3", "Q4_CR"]
        page.get_by_role("button", name="More questions").click()
        assert len(listed(page)) == 30
        page.get_by_role("button", name="Broke, now unreadable (1)").click()
        assert (listed(page), page.inner_text("#count")) == (["Q2"], "1 of 30 questions")
        assert page.locator("#grid tbody th").all_inner_texts() == ["Q2"]
        page.get_by_label("Show").select_option(label="Any change")
        page.locator("#tag").select_option("topic: sea")
        assert listed(page) == ["Q2", "Q3"]
        page.locator("#tag").select_option("")
        page.get_by_label("Search").fill("WING moth\u2019s")
        assert listed(page) == ["Q1_SR"]
        page.get_by_label("Search").fill("")
        page.get_by_label("Show").select_option("")
        page.locator("#kind").select_option("memorized")
        page.locator("#variant").select_option("CR")
        assert listed(page) == ["Q4_CR"]


def test_the_pages_flips_are_those_of_the_comparison(show):
    replies = [[a, b] for a in (RIGHT, WRONG, UNREADABLE) for b in (RIGHT, WRONG, UNREADABLE)]
    cases = grouped_cases(27)
    before, after = (
        made_run(name, {c.id: replies[pick(n)] for n, c in enumerate(cases)}, cases, repeats=2)
        for name, pick in (("a", lambda n: n // 9), ("b", lambda n: n % 9))
    )
    with show(before, after) as page:
        for flip in ("now wrong", "now unreadable", "fixed", "now readable", "changed"):
            page.get_by_label("Show").select_option(flip)
            if page.locator("#more-questions").is_visible():
                page.locator("#more-questions").click()
            assert listed(page) == [pair.case.id for pair in compare(before, after).flipped(flip)]


def test_the_keyboard_reaches_a_question_through_the_grid(show):
    with show(BEFORE, AFTER) as page:
        page.get_by_label("Search").focus()
        for key in ("Tab", "ArrowDown", "ArrowRight"):
            page.keyboard.press(key)
        assert page.locator(":focus").get_attribute("aria-label") == "Q1_SR: correct, then wrong"
        page.keyboard.press("ArrowRight")
        page.keyboard.press("Enter")
        assert page.locator("article:focus bdi").inner_text() == "Q1_CR"


def test_the_plot_draws_the_interval_to_scale_and_the_verdict_as_a_shape(show):
    before = made_run("a", cases=grouped_cases(20))
    after = made_run("b", all_wrong(grouped_cases(12)[2::3]), grouped_cases(20))
    low, high = compare(before, after).diffs.metrics["overall"].interval
    with show(before, after) as page:
        reach = float(page.locator(".diffs thead text").last.text_content())
        row = page.locator(".diffs tbody tr").last

        def x(selector, end="x1"):
            return row.locator(selector).last.evaluate(f"line => line.{end}.baseVal.value")

        scale = (x(".tick") - x(".zero")) / reach
        ends = [(x(".interval", end) - x(".zero")) / scale for end in ("x1", "x2")]
        assert ends == pytest.approx([low, high], abs=0.1)
        assert (row.locator("path").count(), row.locator(".verdict").inner_text()) == (1, "▼ worse")
        assert page.locator(".diffs tbody tr").first.locator("circle").count() == 1


FAINTEST_TEXT = """() => {
  const light = (colour) => {
    const [r, g, b] = colour.match(/[\\d.]+/g).map((n) => ((n / 255 + 0.055) / 1.055) ** 2.4);
    return 0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05;
  };
  const behind = (node) => {
    const colour = getComputedStyle(node).backgroundColor;
    return colour.startsWith("rgba") ? behind(node.parentElement) : colour;
  };
  const ratios = [...document.querySelectorAll("main *")].map(
    (node) => light(getComputedStyle(node).color) / light(behind(node)));
  return [Math.min(...ratios.map((r) => Math.max(r, 1 / r))), light(behind(document.body)) < 0.2];
}"""


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_on_a_phone_nothing_overflows_and_all_text_has_contrast(show, scheme):
    long = replace(AFTER, name="long" * 30)
    with show(BEFORE, long, viewport={"width": 340, "height": 700}, color_scheme=scheme) as page:
        if scheme == "dark" and is_firefox(page):
            pytest.skip("Playwright cannot switch Firefox ESR to dark")
        page.evaluate("document.querySelectorAll('details').forEach((each) => each.open = true)")
        assert overflow(page) == 0
        contrast, is_dark = page.evaluate(FAINTEST_TEXT)
        assert (contrast >= 4.5, is_dark) == (True, scheme == "dark")


def test_one_run_alone_has_a_page_too(show):
    with show(AFTER) as page:
        assert not page.get_by_label("Before", exact=True).is_visible()
        assert page.locator("article").first.locator(".side").count() == 1
        assert page.get_by_text("3 of 30 answers failed").is_visible()


def test_any_two_of_the_twelve_reference_runs_can_be_set_side_by_side(show, reference_runs):
    with show(*reference_runs.values()) as page:
        assert page.locator("#scores tbody tr").count() == 12
        page.locator("#before").select_option(label="zero-shot")
        page.locator("#after").select_option(label="cot-mix")
        page.get_by_label("Show").select_option("fixed")
        assert page.inner_text("#count") == "19 of 120 questions"


def test_people_and_doubtful_questions_have_their_sections_and_stay_text(show):
    cases = [replace(c, question=f"{c.id} {HOSTILE}") for c in grouped_cases(10)]
    model = made_run("model", {"Q1": WRONG, "Q2_CR": f"<b>Dusk</b>. {WRONG}"}, cases)
    people = people_run(cases, {"Q2_CR": [2, 2, 1], "Q3": [0, 1, 2]})
    aside = [SetAside("Q2_CR", "<u>unclear</u>")]
    with show(
        model, replace(people, set_aside=aside), viewport={"width": 320, "height": 600}
    ) as page:
        assert page.locator("#people td").all_inner_texts() == ["27", "1", "1", "1"]
        first = page.locator("#audit details").first
        first.locator("summary").click()
        for text in ("1. Q2_CR", "People and models agree", "<b>Dusk</b>", "<u>unclear</u>"):
            assert text in first.inner_text()
        assert page.locator("img, u").count() == 0
        assert overflow(page) == 0
