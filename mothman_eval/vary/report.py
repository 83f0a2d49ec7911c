"""What `data vary` wrote, dropped and kept, for the terminal and as JSON."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any, get_args

from mothman_eval.core import Dataset
from mothman_eval.datasets.names import VARIANT_COLUMNS
from mothman_eval.errors import pluralize
from mothman_eval.terminal import table
from mothman_eval.vary import Plan, Written
from mothman_eval.vary.checks import Fault


def variants_data(written: Sequence[Written], plan: Plan) -> dict[str, Any]:
    faults = Counter(each.fault for each in written)
    return {
        "written": len(written),
        "kept": faults[None],
        "dropped": {fault: faults[fault] for fault in get_args(Fault)},
        "past_budget": plan.past_budget,
        "variants": [
            {
                "id": order.id,
                "source": order.source.id,
                "question": item and item.text,
                "dropped": fault,
            }
            for order, item, fault in written
        ],
    }


def variants_table(written: Sequence[Written]) -> str:
    rows = []
    for kind, title in {"sr": "SR (reworded)", "cr": "CR (new setting)"}.items():
        faults = Counter(each.fault for each in written if each.order.kind == kind)
        counts = faults.total(), *(faults[each] for each in get_args(Fault)), faults[None]
        rows.append([title, *map(str, counts)])
    return table(["", "Written", *(each.capitalize() for each in get_args(Fault)), "Kept"], rows)


def plan_notes(plan: Plan, per_variant: int) -> Iterator[str]:
    for reason, count in plan.without_cr.items():
        yield f"No CR variant for {pluralize(count, 'question')}, as {reason}."
    if plan.past_budget:
        needed = (len(plan.orders) + plan.past_budget) * per_variant
        yield (
            f"The budget leaves out {pluralize(plan.past_budget, 'variant')}. --budget={needed} "
            "covers all, and pays only for the new calls."
        )


def caveats(cases: Dataset[Any], writer: str, solver: str) -> Iterator[str]:
    yield (
        f"The variants are model-written, by {writer}, and marked so in the columns "
        f"{' and '.join(VARIANT_COLUMNS)}. Some will be faulty, so read them."
    )
    yield (
        f"Only those that {solver} solved are kept. That favours questions which this model can "
        "solve, so its own SR and CR scores on them will be too high."
    )
    if any(getattr(c, "own_group", "") or getattr(c, "roles", {}).get("group") for c in cases):
        yield (
            "The cases have groups of their own, which the variants join, so there are no SR and "
            f"CR metrics. To score the variants apart, slice by {VARIANT_COLUMNS[1]}."
        )
