"""Check the input, then register the plugins that an evaluation needs."""

import pytest

from mothman_eval.plugin.arguments import named_questions
from mothman_eval.plugin.guards import check_no_stored_bypass, check_project_is_not_missed
from mothman_eval.plugin.job import Job
from mothman_eval.plugin.node_ids import check_named
from mothman_eval.plugin.suite import Collection
from mothman_eval.plugin.usage import as_usage_error, runs_no_tests
from mothman_eval.settings import load_settings
from mothman_eval.workflows.inputs import check_gate_has_cases
from mothman_eval.workflows.plan import plan
from mothman_eval.workflows.replies import Replies


def start(config: pytest.Config) -> None:
    """Each part is imported where it is needed, so that a plain replay starts quickly."""
    register = config.pluginmanager.register
    if hasattr(config, "workerinput"):
        from mothman_eval.plugin.workers import from_controller

        register(Collection(config, *from_controller(config)), "mothman-collection")
        return
    with as_usage_error():
        check_no_stored_bypass(config)
        settings = load_settings(config.option, for_pytest=True)
        check_project_is_not_missed(config, settings)
        check_gate_has_cases(settings)
        job = Job(config, settings, plan(settings), Replies(settings))
        if named := named_questions(config.args):
            check_named(named, job.evaluations)
        register(Collection(config, job.evaluations, job.replies.replay), "mothman-collection")
        if settings.dry_run:
            from mothman_eval.plugin.dry_run import DryRun

            register(DryRun(job), "mothman-dry-run")
            return
        from mothman_eval.plugin.controller import Controller

        register(Controller(job), "mothman-controller")
    if settings.record != "none" and not runs_no_tests(config):
        from mothman_eval.plugin.recording import Recording

        register(Recording(job), "mothman-recording")
    if config.getoption("tx", None):
        from mothman_eval.plugin.workers import Workers

        register(Workers(job), "mothman-workers")
