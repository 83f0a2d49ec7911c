import pytest

from mothman_eval.gate.edits import Edits, Fingerprint, edits_between


def rows(**by_id):
    """Each is three letters: its text, its choices and its label."""
    return {case_id: Fingerprint(*parts) for case_id, parts in by_id.items()}


BEFORE = rows(a="px0", b="qy0", c="rz0")


@pytest.mark.parametrize(
    ("after", "expected"),
    [
        (
            rows(a="px1", b="Qy0", c="rZ0"),
            Edits({}, {"a": ["label"], "b": ["text"], "c": ["details"]}, [], []),
        ),
        (rows(b="px0", c="qy0", d="rz0"), Edits({"b": "a", "c": "b", "d": "c"}, {}, [], [])),
        (
            rows(a="sw0", b="px0", c="qy0", d="rz1"),
            Edits({"b": "a", "c": "b"}, {"d": ["label"]}, ["a"], []),
        ),
        (rows(a="px0", b="rz0"), Edits({"a": "a", "b": "c"}, {}, [], ["b"])),
        (rows(a="px0", b="qy0", new="Rz0"), Edits({"a": "a", "b": "b"}, {"new": ["text"]}, [], [])),
    ],
    ids=["edited", "renumbered", "row put in front", "row taken out", "reworded without an id"],
)
def test_each_change_is_found_on_its_own_row(after, expected):
    assert edits_between(BEFORE, after) == expected


def test_choices_that_many_questions_share_pair_no_two_of_them():
    edits = edits_between(rows(a="px0", b="qx0"), rows(a="px0", c="rx0"))
    assert (edits.edited, edits.added, edits.removed) == ({}, ["c"], ["b"])


def test_questions_with_one_text_keep_their_order():
    assert edits_between(rows(a="px0", b="px0"), rows(c="px0", d="px0")).unchanged == {
        "c": "a",
        "d": "b",
    }
