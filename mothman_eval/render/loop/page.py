"""The loop as one page: the score by round, what changed and why, the test, and the doubts."""

from collections.abc import Sequence

from mothman_eval.analysis.audit import Audit
from mothman_eval.analysis.conclusion import Conclusion
from mothman_eval.analysis.differences import prompt_changes
from mothman_eval.core.prompt_set import Example, PromptSet, labelled
from mothman_eval.render.loop import words
from mothman_eval.render.page.parts import parts_values
from mothman_eval.render.templates import filled_page


def loop_page(conclusion: Conclusion, doubts: Audit, train: str) -> str:
    history, test = conclusion.history, conclusion.test
    subject = f"{history.start.name}, optimized for {history.basis['model']}"
    return filled_page(
        "loop",
        f"mothman: {subject}",
        None,
        {},
        ["parts.css"],
        subject=subject,
        conclusion=conclusion,
        history=history,
        train=train,
        words=words,
        labelled=labelled,
        only_in=_only_in,
        prompt_changes=prompt_changes,
        **parts_values([test] if test else [], doubts),
    )


def _only_in(prompt_set: PromptSet, other: PromptSet) -> Sequence[Example]:
    return [each for each in prompt_set.examples if each not in other.examples]
