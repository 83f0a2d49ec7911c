"""Name the files for saved runs, and write the reports that the settings ask for."""

import os
from collections.abc import Sequence
from pathlib import Path

from mothman_eval.config import Settings
from mothman_eval.datasets.case import CaseSet
from mothman_eval.report import Report
from mothman_eval.storage import display_path, file_error, safe_name, write_atomically

_STEP_SUMMARY = "GITHUB_STEP_SUMMARY"


def save_paths(names: Sequence[str], settings: Settings) -> dict[str, Path]:
    """Return the file to save each run in. With several runs, each file gets its run's name."""
    if not (path := settings.save):
        return {}
    if len(names) == 1:
        return {names[0]: path}
    return {name: path.with_stem(f"{path.stem}.{_file_part(name)}") for name in names}


def _file_part(name: str) -> str:
    return "@".join(map(safe_name, name.split("@", 1)))


def write_reports(report: Report, settings: Settings, cases: CaseSet | None = None) -> list[str]:
    """Write each report, and return a line about it. The page audits `cases`, if given."""
    lines = []
    for name, path in settings.reports.items():
        write_atomically(path, _render(report, name, cases))
        lines.append(f"Wrote {display_path(path)}")
    if settings.github_summary and (summary := os.environ.get(_STEP_SUMMARY)):
        _append(Path(summary), str(_render(report, "markdown", cases)))
        lines.append(f"Added the report to {_STEP_SUMMARY}")
    elif "github-summary" in settings.flagged:
        lines.append(f"No summary is written: {_STEP_SUMMARY} is not set outside GitHub Actions.")
    return lines


def _render(report: Report, name: str, cases: CaseSet | None) -> str | bytes:
    from mothman_eval.report import latex, markdown, spreadsheet  # a plain replay needs none

    if name == "html":
        from mothman_eval.page import html_report

        return html_report(report, cases)
    if name == "csv":
        return spreadsheet.csv_report(report)
    return {"markdown": markdown.markdown_report, "latex": latex.latex_report}[name](report)


def _append(path: Path, text: str) -> None:
    """Append to the file, since earlier commands of the CI step may have written to it."""
    try:
        with path.open("a", encoding="utf-8") as file:
            file.write(f"\n{text}")
    except OSError as error:
        raise file_error("write", path, error) from error
