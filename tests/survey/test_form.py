import json

import pytest

from support.browser import is_firefox, opened, overflow
from support.people import csv_text
from support.project import case
from support.runs import HOSTILE

QUESTIONS = 12
AWKWARD = [
    case("=Q1", question=f"=SUM(A1) {HOSTILE} __SURVEY__ \\ ${{x}} {{{{ x }}}}"),
    case("Q2", choices=["=1+1", '</script><b>"it\'s"</b>', "-5", "-5"]),
]
# Has only the calls that Google's reference documents, and holds them to its types.
FORM_APP = """
const built = { items: [] };
const setters = (target, kinds) => Object.fromEntries(Object.entries(kinds).map(([name, kind]) => [
  `set${name}`,
  function (value) {
    if (value.constructor !== kind) throw new TypeError(name);
    target[name] = value;
    return this;
  },
]));
const form = {
  ...setters(built, {
    Title: String, Description: String, ShuffleQuestions: Boolean, CollectEmail: Boolean,
    PublishingSummary: Boolean, ShowLinkToRespondAgain: Boolean, Published: Boolean,
  }),
  addMultipleChoiceItem() {
    built.items.push({});
    return setters(built.items.at(-1), { Title: String, ChoiceValues: Array, Required: Boolean });
  },
  getPublishedUrl: () => "",
  getEditUrl: () => "",
};
const FormApp = { create: () => form };
const Logger = { log() {} };
"""


@pytest.fixture
def form(project):
    def create(cases=None, *flags):
        ids = (f"Q{n}{variant}" for n in range(QUESTIONS) for variant in ("", "_SR"))
        project.write("cases/quiz.yaml", cases or list(map(case, ids)))
        assert project.mothman("survey", "create", *flags).status == 0
        return project.folder / "surveys/base.html"

    return create


def order(page):
    return page.locator("legend .text").all_text_contents()


def answer(page, places, choice):
    for place in places:
        page.locator("fieldset").nth(place).get_by_label(choice, exact=True).check()


def go_on(page, person):
    page.get_by_role("button", name=f"Go on as person {person}").click()


def start_anew(page):
    page.get_by_role("button", name="Start as a new person").click()


def picked(page):
    return page.locator("label:has(:checked)").all_inner_texts()


def save(page, project, press=None):
    press, number = press or page.locator("#save").click, 9 - len(project.files("back"))
    if is_firefox(page):  # Playwright hears of no download there
        press()
        project.write(f"back/{number}.json", page.locator("#copy").input_value())
        return
    with page.expect_download() as download:
        press()
    download.value.save_as(project.folder / f"back/{number}{download.value.suggested_filename}")


def scored(project):
    return json.loads(project.mothman("survey", "score", "back", "--json").stdout)


def test_a_person_answers_reloads_half_way_saves_and_is_scored(browser, form, project):
    with opened(browser, form()) as page:
        before = order(page)
        answer(page, range(6), "Green.")
        save(page, project)
        page.reload()
        go_on(page, 1)
        assert (order(page), page.locator("input:checked").count()) == (before, 6)
        assert page.locator("#count").inner_text() == "6 of 12 answered"
        page.keyboard.press("ArrowDown")
        answer(page, (7, 8), "Green.")
        answer(page, (9, 10), "Red.")
        answer(page, (11,), "Unsure")
        save(page, project)
    data = scored(project)
    assert (data["base"]["people"], data["base"]["mean"], data["base"]["answers"]) == (1, 75, 12)
    assert data["base"]["unsure"] == pytest.approx(100 / 12)
    wrong = project.mothman("audit", "--survey=back", "--json").stdout
    assert {each["question"] for each in json.loads(wrong)["questions"]} == set(before[9:])


def test_the_keyboard_alone_fills_in_the_form_at_a_phones_width(browser, form, project):
    with opened(browser, form(), viewport={"width": 320, "height": 560}) as page:
        for _ in range(QUESTIONS):
            page.keyboard.press("Tab")
            page.keyboard.press("ArrowDown")
        assert overflow(page) == 0
        page.keyboard.press("Tab")
        save(page, project, lambda: page.keyboard.press("Enter"))
    assert (scored(project)["base"]["mean"], scored(project)["base"]["answers"]) == (100, QUESTIONS)


def test_people_see_the_lines_and_indents_that_the_model_sees(browser, form):
    code, choices = "What runs?\nif x:\n    y()", ["a\n  b", "a\nb"]
    path = form([case("Q1", question=code, choices=choices)], "--whole-questions")
    with opened(browser, path) as page:
        assert page.locator("legend .text").inner_text() == code
        assert page.locator("fieldset label span").all_inner_texts()[:2] == choices


def test_the_form_leads_to_what_is_left(browser, form):
    with opened(browser, form()) as page:
        answer(page, (place for place in range(QUESTIONS) if place != 4), "Red.")
        page.get_by_role("button", name="Go to it").click()
        page.keyboard.press("Space")
        assert page.locator("#count").inner_text() == "12 of 12 answered"


