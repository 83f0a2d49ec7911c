"""The commands that an evaluation suggests when it ends."""

import shlex
from collections.abc import Iterator, Sequence

from mothman_eval.config.commands import mothman_command
from mothman_eval.core import Call, Request
from mothman_eval.options import OPTIONS
from mothman_eval.plugin.job import Job
from mothman_eval.report import Report
from mothman_eval.report.flips import TO_READ_FLIPS
from mothman_eval.storage import program
from mothman_eval.terminal import suggestion

_ACCEPT, _RECORD, _BATCH = "--snapshot-update", "--mothman-record", "--mothman-batch"
# After these flags have done their work, the same command is wanted only as a replay.
_DONE = (
    *(_ACCEPT, _RECORD, _BATCH, "--mothman-stop-early", "--mothman-max-calls"),
    *("--mothman-max-cost", "--mothman-ci", "--mothman-github-summary", "--mothman-since"),
)


def next_steps(job: Job, report: Report) -> Iterator[str]:
    if not all(run.complete for run in report.runs):
        return
    settings, (first, *others) = job.settings, report.runs
    is_named = not (others or settings.models or "all" in settings.prompt_sets)
    if any(each.flipped() for each in report.all_comparisons):
        if "html" not in settings.reports:
            page = f"{OPTIONS['html'].pytest_flag}=report.html"
            yield from suggestion(TO_READ_FLIPS, _again(job, _DONE, page))
    elif is_named and first.metrics["overall"] not in (None, 100):
        command = mothman_command(job.config.option, "analyze", settings.prompt_sets[0])
        yield from suggestion("To see where it fails", command)
    failed = [each for each in report.verdicts.values() if each.status == "failed"]
    if failed and all(each.can_be_accepted for each in failed):
        yield from suggestion("To keep this change", _again(job, _DONE, _ACCEPT))


def record_command(job: Job, calls: Sequence[Call]) -> str:
    is_live = all(isinstance(call.prompt, Request) for call in calls)
    without = (_RECORD, _BATCH) if is_live else (_RECORD,)
    return _again(job, without, f"{_RECORD}=missing")


def _again(job: Job, without: Sequence[str], added: str) -> str:
    """Return the command as it was typed, with no credentials, less some flags and plus one."""
    arguments = list(map(str, job.config.invocation_params.args))
    with_values = {each.pytest_flag for each in OPTIONS.values() if not each.is_switch}
    kept = [
        _without_credentials(argument)
        for previous, argument in zip(("", *arguments), arguments, strict=False)
        if argument.partition("=")[0] not in without
        if not (previous in without and previous in with_values)
    ]
    return shlex.join([program("pytest"), *kept, added])


def _without_credentials(argument: str) -> str:
    if "://" not in argument:
        return argument
    from mothman_eval.recording.endpoint import without_credentials  # few commands have a URL

    return without_credentials(argument)
