"""The writer's replies, cleaned for a prompt and checked. No check can tell if a reason is true."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from mothman_eval.core.briefs import MISLED, VERDICT, Style
from mothman_eval.core.case import Case
from mothman_eval.core.labels import read_reply
from mothman_eval.core.labels.own_words import BLANK, own_parts
from mothman_eval.core.prompt_set import label_text
from mothman_eval.core.request import Reply
from mothman_eval.core.run import Result
from mothman_eval.core.text import clean, words
from mothman_eval.core.weighing import has_reasoning, unweighed
from mothman_eval.errors import joined

_LONGEST_REASONING = 2000
_LONGEST_INSTRUCTION = 1200
_FEWEST_WORDS = 6
_QUOTED_WORDS = 6
_DECORATION = re.compile(r"\*\*|```\w*|^[ \t]*(?:#+|[-*]) |[\x00-\x08\x0e-\x1f\x7f-\x9f]", re.M)
_PLAIN_VERDICT = re.compile(
    r"(?:^|(?<=[.!?\"] ))The (?:right |correct )?answer is:? (?:choice )?\w{1,2}\.?$", re.I
)
_JUDGEMENT = re.compile(r"\b[Cc]hoice (\w{1,2}) (fits|fails)\b")
_PLACEHOLDER = re.compile(r"because,? ?(?:\.\.\.|\u2026|\.?$|\.? Choice \w+ f)", re.I)
_LEAD_IN = re.compile(r"^[^.:]{0,80}\binstruction\b[^.:]{0,80}: ", re.I)
_ABOUT_THE_TASK = re.compile(r"\b(?:choice|choose|option|answer|question|pick|select)", re.I)
_CRITIQUE = re.compile(r"\b(?:the|a) (?:model|instructions?) (?:is|are|was|do|does|did)\b", re.I)
_GIVEN_ANSWER = re.compile(r"(?i:answer (?:is|was)):? (?i:choice |option )?(?:\d{1,2}|[A-Z])\b")


class Draft(NamedTuple):
    text: str = ""
    fault: str = ""


def reasoning_draft(reply: Reply, case: Case, style: Style, first_label: str) -> Draft:
    text = _own_text(reply, case)
    if fault := _general_fault(reply, text, _LONGEST_REASONING):
        return Draft(fault=fault)
    result = Result.of(case, Reply(text), first_label)
    right = label_text(case.label or 0, first_label)
    if result.status != "correct" or not _ends_on_its_verdict(result):
        return Draft(fault=f'it does not end with "{VERDICT} {right}"')
    if _PLACEHOLDER.search(text) or not has_reasoning(result):
        return Draft(fault="it leaves out the reasons")
    if MISLED in text:
        return Draft(fault="it repeats the request")
    # The prompt adds the verdict itself, in the same words for every example.
    text = _PLAIN_VERDICT.sub("", text).strip()
    if style == "refuting" and (missed := unweighed(text, case, first_label)):
        labels = [label_text(index, first_label) for index in missed]
        return Draft(fault=f"it does not say what is wrong with choice {joined(labels)}")
    is_at_odds = any((n == right) != (word == "fits") for n, word in _JUDGEMENT.findall(text))
    last_word = read_reply(Reply(text), case.choices, first_label).label
    if is_at_odds or last_word not in (None, case.label):
        return Draft(fault="it argues for another choice")
    return Draft(text)


def instruction_draft(reply: Reply, shown: Sequence[Case], first_label: str) -> Draft:
    text = _LEAD_IN.sub("", _own_text(reply, Case("", "", (), None)))
    if text[:1] == text[-1:] == '"':
        text = text[1:-1].strip()
    if fault := _general_fault(reply, text, _LONGEST_INSTRUCTION):
        return Draft(fault=fault)
    if _GIVEN_ANSWER.search(text):
        return Draft(fault="it gives an answer")
    if len(set(words(text))) < _FEWEST_WORDS or not _ABOUT_THE_TASK.search(text):
        return Draft(fault="it does not say how to choose an answer")
    if _CRITIQUE.search(text):
        return Draft(fault="it describes the problem, and gives no commands")
    if any(_phrases(text) & _phrases(case.question) for case in shown):
        return Draft(fault="it quotes a question")
    if VERDICT.lower() not in text.lower():
        kind = "letter" if first_label == "A" else "number"
        text += f' End your response with "{VERDICT}" and the {kind} of your choice.'
    return Draft(text)


def _ends_on_its_verdict(result: Result) -> bool:
    """Reasons that follow a verdict can wander off to another choice, unseen by the reader."""
    _, end = result.reading.span or (0, 0)
    return set(words(result.text[end:])) <= set(words(result.case.choices[result.predicted or 0]))


def _own_text(reply: Reply, case: Case) -> str:
    """Without thinking, an echo of the question, and Markdown."""
    parts = (part.text for part in own_parts(reply.text, case.question, case.choices))
    return next(filter(None, (clean(_DECORATION.sub("", p.replace(BLANK, ""))) for p in parts)), "")


def _general_fault(reply: Reply, text: str, longest: int) -> str:
    if reply.is_cut_off or len(text) > longest:
        return "it is too long"
    if reply.refused or read_reply(Reply(text), ("", "")).reason == "refused":
        return "it is a refusal"
    return "" if text else "it is empty"


def _phrases(text: str) -> set[tuple[str, ...]]:
    found = words(text)
    return set(zip(*(found[start:] for start in range(_QUOTED_WORDS)), strict=False))
