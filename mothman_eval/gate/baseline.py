"""A baseline, which keeps each case's outcome, and the accepted run that is rebuilt from it.

It is a syrupy snapshot at `baselines/CASES/MODEL/PROMPT-SET.ambr`. For a function, `app` takes the
place of the model. It has `format`, `cases_digest`, `metrics` and each case's outcome: `correct`,
`unresolved`, or `wrong:` or `unscored:` and the answer, with commas between repeats.

The gate counts the outcomes, so a new slice needs no new baseline. The rounded metrics are for
reading, and a file in which the two disagree is refused. `setup_digest`, `first_label` and
`shuffle` lead to the accepted run's cassettes. `questions` has hashes that tell which row was
edited, and quote nothing. A baseline without them is matched only by id, so accept it once more to
get them.

Format 2 adds `calls` (each call's key and a hash of its reply), `context` (a hash of each other
column), `groups`, `scorer`, `judge` and `answer_field`. For an app, `forms` has a hash of how each
right label or number was returned.
"""

import json
import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from fractions import Fraction
from functools import cached_property, lru_cache

from mothman_eval.core import (
    Dataset,
    Exchange,
    Item,
    MetricSet,
    MetricValues,
    Reply,
    Result,
    Run,
    Score,
    Scorer,
    Setup,
    SetupChange,
    Share,
    digest,
    mean_score,
    model_in,
)
from mothman_eval.gate.comparison import NOT_KEPT, Comparison, compare, run_changes
from mothman_eval.gate.edits import Edits, Fingerprint, edits_between
from mothman_eval.recording.cassettes import Cassettes
from mothman_eval.recording.prices import Prices
from mothman_eval.runner import Evaluation
from mothman_eval.stats.diffs import MetricDiffs, diff_metrics

_BETWEEN_REPEATS = ", "
_CALL = re.compile(r"(\w+)-(\w+)")
_REPLY_HASH_LENGTH = 8
_OUTCOME = re.compile(r"(correct|wrong|unscored)(?: (\d+/[1-9]\d*))?: (.+)")


