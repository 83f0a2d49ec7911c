"""How much a file may hold. Each is far above real use, and docs/formats.md states them."""

from mothman_eval.errors import MothmanError

LARGEST_FILE_MIB = 256
MOST_ROWS = 500_000
MOST_CELLS = 20_000_000
DEEPEST_NESTING = 32
MOST_ALIASED_CHARACTERS = 50_000_000
MOST_COMPRESSION = 100


def check_rows(count: int, file: str) -> None:
    if count > MOST_ROWS:
        raise MothmanError(f"{file} has more than the limit of {MOST_ROWS:,} rows. Split it.")


def too_deep(place: str) -> MothmanError:
    return MothmanError(f"{place}: nested more than {DEEPEST_NESTING} deep, which is the limit.")


def too_many_cells(file: str) -> MothmanError:
    return MothmanError(f"{file} has more than the limit of {MOST_CELLS:,} cells. Split it.")
