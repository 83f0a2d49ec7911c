"""Did this prompt change make the model better or worse?

These names are the public API, and every module is private. docs/api.md is their manual.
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
