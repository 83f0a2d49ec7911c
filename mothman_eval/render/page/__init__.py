"""The report as one page that needs no other file and no network.

Jinja escapes all that the template prints, and the script sets text alone, never markup. The page's
security policy allows that one script and nothing else.
"""

import base64
import hashlib
import json
from importlib.resources import files

import jinja2

from mothman_eval.analysis.diagnosis import diagnose
from mothman_eval.analysis.differences import differences_of
from mothman_eval.analysis.failures import KINDS, typical
from mothman_eval.analysis.report import Report
from mothman_eval.core.metrics import METRICS
from mothman_eval.render import answers, diagnosis, findings, scores, word_diff
from mothman_eval.render.notes import report_notes
from mothman_eval.render.page.axis import Axis
from mothman_eval.render.page.questions import questions_data
from mothman_eval.render.terminal import excerpt, printable


def page(report: Report) -> str:
    comparisons = report.all_comparisons
    diagnoses = [diagnose(run) for run in report.runs if run.answered and run.is_labelled]
    data = json.dumps(questions_data(report, diagnoses), separators=(",", ":"))
    style, script = _source("page.css"), _source("page.js")
    return _template().render(
        report=report,
        notes=list(report_notes(report.runs)),
        comparisons=comparisons,
        axis=Axis.around(diff for each in comparisons for diff in each.diffs.metrics.values()),
        diagnoses=diagnoses,
        data=data.replace("<", "\\u003c"),
        style=style,
        script=script,
        policy=f"default-src 'none'; style-src {_hash(style)}; script-src {_hash(script)}",
    )


def _template() -> jinja2.Template:
    environment = jinja2.Environment(
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
        finalize=lambda value: printable(value) if type(value) is str else value,
    )
    environment.filters |= {
        "partition_row": diagnosis.partition_row,
        "kind_row": diagnosis.kind_row,
    }
    modules = {"answers": answers, "diagnosis": diagnosis, "findings": findings, "scores": scores}
    functions = {"differences_of": differences_of, "typical": typical, "excerpt": excerpt}
    names = {**modules, **functions, "word_diff": word_diff, "METRICS": METRICS, "KINDS": KINDS}
    return environment.from_string(_source("page.html"), names)


def _source(name: str) -> str:
    return files(__name__).joinpath(name).read_text("utf-8")


def _hash(source: str) -> str:
    return f"'sha256-{base64.b64encode(hashlib.sha256(source.encode()).digest()).decode()}'"
