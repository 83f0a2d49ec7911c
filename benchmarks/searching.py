"""The loop and random search, on a simulated model whose true accuracy is known.

Each question has one of six tricks. Where examples help, the model fails most questions of one
trick, and each example of that trick closes a third of the gap. Any change to a prompt also flips
answers at random, whole groups together, as in benchmarks/simulation.py.

Usage: python benchmarks/searching.py [SEEDS]
"""

import math
import random
import re
import sys
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import product
from statistics import NormalDist, fmean, median
from typing import NamedTuple

from tabulate import tabulate

from mothman_eval.brainteaser import group_name
from mothman_eval.core import Call, Reply, Setup, digest
from mothman_eval.datasets.case import Case, CaseSet
from mothman_eval.optimize.history import HALVING, STEPWISE, History
from mothman_eval.optimize.search import Problem, Search
from mothman_eval.optimize.split import cases_in, example_of
from mothman_eval.optimize.stepwise.split import split_of
from mothman_eval.optimize.writer_prompts import writer_setup
from mothman_eval.runner import Evaluation
from mothman_eval.scorers.choice import ChoiceScorer
from mothman_eval.stats import ALPHA
from mothman_eval.stats.sign_flip import sign_flip_test
from mothman_eval.tasks.paper import PromptSet, question_call

TRICKS = ("pun", "time", "kin", "scale", "role", "place")
CHOICES = ("Red.", "Green.", "Blue.", "Yellow.")
START = PromptSet("start", instruction="Pick the best choice.")
ENOUGH_EXAMPLES = 3
RANDOM_SIZES = (10, 20, 40)

_QUESTION = re.compile(r"Question: (\w+), a ([a-z]+)\d* puzzle")


def puzzles(name: str, groups: int, is_tagged: bool = True, wordings: int = 1) -> CaseSet:
    """Each trick has so many words, and each group has one of them."""

    def case(number: int, variant: str) -> Case:
        case_id, (turn, trick) = f"{name}{number}{variant}", divmod(number, len(TRICKS))
        question = f"{case_id}, a {TRICKS[trick]}{turn % wordings or ''} puzzle?"
        tags = {"trick": TRICKS[trick]} if is_tagged else {}
        return Case(case_id, question, CHOICES, _label(case_id), tags)

    cases = (case(number, variant) for number in range(groups) for variant in ("", "_SR", "_CR"))
    return CaseSet(name, tuple(cases))


def _label(case_id: str) -> int:
    return int(digest(case_id), 16) % len(CHOICES)


@dataclass
class Simulated:
    """It goes by the text of a request alone, so a server can stand in front of it."""

    seed: int = 0
    usual: float = 80
    weak: float = 10
    """The accuracy on puns, with no example of one."""
    asked: list[Call] = field(default_factory=list)

    def fetch(self, requests: Sequence[Call], purpose: str = "") -> list[Reply]:
        self.asked += requests
        return [Reply(self.reply(each.body["messages"][-1]["content"])) for each in requests]

    def reply(self, text: str) -> str:
        if "Write a better instruction" in text:
            return f"Read each question with care, and pick by rule {digest(text)[:6]} if in doubt."
        case_id, trick = _QUESTION.findall(text)[-1]
        label = _label(case_id)
        if "The right answer is choice" in text:
            faults = (f"Choice {n} fails, as it is too dark." for n in range(4) if n != label)
            return f"{' '.join(faults)} Only one colour is left. The answer is {label}"
        prompt = text.rpartition("Question: ")[0]
        is_right = self._is_right(prompt, case_id, trick)
        return f"The answer is {label if is_right else (label + 1) % len(CHOICES)}"

    def accuracy(self, prompt: str, trick: str) -> float:
        shown = min(puns_in(prompt) / ENOUGH_EXAMPLES, 1)
        return self.weak + shown * (self.usual - self.weak) if trick == "pun" else self.usual

    def true_gain(self, prompt_set: PromptSet) -> float:
        return (self.accuracy(prompt_set.preamble, "pun") - self.weak) / len(TRICKS)

    def _is_right(self, prompt: str, case_id: str, trick: str) -> bool:
        group = group_name(case_id)
        terms = ((0.45, group), (0.3, "", case_id), (0.1, group, prompt), (0.15, prompt, case_id))
        hardness = sum(
            variance**0.5 * NormalDist().inv_cdf(self._uniform(key)) for variance, *key in terms
        )
        return bool(hardness < NormalDist().inv_cdf(self.accuracy(prompt, trick) / 100))

    def _uniform(self, key: object) -> float:
        return (int(digest([self.seed, key])[:8], 16) + 0.5) / 16**8


def puns_in(prompt: str) -> int:
    return prompt.count(", a pun")


