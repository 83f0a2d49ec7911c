"""Ask the writer for a text, check its draft, and retry. No check can tell if a reason is true.

An instruction must be new, and quote no question. Reasoning must give reasons and end on the right
label, and a refuting draft must name or quote every wrong choice but "None of above". Each text
gets three attempts, and a retry is told the fault. If a round gets no usable text, the loop goes on
without the writer. A small writer often leaves out the final answer: SmolLM3-3B lost three examples
of eight that way.

The writer does not inherit a template's token limit, tools or response format. Its server gets
`OPENAI_API_KEY`, unless `--writer-key-variable` names another.
"""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from mothman_eval.analyze.reasoning import has_reasoning, unweighed
from mothman_eval.core import Call, Reply, Setup, clean, words
from mothman_eval.datasets.case import Case, ChoiceResult, label_text
from mothman_eval.errors import joined
from mothman_eval.optimize.calls import CallCounter
from mothman_eval.optimize.writer_prompts import (
    MISLED,
    VERDICT,
    Style,
    instruction_prompt,
    reasoning_prompt,
    retry_prompt,
)
from mothman_eval.scorers.choice import read_reply, read_result
from mothman_eval.scorers.choice.own_words import own_passages
from mothman_eval.scorers.thinking import BLANK
from mothman_eval.tasks.paper import PromptSet

ATTEMPTS = 3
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
LEAD_IN = re.compile(r"^[^.:]{0,80}\binstruction\b[^.:]{0,80}: ", re.I)
_ABOUT_THE_TASK = re.compile(r"\b(?:choice|choose|option|answer|question|pick|select)", re.I)
_CRITIQUE = re.compile(r"\b(?:the|a) (?:model|instructions?) (?:is|are|was|do|does|did)\b", re.I)
_GIVEN_ANSWER = re.compile(r"(?i:answer (?:is|was)):? (?i:choice |option )?(?:\d{1,2}|[A-Z])\b")


class Draft(NamedTuple):
    text: str = ""
    fault: str = ""


@dataclass
class Writer:
    setup: Setup
    counter: CallCounter
    purpose: str = "writing"
    accepted: int = 0
    rejected: list[tuple[str, str]] = field(default_factory=list)
    """The name of each text that failed every attempt, with its last fault."""

    @property
    def has_failed(self) -> bool:
        return bool(self.rejected) and not self.accepted

    @property
    def notes(self) -> Iterator[str]:
        if self.has_failed:
            yield (
                f"The writer, {self.setup.model}, gave nothing usable in {ATTEMPTS} attempts at "
                f"each text ({self.rejected[0][1]}). The loop goes on without it. "
                "To try another writer, run again with --writer-model."
            )
        else:
            for subject, fault in dict(self.rejected).items():
                yield f"The writer's text for {subject} is left out: {fault}."

    def reasoning(
        self, subjects: Sequence[ChoiceResult], style: Style, first_label: str
    ) -> list[str]:
        """Write the reasoning for each subject. It is empty where no draft passed the checks."""
        return self.write(
            [reasoning_prompt(self.setup, each, style, first_label) for each in subjects],
            lambda n, reply: reasoning_draft(reply, subjects[n].case, style, first_label),
        )

    def instruction(
        self, current: PromptSet, failed: Sequence[ChoiceResult], patterns: Sequence[str]
    ) -> str:
        shown = [each.case for each in failed]
        return self.write(
            [instruction_prompt(self.setup, current, failed, patterns)],
            lambda _, reply: instruction_draft(reply, shown, current.first_label),
        )[0]

    def write(self, calls: Sequence[Call], check: Callable[[int, Reply], Draft]) -> list[str]:
        """Get a text for each call, with retries. It is empty where no draft passed `check`."""
        drafts: dict[int, Draft] = {}
        pending = dict(enumerate(calls))
        for attempt in range(1, ATTEMPTS + 1):
            replies = self.counter.replies(list(pending.values()), self.purpose)
            drafts |= {n: check(n, reply) for n, reply in zip(pending, replies, strict=True)}
            pending = {
                n: retry_prompt(calls[n], attempt, d.fault) for n, d in drafts.items() if d.fault
            }
        self.accepted += len(calls) - len(pending)
        self.rejected += ((calls[n].name, drafts[n].fault) for n in pending)
        return [draft.text for draft in drafts.values()]


