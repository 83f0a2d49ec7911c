"""The scorers of tables with no choices."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from mothman_eval.core import Reply
from mothman_eval.datasets.rows import RowFormat, rows_in_memory
from mothman_eval.scorers import reader_of
from mothman_eval.scorers.reply import ReplyScorer
from support.seeded import seeded

LABELS = [
    "refund",
    "billing",
    "order",
    "order_status",
    "no",
    "correct",
    "incorrect",
    "C",
    "C++",
    "-1",
    "1",
]


def scored(scorer, expected, text, field="", finish="stop", others=()):
    rows = [{"text": f"q{n}", "expected": each} for n, each in enumerate((expected, *others))]
    form = RowFormat(scorer, reader_of(scorer).read_expected)
    row = rows_in_memory(rows, "rows", "rows", form).cases[0]
    return ReplyScorer(scorer, field)(row, Reply(text, finish))


def label(text, **options):
    return scored("label", "refund", text, others=LABELS, **options)


@pytest.mark.parametrize(
    ("text", "answer"),
    [
        ("refund", "refund"),
        (" **Refund**.\n", "refund"),
        ("```\nrefund\n```", "refund"),
        ('{"intent": "refund"}', "refund"),
        ('```json\n{"reason": "not billing", "intent": "refund"}\n```', "refund"),
        ('{"queue": "refund", "priority": "high", "confidence": 1}', "refund"),
        ('{"intent": "refund", "reason": "billing, or billing"}', "refund"),
        ("{'intent': 'refund'}", "refund"),
        ('{"name": "route", "arguments": {"team": "refund"}}', "refund"),
        ("Intent: refund", "refund"),
        ("**Intent:** refund (they were overcharged)", "refund"),
        ("Reasoning: it mentions billing.\nLabel: refund", "refund"),
        ("<label>refund</label>", "refund"),
        ("<think>billing?</think>refund", "refund"),
        ("The intent is refund.", "refund"),
        ("It names an order, so this is a refund request.", "refund"),
        ("This is not billing. It should go to refund.", "refund"),
        ('I would pick "refund" here.', "refund"),
        ("They want money back for an order.\n\nrefund", "refund"),
        ("Refund, because there is no order.", "refund"),
        ("Incorrect", "incorrect"),
        ("The guess is incorrect.", "incorrect"),
        ("Incorrect\n\nThe man was alone", "incorrect"),
        ("order status", "order_status"),
        ("Order-Status", "order_status"),
        ("order\\_status", "order_status"),
        ("The answer is order_status", "order_status"),
        ("C++", "C++"),
        ("c", "C"),
        ("-1", "-1"),
    ],
)
def test_a_label_is_read_with_its_reason_and_span(text, answer):
    score = label(text)
    assert (score.answer, score.value) == (answer, answer == "refund")
    assert score.reason
    spelt = text[slice(*score.span)].replace("\\", "").replace("-S", " S").replace(" ", "_")
    assert spelt.lower() == answer.lower()


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("", "empty"),
        ("refund or billing", "ambiguous"),
        ("refund, billing", "ambiguous"),
        ("refund\nbilling", "ambiguous"),
        ("Intent: refund/billing", "ambiguous"),
        ("It could be refund or billing.", "ambiguous"),
        ("Maybe this is a refund.", "ambiguous"),
        ("Refund. Actually, billing.", "ambiguous"),
        ("Label: refund\nLabel: billing", "ambiguous"),
        ('{"intent": ["refund", "billing"]}', "ambiguous"),
        ('{"first": "refund", "then": "billing"}', "several fields"),
        ('{"intent": "cancel", "urgent": "no"}', "unknown label"),
        ("order_cancel", "unknown label"),
        ("not refund", "unknown label"),
        ("non-refund", "unknown label"),
        ("The guess is not correct.", "no verdict"),
        ("Sorry, I have no idea what is meant.", "no verdict"),
        ("This is not a refund.", "no verdict"),
        ("<think>refund", "cut off"),
        ("Refund: no", "ambiguous"),
        ("Billing: 5%\nRefund: 90%", "ambiguous"),
        ("**Billing** is not it. Refund fits.", "ambiguous"),
        ("Although it is about billing, the refund team should take it.", "ambiguous"),
        ("It reads like billing, but they want their money back.", "ambiguous"),
        ("Please go back to the order, then try again.", "no verdict"),
        ('{"queue": "Logistics", "tags": ["billing"]}', "several fields"),
        ('{"queue": null, "previous": "billing", "urgent": true}', "no verdict"),
        ("C-", "unknown label"),
        (".1", "unknown label"),
    ],
)
def test_no_label_is_guessed(text, reason):
    score = label(text)
    assert (score.answer, score.reason) == (None, reason)


def test_a_token_limit_spoils_only_a_label_that_could_go_on():
    assert label("order", finish="length").reason == "cut off"
    assert label("refund", finish="length").answer == "refund"
    assert label("Team: order", field="team", finish="length").reason == "cut off"


def test_an_alias_is_right_and_another_rows_alias_is_that_rows_label():
    others = [["billing", "invoices"]]
    assert scored("label", ["refund", "money back"], "Money back", others=others).value == 1
    assert scored("label", ["refund", "billing"], "billing", others=others).value == 1
    assert scored("label", "refund", "invoices", others=others).answer == "billing"


@pytest.mark.parametrize(
    ("text", "field", "answer"),
    [
        (
            'Sure!\n```json\n{"a": {"intent": "refund"}, "intent": "billing"}\n```',
            "a.intent",
            "refund",
        ),
        ('{"name": "route", "arguments": {"intent": "refund"}}', "intent", "refund"),
        ('{"name": "refund", "arguments": {}}', "name", "refund"),
        ('{"all": [{"intent": "billing"}, {"intent": "refund"}]}', "all.1.intent", "refund"),
        ("Intent: refund", "intent", "refund"),
        ('{"team": "refund"}', "intent", None),
        ("refund", "intent", None),
        ('{"intent": null}', "intent", None),
        ('{"intent": "refund"} {"intent": "billing"}', "intent", None),
        ('{"old": {"intent": "refund"}, "intent": "bil', "intent", None),
    ],
)
def test_an_answer_field_is_the_only_place_that_counts(text, field, answer):
    score = label(text, field=field)
    assert score.answer == answer
    assert not answer or text[slice(*score.span)] == answer


@pytest.mark.parametrize(
    ("text", "answer"),
    [
        ("18", 18),
        ("$1,250.00", 1250),
        ("It is \u22123.5 degrees.", -3.5),
        ("3 + 4 = 7\n#### 7", 7),
        ("3 eggs and 4 more.\nA: 7", 7),
        ("So $\\boxed{\\frac{3}{4}}$ of 8 are left.", 0.75),
        ("\\boxed{1{,}000}", 1000),
        ("The answer is 12, since 3 * 4 = 12.", 12),
        ("The answer is 3 * 4 = 12", 12),
        ("**Final answer:**\n\n12 apples (4 each)", 12),
        ("The answer is 5. No: the answer is 6.", 6),
        ("The answer is seven.", 7),
        ("She has 3 bags of 6. That makes 18 apples.", 18),
        ("With 3 bags she has **18** apples.", 18),
        ("First 2, then 16 - 2 = 14.", 14),
        ('{"steps": "3 * 6", "answer": 18}', 18),
        ("2.5 million", 2_500_000),
        ("50%", 50),
        ("1/2", 0.5),
        ("1e3", 1000),
        ("Answer: 3 * (4 + 2) = 18", 18),
        ("Answer: 9 pens at $2 each = $18", 18),
        ("Final answer: 18\n\n#### 2. A check", 18),
        ("The answer is \u201318", -18),
        ('{"answer": 18}\nSorry. The answer is 20', 20),
        ("I do not know.", None),
        ("As GPT-4 I do not know.", None),
        ("Answer: She had 16 pens. She sold 9.", None),
        ("**Answer:**\n\n1. Pens left: 9\n2. Income: $18", None),
        ("It is 18.\n\nConfidence: 95%", None),
        *((text, None) for text in ("\\boxed{\\sqrt{18}}", "18\\pi", "$5M", "more than 18")),
        ("The answer is 3 or 4.", None),
        ("Between 10-12.", None),
        ("With 3 bags she has 18 apples.", None),
        ("It is not 18.", None),
        ("The answer is 5. Wait, it is 6.", None),
        ("3,5", None),
        ("1/0", None),
        ('{"low": 1, "high": 2}', None),
    ],
)
def test_the_number_that_a_reply_ends_on_is_read(text, answer):
    score = scored("number", answer or 0, text)
    assert (score.answer, score.value) == (answer, answer is not None)


def test_numbers_compare_by_value_and_a_cut_off_sum_has_none():
    assert scored("number", "1,000.0", "1000").value == 1
    assert scored("number", "123456789012345678", "123456789012345679").value == 0
    assert scored("number", "0.33", "1/3").value == 0
    assert scored("number", 14, "16 - 2 = 14", finish="length").reason == "cut off"


@pytest.mark.parametrize(
    ("expected", "text", "as_text", "as_contains"),
    [
        ("The Beatles", "beatles.", 1, 1),
        (["Zürich", "ZH"], "Zurich", 1, 1),
        ("Paris", "Answer: Paris", 1, 1),
        ("Paris", "It is in Paris, France.", 0, 1),
        ("Paris", "A Parisian.", 0, 0),
        ("Campbell-Bannerman", "Campbell Bannerman", 1, 1),
        ("C", "C++", 0, 0),
        ("5", "1.5 or 5,000 or -5", 0, 0),
        ("3.5", "35", 0, 0),
        ("A", "a", 1, 1),
        ("東京", "首都は東京です", 0, 1),
        ("?", "!", 0, 0),
        ("दिल", "दाल", 0, 0),
        ("3", "3/4", 0, 0),
        (".5", "5", 0, 0),
        ("O-", "O", 0, 0),
        ("$5", "5", 1, 1),
    ],
)
def test_text_is_the_whole_answer_and_contains_is_whole_words(expected, text, as_text, as_contains):
    scores = [scored(name, expected, text) for name in ("text", "contains")]
    assert [each.value for each in scores] == [as_text, as_contains]
    assert all(each.answer and each.reason and each.span for each in scores)


@pytest.mark.parametrize(
    ("expected", "text"), [("x > 1", "x < 1"), ("a != 1", "a = 1"), ("$5", "5%")]
)
def test_a_text_with_another_symbol_is_wrong(expected, text):
    assert scored("text", expected, text).value == 0


@pytest.mark.parametrize("text", ["Due, not free.", "It is non-free", "It is no longer free"])
def test_an_answer_that_is_only_denied_is_unresolved(text):
    assert scored("contains", "free", text).reason == "only denied"


def test_a_cell_of_digits_may_be_a_json_text():
    assert scored("json", "12345", '{"zip": "12345"}', "zip").value == 1


@pytest.mark.parametrize(
    ("text", "value", "reason"),
    [
        ('See [1]:\n```json\n{"b": [1.0, true], "a": "x"}\n```', 1, "the same value"),
        ('{"name": "f", "arguments": {"a": "x", "b": [1, true]}}', 1, "the same value"),
        ('{"a": "x", "b": [1, 1]}', 0, "differs in b"),
        ('{"a": "x", "b": [1, true]} or {"a": "y"}', 0, "ambiguous"),
        ("{'a': 'x'}", 0, "no JSON"),
        ('{"a": NaN}', 0, "no JSON"),
        ('{"old": [1, ], "new": {"a": "x", "b": [1, true]}}', 0, "no JSON"),
    ],
)
@pytest.mark.parametrize("expected", [{"a": "x", "b": [1, True]}, '{"a": "x", "b": [1, true]}'])
def test_json_compares_values(expected, text, value, reason):
    score = scored("json", expected, text)
    assert (score.value, score.reason) == (value, reason)


PIECES = [
    *LABELS,
    *'{}[]":,.<>/\n *',
    "answer",
    " is ",
    "\\boxed{",
    "<think>",
    "İ",
    "1e999",
    "not ",
]


@seeded
@given(st.lists(st.sampled_from(PIECES), max_size=14).map("".join))
def test_any_reply_gets_a_reason_and_a_span_inside_it(text):
    for name in ("label", "number", "text", "contains", "json"):
        for field in ("", "answer"):
            score = scored(name, "1", text, field, others=LABELS if name == "label" else ())
            assert score.reason
            assert not score.span or 0 <= score.span[0] <= score.span[1] <= len(text)
