import random

from hypothesis import given
from hypothesis import strategies as st

from mothman_eval.optimize.stepwise.race import Track, race
from support.seeded import seeded


def run(gains, calls=10_000, sizes=None):
    """Each candidate's finish, and the calls made."""
    sizes = sizes or [3] * len(gains[0])
    reached = {}

    def ask(running, groups):
        reached.update(dict.fromkeys([*running, "current"], groups))
        return {each: gains[each][:groups] for each in running}

    finishes = race(len(gains), Track(sizes, sizes), calls, ask)
    return finishes, sum(sum(sizes[:groups]) for groups in reached.values())


def test_a_loser_is_dropped_at_the_first_look_and_a_clear_winner_stops_the_race():
    finishes, _ = run([[-1] * 64, [1, 1, 0, 1] * 16])
    assert finishes == [("dropped", 8), ("kept", 16)]


def test_a_lead_without_proof_is_not_kept():
    assert run([[1, 0, 0, 0] * 5])[0] == [("unproven", 20)]


def test_even_a_clean_sweep_takes_eight_groups():
    assert run([[3] * 20])[0] == [("kept", 8)]


def test_equal_candidates_are_kept_in_at_most_5_percent_of_races():
    generator, kept = random.Random(0), 0
    for _ in range(600):
        current, *others = ([generator.randrange(4) for _ in range(60)] for _ in range(4))
        gains = [[own - old for own, old in zip(each, current, strict=True)] for each in others]
        kept += any(finish.outcome == "kept" for finish in run(gains, 450)[0])
    assert 0 < kept <= 30


@seeded
@given(st.lists(st.integers(1, 3), min_size=8, max_size=90), st.integers(0, 400), st.randoms())
def test_a_race_keeps_to_its_calls_and_to_one_winner(sizes, spare, generator):
    gains = [[generator.randint(-(n > 1), size) for size in sizes] for n in range(3)]
    calls = Track(sizes, sizes).fewest_calls(3) + spare
    finishes, spent = run(gains, calls, sizes)
    assert spent <= calls
    assert sum(finish.outcome == "kept" for finish in finishes) <= 1
