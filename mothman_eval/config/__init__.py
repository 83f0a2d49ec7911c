"""Checked settings. A flag beats a prompt set's settings, which beat [tool.mothman]."""

# ruff: noqa: RUF009 (_setting and _optional return dataclass fields)

from argparse import Namespace
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, fields, replace
from fractions import Fraction
from pathlib import Path
from typing import Any, TypeVar, TypeVarTuple, cast

from mothman_eval.config import values
from mothman_eval.config.models import (
    Rates,
    Server,
    dollars,
    model_names,
    rates,
    server,
    variable_name,
)
from mothman_eval.config.sources import Source, project_root
from mothman_eval.core import USES_RESPONSES, Shard
from mothman_eval.errors import MothmanError
from mothman_eval.options import KEY_VARIABLE, PYTEST_PREFIX, REPORT_FORMATS

T = TypeVar("T")
Args = TypeVarTuple("Args")


def _setting(read: Callable[[Source, *Args], T], *arguments: *Args, in_repr: bool = True) -> T:
    """Declare a field that `load_settings` fills with `read(source, *arguments)`."""
    return cast(T, field(metadata={"read": lambda source: read(source, *arguments)}, repr=in_repr))


def _optional(
    read: Callable[[Source, str, *Args], T], name: str, *arguments: *Args, in_repr: bool = True
) -> T | None:
    """Declare a field like `_setting`, but one that is None where the setting is not given."""

    def read_if_given(source: Source) -> T | None:
        return read(source, name, *arguments) if source.has(name) else None

    return cast(T | None, field(metadata={"read": read_if_given}, repr=in_repr))


def _floors(source: Source) -> dict[str, Fraction]:
    floors = source.mapping("fail-under", values.floor)
    return {"overall": floors.pop("")} | floors if "" in floors else floors


def _models(source: Source) -> tuple[str, ...]:
    """Read the models to run side by side, unless one model is named in a place that beats them."""
    if {"model", "models"} <= source.flags.keys():
        flags = map(source.place_of, ("model", "models"))
        raise MothmanError(f"Give either {' or '.join(flags)}, and not both.")
    names = (name for each in source.each("models", model_names) for name in each)
    return () if source.rank("model") > source.rank("models") else tuple(dict.fromkeys(names))


def _model(source: Source) -> str:
    is_listed = source.rank("models") > source.rank("model") and _models(source)
    return _models(source)[0] if is_listed else source.one("model", str)


def _record(source: Source) -> str:
    """Read what to record. The flag for a batch asks for what is missing, and its key does not."""
    is_implied = "batch" in source.flags and not source.has("record")
    return "missing" if is_implied else source.choice("record")


def _report_paths(source: Source) -> dict[str, Path]:
    return {name: source.path(name) for name in REPORT_FORMATS if source.has(name)}


