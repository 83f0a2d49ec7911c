"""The committed file of labels that people entered. It quotes no question and no reply."""

from pathlib import Path

from mothman_eval.core.entered import Entered
from mothman_eval.files.table.layout import Layout
from mothman_eval.files.table.records import record_table
from mothman_eval.files.text import read_text
from mothman_eval.files.yaml_values import dump_yaml, parse_yaml
from mothman_eval.storage import shown, write_atomically

ENTERED_FORMAT = 1

_LAYOUT = Layout("label", "labels", "label", {"label": ()}, newest_format=ENTERED_FORMAT)


def load_entered(path: Path) -> Entered:
    if not path.exists():
        return {}
    entered: dict[tuple[str, str], int | None] = {}
    for row in record_table(parse_yaml(read_text(path), shown(path)), shown(path), _LAYOUT).rows:
        row.allow_only(("id", "reply_hash", "label"))
        if "label" not in row.record:
            raise row.error(row.lacks("label"))
        key, label = (row.required("id"), row.required("reply_hash")), row.whole_number("label")
        if entered.setdefault(key, label) != label:
            raise row.error(f"this reply to {key[0]} has another label above. Keep one.")
    return entered


def add_entered(path: Path, new: Entered) -> None:
    """Reads the file again first, so that two people at work keep each other's labels."""
    entered = {**load_entered(path), **new}
    labels = [
        {"id": case_id, "reply_hash": reply_hash, "label": entered[case_id, reply_hash]}
        for case_id, reply_hash in sorted(entered)
    ]
    write_atomically(path, dump_yaml({"format": ENTERED_FORMAT, "labels": labels}))
