"""A line for each prompt set on what changed since a merge base."""

from collections.abc import Iterator

from mothman_eval.analysis.since import RunSince, Since
from mothman_eval.render.baselines import drift
from mothman_eval.render.findings import conclusion
from mothman_eval.render.word_diff import change_lines


def since_lines(since: Since) -> Iterator[str]:
    if since.fault:
        yield f"No change since {since.ref} can be shown. {since.fault}"
        return
    for each in since.runs:
        source = f", against {each.other_file.as_posix()}" if each.other_file else ""
        yield f"{each.run.name} since {since.ref} ({since.commit}){source}: {_change(each)}."
        yield from (f"  {line}" for change in each.changes for line in change_lines(change))
    for path in since.deleted:
        yield f"The baseline {path.as_posix()} was deleted since {since.ref}."


def _change(found: RunSince) -> str:
    if found.is_unchanged:
        return "no change"
    if found.comparison:
        return conclusion(found.comparison)
    if not found.run.complete:
        return "a partial run is not compared"
    if found.baseline:
        return f"the questions changed: {drift(found.baseline, found.run)}"
    return (
        "its baseline there cannot be read" if found.is_unreadable else "it has no baseline there"
    )
