import json

import pytest

import mothman_eval
from mothman_eval.datasets import load_cases
from mothman_eval.datasets.marks import split_choices, without_own_marks
from mothman_eval.errors import MothmanError
from mothman_eval.files import read_verbatim
from mothman_eval.tasks import load_prompt_set, save_prompt_set
from mothman_eval.tasks.paper import Example, PromptSet

ROW = {"question": "Wet?", "choices": ["Sand", "Rain"], "label": 1}
PASSAGE = "The sky has been dark since noon, and the gutters are full."


@pytest.fixture
def load(tmp_path):
    def write_and_load(content, whole=True, **roles):
        is_rows = isinstance(content, list)
        path = tmp_path / ("quiz.jsonl" if is_rows else "quiz.csv")
        content = "\n".join(map(json.dumps, content)) if is_rows else content
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return load_cases(path, roles=roles, whole=whole)

    return write_and_load


def right_ones(cases):
    return [case.choices[case.label] for case in cases]


def test_lines_are_kept_but_not_the_spaces_at_their_ends(load):
    row = ROW | {"question": "\nif x:  \r\n\ty  = 1\n", "choices": [" a\n b ", " c "]}
    (case,) = load([row])
    assert (case.question, case.choices) == ("if x:\n\ty  = 1", (" a\n b", "c"))


@pytest.mark.parametrize(
    "choices",
    [
        ["A. niger", "B. subtilis", "C. difficile"],
        ["1. Mai", "2. Juni"],
        ["(1) x", "(2) x"],
    ],
)
def test_choices_that_only_look_marked_are_kept(load, choices):
    rows = [ROW, ROW | {"question": "Dry?"}, ROW | {"choices": choices}]
    assert list(load(rows).cases[-1].choices) == choices


@pytest.mark.parametrize("choices", [["B. Smith", "A. Jones"], ["1) x", "2) y", "3) Both 1 and 2"]])
def test_marks_stay_where_they_are_initials_or_are_referred_to(choices):
    assert not without_own_marks(choices)


@pytest.mark.parametrize("whole", [None, True])
@pytest.mark.parametrize(
    ("texts", "names", "answers", "labels"),
    [
        (["10", "20", "30"], ["1", "2", "3"], ["2", "30"], [1, 2]),
        (["the", "an", "a"], ["A", "B", "C"], ["a", "the", "an"], [2, 0, 1]),
    ],
)
def test_an_answer_that_is_a_choices_text_is_no_name(whole, texts, names, answers, labels):
    choices = {"text": texts, "label": names}
    rows = [{"question": "Which?", "choices": choices, "answer": each} for each in answers]
    cases = mothman_eval.load_cases(rows, labels_as="text", whole_questions=whole)
    assert [case.label for case in cases] == labels


def test_zeros_and_ones_are_not_always_scores(load):
    named = {"question": "Wet?", "choices": ["Sand", "Rain"], "labels": ["1", "0"]}
    assert right_ones(load([named | {"answer": "Rain"}])) == ["Rain"]
    (case,) = load([{"question": "Bit?", "options": {"A": "0", "B": "1"}}])
    assert (case.choices, case.label) == (("0", "1"), None)


def test_a_lone_case_is_not_taken_for_a_wrapper(load):
    inner = {"prompt": "Dry?", "choices": ["Ash", "Sea"], "label": 0}
    (case,) = load([inner | {"prompt": "Hot?", "examples": [inner]}], whole=None)
    assert case.question == "Hot?"


def test_a_sheet_with_no_header_may_end_its_rows_with_a_separator(load):
    sheet = "Which is wet?,Sand,Rain,B,\nWhich is dry?,Sand,Rain,A,\n"
    assert right_ones(load(sheet)) == ["Rain", "Sand"]


def test_a_role_may_be_given_no_column(load):
    assert right_ones(load([ROW], whole=None, group="none")) == ["Rain"]


def test_loaded_cases_keep_a_short_context(load):
    cases = load([ROW | {"place": "Outside"}], context="place")
    assert [case.question for case in mothman_eval.load_cases(list(cases))] == ["Outside\n\nWet?"]


@pytest.mark.parametrize(
    ("sheet", "column"),
    [
        ("Ticket text,spam\nBuy it now,spam\nHello there,ham\n", {"expected": "spam"}),
        ("0,1\nGood film,pos\nBad film,neg\n", {"question": "0", "expected": "1"}),
    ],
)
def test_an_unusual_header_is_no_row(tmp_path, sheet, column):
    (path := tmp_path / "rows.csv").write_text(sheet)
    assert len(mothman_eval.load_cases(path, scorer="label", column=column).cases) == 2


