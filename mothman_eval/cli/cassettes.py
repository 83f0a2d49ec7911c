"""`mothman cassettes prune`"""

from argparse import ArgumentParser, Namespace
from collections.abc import Iterator, Sequence

from mothman_eval.cli.command import add_command, add_group, add_json_flag, show, show_json
from mothman_eval.errors import MothmanError
from mothman_eval.render.terminal import counted, one_line, table
from mothman_eval.settings import load_settings
from mothman_eval.storage import shown
from mothman_eval.workflows.prune import Reason, Unused, Uses, remove

_WHY: dict[Reason, str] = {
    "old prompt": "no prompt set or baseline has this prompt",
    "old question": "the question has changed or gone",
    "loop": "made by optimize or prompts sample",
}


def define(parser: ArgumentParser) -> None:
    summary = "list the recordings that no prompt set, question or baseline uses"
    parser = add_command(add_group(parser), "prune", summary, _prune, ("cassettes", "baselines"))
    for flag, folder in (("--cases", "cases/"), ("--prompt-set", "prompt_sets/")):
        text = f"a file outside {folder} that is in use too; repeatable"
        parser.add_argument(flag, action="append", default=[], metavar="PATH", help=text)
    parser.add_argument(
        "--loop", action="store_true", help="take in those of optimize and prompts sample"
    )
    parser.add_argument("--delete", action="store_true", help="remove what is listed")
    parser.add_argument("-v", "--verbose", action="store_true", help="name every file")
    add_json_flag(parser)


def _prune(flags: Namespace) -> int:
    settings = load_settings(flags)
    if not settings.cassettes.is_dir():
        raise MothmanError(
            f"There is no folder {shown(settings.cassettes)}. Name it with --cassettes."
        )
    found = list(Uses(settings, flags.cases, flags.prompt_set).unused())
    unused = [each for each in found if flags.loop or each.reason != "loop"]
    if flags.delete:
        for each in unused:
            remove(each)
    if flags.json:
        files = [{"path": shown(f), "reason": each.reason} for each in unused for f in each.files]
        show_json({"unused": files, "deleted": flags.delete})
    else:
        show("\n".join(_lines(unused, _count(found) - _count(unused), flags)))
    return 0


def _lines(unused: Sequence[Unused], of_loops: int, flags: Namespace) -> Iterator[str]:
    recordings = counted(_count(unused), "unused recording")
    if not unused:
        yield "No recording is unused."
    else:
        headers = ["Folder", "Files", "Recorded as", "Why"]
        yield table(headers, map(_row, unused), text_columns=2) + "\n"
        if flags.verbose:
            yield from (one_line(shown(path)) for each in unused for path in each.files)
        if flags.delete:
            yield f"Removed {recordings}."
        else:
            yield f"{recordings}. Nothing was removed: add --delete for that."
            yield "Name any files that you use outside their folders with --cases or --prompt-set."
    if of_loops:
        recordings = counted(of_loops, "recording")
        yield f"Left alone: {recordings} of optimize or prompts sample. --loop takes them in."


def _row(unused: Unused) -> list[str]:
    name = unused.setup.prompt_set.name
    return [shown(unused.folder), str(len(unused.files)), name, _WHY[unused.reason]]


def _count(unused: Sequence[Unused]) -> int:
    return sum(len(each.files) for each in unused)
