"""Did this prompt change make the model better or worse?

These names are the public API. Every module is private, and so is any attribute that is not named
here. Where an argument is cases, a prompt set or a run, a name or a path serves too. An argument
that is left out takes its value from the prompt set's settings, or from `[tool.mothman]`. What had
to be inferred, and a prompt that leaks test questions, are warnings.
"""

from typing import TYPE_CHECKING

__version__ = "0.1.0"
__all__ = [  # noqa: F405
    "Case",
    "CaseSet",
    "Comparison",
    "Diff",
    "Example",
    "Finding",
    "MothmanError",
    "PartialRun",
    "PromptSet",
    "Result",
    "Run",
    "Survey",
    "audit",
    "compare",
    "evaluate",
    "load_cases",
    "load_prompt_set",
    "load_run",
    "score",
    "score_survey",
]

if TYPE_CHECKING:
    from mothman_eval.api import *  # noqa: F403
else:
    # Every pytest run imports this module, so the API is loaded only once it is used.
    def __getattr__(name: str) -> object:
        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        from mothman_eval import api

        return getattr(api, name)

    def __dir__() -> list[str]:
        return [*__all__, "__version__"]
