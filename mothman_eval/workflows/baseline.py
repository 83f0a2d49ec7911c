"""baseline + old cassettes → the run that was accepted, so that a gate can show both replies."""

from dataclasses import replace

from mothman_eval.analysis.baseline import Baseline, outcome
from mothman_eval.core.run import Result, Run
from mothman_eval.model.cassettes import Cassettes
from mothman_eval.workflows.evaluate import Evaluation


def accepted_run(
    baseline: Baseline, run: Run, evaluation: Evaluation, cassettes: Cassettes, every_reply: bool
) -> Run:
    """The outcomes are always the baseline's. A reply is added only where it gives the same one."""
    accepted = baseline.as_run(run)
    changed = {i for i in accepted.by_case if baseline.outcomes[i] != outcome(run.by_case[i])}
    digest = baseline.setup_digest
    if not changed or not digest:
        return accepted
    if not (setup := cassettes.stored_setup(digest, accepted.first_label)):
        return accepted
    earlier = replace(evaluation, setup=setup, shuffle=baseline.shuffle)

    def with_reply(kept: Result) -> Result:
        request = earlier.request(kept.case, kept.repeat)
        if every_reply or kept.case.id in changed:
            replayed = earlier.answer(request, cassettes.replay)
            if replayed.reply and replayed.predicted == kept.predicted:
                return replayed
        return replace(kept, order=request.order)

    results = tuple(map(with_reply, accepted.results))
    return replace(
        accepted, results=results, parameters=setup.parameters, prompt_set=setup.prompt_set
    )
