from support.browser import chromium, opened


def test_a_card_has_the_answer_with_choices_beside_the_judges_verdict_and_reason(empty):
    assert empty.mothman("report", "zero-shot", "open-ended", "--html=page.html").status == 0
    with chromium() as browser, opened(browser, empty.folder / "page.html") as page:
        text = page.locator("#questions").inner_text()
    card = text.partition("Pim has lost four teeth")[2].partition("MT-1_SR")[0]
    assert "60 of 60 questions" in text
    assert "Right: 1 = He is six" in card
    assert "Wrong, by the judge" in card
    assert "The judge said: The student says" in card
