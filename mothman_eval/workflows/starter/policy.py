"""Which gate suits a new project, and why."""

from mothman_eval.core.case import CaseSet

# With fewer, only a very large drop is beyond noise.
_GROUPS_FOR_SIGNIFICANT = 30


def suggested_gate(case_set: CaseSet | None) -> tuple[str, str]:
    """The gate for these cases, or for the few that `init` writes, and the reason for it."""
    if case_set and not case_set.is_labelled:
        return "exact", "the questions have no right answers, so only a changed answer can fail"
    groups = len({case.group for case in case_set or ()})
    if groups >= _GROUPS_FOR_SIGNIFICANT:
        return "significant", (
            "it fails on a drop beyond noise, while drop would also fail when an unchanged prompt "
            "is recorded again. For proof that a change is harmless, use no-worse with max-drop"
        )
    return "drop", (
        "it fails on any drop, since so few questions can hardly tell one from noise. From about "
        f"{_GROUPS_FOR_SIGNIFICANT} unrelated questions, significant suits a model that varies"
    )
