"""Step 6: read a reply that never says "the answer is", yet singles out one choice.

It may restate the question with a choice filled in, sum up its walk through the options, or mark
one of them on the way. Whatever it singles out in these ways must be one and the same choice.
"""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from mothman_eval.core import Span, words
from mothman_eval.scorers.choice.own_words import CROSS_MARK, TICK_MARK
from mothman_eval.scorers.choice.sentences import CHOICE, Reference, Sentence, sentences_of
from mothman_eval.scorers.choice.verdict import SECOND_THOUGHT, Reading
from mothman_eval.scorers.choice.wordings import NEGATIVE, what_it_asks

LONGEST = 20_000
_DOUBT = re.compile(
    r"\?|\b(?:if|unless|whether|may|might|could|maybe|perhaps|possibl[ey]|also|too|either|another"
    r"|tempting|trap|distractor|mistake\w*|misconception|confus\w+|people|some|others?|second|next"
    r"|worst|weakest|rules? out|ruled out|eliminat(?:e|ed)|exclude|reject|discard|seems? at|at first"
    r"|initial\w*|neither|none|nor|sometimes|often|partly|partially|almost|nearly)\b"
)
_GIVES_UP = re.compile(
    r"\b(?:i(?:'m| am)? (?:\w+ )?(?:cannot|can't|don't|do not|not sure|unsure|unable|no idea)"
    r"|none of|no (?:option|choice|answer)|neither|not (?:among|listed|an option)|equally|ambiguous)\b"
)
_TAKES_BACK = re.compile(r"\b(?:that|this)(?:'s| is| was) (?:a mistake|wrong|incorrect|not)\b")
_CLAUSE_BREAK = re.compile(
    r"[;\u2014]| - |,? (?=(?:while|whereas|because|since|although|though|but|so|unlike)\b)"
    r"|, (?=(?:as|which|with|and|making)\b)"
)
_SO = r"(?:so|therefore|thus|hence|consequently|overall|conclu\w+|in short|in summary|on balance)"
_IS = r"(?:\b(?:is|are|was|were|be|it's)(?: \w+){0,2}:?|:)"
_ENDS = r"(?:[.!]?$|[,:] | \()"
_FITS = r"(?:likely|appropriate|accurate|suitable|plausible|fitting|reasonable|correct)"
# Wordings that pick a choice when they open or close a reply, and often only describe one within it.
_SUMS_UP = re.compile(
    rf"\b(?:{_SO}|best|most {_FITS}|only|exception|pick)\b.*{_IS} {CHOICE}{_ENDS}"
    rf"|\b{_SO}\b.*(?:\b(?:should|must|will)\b.*|[,:]) {CHOICE}{_ENDS}"
    rf"|\b(?:only|(?:you|we)(?:'d| would)? want|looking for|left with|settled on|fits) {CHOICE}"
    rf"|{CHOICE},? (?:it is[.!]|wins?\b|fits\b|(?:is |was )?the (?:only (?:one|option|choice)|exception"
    rf"|odd one out|answer|one (?:that|to|we)|(?:best|correct|right|intended) \w+|(?:most|least) {_FITS}))"
    rf"|\b(?:{_SO}|conclude that),? {CHOICE} is the\b"
)
_NAMES_IT = re.compile(rf"{_IS} {CHOICE}{_ENDS}|^{CHOICE}[.!]?$")
_STARTS_ITEM = re.compile(rf"[\W\ue002\ue003]*(?:\d+\. )?(?:is it |in |not )?{CHOICE}")
_PICKS_ITEM = re.compile(
    r"\b(?:(?:this|that|it)(?: one| option| choice)? is|making it|and is) (?:the|our|my) "
    r"(?:(?:correct|right|best) (?:answer|choice|option|one)|answer|exception"
    r"|one (?:we want|to choose))"
    r"|\W correct answer\W*$"
)
_MARK = r"{sign}|(?:^|[:|(\u2014\u2190-] ?|\b(?:is|{CHOICE}) )(?:{words})(?= ?[.,:;!|)\u2014]| -|$)"
_YES = re.compile(_MARK.format(sign=TICK_MARK, words="yes|correct|true|right", CHOICE=CHOICE))
_NO = re.compile(_MARK.format(sign=CROSS_MARK, words="no|incorrect|false|wrong", CHOICE=CHOICE))
_FILLER = frozenset(
    words(
        "a an the of in on at to for by with from as is are was were be been do does did has have "
        "had that which what who whom whose where when how why it its this these those following "
        "one ones all each would will should can called therefore thus hence so here given above "
        "among option options choice choices and or s"
    )
)
_DEGREE = re.compile(r"most|first|main\w*|only|best|better|more|less|\w{3,}est")
_STEM_LENGTH = 5


class _Pick(NamedTuple):
    indexes: frozenset[int]
    span: Span


def conclusion(
    text: str, question: str, choices: Sequence[str], first_label: str
) -> Reading | None:
    if len(text) > LONGEST:
        return None
    sentences = list(sentences_of(text, question, choices, first_label))
    asked, items = what_it_asks(question), _items(sentences)
    picks = [
        *_restated(sentences, asked),
        *_summed_up(sentences, items, asked),
        *_marked(items, asked),
    ]
    if len(indexes := {index for pick in picks for index in pick.indexes}) != 1:
        return None
    last = max(picks, key=lambda pick: pick.span)
    if _is_withdrawn(last, sentences, items):
        return None
    return Reading(index, span=last.span) if (index := indexes.pop()) < len(choices) else None


