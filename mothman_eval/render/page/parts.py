"""What the macros of parts.html and audit.html need, on any page."""

from collections.abc import Sequence

from mothman_eval.analysis.audit import Audit
from mothman_eval.analysis.comparison import Comparison
from mothman_eval.core.metrics import METRICS
from mothman_eval.render import audit, findings, word_diff
from mothman_eval.render.page.axis import Axis
from mothman_eval.render.terminal import excerpt

_MOST_SHOWN = 100


def parts_values(comparisons: Sequence[Comparison], audited: Audit | None) -> dict[str, object]:
    return {
        "axis": Axis.around(diff for each in comparisons for diff in each.diffs.metrics.values()),
        "audited": audited,
        "audit": audit,
        "findings": findings,
        "word_diff": word_diff,
        "excerpt": excerpt,
        "METRICS": METRICS,
        "MOST_SHOWN": _MOST_SHOWN,
    }