@pytest.mark.filterwarnings("ignore:.*Windows-1252")
def test_a_western_table_or_text_file_keeps_its_requests(tmp_path):
    text = "Citt\u00e0 \u00e8 pi\u00f9 bella"
    (path := tmp_path / "rows.csv").write_text(f"text,label\n{text},a\n", "cp1252")
    assert mothman_eval.load_cases(path, scorer="label").cases[0].inputs == {"text": text}
    assert text in read_verbatim(path)


def test_a_file_in_two_encodings_is_refused(load):
    line = "O\u00f9 est le caf\u00e9 ?,ici,l\u00e0,A\n"
    with pytest.raises(MothmanError, match="line 2: this is not text in one known encoding"):
        load(b"question,A,B,answer\n" + line.encode() + line.encode("cp1252"))


def test_brainteasers_questions_keep_the_papers_clean_up_and_get_no_note(load):
    rows = [ROW | {"id": "SP-1_CR", "question": "Wet\n  or not?"}]
    assert load(rows).cases[0].question == "Wet or not?"
    assert not [note for note in load(rows, whole=None).notes if "line breaks" in note]


@pytest.mark.parametrize(
    ("more", "roles", "shown"),
    [
        ({"flores_passage": "It pours."}, {}, "It pours.\n\nWet?"),
        ({"context": ["It pours.", "All day."]}, {}, "It pours.\nAll day.\n\nWet?"),
        ({"text": "It pours.", "premise": "It is May."}, {}, "It pours.\n\nIt is May.\n\nWet?"),
        ({"a": "One.", "b": "Two."}, {"context": "b, a"}, "Two.\n\nOne.\n\nWet?"),
        ({"passage": None}, {}, "Wet?"),
        ({"passage": "It pours."}, {"context": "none"}, "Wet?"),
        ({"passage_id": "p 1", "context_condition": "not clear", "story": "s12"}, {}, "Wet?"),
        ({"text": "Wet? The answer is Rain."}, {}, "Wet?"),
    ],
)
def test_context_stands_before_the_question(load, more, roles, shown):
    assert load([ROW | more], **roles).cases[0].question == shown


@pytest.mark.parametrize("whole", [True, None])
def test_unused_columns_are_named_and_one_like_a_passage_gets_a_note(load, whole):
    rows = [ROW | {"label": 0, "reading": PASSAGE, "explanation": PASSAGE, "topic": "sky"}]
    cases = load(rows, whole)
    assert "Not used in the question: reading, explanation, topic." in cases.reading
    (note,) = cases.notes
    assert "column context=reading" in note
    assert not load(rows, whole, context="none").notes


@pytest.mark.parametrize(
    ("content", "roles"),
    [
        ("q,x,y,key\nWet?,Sand,Rain,y\n", {"question": "q", "choices": "x,y", "expected": "key"}),
        ("question,yes,no\nWet?,Rain,Sand\n", {"choices": "no,yes", "expected": "yes"}),
        ("7,Wet?,Sand,Rain,2\n", {"question": "2", "choices": "3,4", "expected": "5"}),
        ("Is it wet?\tSand\tRain\tB\nOr this, or that?\ttext\tRain\tB\n", {}),
        ("Question,Option A,B,C,Answer\nWet?,Rain,Sand,Ash,A\n", {}),
        ("Question,A,B,Option C,Option D,Answer\nWet?,Ash,Sand,Dust,Rain,D\n", {}),
        ('question,options,answer\nWet?,"Sand\nRain",B\n', {}),
        ("question,choices,answer\nWet?,\"{'text': array(['Sand', 'Rain'], dtype=object), "
         "'label': array(['1', '2'], dtype=object)}\",2\n", {}),
        ("Question,Best Answer,Incorrect Answers\nWet?,Rain,Sand; Ash\n", {}),
        ([{"question": "Wet?", "correct_answer": "Rain", "incorrect_answers": ["Ash"]}], {}),
        ([{"Problem": "Wet?", "options": "a ) Sand , b ) Rain", "correct": "b"}], {}),
        ([{"goal": "Wet?", "sol1": "Sand", "sol2": "Rain", "label": 1}], {}),
        ([{"question": "Wet?", "answerA": "Sand", "answerB": "Rain", "label": "2"}], {}),
        ([{"question": "Wet?", "answers": ["Sand", "Rain"], "label": [1]}], {}),
        ([{"question": "Wet?", "options": ["(B) Rain", "(A) Sand"], "answer": "(b)"}], {}),
        ([{"question": "Wet?", "options": ["1. Sand", "2. Rain"], "label": 1}], {}),
        ([{"question": "Wet?", "options": [{"text": "Rain", "correct": True},
                                           {"text": "Sand", "correct": False}]}], {}),
        ([{"question": "Wet? 1) Sand 2) Rain", "answer": 2}], {"choices": "question"}),
        ([ROW | {"labels": ["1", "2"]}, ROW | {"labels": ["1", "2"], "label": 0,
                                               "choices": ["Rain", "Sand"]}], {}),
        ([ROW | {"id": "same"}] * 2, {"id": "none"}),
    ],
)  # fmt: skip
def test_other_shapes_and_names_give_the_right_choice(load, content, roles):
    assert set(right_ones(load(content, **roles))) == {"Rain"}


