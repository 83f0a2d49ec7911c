"""Ask the writer, check each draft, and try again within a bound."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from mothman_eval.core.briefs import Brief, Style, instruction_brief, reasoning_brief
from mothman_eval.core.drafts import Draft, instruction_draft, reasoning_draft
from mothman_eval.core.prompt_set import PromptSet
from mothman_eval.core.request import Reply, Setup
from mothman_eval.core.run import Result
from mothman_eval.workflows.ledger import Ledger

ATTEMPTS = 3


@dataclass
class Writer:
    setup: Setup
    ledger: Ledger
    purpose: str = "writing"
    accepted: int = 0
    rejected: list[tuple[str, str]] = field(default_factory=list)
    """Each thing that no attempt got right, with the last fault."""

    def reasoning(self, subjects: Sequence[Result], style: Style, first_label: str) -> list[str]:
        """Empty where no draft was good."""
        return self._write(
            [reasoning_brief(self.setup, each, style, first_label) for each in subjects],
            lambda brief, reply: reasoning_draft(reply, brief.case, style, first_label),
        )

    def instruction(
        self, current: PromptSet, failed: Sequence[Result], patterns: Sequence[str]
    ) -> str:
        shown = [each.case for each in failed]
        return self._write(
            [instruction_brief(self.setup, current, failed, patterns)],
            lambda _, reply: instruction_draft(reply, shown, current.first_label),
        )[0]

    def _write(self, briefs: Sequence[Brief], check: Callable[[Brief, Reply], Draft]) -> list[str]:
        drafts: dict[int, Draft] = {}
        pending = dict(enumerate(briefs))
        for attempt in range(1, ATTEMPTS + 1):
            replies = self.ledger.replies(list(pending.values()), self.purpose)
            drafts |= {
                n: check(briefs[n], reply) for n, reply in zip(pending, replies, strict=True)
            }
            pending = {n: briefs[n].again(attempt, d.fault) for n, d in drafts.items() if d.fault}
        self.accepted += len(briefs) - len(pending)
        self.rejected += ((briefs[n].case.id, drafts[n].fault) for n in pending)
        return [draft.text for draft in drafts.values()]
