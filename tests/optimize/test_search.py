"""The loop on a simulated model, in one process."""

import math
from dataclasses import replace
from statistics import fmean

import pytest

from mothman_eval.errors import CallsFailed, MothmanError
from mothman_eval.optimize import report as words
from mothman_eval.optimize.guidance import Guidance
from mothman_eval.optimize.history import SEARCHES, STEPWISE, History
from mothman_eval.optimize.search import Search
from mothman_eval.optimize.split import cases_in, groups_of
from mothman_eval.optimize.writer_prompts import WRITER_TASK
from support.simulated import searching

HELPS = searching.Scenario("helps", 700)
FUTILE = searching.Scenario("futile", 700, 60, 60)


@pytest.fixture(params=SEARCHES)
def fresh(request):
    return History({}, searching.START, search=request.param)


def searched(task, model, history):
    search = Search(task, history, model.fetch)
    list(iter(search.next_round, None))
    return search


def test_on_a_small_budget_it_gains_more_than_random_search_that_needs_no_proof():
    ours = [searching.with_the_loop(HELPS, seed) for seed in range(40)]
    lucky = [searching.at_random(HELPS, seed, 20, level=1) for seed in range(40)]
    assert fmean(each.true_gain for each in ours) > fmean(each.true_gain for each in lucky)
    assert any(each.claims_a_gain for each in ours)


def test_the_weak_kind_is_found_without_tags():
    scenario = HELPS._replace(budget=900, is_tagged=False)
    found = [searching.with_the_loop(scenario, seed).found_at < math.inf for seed in range(10)]
    assert sum(found) >= 8


@pytest.mark.parametrize("method", SEARCHES)
def test_where_nothing_helps_it_seldom_changes_the_prompt_or_claims_a_gain(method):
    outcomes = [searching.with_the_loop(FUTILE, seed, method) for seed in range(40)]
    assert sum(each.claims_a_gain for each in outcomes) <= 2
    assert sum(each.has_changed for each in outcomes) <= 4


@pytest.mark.parametrize("budget", [365, 420, 555, 700, 1500])
def test_the_budget_holds_nothing_is_asked_twice_and_the_test_comes_last(budget, fresh):
    model, task = searching.Simulated(budget, 90, 2), HELPS._replace(budget=budget).task(budget)
    search = searched(task, model, fresh)
    sent = "".join(request.body["messages"][-1]["content"] for request in model.asked)
    assert "train" in sent
    assert not any(f"Question: {case.question}" in sent for case in task.test.cases)
    rounds = len(model.asked)

    conclusion = search.conclude(search.stop())
    has_winner = any(each.kept for each in conclusion.history.rounds)
    assert len(model.asked) - rounds == (240 if has_winner else 0)
    questions = [request.key for request in model.asked if request.setup.task is not WRITER_TASK]
    assert len(questions) == len(set(questions))
    assert len({request.key for request in model.asked}) == len(conclusion.history.calls) <= budget


def test_no_development_question_reaches_the_writer_or_an_example(fresh):
    model = searching.Simulated()
    search = searched(HELPS._replace(budget=1200).task(0), model, fresh)
    shown = [each.prompt for each in model.asked if each.setup.task is WRITER_TASK]
    shown += (each.preamble for each in search.history.tried)
    assert len(search.history.tried) > 3
    for case in search.plan.split.development_set.cases:
        assert not any(f"Question: {case.question}" in text for text in shown)


def test_a_near_copy_of_a_development_question_does_not_reach_the_writer(fresh):
    task, model = FUTILE.task(0), searching.Simulated(0, 30, 30)
    split = Search(task, fresh, None).plan.split
    # Each pool question gets a twin among the development ones, which differs in its id alone.
    twins = zip(cases_in(split.pool), cases_in(split.development), strict=False)
    endings = {
        case.id: " ".join(f"w{n}x{word}" for word in range(8))
        for n, pair in enumerate(twins)
        for case in pair
    }
    cases = (
        replace(c, question=c.question + " " + endings.get(c.id, "")) for c in task.train.cases
    )
    solver = replace(task.solver, dataset=replace(task.train, cases=tuple(cases)))
    searched(replace(task, solver=solver), model, fresh)
    assert model.asked
    assert not any("x7" in each.prompt for each in model.asked if each.setup.task is WRITER_TASK)


def test_the_smallest_budget_that_the_error_names_is_enough_for_a_round(fresh):
    model, task = searching.Simulated(), HELPS.task(0)
    with pytest.raises(MothmanError, match="too small for one round") as refused:
        searched(replace(task, budget=300), model, fresh)
    assert not model.asked
    budget = int(str(refused.value).split("--budget ")[1].split()[0])
    assert searched(replace(task, budget=budget), model, fresh).history.rounds[0].trials


