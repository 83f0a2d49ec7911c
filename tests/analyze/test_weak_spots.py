import random

from mothman_eval.analyze.weak_spots import weak_spots_of
from mothman_eval.core import Reply, Result, Score
from mothman_eval.datasets.row import Row

LABELS = ("billing", "returns", "shipping")
WORDS = [f"word{n}" for n in range(60)]


def results(seed, is_right, size=150, group=1):
    """Random texts of eight words. Those of a group share their words and their outcome."""
    generator, found = random.Random(seed), []
    for n in range(size):
        text, label = " ".join(generator.sample(WORDS, 8)), LABELS[n % 3]
        right = is_right(text.split(), label, generator.random())
        answer = label if right else LABELS[(n + 1) % 3]
        for k in range(group):
            row = Row(f"{n}-{k}", {"text": text}, label, group=str(n), labels=LABELS)
            found.append(Result(row, Reply(answer), Score(int(right), answer)))
    return found


def test_a_class_and_a_word_are_each_found_once_with_the_usual_mistake():
    def is_right(words, label, luck):
        return luck < (0.2 if label == "billing" else 0.1 if "word7" in words else 0.9)

    first, second = weak_spots_of(results(0, is_right, 300))
    assert (first.trait.name, first.usual_mistake) == ("the expected label is billing", "returns")
    assert second.trait.name == 'the question has the word "word7"'
    assert first.is_beyond_noise
    assert second.is_beyond_noise


def test_where_failures_are_random_few_runs_have_a_spot_beyond_noise_even_with_groups():
    runs = (results(seed, lambda w, label, luck: luck < 0.7, 60, 3) for seed in range(100))
    assert sum(weak_spots_of(each)[0].is_beyond_noise for each in runs) <= 5


def test_a_run_with_no_failure_or_nothing_else_has_none():
    assert weak_spots_of(results(0, lambda *_: True)) == []
    assert weak_spots_of(results(0, lambda *_: False)) == []
    assert weak_spots_of([]) == []
