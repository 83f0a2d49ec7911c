"""Find the choice that a reply names at a given offset: by label, by position, or by its text."""

import re
from collections import defaultdict
from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

from mothman_eval.core import ARTICLES, WORD, is_none_of_above, words
from mothman_eval.datasets.case import label_index
from mothman_eval.scorers.choice.own_words import strip_markup

OUT_OF_RANGE = -1
NOUN = r"(?:answer (?:choice|option)|option|choice|answer|number|index|label|letter)"
_SPELT = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")
ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth")
# Not a part of 2.5, 1/2, 3:30, 2%, 2-year-old, A.M. or I'm.
LABEL = r"(?:-?\d{1,9}(?:\.0)?(?![\w%]|[.,:/]\d|-\w)|[a-z](?!\w|[.'-]\w))"
_LABEL = re.compile(
    rf"[(\[']{{0,2}}(?P<noun>(?:the )?{NOUN}(?: number| no\.| labell?ed)? ?)?[(\[<']{{0,2}}"
    rf"(?P<label>{LABEL}|(?(noun)(?:{'|'.join(_SPELT)})\b|(?!)))(?P<closed>[)\]>']{{1,2}}(?!s\b))?",
    re.IGNORECASE,
)
_POSITION = re.compile(
    rf"(?:the )?({'|'.join(ORDINALS)}|last) (?:option|choice|answer|one)\b", re.IGNORECASE
)
_NONE_OF_THEM = re.compile(
    r"none of (?:the )?(?:above|these|them|(?:given |provided |listed )?(?=options|choices))"
    r" ?(?:options|choices|answers)?(?: above| given| provided| listed)?"
    r"(?: (?:is|are) (?:correct|right)| appl(?:y|ies)| fits?)?",
    re.IGNORECASE,
)
_CLAUSE_END = r"'? ?(?:$|[\n.,:;!?()\]|\u2014]|- |(?:because|since|or)\b)"
_TEXT_END = re.compile(rf"{_CLAUSE_END}| (?:is|was) (?:the )?(?:correct|right|answer|best)\b", re.I)
# What may follow a label. Before any other word, a number is a quantity and a letter is a word.
_LABEL_END = re.compile(
    rf"{_CLAUSE_END}| ?[=/&-]| (?:as|which|and|but|given|for|so|due|based|here|though|although"
    r"|then|instead|after all|in this case|with|rather|not|is|are|can|may|might|seems|fits"
    r"|appears|would|could|best|makes|the (?:best|right|correct|most|only))\b",
    re.IGNORECASE,
)
_GLOSS = re.compile(r"[ ,:;=()'|\u2014-]{0,6}(?:(?:i\.e\.|that is|which is|namely),? )?|$", re.I)
_LIST_DOT = re.compile(r"\. ")
_LINE_END = re.compile(r"[ .!;)']{0,4}(?:\n|$)")
_ALTERNATIVE = re.compile(
    r"(?:\)|\.? \([^()\n]{1,100}\))??"
    r"\.? ?[,(]? ?(?:(?:and/or|or|and)\b,?(?: (?:maybe|possibly|perhaps|also))?|[,/&]) ?",
    re.IGNORECASE,
)
_REMARK = re.compile(r" (?:is|was|would|seems|fails|does|doesn't|isn't|cannot)\b", re.IGNORECASE)
_VARIABLE = re.compile(r"[k-z] = ")
_PART = re.compile(r"(?<![\w)])\(?([a-h])\)")
_LIST_ITEM = re.compile(
    rf"(?:^|(?<=[.;:] ))(?:- )?(?P<start>)(?P<noun>{NOUN} )?\(?(?P<label>{LABEL}) ?(?P<mark>.?)",
    re.IGNORECASE | re.MULTILINE,
)


class Mention(NamedTuple):
    indexes: frozenset[int]
    """The choices that are named. More than one means a hedge or a contradiction."""
    end: int
    is_label: bool = False
    has_noun: bool = False
    has_text: bool = False