def test_the_order_of_right_and_wrong_answers_is_even_and_ignores_their_columns(load):
    rows = [f"{n}?,Rain,Sand,Ash,None of the above" for n in range(300)]
    cases = load("\n".join(["question,answer,wrong 1,wrong 2,wrong 3", *rows]))
    assert all(80 < [case.label for case in cases].count(place) < 120 for place in range(3))
    assert load(
        "question,wrong1,wrong2,wrong3,correct\n9?,None of the above,Ash,Sand,Rain"
    ).cases == (cases.cases[9],)


@pytest.mark.parametrize(
    "row",
    [
        {"input": "Wet?", "target_scores": {"Sand": 0, "Rain": 1}, "target": "Rain"},
        {"question": "Wet?", "correct_answer": "Rain", "distractor1": "Sand"},
        {"question": "Wet?", "choices": ["Sand", "Rain"], "labels": [0, 1]},
    ],
)
def test_a_template_cannot_see_which_choice_is_right(load, row):
    variables = load([row | {"passage": "It pours."}]).cases[0].variables
    assert (variables.pop("question"), variables.pop("context")) == ("Wet?", "It pours.")
    assert (sorted(variables.pop("choices")), variables.pop("labels")) == (
        ["Rain", "Sand"],
        ["0", "1"],
    )
    assert variables.keys() <= {"id", "passage", "input"}


@pytest.mark.parametrize(
    "choices",
    [
        ["1.5", "2.5"],
        ["1:30", "2:30"],
        ["A.D. 50", "B.C. 50"],
        ["(a) only", "(b) only"],
        ["(a) and (b)", "(b) and (c)"],
        ["(a) 3 kg, (b) 4 m", "(a) 5 kg, (b) 6 m"],
        ["B. cereus", "C. elegans"],
        ["A cat", "B major"],
    ],
)
def test_a_choice_that_only_starts_like_a_mark_is_left_alone(choices):
    assert without_own_marks(choices) is None


@pytest.mark.parametrize(
    ("text", "stem", "choices"),
    [
        ("Wet? (A) Sand (B) Rain", "Wet?", ["Sand", "Rain"]),
        ("Wet?\nA. Sand\nB. Rain\nAnswer:", "Wet?", ["Sand", "Rain"]),
        ("Wet?\nA) Sand\nB) Rain\nPick one.", "Wet?\nPick one.", ["Sand", "Rain"]),
        (
            "Why?\n(A) Sun\n(B) Rain and\na leak\nPick one.",
            "Why?\nPick one.",
            ["Sun", "Rain and\na leak"],
        ),
        ("Is (A) wet?\n(A) No\n(B) Yes", "Is (A) wet?", ["No", "Yes"]),
        ("Wet?\n(A) x\n(B) y\n(C) Both (A) and (B)", "Wet?", ["x", "y", "Both (A) and (B)"]),
        ("1. p\n2. q\n3. r\nA. 1\nB. 2", "1. p\n2. q\n3. r", ["1", "2"]),
        ("Which?\nA. if x:\n  y\nB. if y:\n  x", "Which?", ["if x:\n  y", "if y:\n  x"]),
    ],
)
def test_choices_are_split_from_a_question_and_no_text_is_lost(text, stem, choices):
    assert split_choices(text)[:2] == (stem, choices)


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ([{"puzzle": "a", "riddle": "b", "choices": ["x", "y"]}], "column question=riddle"),
        ([ROW | {"answer": "Rain", "target": "Sand"}], "column expected=target"),
        ("question,A,B,1,2,answer\nWet?,w,x,y,z,A\n", "column choices=NAME,NAME"),
        ("Which is wet?,Sand,Rain,2\n", "no header row.*choices=2,3 and expected=4"),
        ("q1,Which is wet?,Sand,Rain,B\n", "no header row.*question=1"),
        ("Qestion,A,B,Answer\nWet?,x,y,A\n", "column question=Qestion"),
        ([{"question": "Find (a) x and (b) y.", "answer": 2}], "choices is missing"),
        ([{"question": "Wet?", "answers": ["Rain", "rain"]}], "choices is missing"),
        ([{"input": "Wet?", "target_scores": {"Sea": 1, "Rain": 1}}], "Sea, Rain share it"),
        ([ROW | {"label": 2}], "label 2 is out of range"),
        (b"PAR1\0\0\0PAR1", "Parquet"),
    ],
)  # fmt: skip
def test_an_unclear_table_is_refused_with_what_settles_it(load, content, message):
    with pytest.raises(MothmanError, match=message):
        load(content)


