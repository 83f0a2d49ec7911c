"""The halving race, the choice of examples, and the checks of a rewritten instruction."""

from collections import Counter
from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from mothman_eval.analyze.traits import Trait
from mothman_eval.core import Reply, Result
from mothman_eval.datasets.row import Row
from mothman_eval.optimize.halving.picking import Picker, in_turns
from mothman_eval.optimize.halving.race import CURRENT, race
from mothman_eval.optimize.halving.reflection import instruction_draft
from mothman_eval.tasks.paper import PromptSet
from support.seeded import seeded

LABELS = ("alarm", "music", "timer")


def raced(is_right, candidates, sizes, budget, known=0):
    """Return the finishes, and how many groups each racer answered."""
    reached = Counter({CURRENT: known})

    def left():
        return budget + sum(sizes[:known]) - sum(sum(sizes[:each]) for each in reached.values())

    def ask(running, count):
        for each in running:
            reached[each] = max(reached[each], count)
        assert left() >= 0
        return {each: [int(is_right(each, n)) for n in range(count)] for each in running}

    return race(candidates, sizes, known, left, ask), reached


@seeded
@given(
    st.integers(0, 12),
    st.lists(st.integers(1, 9), min_size=8),
    st.integers(0, 500),
    st.integers(0, 8),
)
def test_a_race_keeps_to_its_budget_and_keeps_one_at_most(candidates, sizes, budget, known):
    finishes, reached = raced(lambda each, n: hash((each, n)) % 3, candidates, sizes, budget, known)
    assert [each.groups for each in finishes] == [reached[n] for n in range(candidates)]
    assert sum(each.outcome != "dropped" for each in finishes) <= 1


def test_the_best_gets_most_answers_and_a_beaten_start_gets_no_more():
    finishes, reached = raced(lambda each, n: n % 8 <= each, 8, [1] * 200, 400)
    assert [each.outcome for each in finishes] == ["dropped"] * 7 + ["kept"]
    assert reached[7] > 4 * reached[0]
    assert reached[CURRENT] == reached[0]


def test_a_close_leader_meets_the_current_prompt_on_all_its_groups_and_is_not_kept():
    def is_right(each, n):
        return n in ((0, 2, 4) if each == 1 else (1, 3) if each == CURRENT else ())

    finishes, reached = raced(is_right, 2, [1] * 200, 200)
    assert [each.outcome for each in finishes] == ["dropped", "unproven"]
    assert reached[CURRENT] == reached[1] > reached[0]


def picker(weak=()):
    texts = ("play the {}", "do it now", "please go on", "do it at noon")
    rows = [
        Row(f"{label}{n}", {"text": text.format(label)}, label, labels=LABELS)
        for label in LABELS
        for n, text in enumerate(texts * 2)
    ]
    return Picker([(row,) for row in rows], [], weak, ())


def test_labels_take_turns_and_a_question_that_names_its_label_comes_last():
    examples = in_turns(picker().pick(9, picker().hard(), 4))
    assert Counter(each.expected for each in examples) == dict.fromkeys(LABELS, 3)
    assert all(one.expected != other.expected for one, other in pairwise(examples))
    assert not any("play" in each.text for each in examples)


def test_a_weak_spot_gets_its_share_of_the_examples():
    found = picker([Trait("wording", "noon")])
    assert sum("noon" in each.text for each in found.pick(6, found.hard(), 4)) >= 4


@pytest.mark.parametrize(
    ("reply", "text", "fault"),
    [
        ('New instruction: "Name one team, in lower case."', "Name one team, in lower case.", ""),
        (
            "Sure!\n<instruction>Pick a team.\n- No prose.</instruction>",
            "Pick a team.\n- No prose.",
            "",
        ),
        ("<think>Hm.</think>Say which team fits best.", "Say which team fits best.", ""),
        ("billing", "", "it is no instruction"),
        ("Route the ticket to a team!", "", "it is the old instruction"),
        ("For my card was charged twice last week, say billing.", "", "it quotes an input"),
        ("Think hard. " * 200, "", "it is too long"),
    ],
)
def test_a_draft_is_unwrapped_or_rejected(reply, text, fault):
    current = PromptSet("mine", instruction="Route the ticket to a team.")
    failed = [Result(Row("1", {"text": "My card was charged twice last week."}))]
    assert instruction_draft(Reply(reply), current, failed) == (text, fault)
