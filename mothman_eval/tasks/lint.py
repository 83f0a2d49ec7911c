"""Check a prompt set for examples that contradict themselves, and for leaked test questions.

- An example's reasoning ends on another answer than its `label`.
- An example asks a test question, or nearly so with the same choices, or the prompt's text quotes
  one.
- An example's id is in a test group, or it has the choices of exactly one test group.

Texts of under eight words recur by chance, so a short question leaks only with its choices, or as a
whole example of a template. A variant with other words, other choices and no id is not found. Words
that most questions with the same choices share do not make two of them alike.
"""

import math
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache

from mothman_eval.brainteaser import group_and_variant
from mothman_eval.core import Dataset, Reply, is_none_of_above, normalized, text_of, words
from mothman_eval.datasets.case import Case, label_text
from mothman_eval.errors import LintWarning, listed, pluralize
from mothman_eval.scorers.choice import read_reply
from mothman_eval.tasks.paper import Example, PromptSet

# Shorter texts than this, such as "Which is right?" or yes and no, recur by chance.
_FEWEST_DISTINCTIVE_WORDS = 8
_SHARED_WORDS = 0.7
_FEWEST_GROUPS_OF_A_TEMPLATE = 5


def lint_prompt_set(prompt_set: PromptSet, case_set: Dataset[Case]) -> list[LintWarning]:
    return [*contradictions(prompt_set), *leaks(prompt_set, case_set)]


def leaks(prompt_set: PromptSet, case_set: Dataset[Case]) -> list[LintWarning]:
    """Return a warning for each leak, with the ids of the test cases that the prompt gives away."""
    questions = {case.id: words(case.text) for case in case_set.cases}
    with_choices = [case for case in case_set.cases if isinstance(case, Case)]
    in_examples = _example_leaks(prompt_set.examples, with_choices, questions)
    quoted = list(_quoted_questions(prompt_set, questions))
    known = {case_id for warning in quoted for case_id in warning.ids}
    others = (case for case in case_set if case.id not in known)
    return [*quoted, *(warning for _, warning in in_examples), *_shot_leaks(prompt_set, others)]


def leaked_ids(prompt_set: PromptSet, case_set: Dataset[Case]) -> list[str]:
    return list(dict.fromkeys(i for warning in leaks(prompt_set, case_set) for i in warning.ids))


def leak_warning(prompt_set: PromptSet, case_set: Dataset[Case]) -> str | None:
    if not (ids := leaked_ids(prompt_set, case_set)):
        return None
    return (
        f"{prompt_set.name}: warning: the prompt leaks {pluralize(len(ids), 'test question')}, "
        f"which flatters its scores: {listed(ids)}. For details, run mothman prompts check."
    )


def leaking_examples(examples: Sequence[Example], case_set: Dataset[Case]) -> list[Example]:
    questions = {case.id: words(case.question) for case in case_set.cases}
    return [example for example, _ in _example_leaks(examples, case_set.cases, questions)]


def contradictions(prompt_set: PromptSet) -> Iterator[LintWarning]:
    first = prompt_set.first_label
    for number, example in enumerate(prompt_set.examples, 1):
        reading = read_reply(Reply(example.reasoning), example.choices, first, example.question)
        if reading.label not in (None, example.label) or reading.reason == "out of range":
            ending = example.reasoning[slice(*reading.span or (0, 0))]
            detail = (
                f'{_example_name(number, example)} reasons to "{ending}", '
                f"but the prompt answers {label_text(example.label, first)}"
            )
            yield LintWarning("reasoning ends on another label", (), detail)
    if first == "1" and prompt_set.examples and all(each.label for each in prompt_set.examples):
        detail = "an example's label counts from 0 even with first_label: 1, and none is 0"
        yield LintWarning("labels may count from 1", (), detail, is_minor=True)


def _example_name(number: int, example: Example) -> str:
    return f"example {number}" + (f" ({example.id})" if example.id else "")


def _quoted_questions(
    prompt_set: PromptSet, questions: dict[str, list[str]]
) -> Iterator[LintWarning]:
    texts = (prompt_set.system, prompt_set.instruction, *(e.reasoning for e in prompt_set.examples))
    found = words(" ".join(texts if prompt_set.is_papers else prompt_set.prompt.values()))
    prose, openings = f" {' '.join(found)} ", set(zip(found, found[1:], found[2:], strict=False))
    ids = tuple(
        case_id
        for case_id, question in questions.items()
        if len(question) >= _FEWEST_DISTINCTIVE_WORDS
        and tuple(question[:3]) in openings
        and f" {' '.join(question)} " in prose
    )
    if ids:
        yield LintWarning("leaked question", ids, "quoted in the prompt's own text")


