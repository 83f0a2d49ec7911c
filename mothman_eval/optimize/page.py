"""The loop's HTML report: the score by round, the changes, the test and the doubtful questions."""

from mothman_eval.auditing import Audit
from mothman_eval.auditing import report as audit
from mothman_eval.core import SetupChange
from mothman_eval.datasets.case import labelled
from mothman_eval.optimize import report as words
from mothman_eval.optimize.search import Conclusion
from mothman_eval.report.html import parts_values, render_page
from mothman_eval.tasks.paper import PromptSet


def loop_page(conclusion: Conclusion, doubts: Audit, train: str) -> str:
    history, test = conclusion.history, conclusion.test
    subject = f"{history.start.name}, optimized for {history.basis['model']}"
    return render_page(
        "optimize/loop",
        f"mothman: {subject}",
        None,
        {},
        ["report/parts.css"],
        subject=subject,
        conclusion=conclusion,
        history=history,
        train=train,
        words=words,
        labelled=labelled,
        prompt_changes=_prompt_changes,
        audit=audit,
        audited=doubts,
        **parts_values([test] if test else []),
    )


def _prompt_changes(before: PromptSet, after: PromptSet) -> list[SetupChange]:
    """Return what differs between two prompt sets, apart from their examples."""
    parts = ("system", "instruction", "first_label")
    found = (SetupChange(part, getattr(before, part), getattr(after, part)) for part in parts)
    return [each for each in found if each.before != each.after]
