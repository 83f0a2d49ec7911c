import os
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from mothman_eval.errors import MothmanError
from mothman_eval.storage import safe_name, write_atomically

names = st.text() | st.text("a./ ", max_size=4) | st.sampled_from(["con", "NUL.x", "a" * 300])


@settings(derandomize=True, database=None, deadline=None)
@given(st.sets(names, min_size=2))
def test_names_are_safe_and_distinct(texts):
    safe = {safe_name(text) for text in texts}
    assert len(safe) == len(texts)
    for name in safe:
        assert re.fullmatch(r"[\w][\w.-]{0,60}(?<!\.)", name, re.ASCII)
        assert name.partition(".")[0].lower() not in ("con", "nul")


def test_a_failed_write_leaves_no_draft(tmp_path):
    (tmp_path / "taken").mkdir()
    with pytest.raises(MothmanError, match=r"Cannot write .*taken"):
        write_atomically(tmp_path / "taken", "text")
    assert [path.name for path in tmp_path.iterdir()] == ["taken"]


def test_a_link_or_a_pipe_is_written_through_and_not_replaced(tmp_path):
    (tmp_path / "link").symlink_to(tmp_path / "target")
    write_atomically(tmp_path / "link", "text")
    assert (tmp_path / "target").read_text() == "text"
    os.mkfifo(tmp_path / "pipe")
    with os.fdopen(os.open(tmp_path / "pipe", os.O_RDONLY | os.O_NONBLOCK)) as reader:
        write_atomically(tmp_path / "pipe", "text")
        assert reader.read() == "text"
