"""The shipped puzzles, prompt sets, cassettes and baselines."""

import shutil
from collections import Counter, defaultdict

import pytest

from mothman_eval.brainteaser import group_and_variant
from mothman_eval.datasets import load_cases
from mothman_eval.tasks import load_prompt_set
from support import REPOSITORY

TEST = load_cases(REPOSITORY / "cases/sample.yaml").cases
TRAIN = load_cases(REPOSITORY / "cases/sample-train.yaml").cases
WITH_EXAMPLES = [
    *(f"{style}-{mix}" for style in ("multi-shot", "naive") for mix in ("base", "mix")),
    *(f"new-{mix}" for mix in ("base", "sr", "cr", "mix")),
]


@pytest.mark.parametrize(("cases", "size"), [(TEST, 20), (TRAIN, 16)], ids=["test", "train"])
def test_groups_are_whole_and_sr_keeps_the_choices_and_the_answer(cases, size):
    groups = defaultdict(dict)
    for case in cases:
        group, variant = group_and_variant(case.id)
        groups[group][variant] = case
    assert len(groups) == size
    for group in groups.values():
        base, sr, cr = group["base"], group["sr"], group["cr"]
        assert sorted(base.choices) == sorted(sr.choices) != sorted(cr.choices)
        assert base.choices[base.label] == sr.choices[sr.label]
        assert {case.choices[3:] for case in group.values()} == {("None of above.",)}


@pytest.mark.parametrize("cases", [TEST, TRAIN], ids=["test", "train"])
def test_neither_position_nor_length_gives_the_answer_away(cases):
    positions = Counter(case.label for case in cases)
    assert min(positions[index] for index in range(4)) >= len(cases) / 6
    for pick in (min, max):
        lucky = sum(pick(case.choices[:3], key=len) == case.choices[case.label] for case in cases)
        assert lucky <= len(cases) * 0.4


def test_no_question_is_repeated_within_or_across_the_splits():
    assert len({case.question for case in TEST + TRAIN}) == len(TEST + TRAIN)


@pytest.mark.parametrize("name", WITH_EXAMPLES)
def test_a_prompt_set_is_what_its_name_says(name):
    style, mix = name.rsplit("-", 1)
    examples = load_prompt_set(REPOSITORY / f"prompt_sets/{name}.yaml").examples
    variants = Counter(group_and_variant(example.id)[1] for example in examples)
    assert variants == ({"base": 2, "sr": 3, "cr": 3} if mix == "mix" else {mix: 8})
    training = {(case.id, case.question, case.choices, case.label) for case in TRAIN}
    for example in examples:
        assert (example.id, example.question, example.choices, example.label) in training
        assert bool(example.reasoning) == (style != "multi-shot")
        wrong = set(range(4)) - {example.label}
        refuted = {n for n in range(4) if f"Choice {n} fails" in example.reasoning}
        refuted |= {3} if "rules out choice 3" in example.reasoning else set()
        assert refuted == (wrong if style == "new" else set())


def test_the_sample_passes_offline_until_one_word_of_a_prompt_changes(project):
    project.write("pyproject.toml", '[tool.mothman]\ncases = "sample"')
    (project.folder / "prompt_sets/mine.yaml").unlink()
    for folder in ("prompt_sets", "cassettes", "baselines"):
        shutil.copytree(REPOSITORY / folder, project.folder / folder, dirs_exist_ok=True)
    passed = project.pytest("--prompt-set=all", "--mothman-gate=exact")
    assert (passed.status, passed.text.count("gate passed")) == (0, 9)

    text = (project.folder / "prompt_sets/new-mix.yaml").read_text("utf-8")
    project.write("prompt_sets/new-mix.yaml", text.replace("Solve the", "Crack the"))
    failed = project.pytest("--prompt-set=new-mix")
    assert failed.status == 1
    assert "[-Solve-]{+Crack+}" in failed.text
    assert "pytest --prompt-set=new-mix --mothman-record=missing" in failed.text
    assert not project.server.bodies


@pytest.mark.real_processes
def test_a_clone_evaluates_without_the_packages_that_only_its_tests_need(project):
    for package in ("hypothesis", "numpy", "scipy", "playwright", "markdown_it"):
        project.write(f"absent/{package}.py", "raise ImportError")
    project.env["PYTHONPATH"] = str(project.folder / "absent")
    project.folder = REPOSITORY
    flags = ["-p", "no:hypothesispytest", "-p", "no:cacheprovider"]
    assert project.pytest("--prompt-set=zero-shot", *flags).status == 0


def test_the_open_ended_run_and_its_judge_replay_with_no_key(empty):
    outcome = empty.pytest(
        "--prompt-set=open-ended", "--mothman-gate=exact", "--mothman-cases=sample"
    )
    assert (outcome.status, outcome.row("open-ended")[5]) == (0, "10.4")
    labels = REPOSITORY / "examples/open-ended-model-labelled.csv"
    calibrated = empty.mothman("calibrate", "open-ended", "--labels", labels)
    assert "agreement is 89.6, and kappa is 0.49" in calibrated.text
    assert not empty.server.bodies