def _shot_leaks(prompt_set: PromptSet, cases: Iterable[Case]) -> Iterator[LintWarning]:
    """Find a template's examples that hold all that it sends of a question, however short."""
    if not (shots := getattr(prompt_set, "shots", ())):
        return
    sent = [(case.id, set(map(normalized, prompt_set.values_sent(case)))) for case in cases]
    for number, shot in enumerate(shots, 1):
        values = [shot.asked] if isinstance(shot.asked, str) else shot.asked.values()
        shown = {normalized(text_of(each)) for each in values}
        if ids := tuple(case_id for case_id, texts in sent if texts <= shown):
            yield LintWarning("leaked question", ids, f"asked in example {number}")


def _example_leaks(
    examples: Sequence[Example], cases: Sequence[Case], questions: dict[str, list[str]]
) -> Iterator[tuple[Example, LintWarning]]:
    by_group, by_choice, by_words = defaultdict(list), defaultdict(list), defaultdict(list)
    for case in cases if examples else ():
        by_group[group_and_variant(case.id)[0]].append(case)
        by_choice[_choices_key(case.choices)].append(case)
        by_words[tuple(questions[case.id])].append(case.id)
    with_choices = cache(lambda key: _NearDuplicates(by_choice[key], questions))
    for number, example in enumerate(examples, 1):
        name, asked = _example_name(number, example), words(example.question)
        alike = with_choices(_choices_key(example.choices))
        same = alike.matches(asked)
        if len(asked) >= _FEWEST_DISTINCTIVE_WORDS:
            same = list(dict.fromkeys(same + by_words[tuple(asked)]))
        if same:
            yield example, LintWarning("leaked question", tuple(same), f"asked in {name}")
        elif group := _group_by_id(example, by_group):
            detail = f"{name} is a variant of it, by its id"
            yield example, LintWarning("leaked group", group, detail)
        elif alike.has_unique_choices:
            detail = f"{name} has the same choices"
            yield example, LintWarning("leaked group", tuple(alike.ids), detail)


def _group_by_id(example: Example, by_group: dict[str, list[Case]]) -> tuple[str, ...]:
    """Return the ids in an example's group. Plain ids, such as row numbers, may match by chance."""
    ids = [case.id for case in by_group.get(group_and_variant(example.id)[0], [])]
    has_variants = any(group_and_variant(each)[1] != "base" for each in (example.id, *ids))
    return tuple(ids) if has_variants else ()


def _choices_key(choices: Sequence[str]) -> frozenset[str]:
    return frozenset(each.casefold().rstrip(".") for each in choices if not is_none_of_above(each))


class _NearDuplicates:
    """Finds rewordings among cases with the same choices, ignoring a template that many share."""

    def __init__(self, cases: Sequence[Case], questions: Mapping[str, list[str]]) -> None:
        self.ids = [case.id for case in cases]
        groups = len({group_and_variant(case_id)[0] for case_id in self.ids})
        # A rewording keeps its puzzle's choices. A scale that many questions share is no leak.
        self.has_unique_choices = (
            groups == 1 and len(words(" ".join(cases[0].choices))) >= 2 * _FEWEST_DISTINCTIVE_WORDS
        )
        self._words = [frozenset(questions[case_id]) for case_id in self.ids]
        self._indexes: dict[str, list[int]] = defaultdict(list)
        self._copies: dict[frozenset[str], list[int]] = defaultdict(list)
        for index, found in enumerate(self._words):
            self._copies[found].append(index)
            for word in found:
                self._indexes[word].append(index)
        common = {word for word, indexes in self._indexes.items() if 2 * len(indexes) > len(cases)}
        self._template = common if groups >= _FEWEST_GROUPS_OF_A_TEMPLATE else set()

    def matches(self, question: Sequence[str]) -> list[str]:
        """Return the ids of the questions that are the same but for a word or so."""
        asked = frozenset(question)
        own = asked - self._template
        # A word that replaces one of the template's does not count as the question's own.
        needed = max(math.ceil(_SHARED_WORDS * (len(own) - len(self._template - asked))), 1)
        # Any question that shares enough words has one of these, so only those are compared.
        rarest = sorted(own, key=lambda word: len(self._indexes[word]))[: len(own) - needed + 1]

        def is_near(other: frozenset[str]) -> bool:
            enough = max(needed, _SHARED_WORDS * len(other - self._template))
            is_alike = len(asked & other) >= _SHARED_WORDS * len(asked | other)
            return is_alike and len(own & other) >= enough

        indexes = {n for word in rarest for n in self._indexes[word] if is_near(self._words[n])}
        return [self.ids[index] for index in sorted({*indexes, *self._copies[asked]})]
