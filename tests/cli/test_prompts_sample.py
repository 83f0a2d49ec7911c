import pytest

from mothman_eval.tasks import load_prompt_set
from support.server import asked

NAIVE = "Grass and fresh leaves both have this colour in spring."
REFUTING = f"Choice 0 fails, as it is blood. Choice 2 fails, as it is the sky. {NAIVE}"


@pytest.fixture
def sample(project):
    project.server.script = lambda body: f"{REFUTING} The answer is 1"
    flags = ["--train=quiz", "-n4", "--name=drawn", "--force"]
    return lambda *more: project.mothman("prompts", "sample", *flags, *more)


def examples(project):
    return load_prompt_set(project.folder / "prompt_sets/drawn.yaml").examples


@pytest.mark.real_processes
def test_the_writer_is_told_the_answer_and_its_reasoning_replays(project, sample):
    outcome = sample("--writer-model=author", "--weights=sr=1, CR=1")
    assert "Planned calls to author: 4, or up to 12" in outcome.stdout
    assert [each.reasoning for each in examples(project)] == [REFUTING] * 4
    assert sorted(each.id[2:] for each in examples(project)) == ["_CR", "_CR", "_SR", "_SR"]
    assert [body["model"] for body in project.server.bodies] == ["author"] * 4
    assert "The right answer is choice 1." in project.server.bodies[0]["messages"][-1]["content"]
    project.server.stop()
    written = project.files("prompt_sets")
    assert sample("--writer-model=author", "--weights=sr=1,cr=1", "--record=none").status == 0
    assert project.files("prompt_sets") == written


@pytest.mark.parametrize(("flag", "blanks"), [("--style=answers", 0), ("--blank", 4)])
def test_answers_only_and_blanks_need_no_model(project, sample, flag, blanks):
    outcome = sample(flag)
    assert (outcome.status, project.server.bodies) == (0, [])
    assert [each.reasoning for each in examples(project)] == [""] * 4
    assert project.read_text("prompt_sets/drawn.yaml").count("reasoning: ") == blanks
    assert ("Fill in its 4 blanks" in outcome.stdout) == bool(blanks)


def test_a_rejected_draft_is_asked_for_again_with_its_fault(project, sample):
    def learn(body):
        is_told = "what is wrong with choice 0 and 2" in body["messages"][-1]["content"]
        return f"{REFUTING if is_told else NAIVE} The answer is 1"

    project.server.script = learn
    assert (sample().status, len(project.server.bodies)) == (0, 8)
    assert {each.reasoning for each in examples(project)} == {REFUTING}
    assert (sample("--style=naive").status, len(project.server.bodies)) == (0, 12)
    assert {each.reasoning for each in examples(project)} == {NAIVE}


def test_retries_are_bounded_and_the_good_drafts_are_kept(project, sample):
    project.server.script = lambda body: f"{REFUTING} The answer is {1 + ('Q2' in asked(body))}"
    outcome = sample("--weights=base=1")
    assert (outcome.status, len(project.server.bodies)) == (1, 6)
    assert "Q2: no good reasoning in 3 attempts: it does not end with" in outcome.stderr
    assert [each.id for each in examples(project) if not each.reasoning] == ["Q2"]


@pytest.mark.parametrize("flag", ["--weights=base=0", "--weights=rs=1", "-n0", "-n5"])
def test_a_draw_that_cannot_be_made_is_refused(project, sample, flag):
    assert (sample(flag).status, project.server.bodies) == (2, [])


def test_an_existing_prompt_set_is_not_replaced(project):
    refused = project.mothman("prompts", "sample", "--train=quiz", "-n2", "--name=mine")
    assert ("mine.yaml exists" in refused.stderr, project.server.bodies) == (True, [])
