"""What is doubtful in a prompt set: examples that contradict themselves, and leaks."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cache

from mothman_eval.analysis.doubts import Doubt
from mothman_eval.analysis.likeness import TELLING_WORDS, SameChoices, choices_key
from mothman_eval.core.case import Case, CaseSet, group_and_variant
from mothman_eval.core.labels import read_reply
from mothman_eval.core.prompt_set import Example, PromptSet, label_text
from mothman_eval.core.request import Reply
from mothman_eval.core.text import words


def prompt_doubts(prompt_set: PromptSet, case_set: CaseSet) -> list[Doubt]:
    return [*contradictions(prompt_set), *leaks(prompt_set, case_set)]


def leaks(prompt_set: PromptSet, case_set: CaseSet) -> list[Doubt]:
    """Each doubt names the test cases that the prompt gives away."""
    questions = {case.id: words(case.question) for case in case_set.cases}
    return [
        *_quoted_questions(prompt_set, questions),
        *(doubt for _, doubt in _leaking_examples(prompt_set.examples, case_set.cases, questions)),
    ]


def given_away(prompt_set: PromptSet, case_set: CaseSet) -> list[str]:
    return list(dict.fromkeys(i for doubt in leaks(prompt_set, case_set) for i in doubt.ids))


def _name(number: int, example: Example) -> str:
    return f"example {number}" + (f" ({example.id})" if example.id else "")


def contradictions(prompt_set: PromptSet) -> Iterator[Doubt]:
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
        if len(question) >= TELLING_WORDS
        and tuple(question[:3]) in openings
        and f" {' '.join(question)} " in prose
    )
    if ids:
        yield Doubt("leaked question", ids, "quoted in the prompt's own text")


def leaking(examples: Sequence[Example], case_set: CaseSet) -> list[Example]:
    questions = {case.id: words(case.question) for case in case_set.cases}
    return [example for example, _ in _leaking_examples(examples, case_set.cases, questions)]


def _leaking_examples(
    examples: Sequence[Example], cases: Sequence[Case], questions: dict[str, list[str]]
) -> Iterator[tuple[Example, Doubt]]:
    by_group, by_choice, by_words = defaultdict(list), defaultdict(list), defaultdict(list)
    for case in cases if examples else ():
        by_group[group_and_variant(case.id)[0]].append(case)
        by_choice[choices_key(case.choices)].append(case)
        by_words[tuple(questions[case.id])].append(case.id)
    with_choices = cache(lambda key: SameChoices(by_choice[key], questions))
    for number, example in enumerate(examples, 1):
        name, asked = _name(number, example), words(example.question)
        alike = with_choices(choices_key(example.choices))
        same = alike.nearly(asked)
        if len(asked) >= TELLING_WORDS:
            same = list(dict.fromkeys(same + by_words[tuple(asked)]))
        if same:
            yield example, Doubt("leaked question", tuple(same), f"asked in {name}")
        elif group := _group_by_id(example, by_group):
            yield example, Doubt("leaked group", group, f"{name} is a variant of it, by its id")
        elif alike.are_one_puzzles_own:
            yield example, Doubt("leaked group", tuple(alike.ids), f"{name} has the same choices")


def _group_by_id(example: Example, by_group: dict[str, list[Case]]) -> tuple[str, ...]:
    """Two files without variants may both number their rows from 1, which is no leak."""
    ids = [case.id for case in by_group.get(group_and_variant(example.id)[0], [])]
    has_variants = any(group_and_variant(each)[1] != "base" for each in (example.id, *ids))
    return tuple(ids) if has_variants else ()
