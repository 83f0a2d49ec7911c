"""Read and write YAML. Values stay text, and bare text that YAML would silently cut is refused."""

import re
from collections.abc import Callable, Iterator
from itertools import islice, pairwise
from typing import Any

import yaml
from yaml.composer import Composer
from yaml.resolver import BaseResolver

from mothman_eval.errors import MothmanError
from mothman_eval.files import DEEPEST_NESTING, MOST_ALIASED_CHARACTERS, check_rows, too_deep
from mothman_eval.files.records import Bare, Record, Value

_NO_BREAK_SPACE = re.compile(r"^[ -]*(?:\w+:)?\xa0", re.MULTILINE)
# "seed #1" and "the # of", but not "1 # a comment".
_CUT_BY_HASH = re.compile(r"(?:[^\W\d] #\S|\b(?:the|a|of|its|your|by|with|and|or) # ?)$")
_LABEL_WITH_COMMENT = re.compile(r"\w #\D?")
_PARSER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_NULLS = ("", "~", "null", "Null", "NULL")
_BARE = re.compile(r"-?(?:0|[1-9][0-9]*)(?:\.[0-9]+)?(?:[eE][-+]?[0-9]{1,2})?|[Tt]rue|[Ff]alse")
_RARE_LINE_BREAK = re.compile("[\x85\u2028\u2029]")


class _Dumper(yaml.SafeDumper):
    def represent_str(self, data: str) -> yaml.ScalarNode:
        """PyYAML would write these breaks bare, and they would not read back."""
        style = '"' if _RARE_LINE_BREAK.search(data) else None
        return self.represent_scalar("tag:yaml.org,2002:str", data, style)


_Dumper.add_representer(str, _Dumper.represent_str)
# A number that was read from a file prints as it was typed, such as 1.10.
_Dumper.add_multi_representer(
    float, lambda dumper, number: dumper.represent_scalar("tag:yaml.org,2002:float", str(number))
)


def dump_yaml(document: object) -> str:
    return yaml.dump(document, Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=100)


def parse_yaml(text: str, file: str) -> Value:
    try:
        return _Loader(text, file).document()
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


class _Loader(Composer, BaseResolver):
    """PyYAML's composer, with our limits. The C composer has none, and crashes on deep nesting.

    Each node is reduced to its value as soon as it is whole: a full tree is three times as slow.
    """

    def __init__(self, text: str, file: str) -> None:
        Composer.__init__(self)
        BaseResolver.__init__(self)
        parser = _PARSER(text)
        self.check_event = parser.check_event
        self.get_event: Callable[[], Any] = parser.get_event
        self.peek_event: Callable[[], Any] = parser.peek_event
        self._file, self._lines = file, text.split("\n") if " #" in text else []
        self._unused_anchors: dict[str, Any] = {}
        self._depth = self._typed = self._aliased = 0

    def document(self) -> Value:
        nodes: Iterator[Any] = iter(lambda: self.check_node() and self.get_node(), False)
        found = list(islice((node for node in nodes if node.value != ""), 2))
        for node in found[1:]:
            raise MothmanError(
                f"{self._place(node)}: a second document starts here. Remove the ---."
            )
        for name, event in self._unused_anchors.items():
            raise self._misread(event, f"&{name} as an anchor")
        return found[0].value if found else None

    def compose_node(self, parent: Any, index: Any) -> Any:
        event, size_before = self.peek_event(), self._typed + self._aliased
        if self._depth > DEEPEST_NESTING:
            raise too_deep(self._place(event))
        if isinstance(event, yaml.AliasEvent):
            return self._aliased_node(self.get_event())
        if isinstance(index, int):
            check_rows(index + 1, self._file)
        node: Any
        if isinstance(event, yaml.ScalarEvent) and not event.anchor:
            # Most nodes are such, and the composer would take twice as long to resolve their tags.
            marks: tuple[Any, Any] = event.start_mark, event.end_mark
            node = yaml.ScalarNode("", self.get_event().value, *marks, event.style)
        else:
            self.anchors.pop(event.anchor, None)  # YAML lets a name be used again, unlike PyYAML
            self._depth += 1
            node = super().compose_node(parent, index)
            self._depth -= 1
        if node.id == "scalar":
            self._check_scalar(node, event)
            if not node.style and _BARE.fullmatch(node.value):
                node.value = Bare(node.value)
        else:
            node.value = self._sequence(node) if node.id == "sequence" else self._mapping(node)
        self._typed += 1 + (len(node.value) if node.id == "scalar" else 0)
        node.size = self._typed + self._aliased - size_before
        return node

    def _aliased_node(self, event: Any) -> Any:
        node: Any = self.anchors.get(event.anchor)
        if not hasattr(node, "size"):
            raise MothmanError(f"{self._place(event)}: *{event.anchor} is not defined above.")
        self._unused_anchors.pop(event.anchor, None)
        self._aliased += node.size
        if self._aliased > MOST_ALIASED_CHARACTERS:
            limit = f"the limit of {MOST_ALIASED_CHARACTERS:,} characters"
            raise MothmanError(f"{self._place(event)}: the aliases expand to more than {limit}.")
        return node

    def _check_scalar(self, node: Any, event: Any) -> None:
        if event.tag and not event.tag.startswith("tag:yaml.org"):
            raise self._misread(node, f"{event.tag} as a tag")
        if event.anchor and not node.style:
            self._unused_anchors[event.anchor] = event
        if not node.style and (end := node.end_mark).line < len(self._lines):
            ending = node.value[-5:] + self._lines[end.line][end.column : end.column + 3]
            if _CUT_BY_HASH.search(ending) and not _LABEL_WITH_COMMENT.fullmatch(ending):
                raise self._misread(node, "# and all that follows as a comment")

    def _sequence(self, node: Any) -> list[Value]:
        # In [10, 1,000] one comma differs from the others by having no space after it.
        marks = ((a.end_mark, b.start_mark, b) for a, b in pairwise(node.value))
        tight = [
            b for end, start, b in marks if (end.line, end.column + 1) == (start.line, start.column)
        ]
        for item in tight if len(tight) < len(node.value) - 1 else ():
            if item.id == "scalar" and re.match(r"\d{3}\b", item.value):
                raise self._misread(item, "the comma in a number as the end of an item")
        return [item.value for item in node.value]

    def _mapping(self, node: Any) -> Record:
        record, merged = Record(), Record()
        record.line = node.start_mark.line + 1
        for key, item in node.value:
            sources = item.value if item.id == "sequence" else [item.value]
            if key.value == "<<" and all(isinstance(each, Record) for each in sources):
                for source in reversed(sources):
                    merged.update(source)
                    record.spellings = (source.spellings or {}) | (record.spellings or {})
            elif key.id == "scalar" and key.value != "<<":
                is_null = item.id == "scalar" and not item.style and item.value in _NULLS
                record.put(key.value, None if is_null else item.value, self._place(key))
            else:
                raise MothmanError(
                    f"{self._place(key)}: write this key as plain text, or put quotes round a "
                    "text that starts with {{."
                )
        record.update({key: value for key, value in merged.items() if key not in record})
        return record

    def _misread(self, node: Any, how: str) -> MothmanError:
        return MothmanError(f"{self._place(node)}: YAML takes {how}. Put quotes round the text.")

    def _place(self, node: Any) -> str:
        return f"{self._file}, line {node.start_mark.line + 1}"
