"""Checked settings. A flag beats [tool.mothman] in pyproject.toml, which beats the default."""

import json
import re
import tomllib
from argparse import Namespace
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, replace
from fractions import Fraction
from pathlib import Path
from typing import Any, TypeVar

from mothman_eval.core.case import Shard
from mothman_eval.core.metrics import METRICS
from mothman_eval.errors import MothmanError, did_you_mean
from mothman_eval.options import OPTIONS, REPORT_FORMATS
from mothman_eval.storage import shown

T = TypeVar("T")

_MOST_IN_FLIGHT = 256
_MOST_REPEATS = 100
_MOST_RETRIES = 20
_LONGEST_TIMEOUT = 86_400
_LARGEST_NUMBER = 2**32 - 1
_DECIMAL = r"\d+\.?\d*|\.\d+"
_OWN_REQUEST_KEYS = ("model", "messages", "stream")
_CREDENTIAL = re.compile(r'(?:api.?key|authorization|password|secret|access.token)" ?:', re.I)
# Stored in a file, these would start a paid call, or an evaluation or a partial one, unasked.
_FLAG_ONLY = ("prompt-set", "record", "sample", "shard", "dry-run")


@dataclass(frozen=True)
class Settings:
    root: Path
    for_pytest: bool
    flagged: frozenset[str]
    given: frozenset[str]
    prompt_sets: tuple[str, ...]
    cases: str
    labels_as: str | None
    entered: Path
    model: str
    base_url: str | None = field(repr=False)
    parameters: Mapping[str, Any]
    record: str
    cassettes: Path
    baselines: Path
    concurrency: int
    repeats: int
    shuffle: int | None
    sample: int | None
    save: Path | None
    compare: str | None
    reports: Mapping[str, Path]
    github_summary: bool
    gate: str
    max_drop: Mapping[str, Fraction]
    fail_under: Mapping[str, Fraction]
    timeout: float
    retries: int
    max_calls: int | None
    dry_run: bool
    shard: Shard | None
    set_aside: Path = Path("set-aside.yaml")
    writer_model: str | None = None
    writer_base_url: str | None = field(default=None, repr=False)
    writer_parameters: Mapping[str, Any] = field(default_factory=dict)
    flag_prefix: str = "--mothman-"
    """Of the flags that name the model and its server, for messages."""

    @property
    def for_writer(self) -> "Settings":
        """One model's parameters may well be refused by another."""
        model = self.writer_model or self.model
        return replace(
            self,
            model=model,
            base_url=self.writer_base_url or self.base_url,
            parameters=self.writer_parameters or (self.parameters if model == self.model else {}),
            flag_prefix="--writer-" if self.writer_model or self.writer_base_url else "--",
        )


def load_settings(flags: Namespace, *, for_pytest: bool = False) -> Settings:
    source = _Source(flags, for_pytest)
    max_drop = dict(source.each("max-drop", _metric_limit))
    fail_under = dict(source.each("fail-under", _floor))
    if "" in max_drop:
        max_drop = dict.fromkeys(METRICS, max_drop.pop("")) | max_drop
    if "" in fail_under:
        fail_under = {"overall": fail_under.pop("")} | fail_under
    return Settings(
        root=source.root,
        for_pytest=for_pytest,
        flagged=frozenset(source.flags),
        given=frozenset(source.flags | source.stored),
        prompt_sets=tuple(source.each("prompt-set", str)),
        cases=source.name_or_path("cases"),
        labels_as=source.choice("labels-as") if source.has("labels-as") else None,
        entered=source.path("entered"),
        model=source.one("model", str),
        base_url=source.optional("base-url", str),
        parameters=dict(source.each("param", _parameter)),
        record=source.choice("record"),
        cassettes=source.path("cassettes"),
        baselines=source.path("baselines"),
        concurrency=source.one("concurrency", _whole_number(1, _MOST_IN_FLIGHT)),
        repeats=source.one("repeats", _whole_number(1, _MOST_REPEATS)),
        shuffle=source.optional("shuffle", _whole_number(0, _LARGEST_NUMBER)),
        sample=source.optional("sample", _whole_number(1, _LARGEST_NUMBER)),
        save=source.path("save") if source.has("save") else None,
        compare=source.name_or_path("compare") if source.has("compare") else None,
        reports={name: source.path(name) for name in REPORT_FORMATS if source.has(name)},
        github_summary=bool(source.optional("github-summary", _is_true)),
        gate=source.choice("gate"),
        max_drop=max_drop,
        fail_under=fail_under,
        set_aside=source.path("set-aside"),
        writer_model=source.optional("writer-model", str),
        writer_base_url=source.optional("writer-base-url", str),
        writer_parameters=dict(source.each("writer-param", _parameter)),
        flag_prefix="--mothman-" if for_pytest else "--",
        timeout=source.one("timeout", _seconds),
        retries=source.one("retries", _whole_number(0, _MOST_RETRIES)),
        max_calls=source.optional("max-calls", _whole_number(0, _LARGEST_NUMBER)),
        dry_run=source.has("dry-run"),
        shard=source.optional("shard", _shard),
    )