class Scenario(NamedTuple):
    name: str
    budget: int
    usual: float = 80
    weak: float = 10
    is_tagged: bool = True
    wordings: int = 1

    def task(self, seed: int) -> Problem:
        """As large as the official sentence puzzles."""
        form = self.is_tagged, self.wordings
        train, test = puzzles("train", 169, *form), puzzles("test", 40, *form)
        solver = Evaluation(Setup(START, "simulated", {}), train, ChoiceScorer())
        return Problem(START, solver, test, writer_setup("simulated", {}), self.budget, seed)


class Outcome(NamedTuple):
    found_at: float
    """The calls until it held enough of the helpful examples, or infinity."""
    true_gain: float
    has_changed: bool
    claims_a_gain: bool = False


def with_the_loop(scenario: Scenario, seed: int, method: str = HALVING) -> Outcome:
    """It is judged by best.yaml, so a winner that the test turns down counts for nothing."""
    model = Simulated(seed, scenario.usual, scenario.weak)
    search = Search(scenario.task(seed), History({}, START, search=method), model.fetch)
    held = [(done.spent, done.after) for done in iter(search.next_round, None)]
    conclusion = search.conclude(search.stop() or "asked")
    held.append((len(conclusion.history.calls), conclusion.best))
    return _outcome(model, held)._replace(claims_a_gain=conclusion.is_gain)


def at_random(scenario: Scenario, seed: int, groups: int, level: float = ALPHA) -> Outcome:
    """Draws eight examples at a time, and takes any draw that leads with a p at this level."""
    model, task = Simulated(seed, scenario.usual, scenario.weak), scenario.task(seed)
    assert task.test
    split, generator = split_of(task.train, task.test, START, seed), random.Random(seed)
    judges, calls = split.development[:groups], task.budget - 2 * len(task.test.cases)

    def scores(prompt_set: PromptSet) -> Iterator[int]:
        setup = replace(task.solver.setup, task=prompt_set)
        for group in judges:
            replies = model.fetch([question_call(setup, case) for case in group])
            yield sum(r.text.endswith(str(c.label)) for r, c in zip(replies, group, strict=True))

    held, best = [(0, START)], list(scores(START))
    while len(model.asked) + len(cases_in(judges)) <= calls:
        drawn = map(generator.choice, generator.sample(split.pool, 8))
        candidate = replace(START, examples=tuple(map(example_of, drawn)))
        own = list(scores(candidate))
        gains = [new - old for new, old in zip(own, best, strict=True)]
        if sum(gains) > 0 and sign_flip_test(gains).value <= level:
            best = own
            held.append((len(model.asked), candidate))
    return _outcome(model, held)


def _outcome(model: Simulated, held: Sequence[tuple[int, PromptSet]]) -> Outcome:
    """Examples that it took and then gave up again are not found."""
    found_at, last = math.inf, held[-1][1]
    for calls, prompt_set in reversed(held):
        if puns_in(prompt_set.preamble) < ENOUGH_EXAMPLES:
            break
        found_at = calls
    return Outcome(found_at, model.true_gain(last), last.digest != START.digest)


def _rows(scenario: Scenario, seeds: int) -> Iterator[list[object]]:
    methods = {
        method: [with_the_loop(scenario, seed, method) for seed in range(seeds)]
        for method in (HALVING, STEPWISE)
    }
    for level, groups in product((ALPHA, 1), RANDOM_SIZES) if scenario.is_tagged else ():
        name = f"random, {groups} groups, {'no proof' if level == 1 else 'with proof'}"
        methods[name] = [at_random(scenario, seed, groups, level) for seed in range(seeds)]
    for method, outcomes in methods.items():
        found_at, gains, changes, claims = zip(*outcomes, strict=True)
        shares = (100 * fmean(each) for each in (map(math.isfinite, found_at), changes, claims))
        yield [scenario.name, scenario.budget, method, median(found_at), fmean(gains), *shares]


SCENARIOS = (
    Scenario("puns fail, and are tagged", 700),
    Scenario("puns fail, and are tagged", 2000),
    Scenario("puns fail, with no tags", 2000, is_tagged=False),
    Scenario("puns fail, with no tags and five words", 2000, is_tagged=False, wordings=5),
    Scenario("nothing helps", 700, 60, 60),
    Scenario("nothing helps", 2000, 60, 60),
)

if __name__ == "__main__":
    count = int(sys.argv[1]) if sys.argv[1:] else 100
    headers = ("", "budget", "method", "median calls", "true gain", "found", "changed", "claims")
    print(tabulate([r for each in SCENARIOS for r in _rows(each, count)], headers, floatfmt=".1f"))
