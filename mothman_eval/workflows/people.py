"""Survey files → people as one more run, the cases that runs share, and their audit."""

from collections.abc import Sequence
from pathlib import Path

from mothman_eval.analysis.audit import Audit, audit
from mothman_eval.analysis.poll import Poll
from mothman_eval.analysis.respondents import named, respondents_of, selected
from mothman_eval.core.case import CaseSet
from mothman_eval.core.run import Run, cases_of
from mothman_eval.core.set_aside import SetAside
from mothman_eval.errors import MothmanError
from mothman_eval.files.survey import load_submissions
from mothman_eval.files.survey.containers import files_in, is_saved_run
from mothman_eval.files.text import read_bytes
from mothman_eval.settings import Settings
from mothman_eval.workflows.inputs import (
    cases_path,
    check_outputs,
    chosen_cases,
    chosen_set_aside,
    input_files,
)


def poll_of(
    paths: Sequence[Path],
    case_set: CaseSet,
    settings: Settings,
    only: Sequence[str] = (),
    without: Sequence[str] = (),
) -> Poll:
    outputs = [each for each in (settings.save, *settings.reports.values()) if each]
    targets = {each.resolve() for each in outputs}
    at_risk = (file for path in paths for file in files_in(path) if file.resolve() in targets)
    # An earlier --save may lie among the answers, and may be replaced.
    files = (file for file in at_risk if not is_saved_run(read_bytes(file)))
    cases = cases_path(settings)
    check_outputs(outputs, (*files, cases, *input_files(settings)))
    submissions, notes = load_submissions(paths, case_set)
    if not (everyone := respondents_of(submissions, case_set.has_variants)):
        raise MothmanError(" ".join(["Nobody has answered any question in these files.", *notes]))
    wanted, unwanted = named(only, everyone, "--respondents"), named(without, everyone, "--without")
    if not (chosen := selected(everyone, wanted, unwanted)):
        raise MothmanError("--without leaves no respondent.")
    return Poll(case_set, submissions, everyone, chosen, notes, chosen_set_aside(settings))


def audit_of(case_set: CaseSet, runs: Sequence[Run], set_aside: Sequence[SetAside]) -> Audit:
    """A run that could cast no vote is refused, since it would seem to object to nothing."""
    if silent := [run.name for run in runs if not run.answered]:
        raise MothmanError(f"{silent[0]} has no replies to audit.")
    if not case_set.is_labelled:
        raise MothmanError(f"{case_set.name} has no labels, so there is no label to doubt.")
    found = audit(case_set, runs, set_aside)
    for run in runs:
        if len(found.left_out.get(run.name, ())) == len(run.by_case):
            raise MothmanError(
                f"{run.name} answers none of the questions of {case_set.name}. It is a run on "
                f"{run.cases.name}."
            )
    return found


def cases_beside(runs: Sequence[Run], settings: Settings) -> CaseSet:
    """Saved runs bring their own questions. A cases file has more, such as each stated answer."""
    if not runs or "cases" in settings.flagged:
        return chosen_cases(settings)
    own = cases_of(runs)
    if Path(settings.cases).stem != own.name:
        return own
    named_too = chosen_cases(settings)
    is_one_set = {c.as_asked for c in own.cases} & {c.as_asked for c in named_too.cases}
    return named_too if is_one_set else own
