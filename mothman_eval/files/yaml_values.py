"""YAML."""

import re
from collections.abc import Iterator
from itertools import pairwise

import yaml

from mothman_eval.errors import MothmanError
from mothman_eval.files.limits import DEEPEST_NESTING, MOST_ALIASED_CHARACTERS, check_rows, too_deep
from mothman_eval.files.values import Record, Value

_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_NO_BREAK_SPACE = re.compile(r"^[ -]*(?:\w+:)?\xa0", re.MULTILINE)
# "seed #1" and "the # of", but not "1 # a comment".
_CUT_BY_HASH = re.compile(r"(?:[^\W\d] #\S|\b(?:the|a|of|its|your|by|with|and|or) # ?)$")
_NULLS = ("", "~", "null", "Null", "NULL")
_RARE_LINE_BREAK = re.compile("[\x85\u2028\u2029]")


class _Dumper(yaml.SafeDumper):
    def represent_str(self, data: str) -> yaml.ScalarNode:
        """PyYAML would write these breaks bare, and they would not read back."""
        style = '"' if _RARE_LINE_BREAK.search(data) else None
        return self.represent_scalar("tag:yaml.org,2002:str", data, style)


_Dumper.add_representer(str, _Dumper.represent_str)


def dump_yaml(document: object) -> str:
    return yaml.dump(document, Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=100)


def parse_yaml(text: str, file: str) -> Value:
    try:
        return _Builder(yaml.parse(text, Loader=_LOADER), text, file).document()
    except yaml.MarkedYAMLError as error:
        # An unclosed quote or bracket is noticed late, so its start is the better place to look.
        marks = [mark for mark in (error.context_mark, error.problem_mark) if mark]
        lines = " to ".join(map(str, sorted({mark.line + 1 for mark in marks})))
        advice = "Indent with spaces, and put straight quotes round text that holds a colon."
        if unseen := _NO_BREAK_SPACE.search(text):
            line = text.count("\n", 0, unseen.start()) + 1
            advice = f"Line {line} has a no-break space where a plain one is needed."
        raise MothmanError(
            f"{file}, line {lines}: this is not valid YAML ({error.problem}). {advice}"
        ) from error
    except yaml.YAMLError as error:
        problem = str(error).splitlines()[0]
        raise MothmanError(f"{file}: this is not valid YAML ({problem}).") from error


class _Builder:
    """Builds from parser events, which keeps lines, repeated keys and the limits in view."""

    def __init__(self, events: Iterator[yaml.Event], text: str, file: str) -> None:
        self._events = events
        self._file = file
        self._lines = text.split("\n") if " #" in text else []
        self._unused_anchors: dict[str | None, yaml.Event] = {}
        self._anchors: dict[str | None, tuple[Value, int]] = {}
        self._typed = 0
        self._aliased = 0

    def document(self) -> Value:
        documents = []
        for event in self._events:
            if isinstance(event, yaml.NodeEvent) and (value := self._value(event, 0)) != "":
                documents.append(value)
                if len(documents) > 1:
                    raise MothmanError(
                        f"{self._place(event)}: a second document starts here. Remove the ---."
                    )
        for name, event in self._unused_anchors.items():
            raise self._not_text(event, f"&{name} as an anchor")
        return documents[0] if documents else None

    def _value(self, event: yaml.NodeEvent, depth: int) -> Value:
        if depth > DEEPEST_NESTING:
            raise too_deep(self._place(event))
        if isinstance(event, yaml.AliasEvent):
            return self._alias(event)
        size_before = self._typed + self._aliased
        self._typed += 1
        value: Value
        if isinstance(event, yaml.ScalarEvent):
            value = self._text(event)
            self._typed += len(value)
        elif isinstance(event, yaml.SequenceStartEvent):
            value = self._list(depth + 1)
        else:
            value = self._record(event, depth + 1)
        if event.anchor:
            self._anchors[event.anchor] = value, self._typed + self._aliased - size_before
        return value

    def _text(self, event: yaml.ScalarEvent) -> str:
        """YAML drops some marks from bare text, with what follows them, and says nothing."""
        text, end = str(event.value), event.end_mark
        if event.tag and not event.tag.startswith("tag:yaml.org"):
            raise self._not_text(event, f"{event.tag} as a tag")
        if event.anchor and not event.style:
            self._unused_anchors[event.anchor] = event
        if not event.style and end and end.line < len(self._lines):
            round_the_end = self._lines[end.line][max(0, end.column - 5) : end.column + 3]
            if _CUT_BY_HASH.search(round_the_end):
                raise self._not_text(event, "# and all that follows as a comment")
        return text

    def _not_text(self, event: yaml.Event, misreading: str) -> MothmanError:
        return MothmanError(
            f"{self._place(event)}: YAML takes {misreading}. Put quotes round the text."
        )

    def _alias(self, event: yaml.AliasEvent) -> Value:
        if event.anchor not in self._anchors:
            raise MothmanError(f"{self._place(event)}: *{event.anchor} is not defined above.")
        value, size = self._anchors[event.anchor]
        self._unused_anchors.pop(event.anchor, None)
        self._aliased += size
        if self._aliased > MOST_ALIASED_CHARACTERS:
            raise MothmanError(
                f"{self._place(event)}: the aliases expand to more than the limit of "
                f"{MOST_ALIASED_CHARACTERS:,} characters."
            )
        return value

    def _list(self, depth: int) -> list[Value]:
        items, children = [], []
        for child in self._children():
            items.append(self._value(child, depth))
            children.append(child)
            check_rows(len(items), self._file)
        if split := _split_number(children):
            raise self._not_text(split, "the comma in a number as the end of an item")
        return items

    def _record(self, start: yaml.Event, depth: int) -> Record:
        record, inherited = Record(), Record()
        record.line = _line(start)
        children = self._children()
        for key_event in children:
            key, event = self._value(key_event, depth), next(children)
            is_bare = isinstance(event, yaml.ScalarEvent) and not event.style
            value = self._value(event, depth)
            if key == "<<" and isinstance(value, Record):
                inherited.update(value)
            elif isinstance(key, str) and key != "<<":
                is_null = is_bare and value in _NULLS
                record.put(key, None if is_null else value, self._place(key_event))
            else:
                raise MothmanError(f"{self._place(key_event)}: write this key as plain text.")
        for key, value in inherited.items():
            record.setdefault(key, value)
        return record

    def _children(self) -> Iterator[yaml.NodeEvent]:
        while isinstance(event := next(self._events), yaml.NodeEvent):
            yield event

    def _place(self, event: yaml.Event) -> str:
        return f"{self._file}, line {_line(event)}"


def _split_number(items: list[yaml.NodeEvent]) -> yaml.Event | None:
    """In [10, 1,000] one comma differs from the others by having no space after it."""
    tight = [
        second
        for first, second in pairwise(items)
        if first.end_mark and second.start_mark and first.end_mark.line == second.start_mark.line
        if second.start_mark.column == first.end_mark.column + 1
    ]
    thousands = [each for each in tight if re.match(r"\d{3}\b", getattr(each, "value", ""))]
    return thousands[0] if thousands and len(tight) < len(items) - 1 else None


def _line(event: yaml.Event) -> int:
    return event.start_mark.line + 1 if event.start_mark else 1
