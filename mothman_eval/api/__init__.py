"""The third door to the workflows, for notebooks and users' own tests."""

from mothman_eval.api.comparison import Comparison as Comparison
from mothman_eval.api.comparison import Diff as Diff
from mothman_eval.api.comparison import compare as compare
from mothman_eval.api.evaluation import evaluate as evaluate
from mothman_eval.api.evaluation import score as score
from mothman_eval.api.inputs import load_cases as load_cases
from mothman_eval.api.inputs import load_prompt_set as load_prompt_set
from mothman_eval.api.people import Finding as Finding
from mothman_eval.api.people import Survey as Survey
from mothman_eval.api.people import audit as audit
from mothman_eval.api.people import score_survey as score_survey
from mothman_eval.api.run import PartialRun as PartialRun
from mothman_eval.api.run import Result as Result
from mothman_eval.api.run import Run as Run
from mothman_eval.api.run import load_run as load_run
from mothman_eval.core.case import Case as Case
from mothman_eval.core.case import CaseSet as CaseSet
from mothman_eval.core.prompt_set import Example as Example
from mothman_eval.core.prompt_set import PromptSet as PromptSet
from mothman_eval.errors import MothmanError as MothmanError
