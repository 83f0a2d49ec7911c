"""Write SR and CR variants of the user's questions, and keep those that pass every check.

A variant is dropped as:

- unreadable, if the writer's reply is cut off, or not in the form asked for;
- a near-copy, if it keeps 80% of its source's words in order (60% for CR), or shares 90% with
  another question;
- a leaked answer, if it holds 75% of its answer's telling words, and its source does not;
- not solved, if `--model`, shown only the variant, does not give its answer. The solver has a plain
  prompt, unless `--prompt-set` names yours.

A variant takes two calls, or three with a judge. `--budget` covers whole questions in a fixed
random order. Every call is recorded, so a stopped run resumes. The file is written only at the end,
and never over another. Each variant has `variant_of` and `written_by_model`, and its source's other
columns.

A question with a context, or with choices such as "Both A and B", gets no CR variant. A set with
its own `group` column keeps that, and has no SR and CR metrics.
"""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from mothman_eval.brainteaser import VARIANTS, group_and_variant
from mothman_eval.core import Dataset, Item, Result
from mothman_eval.vary.checks import Fault, TextChecks
from mothman_eval.vary.writer import Order, read_variant, why_not_reset, writer_prompt

Ask = Callable[[Sequence[Item]], Sequence[Result[Any]]]
"""Gets one result for each item, or raises."""


class Written(NamedTuple):
    order: Order
    variant: Item | None
    fault: Fault | None


@dataclass(frozen=True)
class Plan:
    orders: Sequence[Order]
    past_budget: int
    """The number of further variants that the budget does not cover."""
    without_cr: Counter[str]
    """The number of questions that can have no CR variant, by the reason."""


def plan_variants(cases: Dataset[Any], most: int) -> Plan:
    """List the variants that the cases lack, for whole questions in a fixed random order."""
    taken, without_cr = {case.id.casefold() for case in cases}, Counter[str]()
    orders: list[Order] = []
    past_budget = 0
    for case in (case for group in cases.seeded_groups for case in group):
        if group_and_variant(case.id)[1] != "base":
            continue
        own = [Order(case, kind) for kind in VARIANTS[1:]]
        own = [each for each in own if each.id.casefold() not in taken]
        if own and own[-1].kind == "cr" and (reason := why_not_reset(case)):
            own.pop()
            without_cr[reason] += 1
        if past_budget or len(orders) + len(own) > most:
            past_budget += len(own)
        else:
            orders += own
    return Plan(orders, past_budget, without_cr)


def write_variants(
    cases: Dataset[Any], orders: Sequence[Order], write: Ask, solve: Ask
) -> list[Written]:
    """Have each variant written, check its text, and have those that pass solved blind."""
    checks, found = TextChecks(cases), []
    # Prompts of one kind start alike, which a server's cache can use.
    orders = sorted(orders, key=lambda each: VARIANTS.index(each.kind))
    prompts = [Item(each.id, {"prompt": writer_prompt(each)}) for each in orders]
    for order, result in zip(orders, write(prompts), strict=True):
        variant = read_variant(order, result.reply) if result.reply else None
        fault = checks.fault_in(variant, order) if variant else "unreadable"
        found.append(Written(order, variant, fault))
    passed = [each.variant for each in found if each.variant and not each.fault]
    missed = {r.case.id for r in (solve(passed) if passed else ()) if r.status != "correct"}
    return [
        each._replace(fault="not solved") if each.order.id in missed else each for each in found
    ]
