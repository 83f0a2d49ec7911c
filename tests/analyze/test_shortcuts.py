"""Each quick routine gives just what the plain one does."""

import math
import random
import re
from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from mothman_eval.analyze import reasoning
from mothman_eval.analyze.cues import lowered
from mothman_eval.analyze.failure_rates import FailureRates
from mothman_eval.analyze.traits import LENGTH, traits_of
from mothman_eval.analyze.weak_spots import MOST_WEAK_SPOTS, weak_spots_of
from mothman_eval.core import Reply, Result, Score, words
from mothman_eval.core.text import WORD
from mothman_eval.datasets.case import FIRST_LABELS, Case, label_texts
from mothman_eval.datasets.row import Row
from mothman_eval.scorers.choice.mentions import ORDINALS
from mothman_eval.stats import ALPHA

PHRASES = (
    "other|the others|The other|another|remaining|rest of the|Neither|none of|NONE OF THE|all|"
    "all of these|each of|any of|two|are|do not|don't|fail|option|Options|choice|choices|answer|"
    "answers|alternative|alternatives|explanation|explanations|possibility|possibilities|first|"
    "Second|third|f\u0131rst|option\u017f|\u0130|A|B|C|1|2|12|(B)|(2)|(|=|and|or|B.|C)|*|-|#|razor|"
    "razors|blunt|eraser|hairs|grows|quickly|barber|beard"
)
REPLIES = st.lists(
    st.tuples(st.sampled_from(PHRASES.split("|")), st.sampled_from([*"    \n", ", ", " = ", ""]))
).map(lambda parts: "".join(map("".join, parts)))
CHOICES = ("He is a barber.", "His razor is blunt.", "The hair grows back quickly.", "An eraser.")


@given(st.text(st.characters(codec="ascii")) | st.text("aZ_1-.,/ \x1c\xe9"))
def test_words_are_what_the_pattern_finds(text):
    assert words(text) == WORD.findall(text.casefold())


def test_lowering_keeps_every_place_and_every_letter_that_re_takes_for_a_latin_one():
    text = "".join(map(chr, range(0x110000)))
    lower = lowered(text)
    assert len(lower) == len(text)
    for found in re.finditer("[a-z]", text, re.IGNORECASE):
        assert lower[found.start()].isascii()


def plainly_mentioned(text, case, picked):
    labels = label_texts(len(case.choices), case.first_label)
    named = [n for each in reasoning._LABELS.findall(text) for n in reasoning._LABEL.findall(each)]
    places = [ORDINALS.index(lowered(each)) for each in reasoning._PLACE.findall(text)]
    said, known = map(reasoning._stems, (text, f"{case.question} {case.choices[picked]}"))
    for n, choice in enumerate(case.choices):
        own = reasoning._stems(choice) - known
        is_quoted = own and len(own & said) >= min(math.ceil(len(own) / 2), 3)
        if labels[n] in named or n in places or is_quoted:
            yield n


@settings(max_examples=300)
@given(REPLIES, st.sampled_from(FIRST_LABELS), st.integers(0, 3))
def test_a_search_at_the_cues_finds_what_a_whole_search_does(text, first_label, picked):
    case = Case("Q", "Who has a beard and a razor?", CHOICES, picked, first_label=first_label)
    result = Result(case, Reply(text), Score.of(case, picked))
    others = {0, 1, 2, 3} - {picked}
    left = sorted(others.difference(plainly_mentioned(text, case, picked)))
    dismisses = bool(reasoning._THE_REST.search(text))
    stated = words(f"{CHOICES[picked]} the correct answer to question is option")
    own = sum(word not in stated for word in words(text))
    assert reasoning.unweighed(text, case) == left
    assert reasoning.weighs_other_choices(result) == (dismisses or len(left) < len(others))
    assert reasoning.has_reasoning(result) == (dismisses or own >= 6)


@pytest.mark.parametrize(
    "lead",
    [
        *("Other", "remaining", "rest of the", "neither", "all", "none of", "each of these"),
        *("any of the", "all of"),
    ],
)
@pytest.mark.parametrize(
    "nouns", ["options", "Choices", "answers", "alternatives", "explanations", "possibilities"]
)
def test_every_way_to_dismiss_the_rest_has_its_cue(lead, nouns):
    for text in (f"So {lead} {nouns}.", f"Those {nouns} simply fail.", "The others do not."):
        assert reasoning._dismisses_the_rest(text)


@pytest.mark.parametrize(("count", "over"), [(0, 0), (8, 0), (9, 1), (1024, 7), (1025, 8)])
def test_a_length_is_over_only_the_limits_that_it_passes(count, over):
    traits = traits_of(Row("Q", {"text": "word " * count}, "yes"))
    lengths = [each.part.split()[0] for each in traits if each.partition == LENGTH]
    assert lengths == ["over"] * over + ["at"] * (8 - over)


def plain_weak_spots(results):
    traits, found = {each.case.id: traits_of(each.case) for each in results}, []
    while len(found) < MOST_WEAK_SPOTS:
        evidence = dict(FailureRates(results, traits).evidence())
        trait = min(evidence, key=lambda t: (-round(evidence[t], 6), t.is_from_text, t))
        if not round(evidence[trait], 6):
            break
        p = min(len(evidence) * math.exp(-evidence[trait]), 1.0)
        spot = trait, p, [each for each in results if trait in traits[each.case.id]]
        if p > ALPHA:
            return found or [spot]
        found.append(spot)
        results = [each for each in results if trait not in traits[each.case.id]]
    return found


@pytest.mark.parametrize("seed", range(20))
def test_the_shortlist_loses_no_weak_spot_and_changes_no_p(seed):
    generator, results = random.Random(seed), []
    size = generator.choice([20, 600])
    for n in range(size):
        numbers = generator.sample(range(40), generator.randint(1, 10))
        text, group = " ".join(f"word{k}" for k in numbers), str(generator.randrange(size // 2))
        row = Row(str(n), {"text": text}, "yes", group=group, tags={"kind": str(n % 3)})
        for _ in range(generator.randint(1, 3)):
            is_right = generator.random() < (0.1 if min(numbers) < 3 else 0.95)
            score = Score(1 if is_right else generator.choice([0, Fraction(1, 3)]), "yes")
            results.append(Result(row, Reply("yes"), score))
    generator.shuffle(results)
    spots = [(each.trait, each.p, each.part.results) for each in weak_spots_of(results)]
    assert spots == plain_weak_spots(results)