@dataclass(frozen=True)
class Baseline:
    cases_digest: str
    outcomes: Mapping[str, str]
    setup_digest: str | None = None
    answer_format: Mapping[str, str] = field(default_factory=dict)
    shuffle: int | None = None
    questions: Mapping[str, Fingerprint] | None = None
    """None in a file of the first release."""
    metric_set: MetricSet = field(default_factory=MetricSet, compare=False)
    calls: Mapping[str, str] = field(default_factory=dict)
    """For a template or an app, the key and the reply's hash of each call, by case."""
    context_digests: Mapping[str, str] = field(default_factory=dict)
    forms: Mapping[str, str] = field(default_factory=dict)
    """For an app, a hash of the form in which it returned each right label or number."""

    def __post_init__(self) -> None:
        if (
            len(set(map(len, self._repeats.values()))) != 1
            or not isinstance(self.setup_digest, str | None)
            or (self.questions or self.outcomes).keys() != self.outcomes.keys()
        ):
            raise ValueError("these are not the outcomes of a whole run")

    @classmethod
    def of(cls, run: Run) -> "Baseline":
        outcomes = {case_id: outcome(results) for case_id, results in run.by_case.items()}
        questions = {i: Fingerprint.of(results[0].case) for i, results in run.by_case.items()}
        recording = run.setup_digest, run.answer_format, run.shuffle
        calls = {
            i: _calls_text(each)
            for i, each in run.by_case.items()
            if any(r.exchanges for r in each)
        }
        return cls(
            run.cases.digest,
            outcomes,
            *recording,
            questions,
            run.metric_set.plain,
            calls,
            run.cases.context_digests,
            _forms(run),
        )

    @cached_property
    def shares(self) -> Mapping[str, Share]:
        return {i: mean_score(each) for i, each in self._values.items()} if self.is_labelled else {}

    @cached_property
    def metrics(self) -> MetricValues:
        return self.metric_set.values(self.shares)

    @property
    def is_labelled(self) -> bool:
        return not any(each.startswith("unscored") for each in self.outcomes.values())

    def fits(self, run: Run) -> bool:
        return self.cases_digest == run.cases.digest

    def edits_to(self, later: "Baseline") -> Edits:
        """List the changes to the questions. Without fingerprints, only ids can be matched."""
        if self.questions and later.questions:
            return edits_between(self.questions, later.questions)
        return Edits(
            unchanged={each: each for each in later.outcomes if each in self.outcomes},
            edited={},
            added=[each for each in later.outcomes if each not in self.outcomes],
            removed=[each for each in self.outcomes if each not in later.outcomes],
        )

    def may_hide_edits(self, later: "Baseline") -> bool:
        """Whether `edits_to` could take an edited question for an unchanged one."""
        return self.cases_digest != later.cases_digest and not (self.questions and later.questions)

    def has_same_questions(self, later: "Baseline") -> bool:
        """Whether both have the same questions, under any ids."""
        return not self.may_hide_edits(later) and self.edits_to(later).are_same_questions

    def diffs_to(self, later: "Baseline") -> MetricDiffs:
        """Diff each metric on the questions that did not change."""
        ids = self.edits_to(later).unchanged if self.is_labelled and later.is_labelled else {}
        before = {new: self._values[old] for new, old in ids.items()}
        after = {new: later._values[new] for new in ids}
        return diff_metrics(before, after, later.metric_set)

    def carried_over(self, later: "Baseline") -> "Baseline":
        """Keep only the questions that `later` has unchanged, under its ids. There must be one."""
        ids = self.edits_to(later).unchanged.items()
        return replace(
            self,
            cases_digest=later.cases_digest,
            outcomes={new: self.outcomes[old] for new, old in ids},
            questions=None,
            calls={new: self.calls[old] for new, old in ids if old in self.calls},
            forms={new: self.forms[old] for new, old in ids if old in self.forms},
            context_digests=self.context_digests if self.cases_digest == later.cases_digest else {},
        )

    def reformed_in(self, run: Run) -> list[Result]:
        """List the answers that an app returns in another form, though its replies are the same."""
        changed = (i for i, form in _forms(run).items() if self.forms.get(i, form) != form)
        return [
            run.by_case[i][0] for i in changed if self.calls.get(i) == _calls_text(run.by_case[i])
        ]

    def calls_of(self, case_id: str, repeat: int) -> list[tuple[str, str]]:
        """List the key and the reply's hash of each call that one repeat made."""
        repeats = self.calls.get(case_id, "").split(_BETWEEN_REPEATS)
        return _CALL.findall(repeats[repeat]) if repeat < len(repeats) else []

    @property
    def request_keys(self) -> set[str]:
        return {key for text in self.calls.values() for key, _ in _CALL.findall(text)}

    def as_run(self, current: Run) -> Run:
        """Put the outcomes on the current run's questions. If those differ, it has no results."""
        known = self._repeats if self.fits(current) else {}
        answer_format = dict(self.answer_format or current.answer_format)
        cases = (
            each[0].case.presented(answer_format, None, 0) for each in current.by_case.values()
        )
        results = (
            Result(
                case,
                NOT_KEPT,
                _score_for(case, each),
                repeat=repeat,
                exchanges=[Exchange(key) for key, _ in self.calls_of(case.id, repeat)]
                if self.calls
                else (),
            )
            for case in cases
            for repeat, each in enumerate(known.get(case.id, ()))
        )
        return Run(
            name=f"{current.name} baseline",
            cases=replace(
                current.cases,
                digest=self.cases_digest,
                count=len(self.outcomes),
                context_digests=self.context_digests,
            ),
            results=tuple(results),
            answer_format=answer_format,
            model=current.model,
            parameters={},
            repeats=max(map(len, self._repeats.values())),
            shuffle=self.shuffle,
            stored_setup_digest=self.setup_digest,
        )

    @cached_property
    def _values(self) -> dict[str, list[Share]]:
        return {i: [each.value for each in repeats] for i, repeats in self._repeats.items()}

    @cached_property
    def _repeats(self) -> dict[str, list[Score]]:
        texts = {case_id: each.split(_BETWEEN_REPEATS) for case_id, each in self.outcomes.items()}
        return {case_id: list(map(_parse_outcome, each)) for case_id, each in texts.items()}


