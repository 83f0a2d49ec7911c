"""Step 6: read a reply that never says "the answer is", yet singles out one choice.

It may restate the question with a choice filled in, open or close its walk through the options on
one of them, or mark one on the way. All that it singles out must be one and the same choice.
"""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from mothman_eval.core import Span, words
from mothman_eval.scorers.choice.own_words import CROSS_MARK, TICK_MARK
from mothman_eval.scorers.choice.sentences import CHOICE, Reference, Sentence, sentences_of
from mothman_eval.scorers.choice.verdict import SECOND_THOUGHT, Reading
from mothman_eval.scorers.choice.wordings import NEGATIVE, what_it_asks

_LONGEST = 20_000
Item = Sequence[Sentence]
"""What a walk through the options says of one of them."""

# A clause with one of these words may name a choice for another purpose than to pick it.
_DOUBT = re.compile(
    r"\b(?:unless|whether|may|might|could|maybe|perhaps|possibl[ey]|also|too|either|another|neither"
    r"|none|nor|tempting|trap|distractor|mistake\w*|misconception|confus\w+|people|some|others?"
    r"|students|learners|beginners|worst|weakest|rules? out|ruled out|eliminat(?:e|ed)|exclude"
    r"|reject|discard|drop|avoid|at first|initial(?:ly)?(?! test)|obvious|intuitive|naive|popular"
    r"|sometimes|often|part(?:ial)?ly|almost|nearly|than|unlike|versus|instead|such as|note"
    r"|remember|runner-up|close second|second.\w+|next(?! step)|let's|let me|start|begin|consider"
    r"|look|turn|first(?:,| up| is))\b"
    r"|\b(?:when(?:ever)?|instinct|gut|first (?:thought|guess))\b"
    rf"|\b(?:suggests|states|says|claims|proposes)\b|\b(?:half|twice|over|under) {CHOICE}"
    # Steps 3 to 5 have already turned down any such claim.
    rf"|\b(?:last(?:ly)?|finally|according to|between)\b|\banswer(?: is|:) {CHOICE}"
)
_GIVES_UP = re.compile(
    r"\b(?:i(?:'m| am)? (?:\w+ )?(?:cannot|can't|don't|do not|not sure|unsure|unable|no idea)"
    r"|none of(?! the(?:se|m)? (?:two|three|four|others?|rest))|no (?:option|choice|answer)"
    r"|neither|not (?:among|listed|an option)|equally|ambiguous|depend(?:s|ing)|whichever)\b"
)
_TAKES_BACK = re.compile(
    r"^(?:but |however, |no, )?(?:that|this)(?:'s| is| was) (?:a mistake|wrong|incorrect|not)\b"
)
_CLAUSE_BREAK = re.compile(
    r"[;\u2014]| - |,? (?=(?:while|whereas|because|since|although|though|but|yet|so|unlike)\b)"
    r"|, (?=(?:as|which|with|and|making|leaving|then)\b)"
)
_OBJECTION = re.compile(rf"{CHOICE}.*\b(?:but|yet|however|until)\b")
_CONCESSION = re.compile(r"^(?:although|though|while|whereas|despite|since|as|because)\b[^,]*, ")
# Words that say that a sentence decides something.
_DECIDES = re.compile(
    r"\b(?:so|therefore|thus|hence|consequently|overall|conclu\w+|in short|in summary|on balance"
    r"|best|most|least|\w{3,}est|only|exception|odd one|pick|should|must|wants?|looking for"
    r"|leaves|left with|remaining|settled|wins?|fits|correct|right|intended|answers?|the one"
    r"|it is(?=[.!]))\b"
)
# Where a choice stands in a clause that gives it as the answer.
_AS_THE_ANSWER = re.compile(
    rf"\w.* {CHOICE}(?: \w+)?(?:[.!]?$|[,:] | \(| (?:from|in|for|due)\b)"
    rf"|{CHOICE},? (?:(?:is|was|are|as|would be|seems) )?(?:\w+ly )?(?:the|our|my)\b"
    rf"|\bonly {CHOICE}|{CHOICE},? (?:it is[.!]|wins?\b|fits\b|matches the|stands out|takes pr[ie])"
    rf"|\b(?:makes|leaving|leaves) {CHOICE} (?:as )?the\b"
)
_STARTS_ITEM = re.compile(rf"[\W{TICK_MARK}{CROSS_MARK}]*(?:\d+\. )?(?:is it |in |not )?{CHOICE}")
_BULLET = re.compile(r"[-|] ")
_PICKS_ITEM = re.compile(
    r"\b(?:(?:this|that|it)(?: one| option| choice)?(?: is|'s)|making it|and is) (?:the|our|my) "
    r"(?:(?:correct|right|best|safest|strongest) (?:answer|choice|option|one)|answer|exception"
    r"|one (?:(?:we|you) want|(?:to|i'd) (?:choose|pick)))|\W correct answer\W*$"
)
_MARK = (
    r"{sign}|(?:^|[:|(\u2014\u2190-] ?|\b(?:is|{CHOICE}) )(?:also )?(?:{words})"
    r"(?= ?[.,:;!|)\u2014]| -|$| too\b| as well)"
)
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
    if len(text) > _LONGEST:
        return None
    sentences = list(sentences_of(text, question, choices, first_label))
    asked, items = what_it_asks(question), _items(sentences)
    picks = [
        *_restated(sentences, asked),
        *_opened(sentences, asked),
        *_closed(sentences, items, asked),
        *(_pick_of(item) for item in items if _has(_PICKS_ITEM, item)),
    ] or list(_marked(items, asked))
    if len(indexes := {index for pick in picks for index in pick.indexes}) != 1:
        return None
    last = max(picks, key=lambda pick: pick.span)
    if _is_withdrawn(last, sentences, items, asked):
        return None
    return Reading(index, span=last.span) if (index := indexes.pop()) < len(choices) else None


