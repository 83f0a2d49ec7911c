"""The public Python API, for notebooks and users' own tests."""

from mothman_eval.api.comparison import Comparison, Diff, compare
from mothman_eval.api.evaluation import evaluate, score
from mothman_eval.api.inputs import load_cases, load_prompt_set
from mothman_eval.api.people import Finding, Survey, audit, score_survey
from mothman_eval.api.run import PartialRun, Result, Run, load_run
from mothman_eval.datasets.case import Case, CaseSet
from mothman_eval.errors import MothmanError
from mothman_eval.tasks.paper import Example, PromptSet