def outcome(repeats: Iterable[Result]) -> str:
    return _BETWEEN_REPEATS.join(map(_outcome, repeats))


def _calls_text(repeats: Iterable[Result]) -> str:
    return _BETWEEN_REPEATS.join(
        " ".join(f"{each.key}-{_reply_hash(each)}" for each in result.exchanges)
        for result in repeats
    )


def _forms(run: Run) -> dict[str, str]:
    """Hash how each answer is spelt. A scorer reads forms that a caller could not."""
    if not run.is_app or run.answer_format.get("scorer") not in ("label", "number"):
        return {}
    firsts = (each[0] for each in run.by_case.values() if each[0].status == "correct")
    return {each.case.id: digest(_form(each))[:_REPLY_HASH_LENGTH] for each in firsts}


def _form(result: Result) -> tuple[bool, str]:
    # The other fields of an object may hold a time, or anything.
    is_object = result.text.startswith("{")
    return is_object, result.deciding_text if is_object else result.text


def _reply_hash(exchange: Exchange) -> str:
    return digest(exchange.reply)[:_REPLY_HASH_LENGTH]


def _outcome(result: Result) -> str:
    """Spell one repeat: correct, unresolved, or its status, any part score, and its JSON answer."""
    status, score = result.status, result.score
    if status == "unresolved":
        return "unscored: unresolved" if result.case.expected is None else status
    if status == "correct" and score.answer == result.case.expected:
        return status
    answer = json.dumps(score.answer, separators=(",", ":")).replace(_BETWEEN_REPEATS, r",\u0020")
    return f"{status} {score.value}: {answer}" if 0 < score.value < 1 else f"{status}: {answer}"


@lru_cache(maxsize=1024)
def _parse_outcome(text: str) -> Score:
    if text in ("correct", "unresolved", "unscored: unresolved"):
        return Score(int(text == "correct"))
    if not (match := _OUTCOME.fullmatch(text)):
        raise ValueError(f"{text} is no outcome")
    return Score(
        Fraction(match[2]) if match[2] else int(match[1] == "correct"), json.loads(match[3])
    )


def _score_for(case: Item, stored: Score) -> Score:
    if stored.answer is None:
        return Score(1, case.expected) if stored.value else stored
    return stored if case.allows(stored.answer) else Score()


