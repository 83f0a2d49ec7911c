"""BrainTeaser's variants of a puzzle, and the six metrics of the paper's Table 1."""

import math
import re
from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache, partial
from typing import Literal, TypeVar

from mothman_eval.core import OVERALL, Groups, Metric, MetricSet, Tally
from mothman_eval.errors import listed, pluralize

T = TypeVar("T")
Variant = Literal["base", "sr", "cr"]
VARIANTS: tuple[Variant, ...] = ("base", "sr", "cr")
_OFFICIAL_ID = re.compile(r"[SW]P-\d+(?:_SR|_CR)?")
_SUFFIXES: dict[str, Variant] = {"_sr": "sr", "_cr": "cr"}
_MOST_IDS_KEPT = 2**17


def is_official_id(case_id: str) -> bool:
    """Whether an id is one of BrainTeaser's own, whose questions get the paper's clean-up."""
    return bool(_OFFICIAL_ID.fullmatch(case_id))


def are_variant_ids(ids: Collection[str]) -> bool:
    """Whether the endings _SR and _CR mark variants among these ids, and are no coincidence.

    They do if some variant's base id is also present, or if most ids have them in capitals.
    """
    known = set(map(str.casefold, ids))
    if any(each[-3:] in _SUFFIXES and each[:-3] in known for each in known):
        return True
    return 2 * sum(each.endswith(("_SR", "_CR")) for each in ids) > len(ids)


@lru_cache(_MOST_IDS_KEPT)
def group_and_variant(case_id: str, has_variants: bool = True) -> tuple[str, Variant]:
    """Split an id. X, X_SR and X_CR are the base, semantic and context variants of group X."""
    folded = case_id.casefold()
    if has_variants and (variant := _SUFFIXES.get(folded[-3:])):
        return folded[:-3], variant
    return folded, "base"


def by_group(by_id: Mapping[str, T], has_variants: bool = True) -> dict[str, dict[Variant, T]]:
    """Index the values by group and then by variant, keeping their order."""
    groups: dict[str, dict[Variant, T]] = {}
    for case_id, value in by_id.items():
        group, variant = group_and_variant(case_id, has_variants)
        groups.setdefault(group, {})[variant] = value
    return groups


def group_name(case_id: str) -> str:
    """Return the name of a case's group, in the letter case of its id."""
    return case_id if group_and_variant(case_id)[1] == "base" else case_id[:-3]


def incomplete_groups(ids: Iterable[str]) -> list[str]:
    """Return the groups that lack a variant which other groups have."""
    variants: dict[str, set[Variant]] = defaultdict(set)
    names: dict[str, str] = {}
    for case_id in ids:
        group, variant = group_and_variant(case_id)
        variants[group].add(variant)
        names.setdefault(group, group_name(case_id))
    in_use = set().union(*variants.values())
    return [names[group] for group, found in variants.items() if found != in_use]


def _one_variant(variant: Variant, groups: Groups) -> list[Tally]:
    return [Tally(group[variant], 1) for group in groups.values() if variant in group]


def _all_right(variants: Sequence[Variant], groups: Groups) -> list[Tally]:
    """Tally complete groups. Repeats are independent, so the chances of being right multiply."""
    in_use = {variant for group in groups.values() for variant in group}
    complete = (group for group in groups.values() if group.keys() == in_use >= set(variants))
    return [Tally(math.prod(group[variant] for variant in variants), 1) for group in complete]


@dataclass(frozen=True)
class BrainTeaserMetrics(MetricSet):
    """The six metrics. A case's group and variant follow from its id."""

    has_variants: bool = True
    alias = "base"
    metrics = (
        Metric("base", "Base", partial(_one_variant, "base")),
        Metric("sr", "SR", partial(_one_variant, "sr")),
        Metric("cr", "CR", partial(_one_variant, "cr")),
        Metric("base_sr", "Base&SR", partial(_all_right, ("base", "sr"))),
        Metric("adversarial", "Adversarial", partial(_all_right, VARIANTS)),
        OVERALL,
    )

    def locate(self, case_id: str) -> tuple[str, str]:
        return group_and_variant(case_id, self.has_variants)

    def for_ids(self, ids: Collection[str]) -> Sequence[MetricSet]:
        # The first release took every id that ends in _sr or _cr for a variant.
        return BrainTeaserMetrics(are_variant_ids(ids)), SIX_METRICS, BrainTeaserMetrics(False)

    def caveat(self, ids: Collection[str]) -> str:
        if not (groups := incomplete_groups(ids) if self.has_variants else []):
            return ""
        count = pluralize(len(groups), "incomplete group")
        return f"{count}, left out of Base&SR and Adversarial: {listed(groups)}."


SIX_METRICS = BrainTeaserMetrics()
TITLES = SIX_METRICS.titles
