"""Find the whole requests, of templates and apps, that nothing would send any more."""

import json
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

from mothman_eval.config import Settings
from mothman_eval.core import USES_RESPONSES, Call, Request, model_in
from mothman_eval.datasets.case import Case
from mothman_eval.errors import MothmanError, ReplyError
from mothman_eval.gate.baseline import Baseline
from mothman_eval.project import cases_path, configured_dataset
from mothman_eval.project.evaluations import evaluation_of
from mothman_eval.recording.cassette_file import StoredCall, read_stored_call
from mothman_eval.recording.cassettes import Cassettes, key_of
from mothman_eval.runner import Evaluation
from mothman_eval.scorers import is_function
from mothman_eval.storage import safe_name
from mothman_eval.tasks.paper import PromptSet

_PROMPT_KEYS = ("messages", "input", "instructions", "prompt")


class RequestUsage:
    """Replays each template and function on every table that it fits, to see what it sends."""

    def __init__(
        self,
        cassettes: Cassettes,
        tasks: Sequence[tuple[PromptSet, Settings]],
        tables: Sequence[Path],
        baselines: Sequence[Baseline],
    ) -> None:
        self._cassettes = cassettes
        self._stored: dict[Path, tuple[str, StoredCall]] = {}
        for path, name in cassettes.request_files().items():
            with suppress(ReplyError):  # a replay names what is wrong with it
                if not (stored := read_stored_call(path)).is_by_judge:
                    self._stored[path] = name, stored
        self._keys = {key for baseline in baselines for key in baseline.request_keys}
        self._prompts: set[str] = set()
        self._shuffled: set[str] = set()
        self._unfinished: dict[str, set[str]] = defaultdict(set)
        """The prompt sets that got only part of the way, by case."""
        self._names = {safe_name(task.name) for task, _ in tasks}
        self._cases = {safe_name(case_id) for each in baselines for case_id in each.outcomes}
        for task, settings in tasks if self._stored else ():
            if not task.is_papers or is_function(settings.scorer):
                for evaluation in _evaluations(task, settings, tables):
                    self._note_calls(evaluation)
                    for model in self._other_models(evaluation):
                        self._note_calls(replace(evaluation, named_model=model), is_usual=False)

    def unused(self) -> Mapping[tuple[Path, str], list[Path]]:
        """List the files by their folder, and the prompt set that recorded them."""
        found = defaultdict(list)
        for path, (name, stored) in self._stored.items():
            prompt = prompt_of(stored.request.body)
            is_sent = prompt in self._prompts or _in_any_order(prompt) in self._shuffled
            if not (is_sent or key_of(path) in self._keys or self._is_in_doubt(name, stored)):
                found[path.parent, stored.prompt_set].append(path)
        return found

    def _is_in_doubt(self, case: str, stored: StoredCall) -> bool:
        # A scorer's request holds a reply, which a flag for the model can make another.
        if stored.is_by_scorer and case in self._cases:
            return True
        unfinished, may_be_renamed = self._unfinished[case], stored.prompt_set not in self._names
        return bool(unfinished) if may_be_renamed else stored.prompt_set in unfinished

    def _other_models(self, evaluation: Evaluation) -> set[str]:
        """List the models that an app may have run on as NAME@MODEL, and then made other calls."""
        others = self._names - {safe_name(evaluation.name)}  # it may have had any name but these
        own = (each for _, each in self._stored.values() if each.prompt_set not in others)
        models = {model_in(each.request.body) for each in own}
        return models if evaluation.setup.task.runs_user_code else set()

    def _note_calls(self, evaluation: Evaluation, is_usual: bool = True) -> None:
        # A later call depends on an earlier reply, which is another in each repeat.
        last_repeat = max(each.repeat for _, each in self._stored.values())
        repeats = last_repeat + 1 if evaluation.runs_user_code else 1
        for case in evaluation.dataset:
            self._cases.add(safe_name(case.id))
            for repeat in range(repeats):
                result = evaluation.answer(case, repeat, self._cassettes.replay)
                prompts = [prompt_of(call.body) for call in result.calls]
                # A flag can choose either API.
                chats = (c for c in result.calls if not isinstance(c.prompt, Request))
                prompts += (prompt_of(body) for call in chats for body in in_each_api(call))
                self._prompts.update(prompts)
                self._shuffled.update(map(_in_any_order, prompts) if isinstance(case, Case) else ())
                if result.error and is_usual and not repeat and evaluation.runs_user_code:
                    self._unfinished[safe_name(case.id)].add(safe_name(evaluation.name))


def _evaluations(
    task: PromptSet, settings: Settings, tables: Sequence[Path]
) -> Iterator[Evaluation]:
    """Yield the task on its own cases, which must work, and on any that a flag could name."""
    own = cases_path(settings)
    yield evaluation_of(task, configured_dataset(settings), settings)
    for table in (each for each in tables if each != own):
        with suppress(MothmanError):
            other = replace(settings, cases=str(table), slices=(), max_drop={}, fail_under={})
            yield evaluation_of(task, configured_dataset(other), other)


def in_each_api(call: Call) -> Iterator[dict[str, Any]]:
    for parameters in ({}, USES_RESPONSES):
        yield replace(call, setup=replace(call.setup, parameters=parameters)).body


def prompt_of(body: Mapping[str, Any]) -> str:
    """Spell a request without its model and parameters, which a flag can set."""
    return json.dumps([body.get(key) for key in _PROMPT_KEYS], sort_keys=True)


def _in_any_order(prompt: str) -> str:
    return "".join(sorted(prompt))
