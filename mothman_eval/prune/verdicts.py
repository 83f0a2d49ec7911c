"""Find the verdicts that no judge would ask for any more.

A verdict's request holds a reply, which may come from a file that we cannot see. So a verdict is
unused only if its judge or question has changed, or if its reply is being pruned too.
"""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence, Set
from contextlib import suppress
from dataclasses import replace
from os.path import commonprefix
from pathlib import Path
from typing import Any

from mothman_eval.config import Settings
from mothman_eval.core import Call, Dataset, Reply
from mothman_eval.datasets.row import Row
from mothman_eval.errors import NOT_RECORDED, MothmanError, ReplyError
from mothman_eval.gate.baseline import Baseline
from mothman_eval.project import cases_path, configured_dataset
from mothman_eval.project.judges.loading import configured_judge, judge_from
from mothman_eval.prune.requests import in_each_api, prompt_of
from mothman_eval.recording.cassette_file import StoredCall, read_stored_call
from mothman_eval.recording.cassettes import Cassettes, recorded_files
from mothman_eval.recording.completion import parse_completion
from mothman_eval.scorers import JUDGE
from mothman_eval.scorers.judge import Judge
from mothman_eval.scorers.reply import ReplyScorer
from mothman_eval.storage import safe_name
from mothman_eval.tasks import load_prompt_set
from mothman_eval.tasks.paper import PromptSet

_JUDGES_FOLDER = "judges"
_UNLIKE_REPLIES = ("a", "b\n" * 1000 + "b")


class VerdictUsage:
    """Every judge that the project has, on every table that a flag could name."""

    def __init__(
        self,
        settings: Settings,
        prompt_sets: Sequence[tuple[PromptSet, Settings]],
        tables: Sequence[Path],
        baselines: Sequence[Baseline],
    ) -> None:
        self._cassettes = Cassettes(settings.cassettes)
        self._verdicts: dict[Path, tuple[str, StoredCall]] = {}
        for path, name in self._cassettes.request_files().items():
            with suppress(ReplyError):  # a replay names what is wrong with it
                if (stored := read_stored_call(path)).is_by_judge:
                    self._verdicts[path] = name, stored
        self._judges: list[Judge] = []
        self._rows: dict[str, list[Row]] = defaultdict(list)
        self._baselines = baselines
        if not self._verdicts:
            return
        every = [settings, *(own for _, own in prompt_sets)]
        self._judges += (configured_judge(each)[0] for each in {s.judge: s for s in every}.values())
        # A flag can name any of these, but few are judges.
        for task, _ in prompt_sets:
            with suppress(MothmanError):
                self._judges.append(judge_from(task, Path(task.name), None, settings)[0])
        for path in sorted((settings.root / _JUDGES_FOLDER).glob("*.*")):
            with suppress(MothmanError):
                self._judges.append(judge_from(load_prompt_set(path), path, None, settings)[0])
        for row in (row for cases in _tables(every, tables) for row in cases):
            self._rows[safe_name(row.id)].append(row)

    def unused(self, pruned: Set[Path]) -> Mapping[tuple[Path, str], list[Path]]:
        """List the files by folder and judge, given the replies that are being pruned."""
        accepted = set(self._accepted())
        found, replies = defaultdict(list), self._reply_files() if pruned else {}
        for path, (name, stored) in self._verdicts.items():
            prompt = prompt_of(stored.request.body)
            askers = [
                (j, row) for j in self._judges for row in self._rows[name] if _fits(prompt, j, row)
            ]
            files = replies.get(name, ())
            is_stale = _is_about(prompt, askers, [f for f in files if f in pruned]) and not (
                _is_about(prompt, askers, [f for f in files if f not in pruned])
            )
            if is_stale or not (askers or (stored.prompt_set, name) in accepted):
                found[path.parent, stored.prompt_set].append(path)
        return found

    def _accepted(self) -> Iterator[tuple[str, str]]:
        """Yield each judge and case of a baseline whose judge or table we cannot see."""
        known = {judge.title for judge in self._judges}
        for baseline in self._baselines if self._verdicts else ():
            if title := baseline.answer_format.get("judge"):
                for name in map(safe_name, baseline.outcomes):
                    if title not in known or not self._rows[name]:
                        yield safe_name(title.partition("@")[0]), name

    def _reply_files(self) -> dict[str, list[Path]]:
        files = self._cassettes.request_files()
        for folder, _ in self._cassettes.stored_setups() if self._verdicts else ():
            files |= recorded_files(folder)
        found = defaultdict(list)
        for path in files.keys() - self._verdicts.keys():
            found[files[path]].append(path)
        return found


def _tables(every: Sequence[Settings], tables: Sequence[Path]) -> Iterator[Dataset[Any]]:
    """Read each table as a judge would get it, with each way of naming its columns."""
    readings = {repr((s.columns, s.labels_as, s.whole_questions)): s for s in every}
    own = (cases_path(each) for each in every)
    for table in dict.fromkeys((*own, *tables)):
        for each in readings.values():
            with suppress(MothmanError):
                yield configured_dataset(replace(each, cases=str(table), scorer=JUDGE))


def _fits(prompt: str, judge: Judge, row: Row) -> bool:
    """Whether a judge would send this prompt for the row, given the right reply."""
    for alike in zip(*(_prompts(judge, row, text) for text in _UNLIKE_REPLIES), strict=False):
        start, end = _shared_start(alike), _shared_start([each[::-1] for each in alike])[::-1]
        if prompt.startswith(start) and prompt.endswith(end):
            return True
    return False


def _shared_start(texts: Sequence[str]) -> str:
    return commonprefix(texts)  # noqa: RUF071 (these are no paths)


def _is_about(prompt: str, askers: Sequence[tuple[Judge, Row]], files: Sequence[Path]) -> bool:
    """Whether the prompt asks for a verdict on the reply in one of these cassettes."""
    for path in files:
        with suppress(ReplyError):
            stored = read_stored_call(path)
            text = parse_completion(stored.response, stored.request.path, in_full=True).text
            if any(prompt in _prompts(judge, row, text) for judge, row in askers):
                return True
    return False


def _prompts(judge: Judge, row: Row, text: str) -> list[str]:
    """Spell what the judge would be sent, in each API. That is nothing where its template fails."""
    sent: list[Call] = []

    def chat(prompt: Any) -> Reply:
        sent.append(Call(prompt.setup, row.id, prompt.prompt))
        raise ReplyError(NOT_RECORDED)

    with suppress(MothmanError):
        ReplyScorer(JUDGE, function=judge)(row, Reply(text), chat)
    return [prompt_of(body) for call in sent for body in in_each_api(call)]
