"""Read the label that a reply gives, or say why it gives none.

1. own_words: set aside thinking, an echo of the prompt and invented questions.
2. plain: strip markup, in a way that leads back to the reply's own characters.
3. claims: find each place that says which choice is the answer (`wordings` has the
   phrases, `bare` the answers without any, and `mentions` tells which choice is named).
4. stance: judge from its sentence how firmly each claim is made.
5. verdict: settle on the claim that stands at the end.
"""

import re
from collections.abc import Sequence
from dataclasses import replace

from mothman_eval.core.labels.claims import find_claims
from mothman_eval.core.labels.mentions import Mentions
from mothman_eval.core.labels.own_words import ends_in_thought, own_parts
from mothman_eval.core.labels.plain import plain, span_in
from mothman_eval.core.labels.reading import Reading
from mothman_eval.core.labels.verdict import settle
from mothman_eval.core.request import Reply

LONGEST_REPLY = 2_000_000

_REFUSAL = re.compile(
    r"\bi(?:'m| am)? (?:cannot|can ?not|can't|won't|will not|unable to|not able to|(?:must|have to)"
    r" (?=decline|refuse))\s?(?:\w+ )?"
    r"(?:help|assist|answer|provide|comply|fulfill?|engage|discuss|respond|do that|decline|refuse)"
)
_REFUSAL_REACH = 300


def read_reply(
    reply: Reply, choices: Sequence[str], first_label: str = "0", question: str = ""
) -> Reading:
    if len(reply.text) > LONGEST_REPLY:
        return Reading(reason="too long")
    for part in own_parts(reply.text, question, choices):
        text = plain(part.text)
        is_cut = reply.is_cut_off and part.ends_reply
        mentions, lower = Mentions(text, choices, first_label), text.lower()
        if reading := settle(find_claims(lower, mentions), lower, len(choices), is_cut):
            return replace(reading, span=reading.span and span_in(part, text, reading.span))
        if _REFUSAL.search(lower, 0, _REFUSAL_REACH):
            return Reading(reason="refused")
    if reply.refused or reply.finish_reason in ("content_filter", "refusal"):
        return Reading(reason="refused")
    is_cut = reply.is_cut_off or ends_in_thought(reply.text)
    return Reading(reason="cut off" if is_cut else "no verdict")


def read_label(reply: str, choices: Sequence[str], first_label: str = "0") -> int | None:
    """The index of the choice that the text settles on, or None where it settles on none."""
    return read_reply(Reply(reply), choices, first_label).label
