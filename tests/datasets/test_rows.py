import pytest

from mothman_eval.datasets.rows import RowFormat, load_rows
from mothman_eval.errors import MothmanError
from mothman_eval.scorers import reader_of


@pytest.fixture
def load(tmp_path):
    def load(text, name="t.csv", scorer="label", **roles):
        (tmp_path / name).write_text(text, "utf-8")
        return load_rows(tmp_path / name, RowFormat(scorer, reader_of(scorer).read_expected, roles))

    return load


def test_cells_reach_a_template_as_they_are_and_the_answer_does_not(load):
    (row,) = load('Ticket Text,Label\n"  two\n  lines ",No\n')
    assert (row.variables["ticket_text"], row.expected) == ("  two\n  lines ", "No")
    assert "label" not in map(str.lower, row.variables)


def test_ids_follow_the_question_and_not_its_place_label_or_context(load):
    before = load("text,context,label\na,one,x\nb,two,y\n")
    after = load("context,text,label\nnew,b,x\nother,c,x\nnew,a,x\n")
    assert [row.id for row in before] == [after.cases[2].id, after.cases[0].id]


def test_a_cell_that_reads_like_a_header_is_data(load):
    assert len(load("text,shop\na,Aldi\nb,Target\nc,Lidl\n").cases) == 3


def test_a_label_that_looks_misspelt_is_named(load):
    rows = [f"{n},t{n},{label}" for n, label in enumerate([*["billing"] * 4, "biling", "other"])]
    (note,) = load("\n".join(["id,text,label", *rows])).notes
    assert note.endswith("only 4 expects biling, a class of its own. Is it billing?")


def test_a_repeated_question_gets_an_id_of_its_own(load):
    assert len(load("text,label\na,x\na,x\n").by_id) == 2


def test_dots_reach_into_nested_rows_and_hide_only_the_answer(load):
    text = '{"in": {"q": "a"}, "out": {"gold": ["x", "y"], "n": 2}, "story": "S"}\n'
    (row,) = load(text, "t.jsonl", question="in.q", expected="out.gold", group="story")
    assert (row.text, row.expected, row.aliases, row.group) == ("a", "x", ("y",), "s")
    assert row.variables["out"] == {"n": 2}


def test_labels_are_one_class_in_any_letter_case(load):
    assert load("text,label\na,Refund\nb,refund\nc,3.0\n").cases[0].labels == ("3", "Refund")


def test_labels_and_groups_that_are_only_typed_differently_are_one(load):
    rows = load("text,label,group\na,caf\u00e9,Caf\u00e9\nb,cafe\u0301.,cafe\u0301\n")
    assert {(row.expected, row.group) for row in rows} == {("caf\u00e9", "caf\u00e9")}


@pytest.mark.parametrize(
    ("text", "options", "message"),
    [
        ("text,intent\na,x\n", {"expected": "intnt"}, "no column intnt.*Did you mean intent"),
        ("text,label,answer\na,x,y\n", {}, "both label and answer"),
        ("text,label\na,x\nb,\n", {}, "(line|row) 3.*label is empty"),
        ("id,text,label\n1,a,x\n1,b,x\n", {}, "duplicate id 1"),
        *(
            (f"text,answer\na,{cell}\n", {"scorer": "number"}, "answer does not hold one number")
            for cell in ("many", "(4)", "4-", "< 5", "#DIV/0!")
        ),
        ("text,answer\na,{x\n", {"scorer": "json"}, "answer is not valid JSON"),
    ],
)
def test_a_faulty_table_is_named(load, text, options, message):
    with pytest.raises(MothmanError, match=message):
        load(text, **options)
