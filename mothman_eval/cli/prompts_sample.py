"""`mothman prompts sample`"""

import re
from argparse import ArgumentTypeError, Namespace
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from mothman_eval.analysis.examples import MOST_EXAMPLES, draw
from mothman_eval.analysis.guidance import guidance_of
from mothman_eval.analysis.split import example_of
from mothman_eval.cli.command import Commands, add_command, show, warn, whole_number
from mothman_eval.cli.progress import show_progress
from mothman_eval.cli.prompt_target import add_target_flags, chosen_target
from mothman_eval.cli.writer_flags import (
    CALL_SETTINGS,
    add_call_flags,
    chosen_writer,
    labelled_cases,
)
from mothman_eval.core.briefs import STYLES, Style
from mothman_eval.core.case import VARIANTS, Case, Variant
from mothman_eval.core.metrics import METRICS
from mothman_eval.core.run import Result
from mothman_eval.errors import joined
from mothman_eval.files.lookup import find_prompt_set
from mothman_eval.files.prompt_sets import load_prompt_set, save_prompt_set
from mothman_eval.render.terminal import counted, one_line
from mothman_eval.settings import load_settings
from mothman_eval.storage import shown
from mothman_eval.workflows.inputs import chosen_set_aside
from mothman_eval.workflows.ledger import Ledger, recorded
from mothman_eval.workflows.writer import ATTEMPTS, Writer

_SHOWS: dict[Style, str] = {
    "answers": "the answer only",
    "naive": "why the right choice is right",
    "refuting": "why each wrong choice is wrong, and why the right one is right",
}
_WEIGHT = re.compile(r"(base|sr|cr) ?[=:] ?(\d{1,9}(?:\.\d*)?|\.\d+)")


def add_sample_command(commands: Commands) -> None:
    summary = "draw training questions as the examples of a new prompt set"
    parser = add_command(commands, "sample", summary, _run, CALL_SETTINGS)
    parser.add_argument(
        "--train", "--cases", required=True, metavar="NAME|PATH", help="the questions to draw from"
    )
    parser.add_argument(
        "-n",
        "--count",
        type=whole_number(1),
        default=MOST_EXAMPLES,
        metavar="N",
        help=f"how many examples (default: {MOST_EXAMPLES})",
    )
    parser.add_argument(
        "--weights",
        type=_weights,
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
    add_target_flags(parser, "STYLE-SEED")


def _weights(text: str) -> dict[Variant, float]:
    parts = [_WEIGHT.fullmatch(part.strip()) for part in text.lower().split(",")]
    given = {part[1]: float(part[2]) for part in parts if part}
    if len(given) != len(parts) or not any(given.values()):
        raise ArgumentTypeError(f"{text} is not like base=2,sr=3,cr=3, with a weight above 0")
    return {variant: given.get(variant, 0) for variant in VARIANTS}


def _run(flags: Namespace) -> int:
    settings, style = replace(load_settings(flags), cases=flags.train), flags.style
    path = chosen_target(flags, f"{style}-{flags.seed}")
    base = load_prompt_set(find_prompt_set(flags.prompt_set, settings.root))
    train = labelled_cases(flags.train, settings)
    doubtful = guidance_of(train, set_aside=chosen_set_aside(settings)).doubtful
    cases = draw(train, flags.count, flags.seed, flags.weights, doubtful)
    description = f"{_mix(cases)} from {train.name} by seed {flags.seed}, with {_SHOWS[style]}."
    writer = Writer(chosen_writer(settings), Ledger(recorded(settings, show_progress)), "Writing")
    texts = [""] * len(cases)
    if style != "answers" and not flags.blank:
        model, most = writer.setup.model, ATTEMPTS * len(cases)
        show(one_line(f"Planned calls to {model}: {len(cases)}, or up to {most} with retries."))
        texts = writer.reasoning(list(map(Result, cases)), style, base.first_label)
        description += f" The reasoning is written by {model}." * any(texts)
    made = replace(base, description=description, examples=tuple(map(example_of, cases, texts)))
    blanks = 0 if style == "answers" else texts.count("")
    save_prompt_set(made, path, f"In each blank reasoning, say {_SHOWS[style]}." * bool(blanks))
    show(one_line(f"Wrote {shown(path)} with {_mix(cases)}, under {base.name}'s instruction."))
    for case_id, fault in writer.rejected:
        warn(one_line(f"{case_id}: no good reasoning in {ATTEMPTS} attempts: {fault}."))
    if blanks:
        other = ", or run again with --force and another --writer-model" * bool(writer.rejected)
        show(f"Fill in its {counted(blanks, 'blank')}{other}.")
    return int(bool(writer.rejected))


def _mix(cases: Sequence[Case]) -> str:
    counts = Counter(case.variant for case in cases)
    parts = [f"{counts[each]} {METRICS[each]}" for each in VARIANTS if counts[each]]
    return counted(len(cases), "example") + f" ({joined(parts)})" * (list(counts) != ["base"])
