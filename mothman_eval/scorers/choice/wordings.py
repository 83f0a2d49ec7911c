"""Patterns for the English phrases in which replies give an answer. They match lower-case text."""

import re

from mothman_eval.scorers.choice.own_words import ANSWER_MARK
from mothman_eval.scorers.choice.stance import Stance

_ADVERB = (
    r"(?:therefore|thus|then|hence|so|here|now|still|indeed|also|just|simply|clearly|obviously"
    r"|definitely|certainly|actually|really|probably|(?:most |very )?likely|of course|in fact"
    r"|in this case|i think|i believe)"
)
_ASIDE = rf"(?:,? {_ADVERB},?){{0,2}}"
_IS = rf"(?:is|remains|(?:(?:would|must|should|will){_ASIDE}|(?:has|seems|appears) to) be)"
_FITTING = (
    r"(?:likely|logical|plausible|fitting|appropriate|reasonable|accurate|suitable|probable"
    r"|consistent|sensible)"
)
_BEST = (
    rf"(?:correct|right|best|final|true|only|closest|selected|chosen|most {_FITTING}|{_FITTING})"
)
_PICK = r"(?:answer choice|choice|option|pick|selection|guess|solution|explanation|fit|match|one)"
_FEW_WORDS = r"(?:(?!answer\b|\bso\b)[^.!?:\n]){0,80}?"
# Not "the answer to 1 + 1", which is a value.
_TOPIC = (
    r"(?: (?:(?:to|for) (?:the|this|your) (?:\w+ )?(?:question|riddle|puzzle|problem|\w*teaser)"
    rf"|among|from|out of|of the|given|based on|that|which|i)\b{_FEW_WORDS})??"
)
_FIELD_KIND = r"(?: ?(?:index|number|letter|text))?'? ?"
_CHOOSE = r"(?:choose|pick|select|(?:go|going|stick) (?:with|for)|settle on|opt for)\b"
# Lead-ins, such as "it is", that can introduce anything and only sometimes introduce a choice.
VAGUE = re.compile(
    rf"(?:it|that|this|which)(?:'s|{_ASIDE} {_IS})\b|(?:corresponds|points) to|matches|listed as"
    r"|giv(?:es|ing) us|leaving|(?:arrive at|left with)\b|makes? (?:it|that)"
)
# Phrases that come before the choice, with the stance that each has unless its sentence says more.
_LEAD_INS = {
    Stance.DECLARED: (
        rf"(?:(?:final )?answer|response|verdict|(?:{_BEST}|my|the(?= choice)) {_PICK})"
        rf"{_TOPIC}{_ASIDE} {_IS}\b",
        rf"(?:(?:final )?answer|verdict|{_BEST} (?:choice|option)){_FIELD_KIND}(?=[:\n|\u2014-])",
        rf"(?:i|we)(?:'d|'ll| would| will| must| have to|'m| am)?{_ASIDE} "
        rf"(?:{_CHOOSE}|lean(?:ing)? towards?)",
        r"(?:chang|revis|correct|updat)(?:e|ing)? my answer to\b",
        r"answers are\b",
        r"final answer(?= )",
    ),
    Stance.IMPLIED: (
        r"(?:ans|choice|option|label|index|prediction|selected|selection|solution|conclusion"
        r"|response)"
        rf"{_FIELD_KIND}(?=:)",
        rf"(?:answer|verdict|{_BEST} (?:choice|option)){_FIELD_KIND}(?==)",  # it may be code
        rf"(?:choice|option) (?:that|which) {_FEW_WORDS} {_IS}\b",
        rf"{_BEST} {_PICK} ?(?=[:\n])",
        rf"(?:(?<![^\n])|(?<=\. )|(?<=so )|(?<=should )){_CHOOSE}(?!.{{0,200}} from\b)",  # not SQL
        r"i(?: think it's| think it is| believe it's| believe it is|'d say| would say| meant?)\b",
        r"the (?:closest|best) is\b",
        r"(?:that|which|this) leaves(?: us with| only)?",
        rf"making the {_BEST} {_PICK}",
        VAGUE.pattern,
    ),
    Stance.CONCEDED: (r"(?:could|might|may|can) (?:also|equally|just as well) be\b",),
    Stance.SUPPOSED: (r"(?:answer|it) (?:could|might|may|can) be\b",),
    Stance.DENIED: (r"(?:answer|it) (?:isn't|(?:can ?not|can't|couldn't|wouldn't) be)\b",),
}
LEAD_IN = re.compile(
    rf"{ANSWER_MARK}|\b(?=[a-z])(?:"
    + "|".join(f"(?P<{stance.name}>{'|'.join(each)})" for stance, each in _LEAD_INS.items())
    + ")"
)
# What may stand between a lead-in and the choice.
BRIDGE = re.compile(
    rf"(?:[ \n:=,|>\u2014{ANSWER_MARK}]|\.\.\.?|-(?!\d)"
    rf"|(?:{_ADVERB}|either|both|that(?! is)|closest to)\b"
    r"|(?P<negation>not|neither)\b){0,12}"
)
# Phrases that come after the choice, and close its clause.
_PRAISES = (
    rf"(?:{_IS}|seems|appears)(?P<also> also| equally)?{_ASIDE}(?P<negation> not)? "
    rf"(?:(?:the|my|y?our|a) (?:(?:(?:{_BEST}|better) ){{1,2}}(?:answer|response|{_PICK})"
    rf"|answer|choice|best)|correct|right|best|better|(?:the )?most {_FITTING}"
    r"|(?P<wrong>wrong|incorrect)|(?(also)(?:valid|possible)|(?!)))",
    r"fits(?: (?:the )?best)?",
    r"makes the most sense",
    rf"the {_BEST} (?:answer|{_PICK})",
    r"best (?:fits|explains|solves|matches|answers)(?: \w+){1,4}",
)
PRAISE = re.compile(
    rf" (?:{'|'.join(_PRAISES)})"
    r"(?= ?(?:$|[\n.,:;!(\u2014]|- |(?:because|since|as|here|too|just|given|for|to|among)\b"
    r"|(?(wrong)(?:and|so)\b|(?!))))"
)
BOTH = re.compile(r"(?:both|either) (?:options |choices |answers )?")
ARE_VALID = re.compile(
    r" (?:are|is|seem|(?:could|can|may|might) be) (?:equally )?"
    r"(?:correct|right|valid|feasible|possible)\b"
)
# Not a doubt about the same question, such as "What about B?"
ANOTHER_QUESTION = re.compile(
    r"(?:^|\d\. |: )(?:- )?(?:which|what|who|where|when|how|why)\b(?! about| if| not)"
    r"[^.?\n]{0,200}\?|\b(?:(?:example|question) \d|for the (?:question|one) (?:on|about))\b",
    re.MULTILINE,
)
THE_EXAMPLES = re.compile(r"\b(?:earlier|previous|other|given) (?:examples|questions)\b")
NEGATIVE = re.compile(
    r"n't\b|\b(?:not|cannot|never|no|except|false|incorrect|untrue|wrong|least|unlikely)\b"
)
_ASKS = re.compile(r"(?:[^.!?\n]|[.!](?=\S))+\?")


def asks_for_the_wrong_one(question: str) -> bool:
    """Whether a question is like "Which is NOT a metal?", so that a denial can be its answer."""
    return bool(NEGATIVE.search(what_it_asks(question)))


def what_it_asks(question: str) -> str:
    """Return the question's last sentence with a question mark, or else its last sentence."""
    end = question[-1000:].lower().replace("\u2019", "'").strip()
    return str((_ASKS.findall(end) or re.split(r"[.!] |\n", end))[-1])