class _Source:
    """Finds each setting's text, and names where it came from when it is wrong."""

    def __init__(self, flags: Namespace, for_pytest: bool) -> None:
        self._here = Path.cwd()
        self._for_pytest = for_pytest
        # Not pytest's rootdir: that moves with any path that follows one of our flags.
        folders = (self._here, *self._here.parents)
        self.root = next((f for f in folders if (f / "pyproject.toml").is_file()), self._here)
        self.stored = _read_pyproject(self.root / "pyproject.toml")
        self.flags = {
            name: _texts(value)
            for name, option in OPTIONS.items()
            if (value := getattr(flags, option.dest, None)) is not None
        }

    def has(self, name: str) -> bool:
        return name in self.flags or name in self.stored

    def each(self, name: str, parse: Callable[[str], T]) -> list[T]:
        option = OPTIONS[name]
        default = [option.default] if option.default else []
        try:
            texts = self.flags.get(name, self.stored.get(name, default))
            if not all(text.strip() for text in texts):
                raise ValueError("it is empty.")
            if len(texts) != 1 and not option.repeatable:
                raise ValueError("it takes one value.")
            return [parse(text.strip()) for text in texts]
        except ValueError as error:
            flag = option.flag(self._for_pytest)
            place = flag if name in self.flags else f"{name} in [tool.mothman] of pyproject.toml"
            raise MothmanError(f"Bad value for {place}: {error}") from error

    def one(self, name: str, parse: Callable[[str], T]) -> T:
        return self.each(name, parse)[0]

    def optional(self, name: str, parse: Callable[[str], T]) -> T | None:
        return self.one(name, parse) if self.has(name) else None

    def choice(self, name: str) -> str:
        return self.one(name, lambda text: _one_of(text, OPTIONS[name].metavar.split("|")))

    def path(self, name: str) -> Path:
        start = self._here if name in self.flags else self.root
        return start / self.one(name, Path).expanduser()

    def name_or_path(self, name: str) -> str:
        text, path = self.one(name, str), self.path(name)
        return str(path) if name not in self.flags and path.is_file() else text


def _read_pyproject(path: Path) -> dict[str, list[str]]:
    if not path.is_file():
        return {}
    try:
        table = tomllib.loads(path.read_text("utf-8-sig")).get("tool", {}).get("mothman", {})
        stored = {key.replace("_", "-"): _texts(value) for key, value in table.items()}
    except (OSError, ValueError, TypeError, AttributeError) as error:
        raise MothmanError(f"Cannot read [tool.mothman] in {shown(path)}: {error}.") from error
    for name in stored:
        if name in _FLAG_ONLY:
            raise MothmanError(
                f"{name} cannot be set in [tool.mothman] of {shown(path)}. "
                f"Pass {OPTIONS[name].pytest_flag} when you want it."
            )
        if name not in OPTIONS:
            raise MothmanError(
                f"Unknown setting {name} in [tool.mothman] of {shown(path)}."
                + did_you_mean(name, OPTIONS)
            )
    return stored


def _texts(value: object) -> list[str]:
    """A value of any type, spelt as its flags would be."""
    if isinstance(value, dict):
        return [f"{key}={json.dumps(item)}" for key, item in value.items()]
    return [str(item) for item in value] if isinstance(value, list) else [str(value)]


def _one_of(text: str, known: Iterable[str]) -> str:
    spellings = {name.lower(): name for name in known}
    if text.lower() not in spellings:
        raise ValueError(f"{text} is not one of {', '.join(known)}.{did_you_mean(text, known)}")
    return spellings[text.lower()]


def _is_true(text: str) -> bool:
    return _one_of(text, ("true", "false")) == "true"


def _whole_number(lowest: int, highest: int) -> Callable[[str], int]:
    def parse(text: str) -> int:
        if not text.isdecimal() or not lowest <= int(text) <= highest:
            raise ValueError(f"{text} is not a whole number from {lowest} to {highest:,}.")
        return int(text)

    return parse


def _seconds(text: str) -> float:
    match = re.fullmatch(rf"({_DECIMAL}) ?s?", text)
    if not match or not 0 < float(match[1]) <= _LONGEST_TIMEOUT:
        raise ValueError(f"{text} is not a number of seconds above 0, up to {_LONGEST_TIMEOUT:,}.")
    return float(match[1])


def _shard(text: str) -> Shard:
    match = re.fullmatch(r"(\d{1,9}) ?/ ?(\d{1,9})", text)
    if not match or not 1 <= int(match[1]) <= int(match[2]):
        raise ValueError(f"{text} is not like 2/4. Shards count from 1, so four are 1/4 to 4/4.")
    return Shard(int(match[1]), int(match[2]))


def _parameter(text: str) -> tuple[str, Any]:
    key, equals, value = (part.strip() for part in text.partition("="))
    if not (key and equals):
        raise ValueError(f"{text} is not KEY=VALUE, as in temperature=0.")
    if key in _OWN_REQUEST_KEYS:
        raise ValueError(f"{key} is set by mothman itself.")
    if _CREDENTIAL.search(f'"{key}":{value}'):
        raise ValueError(f"{key} would put a key into the cassettes. Set OPENAI_API_KEY instead.")
    try:
        return key, json.loads(value, parse_float=_number, parse_constant=str)
    except json.JSONDecodeError:
        return key, value


def _number(text: str) -> float:
    """0.0 and 0 ask for the same thing, so they must find the same cassette."""
    number = float(text)
    return int(number) if number.is_integer() else number


def _floor(text: str) -> tuple[str, Fraction]:
    metric, floor = _metric_limit(text)
    if 0 < floor < 1 and not text.endswith("%"):
        raise ValueError(f"a floor is in percent. Write {float(100 * floor):g}, or else {text}%.")
    return metric, floor


def _metric_limit(text: str) -> tuple[str, Fraction]:
    """An exact fraction, so that a drop of 2.5 is within a tolerance of 2.5."""
    match = re.fullmatch(rf"(?:(.+?)\s*[:=]\s*)?({_DECIMAL})%?", text)
    if not match or Fraction(match[2]) > 100:
        raise ValueError(f"{text} is not a number from 0 to 100, as in 2.5 or cr:5.")
    metric = _one_of(re.sub("[&-]", "_", match[1]), METRICS) if match[1] else ""
    return metric, Fraction(match[2])
