"""What is doubtful in a prompt set: examples that contradict themselves, and leaks."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import cache

from mothman_eval.analysis.doubts import Doubt
from mothman_eval.core.case import Case, CaseSet, group_and_variant
from mothman_eval.core.labels import read_reply
from mothman_eval.core.prompt_set import Example, PromptSet, label_text
from mothman_eval.core.request import Reply
from mothman_eval.core.text import is_none_of_above, words

# Shorter texts than this, such as "Which is right?" or yes and no, recur by chance.
_TELLING_WORDS = 8
_SHARED_WORDS = 0.7
_FEWEST_GROUPS_OF_A_TEMPLATE = 5


def prompt_doubts(prompt_set: PromptSet, case_set: CaseSet) -> list[Doubt]:
    return [*_contradictions(prompt_set), *leaks(prompt_set, case_set)]


def leaks(prompt_set: PromptSet, case_set: CaseSet) -> list[Doubt]:
    """Each doubt names the test cases that the prompt gives away."""
    questions = {case.id: words(case.question) for case in case_set.cases}
    return [
        *_quoted_questions(prompt_set, questions),
        *_leaking_examples(prompt_set.examples, case_set.cases, questions),
    ]


def _name(number: int, example: Example) -> str:
    return f"example {number}" + (f" ({example.id})" if example.id else "")


def _contradictions(prompt_set: PromptSet) -> Iterator[Doubt]:
    first = prompt_set.first_label
    for number, example in enumerate(prompt_set.examples, 1):
        reading = read_reply(Reply(example.reasoning), example.choices, first, example.question)
        if reading.label not in (None, example.label) or reading.reason == "out of range":
            ending = example.reasoning[slice(*reading.span or (0, 0))]
            detail = (
                f'{_name(number, example)} reasons to "{ending}", '
                f"but the prompt answers {label_text(example.label, first)}"
            )
            yield Doubt("reasoning ends on another label", (), detail)
    if first == "1" and prompt_set.examples and all(each.label for each in prompt_set.examples):
        detail = "an example's label counts from 0 even with first_label: 1, and none is 0"
        yield Doubt("labels may count from 1", (), detail, is_minor=True)


def _quoted_questions(prompt_set: PromptSet, questions: dict[str, list[str]]) -> Iterator[Doubt]:
    texts = (prompt_set.system, prompt_set.instruction, *(e.reasoning for e in prompt_set.examples))
    found = words(" ".join(texts))
    prose, openings = f" {' '.join(found)} ", set(zip(found, found[1:], found[2:], strict=False))
    ids = tuple(
        case_id
        for case_id, question in questions.items()
        if len(question) >= _TELLING_WORDS
        and tuple(question[:3]) in openings
        and f" {' '.join(question)} " in prose
    )
    if ids:
        yield Doubt("leaked question", ids, "quoted in the prompt's own text")


def _leaking_examples(
    examples: Sequence[Example], cases: Sequence[Case], questions: dict[str, list[str]]
) -> Iterator[Doubt]:
    by_group, by_choice, by_words = defaultdict(list), defaultdict(list), defaultdict(list)
    for case in cases if examples else ():
        by_group[group_and_variant(case.id)[0]].append(case)
        by_choice[_choices_key(case.choices)].append(case)
        by_words[tuple(questions[case.id])].append(case.id)
    with_choices = cache(lambda key: _SameChoices(by_choice[key], questions))
    for number, example in enumerate(examples, 1):
        name, asked = _name(number, example), words(example.question)
        alike = with_choices(_choices_key(example.choices))
        same = alike.nearly(asked)
        if len(asked) >= _TELLING_WORDS:
            same = list(dict.fromkeys(same + by_words[tuple(asked)]))
        if same:
            yield Doubt("leaked question", tuple(same), f"asked in {name}")
        elif group := _group_by_id(example, by_group):
            yield Doubt("leaked group", group, f"{name} is a variant of it, by its id")
        elif alike.are_one_puzzles_own:
            yield Doubt("leaked group", tuple(alike.own_words), f"{name} has the same choices")


class _SameChoices:
    """Questions that share their choices. Words that most of many have are their template."""

    def __init__(self, cases: Sequence[Case], questions: Mapping[str, list[str]]) -> None:
        groups = len({group_and_variant(case.id)[0] for case in cases})
        counts = Counter(word for case in cases for word in set(questions[case.id]))
        self._template = {
            word
            for word, count in counts.items()
            if groups >= _FEWEST_GROUPS_OF_A_TEMPLATE and 2 * count > len(cases)
        }
        self.own_words = {case.id: set(questions[case.id]) - self._template for case in cases}
        self._questions = questions
        # A rewording keeps its puzzle's choices. A scale that many questions share says nothing.
        self.are_one_puzzles_own = (
            groups == 1 and len(words(" ".join(cases[0].choices))) >= 2 * _TELLING_WORDS
        )

    def nearly(self, asked: list[str]) -> list[str]:
        """With the same choices, a question that differs by a corrected word is the same one."""
        own = set(asked) - self._template
        return [
            case_id
            for case_id, other in self.own_words.items()
            if self._questions[case_id] == asked or _is_nearly(own, other)
        ]


def _choices_key(choices: Sequence[str]) -> frozenset[str]:
    return frozenset(each.casefold().rstrip(".") for each in choices if not is_none_of_above(each))


def _is_nearly(one: set[str], other: set[str]) -> bool:
    shared = len(one & other)
    return shared > 1 and shared >= _SHARED_WORDS * (len(one) + len(other) - shared)


def _group_by_id(example: Example, by_group: dict[str, list[Case]]) -> tuple[str, ...]:
    """Two files without variants may both number their rows from 1, which is no leak."""
    ids = [case.id for case in by_group.get(group_and_variant(example.id)[0], [])]
    has_variants = any(group_and_variant(each)[1] != "base" for each in (example.id, *ids))
    return tuple(ids) if has_variants else ()
