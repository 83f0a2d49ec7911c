import io
import os

import numpy as np
import pytest
import pyzipper

from mothman_eval.brainteaser.archive import import_archive
from mothman_eval.datasets import load_cases
from mothman_eval.datasets.case import Case
from mothman_eval.errors import MothmanError

ROW = {"question": "Which\nis  wet? ", "choice_list": ["\nSand.", "Rain.\n"]}


def archive(password=b"brainteaser", **changes):
    members = {}
    for task in ("SP", "WP"):
        members[f"{task}_train"] = [ROW | {"id": "T-1", "label": 1, "distrator1": float("nan")}]
        members[f"{task}_test"] = [ROW]
        members[f"{task}_test_answer"] = [["T-2_SR", "1"]]
    packed = io.BytesIO()
    with pyzipper.AESZipFile(packed, "w", encryption=pyzipper.WZ_AES) as zipped:
        zipped.setpassword(password)
        for name, rows in (members | changes).items():
            if rows is not None:
                saved = io.BytesIO()
                np.save(saved, np.array(rows))
                zipped.writestr(f"{name}.npy", saved.getvalue())
    return packed.getvalue()


def test_test_questions_are_joined_to_their_answers_and_cleaned(tmp_path):
    import_archive(archive(), "BTDATA.zip", tmp_path)
    assert load_cases(tmp_path / "wp-test.yaml").cases == (
        Case("T-2_SR", "Which is wet?", ("Sand.", "Rain."), 1),
    )


def test_a_pickle_cannot_call_anything(tmp_path):
    class MakesAFolder:
        def __reduce__(self):
            return os.mkdir, (str(tmp_path / "made"),)

    with pytest.raises(MothmanError, match=r"WP_test\.npy: it asks for \w+\.mkdir"):
        import_archive(archive(WP_test=[MakesAFolder()]), "BTDATA.zip", tmp_path)
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize(
    ("make", "message"),
    [
        (lambda: b"<html>", "not a zip file"),
        (lambda: archive()[:-200], "not a zip file"),
        (lambda: archive(password=b"another"), "password"),
        (lambda: archive(WP_test_answer=None), "it has no WP_test_answer.npy"),
        (lambda: archive(WP_test=[{"text": "?"}]), "WP_test.npy does not hold questions"),
        (lambda: archive(WP_test_answer=[["T-2", "7"]]), "label 7 is out of range"),
    ],
)
def test_a_faulty_archive_writes_nothing(tmp_path, make, message):
    with pytest.raises(MothmanError, match=f"BTDATA.zip.*{message}"):
        import_archive(make(), "BTDATA.zip", tmp_path)
    assert not list(tmp_path.iterdir())
