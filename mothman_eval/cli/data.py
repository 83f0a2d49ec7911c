"""`mothman data`: fetch or import the official BrainTeaser questions, check cases, and vary them.

The archive's module is imported only where it is needed, since its cipher is slow to import.
"""

from argparse import ArgumentParser, Namespace
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

from mothman_eval.cli import data_vary
from mothman_eval.cli.command import add_command, add_group, add_json_flag, add_parser
from mothman_eval.cli.output import show, show_json
from mothman_eval.config import Settings, load_settings
from mothman_eval.core import Dataset
from mothman_eval.datasets.case import CaseSet
from mothman_eval.datasets.lint import lint_cases, lint_data, lint_report, lint_rows
from mothman_eval.errors import MothmanError, pluralize
from mothman_eval.files import read_bytes
from mothman_eval.options import TABLE_SETTINGS
from mothman_eval.project import cases_path, configured_dataset
from mothman_eval.project.evaluations import with_own_settings
from mothman_eval.project.lookup import (
    OFFICIAL_CASSETTES,
    OFFICIAL_FOLDER,
    find_cases,
    own_prompt_sets,
)
from mothman_eval.storage import display_path
from mothman_eval.terminal import table


def define(parser: ArgumentParser) -> None:
    group = add_group(parser)
    parser = add_command(group, "fetch", "download, verify and import the archive", _fetch)
    parser.add_argument("--url", help="a mirror of the archive; the checksum still applies")
    add_json_flag(parser)

    parser = add_command(group, "import", "import a copy of the archive", _import)
    parser.add_argument("archive", type=Path, help="BTDATA.zip")
    add_json_flag(parser)

    summary = "list what is doubtful in sets of cases"
    parser = add_command(group, "check", summary, _check, TABLE_SETTINGS)
    parser.add_argument(
        "names", nargs="*", metavar="NAME|PATH", help="cases or BTDATA.zip (default: --cases)"
    )
    add_json_flag(parser)

    summary = "have a model write reworded and re-set variants of your questions, and check each"
    data_vary.define(add_parser(group, "vary", summary))


def _fetch(flags: Namespace) -> int:
    from mothman_eval.brainteaser.archive import OFFICIAL_URL, download_archive

    url = flags.url or OFFICIAL_URL
    return _unpack(download_archive(url), url, flags)


def _import(flags: Namespace) -> int:
    return _unpack(read_bytes(flags.archive), display_path(flags.archive), flags)


def _unpack(data: bytes, source: str, flags: Namespace) -> int:
    from mothman_eval.brainteaser.archive import import_archive

    counts = import_archive(data, source, load_settings(flags).root / OFFICIAL_FOLDER)
    if flags.json:
        show_json({path.stem: count for path, count in counts.items()})
    else:
        rows = [[path.stem, str(count), display_path(path)] for path, count in counts.items()]
        show(table(["Name", "Cases", "File"], rows, align="left"))
        show(
            "\nBrainTeaser has no licence, so git ignores these files, and their cassettes in"
            f"\n{OFFICIAL_CASSETTES}. Saved runs and reports quote the questions too. Next:"
            "\n  pytest --prompt-set=new-mix --mothman-cases=sp-test"
        )
    return 0


def _check(flags: Namespace) -> int:
    settings = load_settings(flags)
    case_sets = _case_sets(flags.names or [settings.cases], settings)
    found = [
        (each, lint_cases(each) if isinstance(each, CaseSet) else lint_rows(each))
        for each in case_sets
    ]
    if flags.json:
        sets = [
            {
                "name": each.name,
                "digest": each.digest,
                "count": len(each.cases),
                "ids": [case.id for case in each.cases],
                "notes": each.notes,
                "reading": each.reading,
                "doubts": list(map(lint_data, doubts)),
            }
            for each, doubts in found
        ]
        show_json({"sets": sets})
    else:
        for each, doubts in found:
            title = f"{each.name} ({pluralize(len(each.cases), 'case')})"
            show("\n".join([lint_report(title, doubts), *each.reading, *each.notes]))
    return int(any(not doubt.is_minor for _, doubts in found for doubt in doubts))


def _case_sets(names: Iterable[str], settings: Settings) -> Iterator[Dataset[Any]]:
    """Load the named sets of cases. The official archive stands for all the sets in it."""
    for name in names:
        path = find_cases(name, settings.root)
        if path.suffix.lower() == ".zip":
            from mothman_eval.brainteaser.archive import archive_case_sets

            yield from archive_case_sets(read_bytes(path), display_path(path))
        else:
            yield configured_dataset(replace(_settings_for(path, settings), cases=str(path)))


def _settings_for(cases: Path, settings: Settings) -> Settings:
    """Return the settings of a prompt set that names these cases, or else the project's."""
    for paths in own_prompt_sets(settings.root).values():
        with suppress(MothmanError):
            task, own = with_own_settings(paths[0], settings)
            if (
                "cases" in task.settings
                and cases_path(replace(own, cases=str(task.settings["cases"]))) == cases
            ):
                return own
    return settings
