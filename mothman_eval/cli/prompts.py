"""`mothman prompts`: list, show, import, sample and check prompt sets."""

import re
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from mothman_eval.brainteaser import TITLES, VARIANTS, Variant
from mothman_eval.cli.call_flags import (
    CALL_SETTINGS,
    add_call_flags,
    configured_writer,
    labelled_cases,
    papers_prompt_set,
)
from mothman_eval.cli.command import (
    Commands,
    add_command,
    add_group,
    add_json_flag,
    add_number_flag,
)
from mothman_eval.cli.output import show, show_json, warn, warn_of_each
from mothman_eval.config import load_settings
from mothman_eval.core import Result, text_of
from mothman_eval.datasets.case import Case
from mothman_eval.datasets.lint import lint_data, lint_report
from mothman_eval.errors import MothmanError, did_you_mean, joined, pluralize
from mothman_eval.optimize.calls import CallCounter, recording_fetch
from mothman_eval.optimize.examples import MOST_EXAMPLES, draw
from mothman_eval.optimize.guidance import guidance_of
from mothman_eval.optimize.split import example_of
from mothman_eval.optimize.writer import ATTEMPTS, Writer
from mothman_eval.optimize.writer_prompts import STYLES, Style
from mothman_eval.options import TABLE_SETTINGS
from mothman_eval.project import configured_cassettes, configured_set_aside
from mothman_eval.project.evaluations import plan
from mothman_eval.project.lookup import PROMPT_SETS_FOLDER, known_prompt_sets
from mothman_eval.storage import display_path, safe_name
from mothman_eval.tasks import load_prompt_set, save_prompt_set
from mothman_eval.tasks.lint import lint_prompt_set
from mothman_eval.tasks.plain_text import import_prompt_text
from mothman_eval.terminal import one_line, table

_STYLE_DESCRIPTIONS: dict[Style, str] = {
    "answers": "the answer only",
    "naive": "why the right choice is right",
    "refuting": "why each wrong choice is wrong, and why the right one is right",
}
_TURN_KEYS = ("type", "role", "content")
_WEIGHT = re.compile(r"(base|sr|cr) ?[=:] ?(\d{1,9}(?:\.\d*)?|\.\d+)")


def define(parser: ArgumentParser) -> None:
    group = add_group(parser)
    add_json_flag(add_command(group, "list", "list the prompt sets", _list))

    settings = (*TABLE_SETTINGS, "model", "param", "api")
    parser = add_command(group, "show", "print the exact request for a question", _show, settings)
    parser.add_argument("name", metavar="NAME|PATH", help="the prompt set")
    parser.add_argument("--case", metavar="ID", help="the question (default: the first)")
    add_json_flag(parser)

    parser = add_command(group, "import", "turn a prompt in plain text into a prompt set", _import)
    parser.add_argument("text", type=Path, help="examples with Question:, Choices: and Response:")
    parser.add_argument("--system", help="the system message")
    _add_target_flags(parser, "the file's name")

    _define_sample(group)

    summary = "find examples that contradict their label or leak a test question"
    parser = add_command(group, "check", summary, _check, TABLE_SETTINGS)
    parser.add_argument("names", nargs="*", metavar="NAME|PATH", help="prompt sets (default: all)")
    add_json_flag(parser)


def _define_sample(commands: Commands) -> None:
    summary = "draw training questions as the examples of a new prompt set"
    parser = add_command(commands, "sample", summary, _sample, CALL_SETTINGS)
    parser.add_argument(
        "--train", "--cases", required=True, metavar="NAME|PATH", help="the questions to draw from"
    )
    add_number_flag(
        parser, "-n", "--count", lowest=1, default=MOST_EXAMPLES, help="how many examples"
    )
    parser.add_argument(
        "--weights",
        type=_parse_weights,
        metavar="VARIANT=N,...",
        help="each variant's share (default: base=2,sr=3,cr=3)",
    )
    parser.add_argument(
        "--style", choices=STYLES, default="refuting", help="of the reasoning (default: refuting)"
    )
    parser.add_argument("--blank", action="store_true", help="leave the reasoning to a person")
    parser.add_argument(
        "--prompt-set",
        default="zero-shot",
        metavar="NAME|PATH",
        help="take the system message, instruction and labels from this (default: zero-shot)",
    )
    add_call_flags(parser)
    _add_target_flags(parser, "STYLE-SEED")


def _add_target_flags(parser: ArgumentParser, default: str) -> None:
    target = parser.add_mutually_exclusive_group()
    target.add_argument("--name", help=f"write prompt_sets/NAME.yaml (default: {default})")
    target.add_argument("--out", type=Path, metavar="PATH", help="write to this file")
    parser.add_argument("--force", action="store_true", help="replace an existing prompt set")


def _parse_weights(text: str) -> dict[Variant, float]:
    parts = [_WEIGHT.fullmatch(part.strip()) for part in text.lower().split(",")]
    given = {part[1]: float(part[2]) for part in parts if part}
    if len(given) != len(parts) or not any(given.values()):
        raise ArgumentTypeError(f"{text} is not like base=2,sr=3,cr=3, with a weight above 0")
    return {variant: given.get(variant, 0) for variant in VARIANTS}


def _list(flags: Namespace) -> int:
    known = known_prompt_sets(load_settings(flags).root)
    rows = [
        {"name": each.name, "examples": each.example_count, "description": each.description}
        for each in (load_prompt_set(path) for name in sorted(known) for path in known[name])
    ]
    if flags.json:
        show_json(rows)
    else:
        cells = [[str(value) for value in row.values()] for row in rows]
        show(table(["Name", "Examples", "Description"], cells, align="left"))
    return 0


