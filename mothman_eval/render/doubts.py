"""The findings of `data check` and `prompts check`."""

from collections import defaultdict
from collections.abc import Sequence

from mothman_eval.analysis.doubts import Doubt
from mothman_eval.errors import listed
from mothman_eval.render.terminal import counted, excerpt

_MOST_OF_A_KIND = 20
_LONGEST_DETAIL = 200


def doubts_report(title: str, doubts: Sequence[Doubt]) -> str:
    count = sum(not doubt.is_minor for doubt in doubts)
    lines = [f"{title}: {counted(count, 'doubt') if count else 'nothing doubtful'}."]
    by_kind = defaultdict(list)
    for doubt in doubts:
        by_kind[doubt.kind + (", for information" if doubt.is_minor else "")].append(doubt)
    for kind, alike in by_kind.items():
        lines.append(f"  {kind}:")
        for doubt in alike[:_MOST_OF_A_KIND]:
            parts = listed(doubt.ids), excerpt(doubt.detail, _LONGEST_DETAIL)
            lines.append(f"    {': '.join(filter(None, parts))}")
        if len(alike) > _MOST_OF_A_KIND:
            lines.append(f"    and {len(alike) - _MOST_OF_A_KIND} more, which --json lists")
    return "\n".join(lines)


def doubt_data(doubt: Doubt) -> dict[str, object]:
    return {"kind": doubt.kind, "ids": doubt.ids, "detail": doubt.detail, "minor": doubt.is_minor}