def _is_withdrawn(
    pick: _Pick, sentences: Sequence[Sentence], items: Sequence[Sequence[Sentence]]
) -> bool:
    """Whether the reply goes on to give up or to think again. It may reject other items."""
    others = [s for item in items if item[0].references[0].indexes != pick.indexes for s in item]
    return any(
        _GIVES_UP.search(each.outline)
        or (each not in others and _TAKES_BACK.search(each.outline))
        or (each not in others and each.span > pick.span and SECOND_THOUGHT.search(each.outline))
        for each in sentences
        if each.span[0] >= pick.span[0]
    )


def _clauses(sentence: Sentence) -> Iterator[tuple[str, Reference]]:
    """Yield each clause that names a choice just once, and does so without doubt."""
    references, is_open = list(sentence.references), "if " in sentence.outline
    for clause in _CLAUSE_BREAK.split(sentence.outline):
        own = [references.pop(0) for _ in range(clause.count(CHOICE))]
        if len(own) == 1 and not is_open and not sentence.outline.endswith("?"):
            yield clause.strip(), own[0]


def _is_doubted(clause: str, asked: str) -> bool:
    doubts = set(_DOUBT.findall(clause)) - set(_DOUBT.findall(asked))
    return bool(doubts or (NEGATIVE.search(clause) and not NEGATIVE.search(asked)))


def _stems(text: str) -> set[str]:
    kept = (word for word in words(NEGATIVE.sub(" not ", text)) if word not in _FILLER)
    return {
        word.removesuffix("s").removesuffix("ed").removesuffix("e")[:_STEM_LENGTH] for word in kept
    }


def _restated(sentences: Sequence[Sentence], asked: str) -> Iterator[_Pick]:
    """Find clauses that are the question's own words and a choice: "The metal is copper"."""
    wanted = _stems(asked)
    needed = _stems(" ".join([*filter(_DEGREE.fullmatch, words(asked)), *NEGATIVE.findall(asked)]))
    for sentence in sentences:
        for clause, reference in _clauses(sentence):
            said = _stems(re.sub(rf"(?<={CHOICE}), .*", "", clause))
            shared = len(said & wanted)
            restates = shared and 2 * shared >= len(wanted) and 4 * shared >= 3 * len(said)
            if restates and needed <= said and not _is_doubted(clause, asked):
                yield _Pick(reference.indexes, sentence.span)


def _items(sentences: Sequence[Sentence]) -> list[list[Sentence]]:
    """Return the walk through the options: for each, the sentences from where it is taken up."""
    items: dict[frozenset[int], list[Sentence]] = {}
    item: list[Sentence] = []
    for sentence in sentences:
        first = sentence.references[0] if _STARTS_ITEM.match(sentence.outline) else None
        if first and first.has_label and len(first.indexes) == 1 and first.indexes not in items:
            item = items[first.indexes] = []
        elif sentence.starts_line and sentence.references:
            item = []  # past the walk, or between its items
        item.append(sentence)
    return list(items.values()) if len(items) > 1 else []


def _summed_up(
    sentences: Sequence[Sentence], items: Sequence[Sequence[Sentence]], asked: str
) -> Iterator[_Pick]:
    """Find a pick in the reply's first sentence, or in the last that names a choice."""
    naming = [each for each in sentences if each.references and "if " not in each.outline]
    heads = [item[0] for item in items]
    for sentence in (each for each in (*sentences[:1], *naming[-1:]) if each not in heads):
        earlier = (
            r.indexes for each in naming if each.span < sentence.span for r in each.references
        )
        named = frozenset[int]().union(*earlier)
        for clause, reference in _clauses(sentence):
            # "The last is (D) Wool" may only go on with the walk, unless it returns to that choice.
            is_plain = reference.has_label and reference.has_text and _NAMES_IT.search(clause)
            is_pick = _SUMS_UP.search(clause) or (
                is_plain and (reference.indexes <= named or len(naming) == 1)
            )
            if is_pick and not _is_doubted(clause, asked):
                yield _Pick(reference.indexes, sentence.span)


def _marked(items: Sequence[Sequence[Sentence]], asked: str) -> Iterator[_Pick]:
    """Find the item that is called the answer, or the only one that is marked as right."""
    by_mark: dict[bool, list[_Pick]] = {True: [], False: []}
    for item in items:
        pick = _Pick(item[0].references[0].indexes, (item[0].span[0], item[-1].span[1]))
        outlines = [each.outline for each in item if "if " not in each.outline]
        if any(map(_PICKS_ITEM.search, outlines)):
            yield pick
        is_yes, is_no = (any(map(mark.search, outlines)) for mark in (_YES, _NO))
        if is_yes != is_no:
            by_mark[is_yes].append(pick)
    if not NEGATIVE.search(asked):
        yield from by_mark[True] if len(by_mark[True]) == 1 else ()
    elif sum(map(len, by_mark.values())) == len(items) > 2:
        # A tick may mean "true" or "the answer" here, but either way one item differs.
        yield from (picks[0] for picks in by_mark.values() if len(picks) == 1)
