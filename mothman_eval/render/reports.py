"""Write a report in each format that the settings ask for."""

import os
from importlib import import_module
from pathlib import Path

from mothman_eval.analysis.report import Report
from mothman_eval.settings import Settings
from mothman_eval.storage import cannot, shown, write_atomically

_STEP_SUMMARY = "GITHUB_STEP_SUMMARY"
# Each is a module with a function of the same name, imported only when its format is asked for.
_RENDERERS = {"html": "page", "markdown": "markdown", "csv": "spreadsheet", "latex": "latex"}


def write_reports(report: Report, settings: Settings) -> list[str]:
    """Returns a line about each."""
    lines = []
    for name, path in settings.reports.items():
        write_atomically(path, _rendered(report, name))
        lines.append(f"Wrote {shown(path)}")
    if settings.github_summary and (summary := os.environ.get(_STEP_SUMMARY)):
        _append(Path(summary), str(_rendered(report, "markdown")))
        lines.append(f"Added the report to {_STEP_SUMMARY}")
    elif "github-summary" in settings.flagged:
        lines.append(f"No summary is written: {_STEP_SUMMARY} is not set outside GitHub Actions.")
    return lines


def _rendered(report: Report, name: str) -> str | bytes:
    module = _RENDERERS[name]
    rendered: str | bytes = getattr(import_module(f"{__package__}.{module}"), module)(report)
    return rendered


def _append(path: Path, text: str) -> None:
    """Earlier commands of the step may have written there too."""
    try:
        with path.open("a", encoding="utf-8") as file:
            file.write(f"\n{text}")
    except OSError as error:
        raise cannot("write", path, error) from error
