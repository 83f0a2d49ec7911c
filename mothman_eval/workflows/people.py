"""Survey files → people as one more run, and the cases that they and other runs share."""

from collections.abc import Sequence
from pathlib import Path

from mothman_eval.analysis.poll import Poll
from mothman_eval.analysis.respondents import named, respondents_of, selected
from mothman_eval.core.case import CaseSet
from mothman_eval.core.run import Run, cases_of
from mothman_eval.errors import MothmanError
from mothman_eval.files.lookup import find_cases
from mothman_eval.files.survey import load_submissions
from mothman_eval.files.survey.containers import files_in
from mothman_eval.settings import Settings
from mothman_eval.workflows.inputs import check_outputs, chosen_cases, chosen_set_aside, input_files


def poll_of(
    paths: Sequence[Path],
    case_set: CaseSet,
    settings: Settings,
    only: Sequence[str] = (),
    without: Sequence[str] = (),
) -> Poll:
    files = (file for path in paths for file in files_in(path))
    inputs = (*files, find_cases(settings.cases, settings.root), *input_files(settings))
    check_outputs((settings.save, *settings.reports.values()), inputs)
    submissions, notes = load_submissions(paths, case_set)
    if not (everyone := respondents_of(submissions)):
        raise MothmanError(" ".join(["Nobody has answered any question in these files.", *notes]))
    wanted, unwanted = named(only, everyone, "--respondents"), named(without, everyone, "--without")
    if not (chosen := selected(everyone, wanted, unwanted)):
        raise MothmanError("--without leaves no respondent.")
    return Poll(case_set, submissions, everyone, chosen, notes, chosen_set_aside(settings))


def cases_beside(runs: Sequence[Run], settings: Settings) -> CaseSet:
    """Saved runs bring their own questions, unless --cases is given or names their set anyway."""
    if not runs or "cases" in settings.flagged or Path(settings.cases).stem == runs[0].cases.name:
        return chosen_cases(settings)
    return cases_of(runs)
