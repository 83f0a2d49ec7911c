"""`mothman data fetch | import | check`"""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from mothman_eval.analysis.case_doubts import case_doubts
from mothman_eval.cli.command import (
    add_command,
    add_group,
    add_json_flag,
    show,
    show_json,
)
from mothman_eval.files.lookup import OFFICIAL_CASSETTES, OFFICIAL_FOLDER
from mothman_eval.files.text import read_bytes
from mothman_eval.render.doubts import doubt_data, doubts_report
from mothman_eval.render.terminal import counted, table
from mothman_eval.settings import load_settings
from mothman_eval.storage import shown
from mothman_eval.workflows.inputs import case_sets_named


def define(parser: ArgumentParser) -> None:
    group = add_group(parser)
    parser = add_command(group, "fetch", "download, verify and import the archive", _fetch)
    parser.add_argument("--url", help="a mirror of the archive; the checksum still applies")
    add_json_flag(parser)

    parser = add_command(group, "import", "import a copy of the archive", _import)
    parser.add_argument("archive", type=Path, help="BTDATA.zip")
    add_json_flag(parser)

    summary = "list what is doubtful in sets of cases"
    parser = add_command(group, "check", summary, _check, ("cases", "labels-as"))
    parser.add_argument(
        "names", nargs="*", metavar="NAME|PATH", help="cases or BTDATA.zip (default: --cases)"
    )
    add_json_flag(parser)


def _fetch(flags: Namespace) -> int:
    from mothman_eval.files.archive import OFFICIAL_URL, download_archive

    url = flags.url or OFFICIAL_URL
    return _unpack(download_archive(url), url, flags)


def _import(flags: Namespace) -> int:
    return _unpack(read_bytes(flags.archive), shown(flags.archive), flags)


def _unpack(data: bytes, source: str, flags: Namespace) -> int:
    from mothman_eval.files.archive import import_archive  # its cipher is slow to import

    counts = import_archive(data, source, load_settings(flags).root / OFFICIAL_FOLDER)
    if flags.json:
        show_json({path.stem: count for path, count in counts.items()})
    else:
        rows = [[path.stem, str(count), shown(path)] for path, count in counts.items()]
        show(table(["Name", "Cases", "File"], rows, align="left"))
        show(
            "\nBrainTeaser has no licence, so git ignores these files, and their cassettes in"
            f"\n{OFFICIAL_CASSETTES}. Saved runs and reports quote the questions too. Next:"
            "\n  pytest --prompt-set=new-mix --mothman-cases=sp-test"
        )
    return 0


def _check(flags: Namespace) -> int:
    settings = load_settings(flags)
    case_sets = case_sets_named(flags.names or [settings.cases], settings)
    found = [(each, case_doubts(each)) for each in case_sets]
    if flags.json:
        sets = [
            {
                "name": each.name,
                "digest": each.digest,
                "count": len(each.cases),
                "ids": [case.id for case in each.cases],
                "notes": each.notes,
                "doubts": list(map(doubt_data, doubts)),
            }
            for each, doubts in found
        ]
        show_json({"sets": sets})
    else:
        for each, doubts in found:
            title = f"{each.name} ({counted(len(each.cases), 'case')})"
            show("\n".join([doubts_report(title, doubts), *each.notes]))
    return int(any(not doubt.is_minor for _, doubts in found for doubt in doubts))
