"""`mothman cassettes prune`: list or remove the recordings that nothing uses."""

from argparse import ArgumentParser, Namespace
from collections.abc import Iterator, Sequence

from mothman_eval.cli.command import add_command, add_group, add_json_flag, add_repeatable_flag
from mothman_eval.cli.output import show, show_json
from mothman_eval.config import load_settings
from mothman_eval.errors import MothmanError, pluralize
from mothman_eval.prune import CassetteUsage, UnusedFiles, UnusedReason, remove_unused
from mothman_eval.storage import display_path
from mothman_eval.terminal import one_line, table

_EXPLANATIONS: dict[UnusedReason, str] = {
    "old prompt": "no prompt set or baseline has this prompt",
    "old question": "the question has changed or gone",
    "old request": "no template, function or baseline has this request",
    "old verdict": "its judge, question or reply has changed or gone",
    "loop": "made by optimize, prompts sample or data vary",
}


def define(parser: ArgumentParser) -> None:
    summary = "list the recordings that no prompt set, question or baseline uses"
    parser = add_command(add_group(parser), "prune", summary, _prune, ("cassettes", "baselines"))
    for flag, folder in (("--cases", "cases/"), ("--prompt-set", "prompt_sets/")):
        add_repeatable_flag(parser, flag, "PATH", f"a file outside {folder} that is in use too")
    parser.add_argument(
        "--loop",
        action="store_true",
        help="take in those of optimize, prompts sample and data vary",
    )
    parser.add_argument("--delete", action="store_true", help="remove what is listed")
    parser.add_argument("-v", "--verbose", action="store_true", help="name every file")
    add_json_flag(parser)


def _prune(flags: Namespace) -> int:
    settings = load_settings(flags)
    if not settings.cassettes.is_dir():
        raise MothmanError(
            f"There is no folder {display_path(settings.cassettes)}. Name it with --cassettes."
        )
    found = list(CassetteUsage(settings, flags.cases, flags.prompt_set).unused())
    unused = [each for each in found if flags.loop or each.reason != "loop"]
    if flags.delete:
        for each in unused:
            remove_unused(each)
    if flags.json:
        files = [
            {"path": display_path(f), "reason": each.reason} for each in unused for f in each.files
        ]
        show_json({"unused": files, "deleted": flags.delete})
    else:
        show("\n".join(_report_lines(unused, _file_count(found) - _file_count(unused), flags)))
    return 0


def _report_lines(
    unused: Sequence[UnusedFiles], kept_for_loops: int, flags: Namespace
) -> Iterator[str]:
    recordings = pluralize(_file_count(unused), "unused recording")
    if not unused:
        yield "No recording is unused."
    else:
        headers = ["Folder", "Files", "Recorded as", "Why"]
        yield table(headers, map(_row, unused), text_columns=2) + "\n"
        if flags.verbose:
            yield from (one_line(display_path(path)) for each in unused for path in each.files)
        if flags.delete:
            yield f"Removed {recordings}."
        else:
            yield f"{recordings}. Nothing was removed: add --delete for that."
            yield "Name any files that you use outside their folders with --cases or --prompt-set."
    if kept_for_loops:
        recordings = pluralize(kept_for_loops, "recording")
        yield f"Left alone: {recordings} {_EXPLANATIONS['loop']}. --loop takes them in."


def _row(unused: UnusedFiles) -> list[str]:
    why = _EXPLANATIONS[unused.reason]
    return [display_path(unused.folder), str(len(unused.files)), unused.prompt_set, why]


def _file_count(unused: Sequence[UnusedFiles]) -> int:
    return sum(len(each.files) for each in unused)