def _items(sentences: Sequence[Sentence]) -> list[Item]:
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


def _clauses(sentence: Sentence, asked: str) -> Iterator[tuple[str, Reference]]:
    """Yield each clause that names just one choice, and does so without doubt."""
    outline = sentence.outline
    if "if " in outline or outline.endswith("?") or _OBJECTION.search(outline):
        return
    conceded = found[0] if (found := _CONCESSION.match(outline)) else ""
    references = list(sentence.references[conceded.count(CHOICE) :])
    asked_with, asks_for_a_denial = set(_DOUBT.findall(asked)), NEGATIVE.search(asked)
    for clause in _CLAUSE_BREAK.split(outline.removeprefix(conceded)):
        own = [references.pop(0) for _ in range(clause.count(CHOICE))]
        doubts = set(_DOUBT.findall(clause)) - asked_with
        is_denied = NEGATIVE.search(clause) and not asks_for_a_denial
        if len({each.indexes for each in own}) == 1 and not doubts and not is_denied:
            yield clause.strip(), max(own, key=lambda each: each.has_label)


def _stems(text: str) -> set[str]:
    kept = (word for word in words(NEGATIVE.sub(" not ", text)) if word not in _FILLER)
    return {re.sub(r"(?:ed|es?|s)$", "", word)[:_STEM_LENGTH] for word in kept}


def _restated(sentences: Sequence[Sentence], asked: str) -> Iterator[_Pick]:
    """Find clauses that are the question's own words and a choice: "The metal is copper"."""
    wanted = _stems(asked)
    needed = _stems(" ".join([*filter(_DEGREE.fullmatch, words(asked)), *NEGATIVE.findall(asked)]))
    for sentence in sentences:
        for clause, reference in _clauses(sentence, asked):
            said = _stems(re.sub(rf"(?<={CHOICE}), .*", "", clause))
            shared = len(said & wanted)
            if (
                shared
                and 2 * shared >= len(wanted)
                and 4 * shared >= 3 * len(said)
                and needed <= said
            ):
                yield _Pick(reference.indexes, sentence.span)