@dataclass(frozen=True)
class AcceptedRuns:
    """Rebuilds accepted runs on the questions of a current one."""

    cassettes: Cassettes
    scorer: Scorer
    every_reply: bool = False
    """Otherwise only the replies to the questions whose outcome changed are read."""
    prices: Prices = field(default_factory=Prices)

    def run_of(self, baseline: Baseline, run: Run) -> Run:
        """Rebuild the accepted run, with each recorded reply that still gives its outcome."""
        accepted = baseline.as_run(run)
        if baseline.calls or run.request_keys:
            return self._with_exchanges(baseline, accepted, run)
        if not (setup := self._setup_of(accepted, run)):
            return accepted
        accepted = replace(
            accepted, model=setup.model, parameters=setup.parameters, task=setup.task
        )
        changed = {i for i in accepted.by_case if baseline.outcomes[i] != outcome(run.by_case[i])}
        if not changed and accepted.setup_digest == run.setup_digest:
            return accepted
        dataset = Dataset(run.cases.name, tuple(each[0].case for each in run.by_case.values()))
        earlier = Evaluation(
            setup, dataset, self.scorer, shuffle=baseline.shuffle, prices=self.prices
        )
        reads_all = self.every_reply or run.expenses.is_any_known

        def with_reply(kept: Result) -> Result:
            if reads_all or kept.case.id in changed:
                replayed = earlier.answer(kept.case, kept.repeat, self.cassettes.replay)
                if replayed.reply and replayed.predicted == kept.predicted:
                    # Another scorer may give the same answer another score.
                    is_same = replayed.score.value == kept.score.value
                    return replayed if is_same else replace(replayed, score=kept.score)
            case = kept.case.presented(accepted.answer_format, baseline.shuffle, kept.repeat)
            return replace(kept, case=case)

        return replace(accepted, results=tuple(map(with_reply, accepted.results)))

    def _with_exchanges(self, baseline: Baseline, accepted: Run, run: Run) -> Run:
        """Find the accepted requests and replies by their keys, since the app may have changed."""
        changed = {i for i in accepted.by_case if baseline.outcomes[i] != outcome(run.by_case[i])}
        resent = [
            i
            for i in accepted.by_case
            if accepted.request_keys.get(i.casefold()) != run.request_keys.get(i.casefold())
        ]
        wanted = {*changed, *(resent if run.expenses.is_any_known else resent[:1])}
        same = {
            i for i, calls in baseline.calls.items() if calls == _calls_text(run.by_case.get(i, ()))
        }

        def restored(kept: Result) -> Result:
            case = kept.case.presented(accepted.answer_format, baseline.shuffle, kept.repeat)
            if case.id in same:
                now = run.by_case[case.id][kept.repeat]
                reply = NOT_KEPT if run.is_app else now.reply
                return replace(
                    kept, case=case, reply=reply, exchanges=now.exchanges, expense=now.expense
                )
            if not (self.every_reply or kept.case.id in wanted):
                return replace(kept, case=case)
            found = [self._recorded(*each) for each in baseline.calls_of(case.id, kept.repeat)]
            reply = found[0][1] if found and not run.is_app else NOT_KEPT
            models = [(model_in(each.request or {}), said) for each, said in found]
            is_lost = any(said is NOT_KEPT for _, said in found)
            expense = kept.expense if is_lost else self.prices.expense_of(models)
            exchanges = [each for each, _ in found]
            return replace(kept, case=case, reply=reply, exchanges=exchanges, expense=expense)

        results = tuple(map(restored, accepted.results))
        if accepted.setup_digest == run.setup_digest:
            accepted = replace(accepted, parameters=run.parameters, task=run.task)
        return replace(accepted, results=results)

    def _recorded(self, key: str, reply_hash: str) -> tuple[Exchange, Reply]:
        """Find a call. One that has been recorded again keeps its request, but not its reply."""
        found = Exchange(key), NOT_KEPT
        for exchange, reply in self.cassettes.recorded_exchanges(key):
            if _reply_hash(exchange) == reply_hash:
                return exchange, reply
            found = exchange._replace(reply=None), NOT_KEPT
        return found

    def comparison(self, baseline: Baseline, run: Run, name: str) -> Comparison | None:
        """Compare on the questions that are unchanged. None where none is known to be."""
        current = Baseline.of(run)
        edits = baseline.edits_to(current)
        if baseline.may_hide_edits(current) or not edits.unchanged:
            return None
        before = replace(self.run_of(baseline.carried_over(current), run), name=name)
        pairs = compare(before, run).pairs
        return Comparison(before, run, pairs, edits.removed, edits.added, edits.edited)

    def setup_changes(self, baseline: Baseline, run: Run) -> Sequence[SetupChange]:
        """List the changes to the prompt, model and parameters, even if the questions differ."""
        return run_changes(compare(self.run_of(baseline, run), run)).changes

    def _setup_of(self, accepted: Run, run: Run) -> Setup | None:
        if not (run.task and (digest := accepted.setup_digest)):
            return None
        current = Setup(run.task, run.model or "", run.parameters)
        setup = current if digest == run.setup_digest else self.cassettes.stored_setup(digest)
        return setup and replace(setup, task=run.task.restored(setup.task, accepted.answer_format))
