"""Checked settings. A flag beats [tool.mothman] in pyproject.toml, which beats the default."""

from argparse import Namespace
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from fractions import Fraction
from pathlib import Path
from typing import Any

from mothman_eval.core.case import Shard
from mothman_eval.options import PYTEST_PREFIX, REPORT_FORMATS
from mothman_eval.settings import values
from mothman_eval.settings.pyproject import project_root
from mothman_eval.settings.source import Source

_MOST_IN_FLIGHT = 256
_MOST_REPEATS = 100
_MOST_RETRIES = 20


@dataclass(frozen=True)
class Settings:
    root: Path
    for_pytest: bool
    flagged: frozenset[str]
    given: frozenset[str]
    """The names of the settings that have a flag, and of those that have one or are stored."""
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
    since: str | None
    timeout: float
    retries: int
    max_calls: int | None
    dry_run: bool
    shard: Shard | None
    set_aside: Path
    writer_model: str | None
    writer_base_url: str | None = field(repr=False)
    writer_parameters: Mapping[str, Any]
    flag_prefix: str
    """Of the flags that name the model and its server, for messages."""
    other_cases: tuple[str, ...] = ()
    """Asked in the same job, as a loop's test set is."""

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


def load_settings(
    flags: Namespace, *, for_pytest: bool = False, root: Path | None = None
) -> Settings:
    source = Source(flags, for_pytest, root or project_root())
    max_drop = dict(source.each("max-drop", values.metric_limit))
    fail_under = dict(source.each("fail-under", values.floor))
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
        parameters=dict(source.each("param", values.parameter)),
        record=source.choice("record"),
        cassettes=source.path("cassettes"),
        baselines=source.path("baselines"),
        concurrency=source.one("concurrency", values.whole_number(1, _MOST_IN_FLIGHT)),
        repeats=source.one("repeats", values.whole_number(1, _MOST_REPEATS)),
        shuffle=source.optional("shuffle", values.whole_number(0)),
        sample=source.optional("sample", values.whole_number(1)),
        save=source.path("save") if source.has("save") else None,
        compare=source.name_or_path("compare") if source.has("compare") else None,
        reports={name: source.path(name) for name in REPORT_FORMATS if source.has(name)},
        github_summary=bool(source.optional("github-summary", values.is_true)),
        gate=source.choice("gate"),
        max_drop=max_drop,
        fail_under=fail_under,
        since=source.optional("since", str),
        set_aside=source.path("set-aside"),
        writer_model=source.optional("writer-model", str),
        writer_base_url=source.optional("writer-base-url", str),
        writer_parameters=dict(source.each("writer-param", values.parameter)),
        flag_prefix=PYTEST_PREFIX if for_pytest else "--",
        timeout=source.one("timeout", values.seconds),
        retries=source.one("retries", values.whole_number(0, _MOST_RETRIES)),
        max_calls=source.optional("max-calls", values.whole_number(0)),
        dry_run=source.has("dry-run"),
        shard=source.optional("shard", values.shard),
    )
