"""[tool.mothman] in pyproject.toml."""

import re
import tomllib
from pathlib import Path

from mothman_eval.errors import MothmanError, did_you_mean
from mothman_eval.options import OPTIONS
from mothman_eval.settings.values import texts_of
from mothman_eval.storage import shown

PYPROJECT = "pyproject.toml"

_OUR_NAME_MISSPELT = re.compile(
    r"(?:pytest[-_])?m[aou]?[th]{1,3}[-_]?m?[ae]?n{1,2}(?:[-_]?evals?)?", re.I
)


def project_root() -> Path:
    """Not pytest's rootdir: that moves with any path that follows one of our flags."""
    here = Path.cwd()
    return next((each for each in (here, *here.parents) if (each / PYPROJECT).is_file()), here)


def stored_settings(path: Path) -> dict[str, list[str]]:
    """Each spelt as its flags would be."""
    if not path.is_file():
        return {}
    try:
        document = tomllib.loads(path.read_text("utf-8-sig"))
        tools = document.get("tool", {})
        tables = [*(f"tool.{name}" for name in tools), *document]
        stored = {k.replace("_", "-"): texts_of(v) for k, v in tools.get("mothman", {}).items()}
    except (OSError, ValueError, TypeError, AttributeError) as error:
        raise MothmanError(f"Cannot read [tool.mothman] in {shown(path)}: {error}.") from error
    for table in tables:
        if table != "tool.mothman" and _OUR_NAME_MISSPELT.fullmatch(table.removeprefix("tool.")):
            raise MothmanError(
                f"Unknown table [{table}] in {shown(path)}. Did you mean [tool.mothman]?"
            )
    for name in stored:
        _check_name(name, shown(path))
    return stored


def _check_name(name: str, file: str) -> None:
    if name not in OPTIONS:
        hint = did_you_mean(name.removeprefix("mothman-"), OPTIONS)
        raise MothmanError(
            f"Unknown setting {name} in [tool.mothman] of {file}."
            + (hint or " Its keys are the --mothman- flags of pytest --help, without that prefix.")
        )
    if OPTIONS[name].is_flag_only:
        raise MothmanError(
            f"{name} cannot be set in [tool.mothman] of {file}. "
            f"Pass {OPTIONS[name].pytest_flag} when you want it."
        )
