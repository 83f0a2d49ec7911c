"""Find cases, prompt sets and runs by path, or by name in the project and then the sample."""

from collections import defaultdict
from collections.abc import Collection, Iterable
from pathlib import Path

from mothman_eval.errors import MothmanError, did_you_mean, listed
from mothman_eval.files.tables import TABLE_SUFFIXES
from mothman_eval.storage import display_path

CASES_FOLDER = Path("cases")
OFFICIAL_FOLDER = CASES_FOLDER / "official"
OFFICIAL_CASSETTES = OFFICIAL_FOLDER / "cassettes"
OFFICIAL_SETS = ("sp-train", "sp-test", "wp-train", "wp-test")
PROMPT_SETS_FOLDER = Path("prompt_sets")
WORKFLOW = Path(".github", "workflows", "mothman.yml")
_PROMPT_SET_SUFFIXES = (".yaml", ".yml", ".json")
_PACKAGE = Path(__file__).resolve().parents[1]
# A wheel carries a copy of the sample project. In a checkout, the checkout is that project.
_BUNDLED = _PACKAGE / "sample" if (_PACKAGE / "sample").is_dir() else _PACKAGE.parent
# These are found by name, and are no part of `all`.
JUDGED_SETS = _BUNDLED / PROMPT_SETS_FOLDER / "judged"


def find_cases(name: str, root: Path) -> Path:
    known = known_cases(root)
    if name in OFFICIAL_SETS and name not in known:
        raise MothmanError(
            f"The official set {name} is not in this project yet. Get it with: mothman data fetch"
        )
    return _find(name, known, "cases")


def cases_name(name_or_path: str) -> str:
    """Return the name that runs and baselines give these cases. Their file need not exist."""
    return _name_of(Path(name_or_path), TABLE_SUFFIXES)


def prompt_set_name(name_or_path: str) -> str:
    return _name_of(Path(name_or_path), _PROMPT_SET_SUFFIXES)


def known_cases(root: Path) -> dict[str, list[Path]]:
    folders = root / CASES_FOLDER, root / OFFICIAL_FOLDER, _BUNDLED / CASES_FOLDER
    return _files_by_name(folders, TABLE_SUFFIXES)


def own_cases(root: Path) -> dict[str, list[Path]]:
    return _files_by_name([root / CASES_FOLDER], TABLE_SUFFIXES)


def is_official(cases: str, root: Path) -> bool:
    """Whether this name or path is of a BrainTeaser set, whose text must stay out of git."""
    paths = known_cases(root).get(cases, [Path(cases).expanduser()])
    return any(path.resolve().is_relative_to((root / OFFICIAL_FOLDER).resolve()) for path in paths)


def bundled_sample(cases: str, root: Path) -> Path | None:
    """Return the sample project's folder, if another project is using its cases."""
    folders = [path.parent for path in known_cases(root).get(cases, ())]
    return _BUNDLED if _BUNDLED / CASES_FOLDER in folders and root != _BUNDLED else None


def split_model(name: str, root: Path) -> tuple[str, str | None]:
    """Split NAME@MODEL. A file's name may have an @ too, and so may a model's."""
    if "@" not in name:
        return name, None
    known = {"all", *known_prompt_sets(root)}
    for end in (len(name), *(place for place, mark in enumerate(name) if mark == "@")):
        if name[:end] in known or Path(name[:end]).expanduser().is_file():
            if name[end:] == "@":
                raise MothmanError(f"{name} names no model. Write NAME@MODEL.")
            return name[:end], name[end + 1 :].strip() or None
    first, _, model = name.partition("@")
    is_a_file = Path(name).suffix.lower() in _PROMPT_SET_SUFFIXES
    return (first, model) if first and not is_a_file else (name, None)


def find_prompt_set(name: str, root: Path) -> Path:
    return _find(name, known_prompt_sets(root), "prompt set")


def find_saved_run(name: str, root: Path) -> Path | None:
    """Return a saved run's path, or None for a prompt set: its name, `all`, or a YAML file."""
    name, model = split_model(name, root)
    path = Path(name).expanduser()
    if (
        model
        or name == "all"
        or name in known_prompt_sets(root)
        or path.suffix.lower() in (".yaml", ".yml")
    ):
        return None
    return path.absolute() if path.exists() or path.suffix.lower().startswith(".js") else None


def known_prompt_sets(root: Path) -> dict[str, list[Path]]:
    return _files_by_name([root / PROMPT_SETS_FOLDER, _BUNDLED / PROMPT_SETS_FOLDER, JUDGED_SETS])


def own_prompt_sets(root: Path) -> dict[str, list[Path]]:
    return _files_by_name([root / PROMPT_SETS_FOLDER])


def find_prompt_sets(names: Iterable[str], root: Path) -> list[Path]:
    """Find each prompt set. `all` is the project's own, or the bundled ones if it has none."""
    paths: list[Path] = []
    for name in names:
        if name == "all":
            known = own_prompt_sets(root) or own_prompt_sets(_BUNDLED)
            paths += (path for each in known.values() for path in each)
        else:
            paths.append(find_prompt_set(name, root))
    by_name: dict[str, Path] = {}
    for path in paths:
        if not by_name.setdefault(path.stem, path).samefile(path):
            raise MothmanError(
                f"Two prompt sets are named {path.stem}: {by_name[path.stem]} and {path}. "
                "They would share a baseline, so rename one."
            )
    return list(by_name.values())


def _name_of(path: Path, suffixes: Collection[str]) -> str:
    return path.stem if path.suffix.lower() in suffixes else path.name


def _files_by_name(
    folders: Iterable[Path], suffixes: Collection[str] = _PROMPT_SET_SUFFIXES
) -> dict[str, list[Path]]:
    """Map each name to its files, taken from the first folder that has any."""
    known: dict[str, list[Path]] = {}
    for folder in folders:
        found = defaultdict(list)
        # Excel keeps a lock file, ~$NAME, beside an open workbook.
        for path in sorted(folder.glob("[!.~]*")):
            if path.suffix.lower() in suffixes:
                found[path.stem].append(path)
        known = found | known
    return dict(known)


def _find(name: str, known: dict[str, list[Path]], what: str) -> Path:
    if len(paths := known.get(name, [])) > 1:
        files = " or ".join(map(display_path, paths))
        raise MothmanError(f"The name {name} could mean {files}. Give the path of the {what}.")
    if paths:
        return paths[0]
    path = Path(name).expanduser()
    if path.is_file():
        return path.absolute()
    problem = "there is no such file" if path.suffix or path.name != name else "unknown name"
    raise MothmanError(
        f"Cannot find the {what} {name}: {problem}."
        + (did_you_mean(path.stem, known) or f" The names are {listed(sorted(known))}.")
    )
