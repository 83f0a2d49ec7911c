"""Choose training questions as examples: draw them by seed, or pick them for a weakness."""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence

from mothman_eval.analyze.reasoning import unweighed
from mothman_eval.brainteaser import TITLES, VARIANTS, Variant, by_group
from mothman_eval.core import Dataset
from mothman_eval.datasets.case import Case, CaseSet
from mothman_eval.errors import MothmanError
from mothman_eval.optimize.split import groups_of, in_seeded_order, leaks_into
from mothman_eval.optimize.writer_prompts import Style
from mothman_eval.tasks.paper import Example, PromptSet

PAPER_MIX: Mapping[Variant, float] = {"base": 2, "sr": 3, "cr": 3}
NEW_EXAMPLES = 4
MOST_EXAMPLES = 8


def draw(
    train: CaseSet,
    count: int,
    seed: int,
    weights: Mapping[Variant, float] | None = None,
    without: Collection[str] = (),
) -> list[Case]:
    """Draw cases from distinct groups. By default, the variants present get the paper's mix."""
    usable = {i: case for i, case in train.by_id.items() if i not in without}
    groups = by_group(usable, train.has_variants)
    available = Counter(variant for group in groups.values() for variant in group)
    if count > len(groups):
        raise MothmanError(
            f"{train.name} has {len(groups)} groups that can give an example, and each gives one. "
            f"Ask for fewer than {count}."
        )
    quotas = _quotas(count, weights or {variant: PAPER_MIX[variant] for variant in available})
    free = in_seeded_order(groups, seed, "draw")
    drawn: dict[str, Case] = {}
    for variant in sorted(quotas, key=lambda each: available[each]):
        names = [name for name in free if name not in drawn and variant in groups[name]]
        if len(names) < quotas[variant]:
            raise MothmanError(
                f"The weights ask for {quotas[variant]} {TITLES[variant]} examples, and "
                f"{train.name} can give {len(names)}. Change --weights."
            )
        drawn |= {name: groups[name][variant] for name in names[: quotas[variant]]}
    return [drawn[name] for name in in_seeded_order(drawn, seed, "order")]


def pick(
    ranked: Iterable[Case], unseen: Dataset[Case], count: int, chosen: Sequence[Case] = ()
) -> list[Case]:
    """Extend `chosen` to at most `count` cases, from distinct groups, none leaking `unseen`."""
    picked = list(chosen)
    for case in ranked:
        if len(picked) >= count:
            break
        # Examples that mostly share a label teach that label.
        is_common = 2 * sum(each.label == case.label for each in picked) >= NEW_EXAMPLES
        if is_common or groups_of([case.id]) <= groups_of(each.id for each in picked):
            continue
        if not leaks_into(case, unseen):
            picked.append(case)
    return picked


def add_examples(
    old: Sequence[Example], new: Sequence[Example], keep: Collection[str]
) -> tuple[Example, ...]:
    """Append `new`, and drop the oldest examples to make room, those with an id in `keep` last.

    A list that is already longer than MOST_EXAMPLES keeps its length.
    """
    surplus = max(len(old) + len(new) - max(MOST_EXAMPLES, len(old)), 0)
    dropped = sorted(range(len(old)), key=lambda index: old[index].id in keep)[:surplus]
    return (*(each for index, each in enumerate(old) if index not in dropped), *new)


def style_of(prompt_set: PromptSet) -> Style:
    """Return the examples' most common style. With none it is "answers", which needs no writer."""
    styles = Counter(_style(each, prompt_set.first_label) for each in prompt_set.examples)
    return styles.most_common(1)[0][0] if styles else "answers"


def _quotas(count: int, weights: Mapping[Variant, float]) -> dict[Variant, int]:
    """Divide `count` among the variants by weight, with the largest remainder method."""
    exact = {each: count * weights.get(each, 0) / sum(weights.values()) for each in VARIANTS}
    by_remainder = sorted(exact, key=lambda each: -(exact[each] % 1))
    spare = count - sum(map(int, exact.values()))
    return {each: int(share) + (each in by_remainder[:spare]) for each, share in exact.items()}


def _style(example: Example, first_label: str) -> Style:
    if not example.reasoning:
        return "answers"
    case = Case("", example.question, example.choices, example.label, first_label=first_label)
    return "naive" if unweighed(example.reasoning, case) else "refuting"