@dataclass(frozen=True)
class Settings:
    """Every setting's value. Each field says how it is read, and they are checked in this order."""

    root: Path
    source: Source = field(compare=False, repr=False)
    for_pytest: bool
    flag_prefix: str
    """The prefix of the flags that name the model and its server, for messages."""
    flagged: frozenset[str]
    """The names of the settings that were given as flags."""
    given: frozenset[str]
    """The names of the settings that were given anywhere."""
    max_drop: Mapping[str, Fraction] = _setting(Source.mapping, "max-drop", values.metric_limit)
    fail_under: Mapping[str, Fraction] = _setting(_floors)
    prompt_sets: tuple[str, ...] = _setting(Source.each, "prompt-set", str)
    cases: str = _setting(Source.name_or_path, "cases")
    labels_as: str | None = _optional(Source.choice, "labels-as")
    scorer: str = _setting(Source.one, "scorer", values.scorer)
    judge: str = _setting(Source.name_or_path, "judge")
    columns: Mapping[str, str] = _setting(Source.columns)
    whole_questions: bool | None = _optional(Source.switch, "whole-questions")
    slices: tuple[str, ...] = _setting(Source.each, "slice", str)
    entered: Path = _setting(Source.path, "entered")
    model: str = _setting(_model)
    models: tuple[str, ...] = _setting(_models)
    first_model: str = _setting(_model)
    """The model as it is set, which `on_model` does not change."""
    key_variable: str = _setting(Source.one, "key-variable", variable_name)
    api: str = _setting(Source.choice, "api")
    servers: Mapping[str, Server] = _setting(Source.by_model, "servers", server, in_repr=False)
    prices: Mapping[str, Rates] = _setting(Source.by_model, "prices", rates)
    base_url: str | None = _optional(Source.one, "base-url", str, in_repr=False)
    parameters: Mapping[str, Any] = _setting(Source.mapping, "param", values.parameter)
    record: str = _setting(_record)
    cassettes: Path = _setting(Source.path, "cassettes")
    baselines: Path = _setting(Source.path, "baselines")
    concurrency: int = _setting(Source.one, "concurrency", values.whole_number(1, highest=256))
    repeats: int = _setting(Source.one, "repeats", values.whole_number(1, highest=100))
    shuffle: int | None = _optional(Source.one, "shuffle", values.whole_number(0))
    sample: int | None = _optional(Source.one, "sample", values.whole_number(1))
    save: Path | None = _optional(Source.path, "save")
    compare: str | None = _optional(Source.name_or_path, "compare")
    reports: Mapping[str, Path] = _setting(_report_paths)
    github_summary: bool = _setting(Source.switch, "github-summary")
    gate: str = _setting(Source.choice, "gate")
    since: str | None = _optional(Source.one, "since", str)
    set_aside: Path = _setting(Source.path, "set-aside")
    writer_model: str | None = _optional(Source.one, "writer-model", str)
    writer_base_url: str | None = _optional(Source.one, "writer-base-url", str, in_repr=False)
    writer_key_variable: str | None = _optional(Source.one, "writer-key-variable", variable_name)
    writer_params: Mapping[str, Any] = _setting(Source.mapping, "writer-param", values.parameter)
    timeout: float = _setting(Source.one, "timeout", values.seconds)
    retries: int = _setting(Source.one, "retries", values.whole_number(0, highest=20))
    max_calls: int | None = _optional(Source.one, "max-calls", values.whole_number(0))
    max_cost: float | None = _optional(Source.one, "max-cost", dollars)
    batch: bool = _setting(Source.switch, "batch")
    stop_early: bool = _setting(Source.switch, "stop-early")
    dry_run: bool = _setting(Source.has, "dry-run")
    shard: Shard | None = _optional(Source.one, "shard", values.shard)
    other_cases: tuple[str, ...] = ()
    """Other sets of cases that the same job asks, such as the test set of `optimize`."""
    names_model: bool = False
    """Whether the model was chosen as in NAME@MODEL, which then names the run too."""

    def on_model(self, model: str | None) -> "Settings":
        return replace(self, model=model, names_model=True) if model else self

    @property
    def request_parameters(self) -> Mapping[str, Any]:
        """The parameters of this model's setup: with its own, and with its API."""
        self._check_spelling_of_model()
        own = self.servers.get(self.model, Server())
        kept = {key: value for key, value in self.parameters.items() if key not in own.dropped}
        uses_responses = (own.api or self.api) == "responses"
        return {**kept, **own.parameters, **(USES_RESPONSES if uses_responses else {})}

    def _check_spelling_of_model(self) -> None:
        """Refuse a name that misses its entry only by its case, and so would lose its settings."""
        for setting, table in {"servers": self.servers, "prices": self.prices}.items():
            alike = [name for name in table if name.casefold() == self.model.casefold()]
            if alike and self.model not in table:
                raise MothmanError(
                    f"The model is {self.model}, and {self.source.place_of(setting)} has "
                    f"{alike[0]}. Spell them alike."
                )

    def server_of(self, model: str) -> tuple[str | None, str, bool]:
        """Return a model's address, its key's variable, and whether that server is its own."""
        own = self.servers.get(model, Server())
        if own.base_url:
            return own.base_url, own.key_variable or "", True
        return self.base_url, own.key_variable or self.key_variable, False

    @property
    def named_metrics(self) -> list[str]:
        """The metrics that have a floor or a tolerance of their own."""
        return [name for name in {**self.max_drop, **self.fail_under} if name]

    def with_own(self, own: Mapping[str, object], file: Path) -> "Settings":
        """Apply the settings of the prompt set in this file."""
        if not own:
            return self
        source = self.source.with_own(own, file)
        old, new = (vars(_read(each, self.for_pytest)) for each in (self.source, source))
        return replace(self, **{name: value for name, value in new.items() if value != old[name]})

    def for_judge(self, own: Mapping[str, object], file: Path, model: str | None) -> "Settings":
        """Return a judge's settings. No flag or parameter of the model under test reaches it."""
        alone = _read(self.source.only(own, file), self.for_pytest)
        model = model or (alone.model if "model" in alone.given else self.first_model)
        servers = {**self.servers, **alone.servers}
        if alone.base_url or "key-variable" in alone.given:
            known = servers.get(model, Server())
            variable = alone.key_variable if "key-variable" in alone.given else None
            servers[model] = known._replace(
                base_url=alone.base_url or known.base_url,
                key_variable=variable or known.key_variable,
            )
        return replace(
            self,
            model=model,
            parameters=alone.parameters,
            api=alone.api if "api" in alone.given or alone.base_url else self.api,
            servers=servers,
            prices={**self.prices, **alone.prices},
        )

    @property
    def for_writer(self) -> "Settings":
        """The writer model's settings. Another model may refuse --param, so it inherits none."""
        model = self.writer_model or self.model
        own = self.servers.get(model, Server())
        if self.writer_base_url:
            own = own._replace(base_url=None, key_variable=KEY_VARIABLE)
        return replace(
            self,
            model=model,
            base_url=self.writer_base_url or self.base_url,
            servers={
                model: own._replace(key_variable=self.writer_key_variable or own.key_variable)
            },
            api="chat" if self.writer_base_url else self.api,
            parameters=self.writer_params or (self.parameters if model == self.model else {}),
            flag_prefix="--writer-" if self.writer_model or self.writer_base_url else "--",
        )


def load_settings(
    flags: Namespace, *, for_pytest: bool = False, root: Path | None = None
) -> Settings:
    return _read(Source(flags, for_pytest, root or project_root()), for_pytest)


def _read(source: Source, for_pytest: bool) -> Settings:
    return Settings(
        source=source,
        root=source.root,
        for_pytest=for_pytest,
        flag_prefix=PYTEST_PREFIX if for_pytest else "--",
        flagged=frozenset(source.flags),
        given=frozenset(source.flags | source.stored),
        **{each.name: each.metadata["read"](source) for each in fields(Settings) if each.metadata},
    )
