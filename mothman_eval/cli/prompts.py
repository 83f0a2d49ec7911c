"""`mothman prompts list | show | import | sample | check`"""

from argparse import ArgumentParser, Namespace
from dataclasses import replace
from pathlib import Path

from mothman_eval.analysis.prompt_doubts import prompt_doubts
from mothman_eval.cli.command import (
    add_command,
    add_group,
    add_json_flag,
    show,
    show_json,
)
from mothman_eval.cli.prompt_target import add_target_flags, chosen_target
from mothman_eval.cli.prompts_sample import add_sample_command
from mothman_eval.core.request import Request, Setup
from mothman_eval.errors import MothmanError, did_you_mean
from mothman_eval.files.lookup import (
    find_prompt_set,
    find_prompt_sets,
    known_prompt_sets,
)
from mothman_eval.files.prompt_sets import load_prompt_set, save_prompt_set
from mothman_eval.files.prompt_text import import_prompt_text
from mothman_eval.render.doubts import doubt_data, doubts_report
from mothman_eval.render.terminal import counted, table
from mothman_eval.settings import load_settings
from mothman_eval.storage import shown
from mothman_eval.workflows.inputs import chosen_cases


def define(parser: ArgumentParser) -> None:
    group = add_group(parser)
    add_json_flag(add_command(group, "list", "list the prompt sets", _list))

    settings = ("cases", "labels-as", "model", "param")
    parser = add_command(group, "show", "print the exact request for a question", _show, settings)
    parser.add_argument("name", metavar="NAME|PATH", help="the prompt set")
    parser.add_argument("--case", metavar="ID", help="the question (default: the first)")
    add_json_flag(parser)

    parser = add_command(group, "import", "turn a prompt in plain text into a prompt set", _import)
    parser.add_argument("text", type=Path, help="examples with Question:, Choices: and Response:")
    parser.add_argument("--system", help="the system message")
    add_target_flags(parser, "the file's name")

    add_sample_command(group)

    summary = "find examples that contradict their label or leak a test question"
    parser = add_command(group, "check", summary, _check, ("cases", "labels-as"))
    parser.add_argument("names", nargs="*", metavar="NAME|PATH", help="prompt sets (default: all)")
    add_json_flag(parser)


def _list(flags: Namespace) -> int:
    known = known_prompt_sets(load_settings(flags).root)
    rows = [
        {"name": each.name, "examples": len(each.examples), "description": each.description}
        for each in (load_prompt_set(path) for name in sorted(known) for path in known[name])
    ]
    if flags.json:
        show_json(rows)
    else:
        cells = [[str(value) for value in row.values()] for row in rows]
        show(table(["Name", "Examples", "Description"], cells, align="left"))
    return 0


def _show(flags: Namespace) -> int:
    settings = load_settings(flags)
    prompt_set = load_prompt_set(find_prompt_set(flags.name, settings.root))
    case_set = chosen_cases(settings)
    cases = {case.id: case for case in case_set.cases}
    case = cases.get(flags.case) if flags.case else case_set.cases[0]
    if case is None:
        raise MothmanError(
            f"{case_set.name} has no case {flags.case}.{did_you_mean(flags.case, cases)}"
        )
    body = Request(Setup(prompt_set, settings.model, settings.parameters), case).body
    if flags.json:
        show_json(body)
    else:
        messages = body.pop("messages")
        show("\n".join(f"{key}: {value}" for key, value in body.items()))
        for message in messages:
            show(f"\n[{message['role']}]\n{message['content']}")
    return 0


def _import(flags: Namespace) -> int:
    path = chosen_target(flags, flags.text.stem)
    prompt_set = import_prompt_text(flags.text, path.stem)
    if flags.system is not None:
        prompt_set = replace(prompt_set, system=flags.system.strip())
    save_prompt_set(prompt_set, path)
    show(f"Wrote {shown(path)} with {counted(len(prompt_set.examples), 'example')}.")
    return 0


def _check(flags: Namespace) -> int:
    settings = load_settings(flags)
    prompt_sets = map(load_prompt_set, find_prompt_sets(flags.names or ["all"], settings.root))
    case_set = chosen_cases(settings)
    found = [(each, prompt_doubts(each, case_set)) for each in prompt_sets]
    if flags.json:
        sets = [{"name": each.name, "doubts": list(map(doubt_data, d))} for each, d in found]
        show_json({"cases": case_set.name, "prompt_sets": sets})
    else:
        for each, doubts in found:
            size = f"{counted(len(each.examples), 'example')}, against {case_set.name}"
            show(doubts_report(f"{each.name} ({size})", doubts))
    return int(any(not doubt.is_minor for _, doubts in found for doubt in doubts))