def test_people_steer_the_examples_toward_what_they_solve_and_away_from_doubt(fresh):
    task = FUTILE.task(0)
    pool = cases_in(Search(task, fresh, None).plan.split.pool)

    def first_examples(guidance):
        model = searching.Simulated(0, 30, 30)
        history = searched(replace(task, guidance=guidance), model, fresh).history
        examples = {each.id for tried in history.tried[:3] for each in tried.examples}
        return examples, groups_of(request.name for request in model.asked)

    unguided, _ = first_examples(Guidance())
    solved = frozenset(case.id for case in pool[-30:])
    favoured, _ = first_examples(Guidance(solved=solved))
    assert len(unguided & solved) < len(unguided) / 2 < len(favoured & solved)
    assert first_examples(Guidance(doubtful=frozenset(unguided)))[0].isdisjoint(unguided)
    _, asked = first_examples(Guidance(set_aside=frozenset(unguided)))
    assert asked.isdisjoint(groups_of(unguided))


@pytest.mark.parametrize(
    ("on_the_test", "is_gain", "kept_by"),
    [(90, True, SEARCHES), (54, False, [STEPWISE]), (30, False, [])],
)
def test_only_the_test_confirms_a_winner(on_the_test, is_gain, kept_by, fresh):
    """A stepwise winner was proven in its race, so it needs only to be ahead on the test."""
    model = searching.Simulated(1, 95, 1)
    search = searched(HELPS.task(1), model, fresh)
    assert search.history.current != searching.START
    model.accuracy = lambda prompt, trick: on_the_test if "pun" in prompt else 50
    conclusion = search.conclude("budget")
    assert conclusion.is_gain == is_gain
    assert (conclusion.best != searching.START) == (fresh.search in kept_by)


def stopped(task, history, model, calls, step):
    """The history as it stood on disk when the server went away after so many calls."""
    kept = [history]

    def fetch(requests, purpose):
        model.fetch(requests[: calls - len(model.asked)])
        if len(model.asked) == calls:
            raise CallsFailed
        return searching.Simulated(model.seed, model.usual, model.weak).fetch(requests)

    with pytest.raises(CallsFailed):
        step(Search(task, history, fetch, kept.append))
    return kept[-1]


def test_an_interrupted_round_counts_as_spent_when_the_run_takes_another_course(fresh):
    task, model = FUTILE.task(0), searching.Simulated(0, 60, 60)
    history = stopped(task, fresh, model, 170, Search.next_round)
    search = Search(task, history, model.fetch)
    search.take_edit(replace(searching.START, instruction="Guess."))
    list(iter(search.next_round, None))
    counted = len(search.conclude("budget").history.calls)
    assert len({each.key for each in model.asked}) <= counted <= task.budget


def test_an_interrupted_test_counts_as_a_look_and_a_second_needs_its_own_budget(fresh):
    task, model = HELPS.task(1), searching.Simulated(1, 95, 1)
    history = searched(task, model, fresh).history
    history = stopped(task, history, model, len(model.asked) + 238, lambda s: s.conclude("asked"))
    edited = replace(searching.START, instruction="Guess.")
    with pytest.raises(MothmanError, match="does not cover the test of start"):
        Search(task, history, model.fetch).take_edit(edited)
    search = Search(replace(task, budget=900), history, model.fetch)
    search.take_edit(edited)
    history = search.conclude("asked").history
    assert "tested 2 times" in next(words.reuse_notice(history))
    assert len({each.key for each in model.asked}) <= len(history.calls) <= 900


def test_a_larger_budget_gives_a_stuck_run_new_rounds(fresh):
    task, model = FUTILE._replace(budget=3000).task(0), searching.Simulated(0, 60, 60)
    search = searched(task, model, fresh)
    assert (search.stop(), len(search.history.rounds)) == ("stuck", 3)
    assert Search(replace(task, budget=5000), search.history, model.fetch).stop() is None


def test_an_instruction_that_quotes_a_test_question_is_never_sent(fresh):
    task, model = FUTILE.task(0), searching.Simulated(0, 60, 60)
    riddle = "What has a neck but no head, and wears a cap"
    known = replace(task.test.cases[0], question=riddle)
    task = replace(task, test=replace(task.test, cases=(known, *task.test.cases[1:])))
    reply = model.reply
    model.reply = lambda t: (
        f"Pick a choice as for: {riddle}?" if "Write a better" in t else reply(t)
    )
    assert searched(task, model, fresh).history.rounds[0].trials
    assert any("Write a better" in str(each.body) for each in model.asked)
    assert not any(riddle in str(each.body) for each in model.asked)
