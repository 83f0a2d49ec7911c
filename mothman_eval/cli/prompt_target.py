"""Where a command writes a new prompt set."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from mothman_eval.errors import MothmanError
from mothman_eval.files.lookup import PROMPT_SETS_FOLDER
from mothman_eval.settings import load_settings
from mothman_eval.storage import safe_name, shown


def add_target_flags(parser: ArgumentParser, default: str) -> None:
    target = parser.add_mutually_exclusive_group()
    target.add_argument("--name", help=f"write prompt_sets/NAME.yaml (default: {default})")
    target.add_argument("--out", type=Path, metavar="PATH", help="write to this file")
    parser.add_argument("--force", action="store_true", help="replace an existing prompt set")


def chosen_target(flags: Namespace, default: str) -> Path:
    name = safe_name(flags.name or default)
    path: Path = flags.out or load_settings(flags).root / PROMPT_SETS_FOLDER / f"{name}.yaml"
    if path.exists() and not flags.force:
        raise MothmanError(f"{shown(path)} exists. Choose another --name, or pass --force.")
    return path
