"""Draw sets of examples at random, and keep the one that does best on the validation set."""

import random

from race.entry import Entry
from race.task import MOST_EXAMPLES, Prompt


def optimize(entry: Entry) -> Prompt:
    task, generator = entry.task, random.Random(entry.seed)
    count = entry.budget // len(task.validation)
    draws = [Prompt(examples=generator.sample(task.train, MOST_EXAMPLES)) for _ in range(count)]
    return max(draws, key=lambda each: sum(entry.outcomes(each, task.validation)))
