from argparse import Namespace
from fractions import Fraction

import pytest

from mothman_eval.config import load_settings
from mothman_eval.config.values import secrets_in_environment
from mothman_eval.errors import MothmanError


@pytest.fixture
def load(tmp_path, monkeypatch):
    def write_and_load(stored="", **flags):
        (tmp_path / "pyproject.toml").write_text(f"[tool.mothman]\n{stored}")
        (tmp_path / "sub").mkdir(exist_ok=True)
        monkeypatch.chdir(tmp_path / "sub")
        return load_settings(Namespace(**{f"mothman_{key}": flags[key] for key in flags}))

    return write_and_load


def test_a_flag_beats_pyproject_which_beats_the_default(load):
    settings = load('model = "stored"\nconcurrency = 9', model="flag")
    assert (settings.model, settings.concurrency, settings.record) == ("flag", 9, "none")


def test_paths_start_where_they_were_written(load, tmp_path):
    settings = load('cassettes = "tapes"', baselines="kept")
    assert (settings.cassettes, settings.baselines) == (tmp_path / "tapes", tmp_path / "sub/kept")


def test_tables_and_flags_spell_the_same_values(load):
    stored = load('param = {temperature = 0.0, stop = ["x"], tier = "1"}\nmax_drop = {cr = 2.5}')
    flags = load(param=["temperature=0", 'stop=["x"]', 'tier="1"'], max_drop=["CR:2.5"])
    for settings in (stored, flags):
        assert repr(settings.parameters) == "{'temperature': 0, 'stop': ['x'], 'tier': '1'}"
        assert settings.max_drop == {"cr": Fraction(5, 2)}


def test_a_bare_floor_is_for_overall_and_metrics_go_by_their_titles_too(load):
    assert load(fail_under=["80", "Base&SR:70"]).fail_under == {"overall": 80, "base_sr": 70}


@pytest.mark.parametrize(
    ("stored", "flags", "message"),
    [
        ('modle = "x"', {}, "Unknown setting modle.*Did you mean model?"),
        ('mothman-model = "x"', {}, "Unknown setting mothman-model.*Did you mean model?"),
        ("flavour = 1", {}, "Unknown setting flavour.*pytest --help"),
        *(
            (f"[{table}]", {}, rf"Unknown table \[{table}\].*Did you mean \[tool.mothman\]")
            for table in ("tool.mothman-eval", "tool.mothman_eval", "tool.mothmann", "mothman")
        ),
        ('record = "all"', {}, "Pass --mothman-record"),
        ("model = ?", {}, "pyproject.toml.*line 2"),
        ("concurrency = 0", {}, r"concurrency in \[tool.mothman\].*1 to 256"),
        ("", {"model": " "}, "--model: it is empty"),
        ("", {"max_drop": ["-1"]}, "--max-drop: -1 is not a number from 0 to 100"),
        ("", {"fail_under": ["overal:5"]}, "Did you mean overall?"),
        ("", {"param": ["temperature"]}, "not KEY=VALUE"),
        ("", {"param": ["stream=true"]}, "set by mothman"),
    ],
)
def test_a_bad_setting_is_named_with_its_source(load, stored, flags, message):
    with pytest.raises(MothmanError, match=message):
        load(stored, **flags)


def test_a_variable_that_another_thread_removes_is_no_secret_and_no_error(monkeypatch):
    class Shrinking(dict):
        def __iter__(self):
            return iter(["GONE_API_KEY", *self.keys()])

        def items(self):
            return [(name, self[name]) for name in self]

    with monkeypatch.context() as patch:
        patch.setattr("os.environ", Shrinking(ACME_API_KEY="0123456789abcdefghij"))
        found = secrets_in_environment()
    assert found == ["0123456789abcdefghij"]
