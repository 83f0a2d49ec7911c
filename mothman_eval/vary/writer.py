"""What the writer is asked for a variant, and how its reply is read.

Cassettes are found by a hash of these texts. Any change to them strands paid recordings.
"""

import re
from collections import defaultdict
from dataclasses import dataclass, replace
from typing import NamedTuple

from mothman_eval.brainteaser import Variant
from mothman_eval.core import Chat, Item, Reply, clean, normalized, text_of, with_lines_kept
from mothman_eval.datasets.case import Case, choice_order, keeps_order, stays_last
from mothman_eval.datasets.row import Row
from mothman_eval.scorers import is_function, reader_of
from mothman_eval.scorers.thinking import BLANK, without_thinking
from mothman_eval.tasks.paper import PromptSet

_LONGEST_REPLY = 100_000
_FIELD = re.compile(
    r"^[ \t*#>-]*(?:new |reworded )?(question|text|(?:right |correct |wrong )?answer)"
    r"(?: \d+)?[ *]*:[ *]*",
    re.IGNORECASE | re.MULTILINE,
)
_QUOTED = re.compile(r'["\u201c]([^"\u201c\u201d]*)["\u201d]')


@dataclass(frozen=True)
class _Writer(PromptSet):
    def __call__(self, item: Item, chat: Chat) -> Reply:
        return chat(item.text)


WRITER_TASK = _Writer(
    "vary-writer",
    system="You write test questions. Reply in the form that is asked for, and with nothing else.",
)


class Order(NamedTuple):
    """One variant that is to be written."""

    source: Item
    kind: Variant

    @property
    def id(self) -> str:
        return f"{self.source.id}_{self.kind.upper()}"


def stem_of(case: Item) -> str:
    return case.stem if isinstance(case, Case) else case.text


def why_not_reset(case: Item) -> str:
    """Say why a question cannot be moved to a new setting, if it cannot."""
    if case.passage if isinstance(case, Case) else case.variables.get("context"):
        return "they depend on a context"
    if isinstance(case, Case):
        return "their choices name each other" if keeps_order(case) else ""
    is_structured = isinstance(case, Row) and is_function(case.scorer)
    return "only your function knows their answers' form" * (
        is_structured and not isinstance(case.expected, str)
    )


def writer_prompt(order: Order) -> str:
    source = order.source
    noun = "Text" if _is_classified(source) else "Question"
    given, form = [f"{noun}: {stem_of(source)}"], [f"{noun}: ..."]
    if order.kind == "sr":
        task = (
            f"Reword this {noun.lower()}. Use other words and build the sentences differently, but "
            "keep every fact and number, and its language. Add nothing, and do not answer it."
        )
    elif _is_classified(source):
        task = (
            "Write a new text that belongs to the same class for the same reason, but is about a "
            "different situation, with other details. Keep its language. Do not name the class."
        )
        given.append(f"Class: {source.expected}")
    else:
        task = (
            "Write a new question that turns on the same idea or trick, in a wholly different "
            "setting, with other people and things. Keep its language. It must have one right "
            "answer, and must not give that answer away."
        )
        right, wrong = _answers_of(source)
        given += (f"Right answer: {right}", *(f"Wrong answer: {each}" for each in wrong))
        form += ("Right answer: ...", *["Wrong answer: ..."] * len(wrong))
    return "\n".join([task, "", *given, "", "Reply in this form:", *form])


def read_variant(order: Order, reply: Reply) -> Item | None:
    """Build the variant that a reply spells out, or return None if it is not whole and clear."""
    text, is_thinking = without_thinking(reply.text[:_LONGEST_REPLY])
    is_broken = reply.is_cut_off or reply.is_refusal or reply.was_aborted or is_thinking
    fields = _fields_in(text.replace(BLANK, ""))
    if is_broken or len(reply.text) > _LONGEST_REPLY or len(fields["question"]) != 1:
        return None
    source, (question,) = order.source, fields["question"]
    # Paragraphs that its source does not have are the writer's own remarks.
    question = "\n\n".join(question.split("\n\n")[: stem_of(source).count("\n\n") + 1])
    if isinstance(source, Case):
        return _case_from(order, source, question, fields)
    assert isinstance(source, Row)
    (column,) = source.inputs
    roles = {**source.roles, "id": order.id} | (
        {"question": question} if "question" in source.roles else {}
    )
    row = replace(source, id=order.id, inputs={column: question}, roles=roles)
    if order.kind == "sr" or _is_classified(source):
        return row
    try:
        (answer,) = fields["right"]
        return replace(row, expected=reader_of(row.scorer).read_expected(answer), aliases=())
    except ValueError:
        return None


def _case_from(order: Order, source: Case, stem: str, fields: dict[str, list[str]]) -> Case | None:
    # A line break would make the file's other questions be read differently.
    stem = stem if "\n" in source.stem else clean(stem)
    question = f"{source.passage}\n\n{stem}" if source.passage else stem
    case = replace(source, id=order.id, question=question, stated_answer="", record=None)
    if order.kind == "cr":
        right, wrong = _answers_of(source)
        if len(fields["right"]) != 1 or len(fields["wrong"]) != len(wrong):
            return None
        # Where the answer is "None of above", the new right answer is left out as the old one was.
        own = [] if stays_last(right) else fields["right"]
        choices = [*map(clean, own + fields["wrong"]), *filter(stays_last, source.choices)]
        if len(set(map(normalized, choices))) < len(choices):
            return None
        case = replace(case, choices=tuple(choices), label=0 if own else choices.index(right))
    # The answer moves, so that its place cannot be remembered.
    return replace(case, order=choice_order(case, 0, 0)).as_shown


def _answers_of(case: Item) -> tuple[str, list[str]]:
    """Return the right answer, and the wrong choices that are about the question itself."""
    if not isinstance(case, Case):
        return text_of(case.expected), []
    right = case.meaning_of(case.label)
    return right, [each for each in case.choices if each != right and not stays_last(each)]


def _is_classified(case: Item) -> bool:
    return bool(getattr(case, "labels", ()))


def _fields_in(text: str) -> dict[str, list[str]]:
    """Read the lines "Question: ..." and so on. A reply of one line with no name is a question."""
    before, *parts = _FIELD.split(text)
    found = defaultdict(list)
    if not parts and "\n" not in before.strip():
        parts = ["question", before]
    for name, value in zip(parts[::2], parts[1::2], strict=True):
        kind = {"q": "question", "t": "question", "w": "wrong"}.get(name[0].lower(), "right")
        value = with_lines_kept(value).strip("* ")
        value = quoted[1] if (quoted := _QUOTED.fullmatch(value)) else value
        if value.strip(". "):
            # A remark after the last answer is no part of it.
            found[kind].append(value if kind == "question" else value.partition("\n\n")[0])
    return found
