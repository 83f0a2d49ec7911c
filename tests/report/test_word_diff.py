from hypothesis import given
from hypothesis import strategies as st

from mothman_eval.core import SetupChange
from mothman_eval.report.word_diff import hunks, marked_edits
from support.seeded import seeded

texts = st.text("ab \n", max_size=40)


@seeded
@given(texts, texts)
def test_with_enough_context_the_pieces_spell_both_texts(before, after):
    pieces = [piece for hunk in hunks(SetupChange("system", before, after), 99) for piece in hunk]
    old = " ".join(f"{piece.kept} {piece.removed}" for piece in pieces).split()
    new = " ".join(f"{piece.kept} {piece.added}" for piece in pieces).split()
    is_same = before.split() == after.split()
    assert [old, new] == ([[], []] if is_same else [before.split(), after.split()])


def test_one_word_changed_in_each_of_many_like_examples_is_one_edit_each():
    before = "".join(f"Question: a b c d e f g h {n}\nResponse: So it is 1\n\n" for n in range(900))
    found = marked_edits(SetupChange("preamble", before, before.replace("So", "Thus")), None)
    assert (len(found), found[5]) == (900, "g h 5 Response: [-So-]{+Thus+} it is 1 Question:")
