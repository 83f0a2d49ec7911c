"""The four cells of people beside a model."""

from collections.abc import Iterator, Sequence
from typing import Any

from mothman_eval.analysis.overlap import CELLS, Answers, Overlap
from mothman_eval.errors import listed
from mothman_eval.render.terminal import MOST_IDS, one_line, table

HEADERS = ("People beside", *CELLS.values())
MEANING = (
    "Where only people are right, a better prompt can help. Where neither is, the question may be "
    "at fault."
)


def rows(overlaps: Sequence[Overlap]) -> list[list[str]]:
    return [
        [title(each, overlaps), *(str(len(cell)) for cell in each.cells.values())]
        for each in overlaps
    ]


def title(overlap: Overlap, among: Sequence[Overlap]) -> str:
    has_one_panel = all(each.people is overlap.people for each in among)
    return overlap.model.name + ("" if has_one_panel else f" ({overlap.people.name})")


def ids(cell: Sequence[Answers]) -> list[str]:
    return [each.people.case.id for each in cell]


def only_people_lines(overlaps: Sequence[Overlap]) -> Iterator[str]:
    for each in overlaps:
        if cell := each.cells["only_people"]:
            yield f"Only people, not {title(each, overlaps)}: {listed(ids(cell), MOST_IDS)}"


def overlaps_text(overlaps: Sequence[Overlap]) -> str:
    lines = map(one_line, (MEANING, *only_people_lines(overlaps)))
    return table(HEADERS, rows(overlaps)) + "\n\n" + "\n".join(lines)


def overlap_data(overlap: Overlap) -> dict[str, Any]:
    cells = {name: ids(cell) for name, cell in overlap.cells.items()}
    return {"people": overlap.people.name, "model": overlap.model.name, **cells}
