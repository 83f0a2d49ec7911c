"""Have the writer read some failures, and rewrite the instruction of any task.

Cassettes are found by a hash of this prompt. Any change to it strands paid recordings.
"""

import re
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from mothman_eval.core import Call, Reply, Result, text_of, with_lines_kept, words
from mothman_eval.datasets.case import Case
from mothman_eval.optimize.writer import LEAD_IN, Draft, Writer, general_fault, phrases
from mothman_eval.optimize.writer_prompts import GENERAL_WRITER_TASK, shortened
from mothman_eval.scorers.thinking import BLANK, without_thinking
from mothman_eval.tasks.paper import PromptSet
from mothman_eval.tasks.template import Template

_LONGEST_INSTRUCTION = 2000
_LONGEST_REQUEST = 3000
_FEWEST_WORDS = 4
_PLACE = "<INSTRUCTION>"
_WRAPPED = re.compile(r"```\w*\n(.*?)```|<instruction>(.*?)</instruction>", re.DOTALL | re.I)
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x1f\x7f-\x9f]")


def rewritten(writer: Writer, current: PromptSet, failed: Sequence[Result[Any]], weak: str) -> str:
    """Return a new instruction, or nothing if no draft passes. `weak` may name a weak spot."""
    if current.is_papers and isinstance(failed[0].case, Case):
        return writer.instruction(current, failed, [f"most are where {weak}"] if weak else [])
    setup = replace(writer.setup, task=GENERAL_WRITER_TASK)
    call = Call(setup, "instruction", _prompt(current, failed, weak))
    return writer.write([call], lambda _, reply: instruction_draft(reply, current, failed))[0]


def instruction_draft(reply: Reply, current: PromptSet, failed: Sequence[Result[Any]]) -> Draft:
    text = _CONTROL.sub("", without_thinking(reply.text)[0].replace(BLANK, ""))
    if wrapped := _WRAPPED.search(text):
        text = wrapped[1] or wrapped[2] or ""
    text = with_lines_kept(LEAD_IN.sub("", text.strip().replace(":\n", ": \n", 1))).strip()
    if text[:1] == text[-1:] == '"':
        text = text[1:-1].strip()
    if fault := general_fault(reply, text, max(_LONGEST_INSTRUCTION, 2 * len(current.instruction))):
        return Draft(fault=fault)
    if len(set(words(text))) < _FEWEST_WORDS or _PLACE in text:
        return Draft(fault="it is no instruction")
    if words(text) == words(current.instruction):
        return Draft(fault="it is the old instruction")
    new = phrases(text) - phrases(current.instruction)
    if any(new & phrases(each.case.text) for each in failed):
        return Draft(fault="it quotes an input")
    return Draft(text)


def _prompt(current: PromptSet, failed: Sequence[Result[Any]], weak: str) -> str:
    blocks = [f"A model works under this instruction:\n{current.instruction or '(none)'}"]
    if isinstance(current, Template):
        messages = replace(current, instruction=_PLACE, shots=()).messages(failed[0].case)
        request = "\n".join(f"[{m['role']}] {text_of(m.get('content'))}" for m in messages)
        blocks.append(f"It stands at {_PLACE} in requests like this:\n{request[:_LONGEST_REQUEST]}")
    blocks += ["It failed on these inputs.", *(_failure(each, current) for each in failed)]
    blocks += [f"It fails most where {weak}."] if weak else []
    blocks.append(
        "Write a better instruction. Keep every rule of the old one, and the form of the reply. "
        "Add general rules that would have prevented these failures, and quote no input."
    )
    return "\n\n".join(blocks)


def _failure(result: Result[Any], current: PromptSet) -> str:
    case = result.case
    expected = case.name_of(case.expected)
    lines = {
        "Input": " | ".join(current.values_sent(case)),
        "Its reply": result.text or "(empty)",
        "Expected": expected,
        "The scorer's note": result.score.reason if _has_own_reason(result) else "",
    }
    return "\n".join(f"{name}: {shortened(text)}" for name, text in lines.items() if text)


def _has_own_reason(result: Result[Any]) -> bool:
    """Whether the reason says what is wrong, and not only where the answer was found."""
    scorer = getattr(result.case, "scorer", "")
    return result.status == "unresolved" or scorer in ("judge", "json") or ":" in scorer
