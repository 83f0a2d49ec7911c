"""Load, save and apply labels that a person entered. Their file quotes no question or reply.

It is YAML with `format` and `labels`, each with `id`, `reply_hash` and `label`: from 0, or null for
no answer. The hash covers the reply's words, the choices as the model saw them, and `first_label`,
so a label lapses when one of those changes. Where there are no choices, `label` is the answer as
typed, the hash covers the reply and the scorer, and the file has format 2.
"""

from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

from mothman_eval.core import Item, Reply, Run, Score, clean, digest
from mothman_eval.datasets.case import Case
from mothman_eval.errors import ReplyError
from mothman_eval.files import read_text
from mothman_eval.files.tables import Layout, record_table
from mothman_eval.files.yaml_format import dump_yaml, parse_yaml
from mothman_eval.scorers import gives_verdicts, reader_of
from mothman_eval.storage import display_path, write_atomically

# A case's id and its reply's hash.
ReplyKey = tuple[str, str]
# For each reply, the choice's place as shown, or the answer as typed where there are no choices.
# None means that the person found no verdict either.
ManualLabels = Mapping[ReplyKey, int | str | None]
LABELS_FORMAT = 2
_LAYOUT = Layout("label", "labels", "label", {"label": ()}, newest_format=LABELS_FORMAT)


def reply_key(case: Item, text: str) -> ReplyKey:
    """Return a reply's key, which covers its choices but not spacing. Stored labels rely on it."""
    # The letter keeps a spreadsheet from taking the hash for a number.
    if isinstance(case, Case):
        return case.id, f"r{digest([clean(text), case.as_shown.choices, case.first_label])[:16]}"
    scorer = getattr(case, "scorer", "")
    # A person's yes or no, unlike an answer that they read, depends on what was expected.
    judged = [case.answer_key] if gives_verdicts(scorer) else []
    return case.id, f"t{digest([clean(text), scorer, *judged])[:16]}"


def with_manual_label(case: Item, reply: Reply, score: Score, labels: ManualLabels) -> Score:
    """Replace a score by a person's label for this reply, if there is one."""
    if not labels or (key := reply_key(case, reply.text)) not in labels:
        return score
    if (label := labels[key]) is None:
        return Score(reason=score.reason or "no verdict", entered=True)
    if not isinstance(case, Case):
        return typed_score(case, str(label))
    if isinstance(label, str) or not case.allows(label):
        raise ReplyError(
            f"The entered label {label} for {case.id} is out of range. "
            "Correct it in the file of entered labels, where labels count from 0."
        )
    return Score.of(case, case.choice_at(label), entered=True)


def typed_score(row: Any, typed: str) -> Score:
    """Score the answer that a person typed. One that the scorer cannot read stays unresolved."""
    score = reader_of(row.scorer).score(row, typed, False)
    return replace(score, span=None, entered=True)


def with_manual_labels(run: Run[Any], labels: ManualLabels) -> Run[Any]:
    if not labels:
        return run
    results = (
        replace(r, score=with_manual_label(r.case, r.reply, r.score, labels)) if r.reply else r
        for r in run.results
    )
    return replace(run, results=tuple(results))


def load_manual_labels(path: Path) -> ManualLabels:
    if not path.exists():
        return {}
    file = display_path(path)
    entered: dict[ReplyKey, int | str | None] = {}
    for row in record_table(parse_yaml(read_text(path), file), file, _LAYOUT).rows:
        row.allow_only(("id", "reply_hash", "label"))
        if "label" not in row.record:
            raise row.error(row.lacks("label"))
        key = row.required("id"), row.required("reply_hash")
        label = row.text("label") or None if _is_typed(key) else row.whole_number("label")
        if entered.setdefault(key, label) != label:
            raise row.error(f"this reply to {key[0]} has another label above. Keep one.")
    return entered


def add_manual_labels(path: Path, new: ManualLabels) -> None:
    """Add labels to the file. It is read again first, so two reviewers keep each other's labels."""
    entered = {**load_manual_labels(path), **new}
    labels = [
        {"id": case_id, "reply_hash": reply_hash, "label": entered[case_id, reply_hash]}
        for case_id, reply_hash in sorted(entered)
    ]
    oldest_format = LABELS_FORMAT if any(map(_is_typed, entered)) else 1
    write_atomically(path, dump_yaml({"format": oldest_format, "labels": labels}))


def _is_typed(key: ReplyKey) -> bool:
    return key[1].startswith("t")