def part_letters(question: str, choices: Sequence[str]) -> set[str]:
    """Return the small letters that name a question's parts, as in "(a) 3 kg, (b) 4 m"."""
    letters = (set(_PART.findall(text)) for text in (question, *choices))
    return set().union(*(each for each in letters if len(each) > 1))


class Mentions:
    def __init__(
        self, text: str, choices: Sequence[str], first_label: str, question: str = ""
    ) -> None:
        self._text, self._question = text, question
        self._choices = choices
        self._first_label = first_label
        self._found: dict[int, Mention | None] = {}

    def at(self, position: int) -> Mention | None:
        """Return the choice that is named at this offset, with any alternative offered after it."""
        if position not in self._found:
            self._found[position] = self._with_alternative(position)
        return self._found[position]

    def is_list_item(self, position: int) -> bool:
        """Whether this offset starts an item in a list of the choices, which picks none of them."""
        return position in self._list_items

    def is_small_letter(self, position: int) -> bool:
        """Whether all that is left is a letter such as "c", which may be a variable."""
        return self._text[position:].islower() and len(self._text) == position + 1

    def ends_line(self, mention: Mention) -> bool:
        return bool(_LINE_END.match(self._text, mention.end))

    def _with_alternative(self, position: int) -> Mention | None:
        first = self._single_mention(position)
        conjunction = first and _ALTERNATIVE.match(self._text, first.end)
        other = conjunction and self._single_mention(conjunction.end())
        if not first or not conjunction:
            return first
        if not other:
            return None if conjunction[0].lower() == " or " else first  # "2 or more"
        # "1, and 2 is wrong" offers nothing. "1 or 2 is right" does.
        starts_anew = conjunction[0][0] == "." or _REMARK.match(self._text, other.end)
        if starts_anew and "or" not in conjunction[0].lower():
            return first
        return first._replace(indexes=first.indexes | other.indexes, end=other.end)

    def _single_mention(self, position: int) -> Mention | None:
        label, quoted = self._label(position), self._quoted(position)
        is_no_choice = label and label.indexes == {OUT_OF_RANGE} and not quoted
        if is_no_choice and (variable := _VARIABLE.match(self._text, position)):
            return self._quoted(variable.end()) or label
        if label and quoted and quoted.end <= label.end + 1:
            # "3" is a label and also a choice's text, until the reply says which it means.
            glossed = self._with_its_text(label)
            if glossed.has_text or label.has_noun:
                return glossed
            return quoted._replace(indexes=quoted.indexes | label.indexes - {OUT_OF_RANGE})
        if quoted:
            return self._with_its_label(quoted)
        return label and self._with_its_text(label)

    def _label(self, position: int) -> Mention | None:
        if place := _POSITION.match(self._text, position):
            word = place[1].lower()
            index = len(self._choices) - 1 if word == "last" else ORDINALS.index(word)
            return Mention(self._index_set(index), place.end(), is_label=True, has_noun=True)
        match = _LABEL.match(self._text, position)
        if not match:
            return None
        label, has_noun, end = match["label"], bool(match["noun"]), match.end()
        if label.islower() and not has_noun and label in self._part_letters:
            return None
        is_whole = match["closed"] or _LABEL_END.match(self._text, end) or self._quoted(end + 1)
        if label in ("a", "i", "I") and not match["closed"]:
            is_whole = _TEXT_END.match(self._text, end) or self._text.startswith(" =", end)
        elif has_noun and label.lower() not in _SPELT:
            is_whole = True
        if not is_whole or (has_noun and label.isalpha() and match["noun"][-1].isalpha()):
            return None  # the last case is "options"
        return Mention(self._index_set(self._index(label)), end, is_label=True, has_noun=has_noun)

    def _index(self, label: str) -> int:
        if label.lower() in _SPELT:
            label = str(_SPELT.index(label.lower()))
        if label.isalpha() != (self._first_label == "A") or not label.isascii():
            return OUT_OF_RANGE
        return label_index(label.removesuffix(".0"), self._first_label)

    def _index_set(self, index: int) -> frozenset[int]:
        return frozenset({index if 0 <= index < len(self._choices) else OUT_OF_RANGE})

    def _with_its_text(self, label: Mention) -> Mention:
        """Extend a label over a choice's text after it. If they disagree, either may be wrong."""
        dot = _LIST_DOT.match(self._text, label.end)
        gap = dot or _GLOSS.match(self._text, label.end)
        quoted = gap and self._quoted(gap.end())
        if not gap or not quoted:
            return label
        if label.indexes <= quoted.indexes:
            return label._replace(end=quoted.end, has_text=True)
        if dot and not self.ends_line(quoted):
            return label  # the explanation has begun, and may be about to reject that choice
        return label._replace(indexes=label.indexes | quoted.indexes, end=quoted.end, has_text=True)

    def _with_its_label(self, quoted: Mention) -> Mention:
        start = quoted.end + self._text.startswith(". (", quoted.end)
        gap = _GLOSS.match(self._text, start)
        label = gap and self._label(gap.end())
        if not gap or not label or not (label.has_noun or "(" in gap[0]):
            return quoted
        if _REMARK.match(self._text, label.end):
            return quoted
        agree = label.indexes <= quoted.indexes
        return quoted._replace(
            indexes=label.indexes if agree else label.indexes | quoted.indexes, end=label.end
        )

    def _quoted(self, position: int) -> Mention | None:
        """Match the longest choice whose whole text starts here and ends a clause."""
        if (opening := self._text[position : position + 1]) in ("'", "(", "["):
            position += opening == "'" or any(each.startswith(opening) for each in self._choices)
        if not (first := WORD.match(self._text, position)) or self._is_in_no_choice(first[0]):
            return None
        node, found = self._choice_tree, None
        for word in WORD.finditer(self._text, position, position + self._longest_match):
            folded = word[0].casefold()
            if folded in node.next:
                node = node.next[folded]
                if found and self._text.startswith(",", found.end):
                    found = None  # "red, white and green" begins like a longer choice than "Red"
                if node.indexes and _TEXT_END.match(self._text, word.end()):
                    found = Mention(frozenset(node.indexes), word.end(), has_text=True)
            elif folded not in ARTICLES:
                break
        if not found and (none := _NONE_OF_THEM.match(self._text, position)):
            indexes = frozenset(n for n, text in enumerate(self._choices) if is_none_of_above(text))
            if indexes and _TEXT_END.match(self._text, end := position + len(none[0].rstrip())):
                return Mention(indexes, end, has_text=True)
        return found

    def _is_in_no_choice(self, word: str) -> bool:
        """Rule out a number quickly, so that most replies never need `_choice_tree` built."""
        choices = "".join(self._choices)
        return word[0].isdigit() and choices.isascii() and word[0] not in choices and word.isascii()

    @cached_property
    def _part_letters(self) -> set[str]:
        return part_letters(self._question, self._choices)

    @cached_property
    def _longest_match(self) -> int:
        return 2 * max(map(len, self._choices)) + 20

    @cached_property
    def _choice_tree(self) -> "_TrieNode":
        root = _TrieNode([], {})
        for index, choice in enumerate(self._choices):
            node, all_words = root, words(strip_markup(choice))
            for word in [word for word in all_words if word not in ARTICLES] or all_words:
                node = node.next.setdefault(word, _TrieNode([], {}))
            node.indexes.append(index)
        return root

    @cached_property
    def _list_items(self) -> set[int]:
        """The offset where each label first opens a line or clause in the same way as another."""
        by_shape: dict[tuple[bool, str], dict[str, int]] = defaultdict(dict)
        for item in _LIST_ITEM.finditer(self._text):
            shape = bool(item["noun"]), item["mark"]
            if not item["mark"].isalpha():
                by_shape[shape].setdefault(item["label"], item.start("start"))
        return {start for items in by_shape.values() if len(items) > 1 for start in items.values()}


class _TrieNode(NamedTuple):
    """A node of a word trie: the choices that end at this word, and the words that can follow."""

    indexes: list[int]
    next: dict[str, "_TrieNode"]
