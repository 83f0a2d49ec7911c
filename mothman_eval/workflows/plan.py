"""settings → the evaluations that they ask for, with every input read and checked."""

from mothman_eval.core.request import Setup
from mothman_eval.files.lookup import find_prompt_set, find_prompt_sets, find_saved_run
from mothman_eval.files.prompt_sets import load_prompt_set
from mothman_eval.settings import Settings
from mothman_eval.workflows.evaluate import Evaluation
from mothman_eval.workflows.inputs import (
    cases_path,
    check_outputs,
    chosen_cases,
    chosen_entered,
    chosen_set_aside,
    input_files,
)


def plan(settings: Settings) -> list[Evaluation]:
    """A prompt set to compare with comes first."""
    root, compare = settings.root, settings.compare
    chosen = find_prompt_sets(settings.prompt_sets, root)
    paths = chosen
    if compare and not find_saved_run(compare, root):
        paths = find_prompt_sets((str(find_prompt_set(compare, root)), *settings.prompt_sets), root)
    inputs = (*paths, cases_path(settings), *input_files(settings))
    check_outputs((settings.save, *settings.reports.values()), inputs)
    case_set, entered = chosen_cases(settings), chosen_entered(settings)
    set_aside = chosen_set_aside(settings)
    return [
        Evaluation(
            Setup(load_prompt_set(path), settings.model, settings.parameters),
            case_set,
            entered,
            settings.repeats,
            settings.shuffle,
            settings.sample,
            is_reference=not any(map(path.samefile, chosen)),
            set_aside=set_aside,
            shard=settings.shard,
        )
        for path in paths
    ]
