"""Which training questions become examples: drawn by seed, or picked for a weakness."""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence

from mothman_eval.analysis.split import gives_away, groups_of, in_seeded_order
from mothman_eval.core.briefs import Style
from mothman_eval.core.case import VARIANTS, Case, CaseSet, Variant, by_group
from mothman_eval.core.metrics import METRICS
from mothman_eval.core.prompt_set import Example, PromptSet
from mothman_eval.core.weighing import unweighed
from mothman_eval.errors import MothmanError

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
    """Each from another group. With no weights, the paper's mix of the variants that there are."""
    usable = {i: case for i, case in train.by_id.items() if i not in without}
    groups = by_group(usable, train.has_variants)
    having = Counter(variant for group in groups.values() for variant in group)
    if count > len(groups):
        raise MothmanError(
            f"{train.name} has {len(groups)} groups that can give an example, and each gives one. "
            f"Ask for fewer than {count}."
        )
    quotas = _quotas(count, weights or {variant: PAPER_MIX[variant] for variant in having})
    free = in_seeded_order(groups, seed, "draw")
    drawn: dict[str, Case] = {}
    for variant in sorted(quotas, key=lambda each: having[each]):
        names = [name for name in free if name not in drawn and variant in groups[name]]
        if len(names) < quotas[variant]:
            raise MothmanError(
                f"The weights ask for {quotas[variant]} {METRICS[variant]} examples, and "
                f"{train.name} can give {len(names)}. Change --weights."
            )
        drawn |= {name: groups[name][variant] for name in names[: quotas[variant]]}
    return [drawn[name] for name in in_seeded_order(drawn, seed, "order")]


def _quotas(count: int, weights: Mapping[Variant, float]) -> dict[Variant, int]:
    """By largest remainder."""
    exact = {each: count * weights.get(each, 0) / sum(weights.values()) for each in VARIANTS}
    neediest = sorted(exact, key=lambda each: -(exact[each] % 1))
    spare = count - sum(map(int, exact.values()))
    return {each: int(share) + (each in neediest[:spare]) for each, share in exact.items()}


def pick(
    ranked: Iterable[Case], unseen: CaseSet, count: int, chosen: Sequence[Case] = ()
) -> list[Case]:
    """Adds to `chosen`, up to `count`: each of another group, and none that leaks `unseen`."""
    picked = list(chosen)
    for case in ranked:
        if len(picked) >= count:
            break
        # Examples that mostly share a label teach that label.
        is_common = 2 * sum(each.label == case.label for each in picked) >= NEW_EXAMPLES
        if is_common or groups_of([case.id]) <= groups_of(each.id for each in picked):
            continue
        if not gives_away(case, unseen):
            picked.append(case)
    return picked


def with_room(
    old: Sequence[Example], new: Sequence[Example], keep: Collection[str]
) -> tuple[Example, ...]:
    """The oldest give way, but those with an id in `keep` last. A longer list keeps its length."""
    surplus = max(len(old) + len(new) - max(MOST_EXAMPLES, len(old)), 0)
    gone = sorted(range(len(old)), key=lambda index: old[index].id in keep)[:surplus]
    return (*(each for index, each in enumerate(old) if index not in gone), *new)


def style_of(prompt_set: PromptSet) -> Style:
    """That of most of its examples. With none, the one that needs no writer."""
    styles = Counter(_style(each, prompt_set.first_label) for each in prompt_set.examples)
    return styles.most_common(1)[0][0] if styles else "answers"


def _style(example: Example, first_label: str) -> Style:
    if not example.reasoning:
        return "answers"
    case = Case(example.id, example.question, example.choices, example.label)
    return "naive" if unweighed(example.reasoning, case, first_label) else "refuting"
