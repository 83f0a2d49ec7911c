"""What a dry run says."""

from collections import Counter
from collections.abc import Sequence

from mothman_eval.core.request import Request
from mothman_eval.render.terminal import counted, one_line, table
from mothman_eval.settings import Settings


def planned_calls(requests: Sequence[Request], calls: Sequence[Request], settings: Settings) -> str:
    """Prompt sets with the same text share calls, so the rows may add up to more than the total."""
    planned = {each.call for each in calls}
    needed = Counter(each.setup.prompt_set.name for each in requests)
    sent = Counter(each.setup.prompt_set.name for each in requests if each.call in planned)
    rows = [[name, str(count), str(sent[name])] for name, count in needed.items()]
    lines = [
        f"Dry run: recording needs {counted(len(calls), 'call')} to {settings.model}. "
        "Nothing was sent, and no gate was run."
    ]
    if settings.max_calls is not None and len(calls) > settings.max_calls:
        lines.append(f"The limit of max-calls would stop it after {settings.max_calls}.")
    tables = [table(["Prompt set", "Replies needed", "Calls"], rows), ""] if rows else []
    return "\n".join([*tables, *map(one_line, lines)])
