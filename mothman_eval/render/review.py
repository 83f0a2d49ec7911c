"""One reply, for a person to label. The right answer is not shown, so it cannot sway them."""

import shutil
import textwrap

from mothman_eval.core.prompt_set import label_text, labelled
from mothman_eval.core.run import Result
from mothman_eval.render.terminal import excerpt

_LONGEST_REPLY = 6000
_LONGEST_SPAN = 100
_WIDEST = 100


def review_card(result: Result, first_label: str, progress: str) -> str:
    case, reading, reply = result.case, result.reading, result.text
    state = reading.reason if reading.label is None else label_text(reading.label, first_label)
    span = f': "{excerpt(result.deciding_text, _LONGEST_SPAN)}"' if reading.span else ""
    if len(reply) > _LONGEST_REPLY:
        half, cut = _LONGEST_REPLY // 2, len(reply) - _LONGEST_REPLY
        reply = f"{reply[:half]}\n[{cut:,} characters left out; --sheet has all]\n{reply[-half:]}"
    return "\n".join(
        [
            f"--- {case.id} ({progress})",
            _wrapped(case.question, ""),
            *(_wrapped(choice, "  ") for choice in labelled(case.choices, first_label)),
            "",
            # The bar keeps a reply from passing itself off as our own lines.
            *(_wrapped(line, "| ") for line in reply.strip().splitlines() or ["(empty)"]),
            "",
            f"{'Entered' if reading.entered else 'Read'} as {state}{span}",
        ]
    )


def entry_line(result: Result, first_label: str) -> str:
    if (label := result.predicted) is None:
        return f"{result.case.id}: no verdict"
    return f"{result.case.id}: {labelled(result.case.choices, first_label)[label]}"


def _wrapped(line: str, margin: str) -> str:
    width = min(shutil.get_terminal_size().columns, _WIDEST)
    return textwrap.fill(line, width, initial_indent=margin, subsequent_indent=margin) or margin
