import pytest

from mothman_eval.datasets import load_cases
from mothman_eval.datasets.answers import LabelsAsFlag
from mothman_eval.errors import MothmanError


@pytest.fixture
def load(tmp_path):
    def write_and_load(text, form=None, name="quiz.csv"):
        (tmp_path / name).write_text(text, "utf-8")
        return load_cases(tmp_path / name, LabelsAsFlag(value=form))

    return write_and_load


def sheet(answers, choices="red,green,blue", header="answer"):
    rows = "".join(f"Why {n}?,{choices},{answer}\n" for n, answer in enumerate(answers))
    return f"question,Option 1,Option 2,Option 3,{header}\n{rows}"


def labels(case_set):
    return [case.label for case in case_set.cases]


@pytest.mark.parametrize(
    "answers",
    [
        ["0", "2"],
        ["0.0", "\uff12"],
        ["a", "(C)"],
        ["Red.", "BLUE"],
        ["Option 1", "option 3"],
        ["A. red", "C) blue"],
        ["A", "blue"],
    ],
)
def test_an_answer_is_an_index_a_letter_or_a_text(load, answers):
    case_set = load(sheet(answers))
    assert (labels(case_set), case_set.notes) == ([0, 2], ())


def test_numbers_that_fit_only_from_1_are_read_so_and_that_is_said(load):
    case_set = load(sheet(["1", "3"]))
    assert labels(case_set) == [0, 2]
    assert "counting from 1" in case_set.notes[0]


@pytest.mark.parametrize(
    ("text", "message", "forms"),
    [
        (sheet(["1", "2"]), "count from 0 or from 1", {"0": [1, 2], "1": [0, 1]}),
        (sheet(["0", "2"], "2,0,7"), "labels or choices' texts", {"0": [0, 2], "text": [1, 0]}),
        (sheet(["A", "B"], "B,A,O"), "labels or choices' texts", {"A": [0, 1], "text": [1, 0]}),
    ],
)
def test_an_unclear_column_is_refused_until_the_flag_settles_it(load, text, message, forms):
    with pytest.raises(MothmanError, match=message) as refusal:
        load(text)
    for form, expected in forms.items():
        assert f"--labels-as={form} " in str(refusal.value)
        assert labels(load(text, form)) == expected


def test_the_answers_text_beside_a_label_settles_where_labels_start(load):
    assert labels(load(sheet(["1,red", "2,green"], header="label,answer"))) == [0, 1]


def test_numbers_that_fit_neither_way_are_refused_at_the_row(load):
    with pytest.raises(MothmanError, match="line 4: answer 3 is out of range"):
        load(sheet(["0", "0", "3"]))


def test_our_own_format_counts_from_0_and_names_the_flag_where_it_may_not(load):
    text = "- {question: Why, choices: [x, y, z], label: 1}"
    assert "--labels-as=1" in load(text, name="quiz.yaml").notes[0]
    assert load(f"format: 1\ncases:\n{text}", name="quiz.yaml").notes == ()
    with pytest.raises(MothmanError, match=r"out of range.*pass --labels-as=1"):
        load(text.replace("1", "3"), name="quiz.yaml")


@pytest.mark.parametrize(
    "cell",
    [
        "['x, 1', 'y']",
        "['x, 1' 'y']",
        '[""x, 1"", ""y""]',
        "('x, 1',\n'y',)",
        "[np.str_('x, 1'), 'y', None, nan]",
    ],
)
def test_a_list_in_a_cell_may_be_pythons_numpys_or_jsons(load, cell):
    assert load(f'question,choices\nWhy?,"{cell}"').cases[0].choices == ("x, 1", "y")


def test_choice_columns_go_by_their_names_and_a_row_may_have_fewer(load):
    names = [f"choice_{n}" for n in reversed(range(12))]
    (case,) = load(f"question,{','.join(names)}\nWhy?,,{','.join(names[1:])}").cases
    assert (case.choices, case.tags) == (tuple(f"choice_{n}" for n in range(11)), {})


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("question,A,B,C\nWhy?,x,,z", "b is empty"),
        ("question,A,B,D\nWhy?,x,y,z", "have a gap"),
        ("question,A,B,Option 1,Option 2\nWhy?,x,y,x,y", "both a and option 1"),
        ("question,choices\nWhy?,x or y", "choices must be a list"),
        ("question,choices\nWhy?,\"['it's', 'y']\"", "choices must be a list"),
        ("question,A,B,anwser\nWhy?,x,y,A", "Is anwser a misspelling"),
        ("question,A,B,answer\nWhy?,up,up,up", "does not name exactly one choice"),
        ("question,A,B,answer\nWhy?,up,down,A) down", "does not name exactly one choice"),
        ("question,A,B,Answer,Correct Answer\nWhy?,x,y,A,B", "both answer and correct answer"),
        ("question,Option A,Option B,Opton C\nWhy?,x,y,z", "opton c looks like one more choice"),
    ],
)
def test_doubtful_choices_are_never_guessed(load, text, message):
    with pytest.raises(MothmanError, match=message):
        load(text)


def test_a_number_is_its_choice_although_pandas_made_a_float_of_either(load):
    assert labels(load("question,A,B,C,answer\n2+2?,3,5,4.0,4\n1+1?,2,1,,2.0")) == [2, 0]


@pytest.mark.parametrize(
    ("text", "note"),
    [
        ("question,A,B,,answer\nWhy?,x,y,z,A", "line 2: column 4 has no name"),
        ("context,question,A,B,answer\nTom has a red ball.,Why?,x,y,A", "the model does not see"),
        ("id,question,A,B,label,answer\nQ1,Why?,up,down,0,down", "not the labelled choice in Q1"),
        ("question,A,B,label\nWhy?,x,y,-1\nHow?,x,y,-1", "nothing can be scored"),
    ],
)
def test_what_is_left_out_is_said(load, text, note):
    (found,) = load(text).notes
    assert note in found


def test_made_ids_are_pinned_and_survive_sorting_and_new_rows(load):
    first = load("question,A,B\nWhy?,x,y\nHow?,x,y\nWhy?,x,y").cases
    second = load("question,A,B\nWho?,x,y\nHow?,x,y\nWhy?,x,y").cases
    assert [case.id for case in first] == ["q-471e3a3323cd", second[1].id, "q-471e3a3323cd-2"]
    assert second[2].id == first[0].id


def test_the_reference_forms_load(reference):
    exported = load_cases(reference / "forms/pandas-export.csv").cases
    assert len(exported) == 102
    assert sum(case.choices[case.label] == case.stated_answer for case in exported) == 101
    wide = load_cases(reference / "forms/wide-unlabelled.csv").cases
    official = load_cases(reference / "SP_test.json").cases
    assert [(c.question, c.choices, c.label) for c in wide] == [
        (c.question, c.choices, None) for c in official
    ]
