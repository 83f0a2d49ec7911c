"""Score a survey: read the submissions, select the respondents, and take their consensus."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from mothman_eval.brainteaser import Variant
from mothman_eval.config import Settings
from mothman_eval.core import SetAside
from mothman_eval.datasets.case import CaseSet, ChoiceRun
from mothman_eval.errors import MothmanError
from mothman_eval.files import read_bytes
from mothman_eval.project import cases_path, check_outputs, configured_set_aside, input_files
from mothman_eval.project.run_file import is_saved_run
from mothman_eval.survey.containers import files_in
from mothman_eval.survey.questionnaire import Submission
from mothman_eval.survey.respondents import (
    Respondent,
    merge_repeated,
    respondents_of,
    select,
    told_apart,
)
from mothman_eval.survey.scores import consensus_run
from mothman_eval.survey.submissions import load_submissions


@dataclass(frozen=True)
class SurveyResults:
    case_set: CaseSet
    submissions: Sequence[Submission]
    everyone: Sequence[Respondent]
    selected: Sequence[Respondent]
    notes: Sequence[str]
    """Notes on what was left out when the files were read."""
    set_aside: Sequence[SetAside] = ()

    @cached_property
    def counted(self) -> Sequence[Respondent]:
        """The selected respondents, with each person's repeated submissions merged."""
        return merge_repeated(self.selected)

    @cached_property
    def people(self) -> Counter[Variant]:
        return Counter(each.variant for each in self.counted)

    @cached_property
    def run(self) -> ChoiceRun:
        return consensus_run(self.counted, self.case_set, self.set_aside)


def load_survey_results(
    paths: Sequence[Path],
    case_set: CaseSet,
    settings: Settings,
    only: Sequence[str] = (),
    without: Sequence[str] = (),
    apart: Sequence[str] = (),
) -> SurveyResults:
    outputs = [each for each in (settings.save, *settings.reports.values()) if each]
    targets = {each.resolve() for each in outputs}
    at_risk = (file for path in paths for file in files_in(path) if file.resolve() in targets)
    # An earlier --save may lie among the answers, and may be replaced.
    files = (file for file in at_risk if not is_saved_run(read_bytes(file)))
    check_outputs(outputs, (*files, cases_path(settings), *input_files(settings)))
    submissions, notes = load_submissions(paths, case_set)
    if not (everyone := respondents_of(submissions, case_set.has_variants)):
        raise MothmanError(" ".join(["Nobody has answered any question in these files.", *notes]))
    everyone = told_apart(everyone, apart)
    if not (selected := select(everyone, only, without)):
        raise MothmanError("--without leaves no respondent.")
    set_aside = configured_set_aside(settings)
    return SurveyResults(case_set, submissions, everyone, selected, notes, set_aside)