def _show(flags: Namespace) -> int:
    settings = replace(load_settings(flags), prompt_sets=(flags.name,), compare=None, shuffle=None)
    evaluation = plan(settings)[0]
    cases = evaluation.dataset
    case = cases.by_id.get(flags.case) if flags.case else cases.cases[0]
    if case is None:
        hint = did_you_mean(flags.case, cases.by_id)
        raise MothmanError(f"{cases.name} has no case {flags.case}.{hint}")
    # An app's later requests depend on replies, so they show as far as those are recorded.
    result = evaluation.answer(case, 0, configured_cassettes(evaluation.settings).replay)
    if not (bodies := [call.body for call in result.calls]):
        raise MothmanError(result.error or f"{evaluation.name} calls no model for {case.id}.")
    warn_of_each(evaluation.notes)
    if flags.json:
        show_json(bodies[0] if len(bodies) == 1 else bodies)
    else:
        show("\n\n\n".join(map(_request_text, bodies)))
    return 0


def _request_text(body: Mapping[str, Any]) -> str:
    items = body.get("input")
    has_items = isinstance(items, list) and all(isinstance(each, dict) for each in items)
    turns = "input" if has_items else "messages"
    lines = [f"{key}: {text_of(value)}" for key, value in body.items() if key != turns]
    for message in body.get(turns, ()):
        others = (f"{k}: {text_of(v)}" for k, v in message.items() if k not in _TURN_KEYS)
        lines += [
            "",
            f"[{message.get('role') or message.get('type')}]",
            text_of(message.get("content")),
            *others,
        ]
    return "\n".join(lines)


def _import(flags: Namespace) -> int:
    path = _target_path(flags, flags.text.stem)
    prompt_set = import_prompt_text(flags.text, path.stem)
    if flags.system is not None:
        prompt_set = replace(prompt_set, system=flags.system.strip())
    save_prompt_set(prompt_set, path)
    show(f"Wrote {display_path(path)} with {pluralize(len(prompt_set.examples), 'example')}.")
    return 0


def _check(flags: Namespace) -> int:
    names = tuple(flags.names or ["all"])
    evaluations = plan(replace(load_settings(flags), prompt_sets=names, compare=None))
    found = [(e, e.prompt_set, lint_prompt_set(e.prompt_set, e.dataset)) for e in evaluations]
    if flags.json:
        sets = [{"name": each.name, "doubts": list(map(lint_data, d))} for each, _, d in found]
        show_json({"cases": evaluations[0].dataset.name, "prompt_sets": sets})
    else:
        for each, task, doubts in found:
            size = f"{pluralize(task.example_count, 'example')}, against {each.dataset.name}"
            notes = (f"{each.name}: {note}" for note in task.notes())
            show("\n".join([lint_report(f"{each.name} ({size})", doubts), *notes]))
    return int(any(not doubt.is_minor for _, _, doubts in found for doubt in doubts))


def _sample(flags: Namespace) -> int:
    settings, style = replace(load_settings(flags), cases=flags.train), flags.style
    path = _target_path(flags, f"{style}-{flags.seed}")
    base, settings = papers_prompt_set(flags.prompt_set, settings, "prompts sample")
    train = labelled_cases(flags.train, settings)
    doubtful = guidance_of(train, set_aside=configured_set_aside(settings)).doubtful
    cases = draw(train, flags.count, flags.seed, flags.weights, doubtful)
    drawn, content = _describe_examples(cases), _STYLE_DESCRIPTIONS[style]
    description = f"{drawn} from {train.name} by seed {flags.seed}, with {content}."
    writer = Writer(configured_writer(settings), CallCounter(recording_fetch(settings)), "Writing")
    texts = [""] * len(cases)
    if style != "answers" and not flags.blank:
        model, most = writer.setup.model, ATTEMPTS * len(cases)
        show(one_line(f"Planned calls to {model}: {len(cases)}, or up to {most} with retries."))
        texts = writer.reasoning(list(map(Result, cases)), style, base.first_label)
        if any(texts):
            description += f" The reasoning is written by {model}."
    made = replace(base, description=description, examples=tuple(map(example_of, cases, texts)))
    blanks = 0 if style == "answers" else texts.count("")
    save_prompt_set(made, path, f"In each blank reasoning, say {content}." if blanks else "")
    show(one_line(f"Wrote {display_path(path)} with {drawn}, under {base.name}'s instruction."))
    for case_id, fault in writer.rejected:
        warn(one_line(f"{case_id}: no good reasoning in {ATTEMPTS} attempts: {fault}."))
    if blanks:
        other = ", or run again with --force and another --writer-model" if writer.rejected else ""
        show(f"Fill in its {pluralize(blanks, 'blank')}{other}.")
    return int(bool(writer.rejected))


def _describe_examples(cases: Sequence[Case]) -> str:
    counts = Counter(case.variant for case in cases)
    parts = [f"{counts[each]} {TITLES[each]}" for each in VARIANTS if counts[each]]
    total = pluralize(len(cases), "example")
    return total if list(counts) == ["base"] else f"{total} ({joined(parts)})"


def _target_path(flags: Namespace, default: str) -> Path:
    name = safe_name(flags.name or default)
    path: Path = flags.out or load_settings(flags).root / PROMPT_SETS_FOLDER / f"{name}.yaml"
    if path.exists() and not flags.force:
        raise MothmanError(f"{display_path(path)} exists. Choose another --name, or pass --force.")
    return path
