"""The loop's page: what won, why, at what cost and whether it is real, and then the details."""

from dataclasses import replace

from mothman_eval.auditing import report as audit
from mothman_eval.core import SetupChange
from mothman_eval.optimize import report as words
from mothman_eval.optimize.doubts import FEWEST_THAT_AGREE, Doubts
from mothman_eval.optimize.editing import shown_examples
from mothman_eval.optimize.history import Trial
from mothman_eval.optimize.search import Conclusion
from mothman_eval.report.html import parts_values, render_page
from mothman_eval.tasks.paper import PromptSet
from mothman_eval.tasks.template import Template


def loop_page(conclusion: Conclusion, doubts: Doubts | None, train: str) -> str:
    history, test = conclusion.history, conclusion.test
    subject = f"{history.start.name}, optimized for {history.basis['model']}"
    return render_page(
        "optimize/loop",
        f"mothman: {subject}",
        None,
        ["report/parts.css"],
        subject=subject,
        conclusion=conclusion,
        history=history,
        train=train,
        words=words,
        shown_examples=shown_examples,
        tone=_tone,
        prompt_changes=_prompt_changes,
        audit=audit,
        doubts=doubts,
        audited=doubts and doubts.audit,
        FEWEST_THAT_AGREE=FEWEST_THAT_AGREE,
        **parts_values([test] if test else []),
    )


def _tone(trial: Trial) -> str:
    """Choose a colour. Only what was kept has one, and it goes by what the change did."""
    if trial.outcome != "kept" or not trial.change:
        return "plain"
    return "good" if trial.change > 0 else "bad"


def _prompt_changes(before: PromptSet, after: PromptSet) -> list[SetupChange]:
    """Return what differs between two prompt sets, apart from their examples."""
    old, new = map(_parts, (before, after))
    return [SetupChange(part, old[part], new[part]) for part in new if old[part] != new[part]]


def _parts(prompt_set: PromptSet) -> dict[str, str]:
    own = {part: getattr(prompt_set, part) for part in ("system", "instruction", "first_label")}
    bare = replace(prompt_set, shots=()) if isinstance(prompt_set, Template) else prompt_set
    return own | {"template": bare.prompt.get("template", "")}
