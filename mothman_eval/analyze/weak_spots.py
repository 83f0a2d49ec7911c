"""Find the kinds of question on which a prompt fails most, with or without tags.

Every trait is a suspect. Each is scored by the likelihood ratio of its groups against the rest.
Its inverse is a cautious p-value, which is then multiplied by the number of suspects.
"""

import math
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from mothman_eval.analyze.failure_rates import FailureRates
from mothman_eval.analyze.partitions import Part
from mothman_eval.analyze.suspects import Suspects
from mothman_eval.analyze.traits import Trait
from mothman_eval.core import Result, ids_of
from mothman_eval.stats import ALPHA

MOST_WEAK_SPOTS = 5
_FEWEST_ALIKE = 2
Results = Sequence[Result[Any]]


@dataclass(frozen=True)
class WeakSpot:
    trait: Trait
    part: Part
    rest: Part
    p: float

    @property
    def is_beyond_noise(self) -> bool:
        return self.p <= ALPHA

    @property
    def usual_mistake(self) -> str:
        """The label that at least half of its failures give, if the answers are labels."""
        failed = self.part.failed
        given = Counter(r.predicted for r in failed if getattr(r.case, "labels", ()))
        often = (label for label, n in given.most_common() if n >= _FEWEST_ALIKE)
        return next((each for each in often if each and 2 * given[each] >= len(failed)), "")


def weak_spots_of(results: Results) -> list[WeakSpot]:
    """Return the spots that are beyond noise, or else the likeliest one.

    Each is looked for without the questions of those before it, so none repeats another.
    """
    suspects, found = Suspects(results), list[WeakSpot]()
    while len(found) < MOST_WEAK_SPOTS and (spot := _weakest(results, suspects)):
        if not spot.is_beyond_noise:
            return found or [spot]
        found.append(spot)
        results = spot.rest.results
        suspects.leave_out(ids_of(spot.part.results))
    return found


def _weakest(results: Results, suspects: Suspects) -> WeakSpot | None:
    shortlist, traits = suspects.shortlist(), defaultdict(list)
    for trait in shortlist.leaders:
        for case_id in suspects.ids_with(trait):
            traits[case_id].append(trait)
    evidence = dict(FailureRates(results, traits).evidence())
    # Of two traits with the same questions, a class or a tag says more than a word does.
    ranked = ((-round(each, 6), trait.is_from_text, trait) for trait, each in evidence.items())
    if not (top := min(ranked, default=None)) or not top[0]:
        return None
    trait = top[-1]
    inside = [each for each in results if trait in traits[each.case.id]]
    outside = [each for each in results if trait not in traits[each.case.id]]
    p = min(shortlist.suspects * math.exp(-evidence[trait]), 1.0)
    return WeakSpot(trait, Part(trait.part, inside), Part("the rest", outside), p)
