"""The choice scorer: read the label that a reply gives, or say why it gives none.

1. own_words: remove thinking, any echo of the prompt, and questions that the model made up.
2. own_words again: strip markup, keeping a way to map spans back to the original reply.
3. claims: find each place that says which choice is the answer (`wordings` has the
   phrases, and `mentions` tells which choice is named).
4. stance: judge from its sentence how firmly each claim is made.
5. verdict: pick the claim that still holds at the end of the reply.
6. conclusion: where nothing is claimed, find the one choice that the reply singles out.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from mothman_eval.core import Chat, Reply, Result, Score
from mothman_eval.datasets.case import Case, ChoiceResult
from mothman_eval.scorers.choice import own_words
from mothman_eval.scorers.choice.claims import find_claims
from mothman_eval.scorers.choice.mentions import Mentions
from mothman_eval.scorers.choice.verdict import Reading, final_verdict
from mothman_eval.scorers.manual_labels import ManualLabels, with_manual_label

LONGEST_REPLY = 2_000_000
_REFUSAL = re.compile(
    r"\bi(?:'m| am)? (?:cannot|can ?not|can't|won't|will not|unable to|not able to|(?:must|have to)"
    r" (?=decline|refuse))\s?(?:\w+ )?"
    r"(?:help|assist|answer|provide|comply|fulfill?|engage|discuss|respond|do that|decline|refuse)"
)
_REFUSAL_WINDOW = 300


@dataclass(frozen=True)
class ChoiceScorer:
    """Scores the choice that a reply names, unless a person has entered a label for that reply."""

    labels: ManualLabels = field(default_factory=dict)

    def __call__(self, case: Case, reply: Reply, chat: Chat | None = None) -> Score:
        found = read_reply(reply, case.as_shown.choices, case.first_label, case.question)
        score = Score.of(case, case.choice_at(found.label), reason=found.reason, span=found.span)
        return with_manual_label(case, reply, score, self.labels)


def read_result(case: Case, reply: Reply, first_label: str) -> ChoiceResult:
    """Score a reply that was made outside a run, with the choices in their own order."""
    case = case.presented({"first_label": first_label}, None, 0)
    return Result(case, reply, ChoiceScorer()(case, reply))


def read_reply(
    reply: Reply, choices: Sequence[str], first_label: str = "0", question: str = ""
) -> Reading:
    if len(reply.text) > LONGEST_REPLY:
        return Reading(reason="too long")
    if reply.was_aborted:
        return Reading(reason="cut off")
    for part in own_words.own_passages(reply.text, question, choices, reply.is_cut_off):
        text = own_words.strip_markup(part.text)
        is_cut = reply.is_cut_off and part.ends_reply
        lower = text.lower()
        claims = find_claims(lower, Mentions(text, choices, first_label, question))
        if reading := final_verdict(claims, lower, question, len(choices), is_cut):
            return _placed(reading, part, text)
        if _REFUSAL.search(lower, 0, _REFUSAL_WINDOW):
            return Reading(reason="refused")
        if not is_cut and (reading := _singled_out(part, question, choices, first_label)):
            return reading
    if reply.is_refusal:
        return Reading(reason="refused")
    is_cut = reply.is_cut_off or own_words.ends_in_thought(reply.text)
    return Reading(reason="cut off" if is_cut else "no verdict")


def _singled_out(
    part: own_words.Passage, question: str, choices: Sequence[str], first_label: str
) -> Reading | None:
    from mothman_eval.scorers.choice.conclusion import conclusion  # few replies need it

    part = own_words.with_ticks(part)
    text = own_words.strip_markup(part.text)
    reading = conclusion(text, question, choices, first_label)
    return reading and _placed(reading, part, text)


def _placed(reading: Reading, part: own_words.Passage, text: str) -> Reading:
    return replace(reading, span=reading.span and own_words.span_in(part, text, reading.span))


def read_label(reply: str, choices: Sequence[str], first_label: str = "0") -> int | None:
    """Return the index of the choice that a text gives as its answer, or None."""
    return read_reply(Reply(reply), choices, first_label).label