def test_all_faults_of_a_sheet_are_reported_at_once(load):
    rows = [
        "1,,x,y,A",
        "2,Wet?,x,y,Z",
        "3,Wet?,x,y,A,extra",
        "4,Wet?,x,y,B",
        "4,,x,y,A",
        ",Q,x,y,A",
    ]
    with pytest.raises(MothmanError) as raised:
        load("\n".join(["id,question,A,B,answer", *rows]), whole=None)
    title, *lines = str(raised.value).splitlines()
    assert title.endswith("quiz.csv has 6 faults:")
    assert [line.partition("quiz.csv, ")[2][:32] for line in lines] == [
        "line 4: this row has 6 cells, an",
        "line 7: id is empty. Fill it in.",
        "line 6: duplicate id 4, first us",
        "line 2 (1): question is empty. F",
        "line 3 (2): answer Z is out of r",
    ]
    assert lines[3].endswith("Also at line 6 (4).")


@pytest.mark.parametrize("scorer", ["choice", "number"])
def test_broken_json_lines_are_reported_with_the_other_faults(tmp_path, scorer):
    good, bad = json.dumps(ROW), json.dumps(ROW | {"label": "many"})
    (tmp_path / "q.jsonl").write_text("\n".join([good[:-1], good, bad, "{,}", good]))
    with pytest.raises(
        MothmanError, match=r"(?s)3 faults.*line 1, col.*line 4, col.*line 3: label"
    ):
        mothman_eval.load_cases(tmp_path / "q.jsonl", scorer=scorer)


def test_reading_stops_at_a_thousand_faults(load):
    with pytest.raises(MothmanError, match="1,000 or more faults"):
        load([ROW | {"question": ""}] * 2000)


@pytest.mark.parametrize(
    ("word", "encoding"),
    [
        (
            "Kt\u00f3re zwierz\u0119 m\u00f3wi, \u017ce py\u0142 jest \u017c\u00f3\u0142ty?",
            "cp1250",
        ),
        (
            "\u0413\u0434\u0435 \u0438\u0434\u0451\u0442 \u0441\u043d\u0435\u0433?",
            "cp1251",
        ),
        ("Quelle \u00e9tait la r\u00e9ponse donn\u00e9e \u00e0 l\u2019\u00e9l\u00e8ve ?", "cp1252"),
    ],
)
def test_a_sheet_in_a_code_page_is_read_and_a_note_shows_how(load, word, encoding):
    cases = load(f'question,A,B,answer\n"{word}",x,y,A\n'.encode(encoding))
    assert cases.cases[0].question == word
    assert word[:10] in cases.notes[0]


def test_an_existing_project_keeps_its_garbled_requests_and_is_told(load):
    sheet = (
        "question,A,B,answer\nKt\u00f3re zwierz\u0119 m\u00f3wi, \u017ce py\u0142?,\u017caba,kot,A"
    )
    cases = load(sheet.replace(", ", " ").encode("cp1250"), whole=None)
    assert cases.cases[0].choices[0] == "\u00bfaba"
    assert "It looks like Windows-1250" in cases.notes[0]


def test_cases_that_were_read_whole_stay_whole_in_a_subset(load):
    cases = load([ROW | {"question": "a\n  b", "passage": "It pours.", "label": 0}])
    (again,) = mothman_eval.load_cases(list(cases))
    assert (again.content, again.stem) == (cases.cases[0].content, "a\n  b")


def test_examples_keep_their_lines_only_where_the_prompt_set_says_so(tmp_path):
    path, example = tmp_path / "set.yaml", Example("if x:\n  y", ("a\nb", "c"), 0)
    save_prompt_set(PromptSet("set", examples=(example,)), path)
    assert load_prompt_set(path).examples == (example,)
    path.write_text(path.read_text().replace("keep_lines: true\n", ""))
    assert load_prompt_set(path).examples == (Example("if x: y", ("a b", "c"), 0),)
