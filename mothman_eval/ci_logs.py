"""Keep text from users and models from being obeyed by a CI runner that reads the log."""

import re

_LOG_COMMAND = re.compile(r"^[^\S\n]*:(?=:)|#(?=#(?:vso|teamcity)?\[)", re.MULTILINE)


def without_log_commands(text: str) -> str:
    """Put a backslash into each ::error:: at a line's start, and into each ##[error]."""
    return _LOG_COMMAND.sub(r"\g<0>\\", text)
