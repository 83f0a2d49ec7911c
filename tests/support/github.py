"""The workflow that `mothman init` writes, run as GitHub would."""

import yaml

WORKFLOW = ".github/workflows/mothman.yml"


def steps(project):
    return yaml.safe_load(project.read_text(WORKFLOW))["jobs"]["gate"]["steps"]


def run_the_gate_step(project, base_ref=""):
    """With a base ref it is a pull request's run. The summary goes to summary.md."""
    step = steps(project)[-1]
    github = {
        "GITHUB_STEP_SUMMARY": str(project.write("summary.md", "")),
        "GITHUB_BASE_REF": base_ref,
    }
    before, project.env = project.env, project.env | step["env"] | github
    outcome = project.shell(f"cd {step['working-directory']} && {step['run']}")
    project.env = before
    return outcome