def reasoning_draft(reply: Reply, case: Case, style: Style, first_label: str) -> Draft:
    text = _own_text(reply, case)
    if fault := general_fault(reply, text, _LONGEST_REASONING):
        return Draft(fault=fault)
    result = read_result(case, Reply(text), first_label)
    right = label_text(case.label or 0, first_label)
    if result.status != "correct" or not _ends_on_its_verdict(result):
        return Draft(fault=f'it does not end with "{VERDICT} {right}"')
    if _PLACEHOLDER.search(text) or not has_reasoning(result):
        return Draft(fault="it leaves out the reasons")
    if MISLED in text:
        return Draft(fault="it repeats the request")
    # The prompt adds the verdict itself, in the same words for every example.
    text = _PLAIN_VERDICT.sub("", text).strip()
    if style == "refuting" and (missed := unweighed(text, result.case)):
        labels = [label_text(index, first_label) for index in missed]
        return Draft(fault=f"it does not say what is wrong with choice {joined(labels)}")
    is_inconsistent = any((n == right) != (word == "fits") for n, word in _JUDGEMENT.findall(text))
    final_label = read_reply(Reply(text), case.choices, first_label).label
    if is_inconsistent or final_label not in (None, case.label):
        return Draft(fault="it argues for another choice")
    return Draft(text)


def instruction_draft(reply: Reply, shown: Sequence[Case], first_label: str) -> Draft:
    text = LEAD_IN.sub("", _own_text(reply, Case("", "", (), None)))
    if text[:1] == text[-1:] == '"':
        text = text[1:-1].strip()
    if fault := general_fault(reply, text, _LONGEST_INSTRUCTION):
        return Draft(fault=fault)
    if _GIVEN_ANSWER.search(text):
        return Draft(fault="it gives an answer")
    if len(set(words(text))) < _FEWEST_WORDS or not _ABOUT_THE_TASK.search(text):
        return Draft(fault="it does not say how to choose an answer")
    if _CRITIQUE.search(text):
        return Draft(fault="it describes the problem, and gives no commands")
    if any(phrases(text) & phrases(case.question) for case in shown):
        return Draft(fault="it quotes a question")
    if VERDICT.lower() not in text.lower():
        kind = "letter" if first_label == "A" else "number"
        text += f' End your response with "{VERDICT}" and the {kind} of your choice.'
    return Draft(text)


def _ends_on_its_verdict(result: ChoiceResult) -> bool:
    """Whether the verdict comes last. Text after it could argue for another choice unnoticed."""
    _, end = result.score.span or (0, 0)
    return set(words(result.text[end:])) <= set(words(result.case.choices[result.predicted or 0]))


def _own_text(reply: Reply, case: Case) -> str:
    """Return the reply's text without thinking, any echo of the question, or Markdown."""
    parts = (part.text for part in own_passages(reply.text, case.question, case.choices))
    return next(filter(None, (clean(_DECORATION.sub("", p.replace(BLANK, ""))) for p in parts)), "")


def general_fault(reply: Reply, text: str, longest: int) -> str:
    if reply.is_cut_off or len(text) > longest:
        return "it is too long"
    if reply.refused or read_reply(Reply(text), ("", "")).reason == "refused":
        return "it is a refusal"
    return "" if text else "it is empty"


def phrases(text: str) -> set[tuple[str, ...]]:
    found = words(text)
    return set(zip(*(found[start:] for start in range(_QUOTED_WORDS)), strict=False))