def _opened(sentences: Sequence[Sentence], asked: str) -> Iterator[_Pick]:
    """Find a choice that the reply gives in its first words, before it turns to any other."""
    if not (first := next((each for each in sentences[:2] if each.references), None)):
        return
    for clause, reference in _clauses(first, asked):
        is_in_full = reference.has_label and reference.has_text
        if _is_bare(clause):
            # The first choice may only head the walk, unless the walk takes it up again.
            heads = (each for each in sentences if each != first and each.starts_line)
            heads = (each for each in heads if _STARTS_ITEM.match(each.outline))
            is_again = next((s.references[0].indexes for s in heads), None) == reference.indexes
            is_pick = is_again or (is_in_full and 0 not in reference.indexes)
        else:
            is_sure = is_in_full or (first is sentences[0] and _DECIDES.search(clause))
            is_subject = CHOICE in clause.removeprefix("and ")[:4]
            is_pick = bool(is_sure and _AS_THE_ANSWER.search(clause)) and not is_subject
        if is_pick:
            yield _Pick(reference.indexes, first.span)


def _closed(sentences: Sequence[Sentence], items: Sequence[Item], asked: str) -> Iterator[_Pick]:
    """Find a choice that the reply comes to once it has taken up all that it is going to."""
    naming = [each for each in sentences if each.references]
    named: set[int] = set()
    closing: list[tuple[Sentence, frozenset[int]]] = []
    for sentence in naming:
        indexes = {index for reference in sentence.references for index in reference.indexes}
        if not indexes <= named:
            closing.clear()
        returns = indexes <= named and sentence is naming[-1]
        is_in_walk = _is_listed(sentence) or any(sentence in item for item in items)
        if returns or not (is_in_walk or len(indexes - named) == len(sentence.references) > 2):
            closing.append((sentence, frozenset(named)))
        named |= indexes
    for sentence, earlier in closing:
        for clause, reference in _clauses(sentence, asked):
            # "Then there is (D) Wool" may only go on with the walk, and so needs one sign more.
            signs = (
                reference.indexes < earlier or (len(naming) == 1 and reference.has_text),
                reference.has_label,
                bool(earlier and _stems(clause) & _stems(asked)),
            )
            is_sure = sum(signs) > 1 or (any(signs) and _DECIDES.search(sentence.outline))
            if is_sure and (_AS_THE_ANSWER.search(clause) or (_is_bare(clause) and signs[0])):
                yield _Pick(reference.indexes, sentence.span)


def _is_listed(sentence: Sentence) -> bool:
    return sentence.starts_line and bool(_BULLET.match(sentence.outline))


def _is_bare(clause: str) -> bool:
    return clause.rstrip(".!") == CHOICE


def _marked(items: Sequence[Item], asked: str) -> Iterator[_Pick]:
    """Find the only item that is marked as right."""
    right = [item for item in items if _has(_YES, item) and not _has(_NO, item)]
    wrong = [item for item in items if _has(_NO, item) and not _has(_YES, item)]
    if not NEGATIVE.search(asked):
        yield from map(_pick_of, right if len(right) == 1 else ())
    elif len(right) + len(wrong) == len(items) > 2:
        # A tick may mean "true" or "the answer" here, but either way one item differs.
        yield from (_pick_of(each[0]) for each in (right, wrong) if len(each) == 1)


def _has(mark: re.Pattern[str], item: Item) -> bool:
    return any(mark.search(each.outline) for each in item if "if " not in each.outline)


def _pick_of(item: Item) -> _Pick:
    return _Pick(item[0].references[0].indexes, (item[0].span[0], item[-1].span[1]))


def _is_withdrawn(
    pick: _Pick, sentences: Sequence[Sentence], items: Sequence[Item], asked: str
) -> bool:
    """Whether the reply goes on to give up, or to reject its pick. It may reject other items."""
    others = [each for item in items if _pick_of(item).indexes != pick.indexes for each in item]
    rest = [each for each in sentences if each.span[0] >= pick.span[0]]
    later = [each for each in rest[1:] if each not in others]
    own = [each for item in items for each in item if each in later]
    return (
        any(_GIVES_UP.search(each.outline) for each in rest)
        or "it depends" in sentences[0].outline
        or any(_TAKES_BACK.search(s.outline) or SECOND_THOUGHT.search(s.outline) for s in later)
        or (_has(_NO, own) and not NEGATIVE.search(asked))
    )
