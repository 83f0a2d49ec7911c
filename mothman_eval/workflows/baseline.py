"""baseline + old cassettes → the run that was accepted, so that a gate can show both replies."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from mothman_eval.analysis.baseline import Baseline, outcome
from mothman_eval.analysis.comparison import Comparison, compare
from mothman_eval.analysis.differences import differences_of
from mothman_eval.core.change import Change
from mothman_eval.core.entered import Entered
from mothman_eval.core.request import Setup
from mothman_eval.core.run import Result, Run, cases_of
from mothman_eval.model.cassettes import Cassettes
from mothman_eval.workflows.evaluate import Evaluation


@dataclass(frozen=True)
class AcceptedRuns:
    """Rebuilds accepted runs on the questions of a current one."""

    cassettes: Cassettes
    entered: Entered
    every_reply: bool = False
    """Otherwise only the replies to the questions whose outcome changed are read."""

    def run_of(self, baseline: Baseline, run: Run) -> Run:
        """The outcomes are always the baseline's. A reply is added where it gives the same one."""
        accepted = baseline.as_run(run)
        if not (setup := self._setup_of(accepted, run)):
            return accepted
        accepted = replace(
            accepted, model=setup.model, parameters=setup.parameters, prompt_set=setup.prompt_set
        )
        changed = {i for i in accepted.by_case if baseline.outcomes[i] != outcome(run.by_case[i])}
        if not changed and accepted.setup_digest == run.setup_digest:
            return accepted
        earlier = Evaluation(setup, cases_of([run]), self.entered, shuffle=baseline.shuffle)

        def with_reply(kept: Result) -> Result:
            request = earlier.request(kept.case, kept.repeat)
            if self.every_reply or kept.case.id in changed:
                replayed = earlier.answer(request, self.cassettes.replay)
                if replayed.reply and replayed.predicted == kept.predicted:
                    return replayed
            return replace(kept, order=request.order)

        return replace(accepted, results=tuple(map(with_reply, accepted.results)))

    def comparison(self, baseline: Baseline, run: Run, name: str) -> Comparison | None:
        """Compare on the questions that are unchanged. None where none is known to be."""
        current = Baseline.of(run)
        edits = baseline.edits_to(current)
        if baseline.may_hide_edits(current) or not edits.unchanged:
            return None
        before = replace(self.run_of(baseline.carried_over(current), run), name=name)
        pairs = compare(before, run).pairs
        return Comparison(before, run, pairs, edits.removed, edits.added, edits.edited)

    def setup_changes(self, baseline: Baseline, run: Run) -> Sequence[Change]:
        """What changed in the prompt, the model and its parameters, whatever the questions."""
        return differences_of(compare(self.run_of(baseline, run), run)).changes

    def _setup_of(self, accepted: Run, run: Run) -> Setup | None:
        if not (digest := accepted.setup_digest):
            return None
        if digest == run.setup_digest and run.prompt_set:
            prompt_set = replace(run.prompt_set, first_label=accepted.first_label)
            return Setup(prompt_set, run.model or "", run.parameters)
        return self.cassettes.stored_setup(digest, accepted.first_label)