def test_another_person_gets_another_order_and_counts_apart(browser, form, project):
    with opened(browser, form()) as page:
        first = order(page)
        answer(page, [0], "Green.")
        save(page, project)
        assert not page.locator("fieldset").first.is_visible()
        start_anew(page)
        assert order(page) != first
        assert sorted(order(page)) == sorted(first)
        assert page.locator("fieldset").last.locator("label").all_inner_texts() == [
            *case("Q")["choices"],
            "Unsure",
        ]
        answer(page, [0], "Red.")
        project.write("back/pasted.txt", page.locator("#copy").input_value())
    assert (scored(project)["base"]["people"], scored(project)["base"]["mean"]) == (2, 50)


def test_a_second_person_must_say_so_and_leaves_the_firsts_unsaved_answers(browser, form, project):
    with opened(browser, form()) as page:
        answer(page, range(3), "Green.")
        page.reload()
        assert page.get_by_role("radio").count() == 0
        start_anew(page)
        assert picked(page) == []
        answer(page, [0], "Red.")
        save(page, project)
        counts = [each.split(",")[0] for each in page.locator("#people span").all_inner_texts()]
        assert counts == ["3 of 12 answered", "1 of 12 answered"]
        go_on(page, 1)
        assert picked(page) == ["Green."] * 3
        save(page, project)
    assert (scored(project)["base"]["people"], scored(project)["base"]["mean"]) == (2, 75)


def test_a_form_that_is_made_again_keeps_the_answers_to_unchanged_questions(browser, form):
    cases = [case(f"Q{n}") for n in range(1, 4)]
    with opened(browser, form(cases)) as page:
        answer(page, range(3), "Green.")
        form([case("Q0"), cases[0], case("Q2", question="Is this another question?")])
        page.reload()
        go_on(page, 1)
        assert page.locator("fieldset:has(:checked) .text").all_inner_texts() == [
            cases[0]["question"]
        ]
        answer(page, range(3), "Green.")
        form(cases)
        page.reload()
        go_on(page, 1)
        assert picked(page) == ["Green."] * 3


def test_progress_from_a_form_of_the_first_release_goes_on(browser, form, project):
    older = {"browser": "abcdef0123456789", "order": [1, 0], "picks": {"1": 0}}
    with opened(browser, form([case("Q1"), case("Q2")])) as page:
        form_key = json.loads(page.locator("#data").text_content())["key"]
        entry = [f"mothman-survey-{form_key}-{older['browser']}", json.dumps(older)]
        page.evaluate("entry => localStorage.setItem(...entry)", entry)
        page.reload()
        go_on(page, 1)
        assert (order(page)[0], picked(page)) == (case("Q2")["question"], ["Red."])
        assert json.loads(page.locator("#copy").input_value())["browser"] == older["browser"]


def test_two_tabs_of_one_person_add_up(browser, form):
    with opened(browser, form()) as page:
        other = page.context.new_page()
        other.goto(page.url)
        answer(page, [0], "Green.")
        go_on(other, 1)
        answer(other, [1], "Red.")
        page.get_by_text("2 of 12 answered").wait_for()
        assert picked(page) == ["Green.", "Red."]


def test_two_variants_in_one_browser_are_noticed(browser, form, project):
    base = form()
    with browser.new_context(offline=True) as window:
        page = window.new_page()
        for path in (base, base.with_stem("sr")):
            page.goto(path.as_uri())
            if path != base:
                go_on(page, 1)
            answer(page, [0], "Green.")
            save(page, project)
    assert scored(project)["two_variants"] == [["base:1", "sr:1"]]


def test_without_storage_the_form_says_so_and_still_saves(browser, form, project):
    with opened(browser, form()) as page:
        page.add_init_script("Object.defineProperty(window, 'localStorage', { get() { throw 1 } })")
        page.reload()
        assert page.locator("#no-storage").is_visible()
        answer(page, [0], "Green.")
        save(page, project)
    assert scored(project)["base"]["mean"] == 100


def test_markup_stays_text_in_the_form(browser, form, project):
    with opened(browser, form(AWKWARD, "--title=</title><i>", "--instructions=<u>")) as page:
        assert AWKWARD[0]["question"] in order(page)
        assert page.title() == "</title><i>"
        assert [page.locator(tag).count() for tag in ("script", "img, b, i, u")] == [2, 0]
        page.get_by_label(AWKWARD[1]["choices"][1]).check()
        save(page, project)
    assert scored(project)["base"]["mean"] == 100


def test_the_script_builds_the_same_survey_and_its_export_has_no_formula(browser, form, project):
    with opened(browser, form(AWKWARD)) as page:
        script = project.read_text("surveys/base.gs")
        built = page.evaluate(f"() => {{ {FORM_APP} {script} createBaseSurvey(); return built; }}")
        assert built["Description"] == page.locator(".instructions").text_content()
    assert built["ShuffleQuestions"] is built["Published"] is True
    titles, choices = ([item[key] for item in built["items"]] for key in ("Title", "ChoiceValues"))
    assert titles == [f"[{each['id']}] {each['question']}" for each in AWKWARD]
    offered = [text.lstrip("\u2060") for text in choices[1]]
    assert offered == [*AWKWARD[1]["choices"][:3], "Unsure"]
    rows = [titles, *zip(choices[0], choices[1], strict=False)]
    assert not [cell for row in rows for cell in row if cell.startswith(tuple("=+-@"))]
    project.write("back/export.csv", csv_text(rows))
    assert [each["right"] for each in scored(project)["respondents"]] == [0, 100, 0, 0]
