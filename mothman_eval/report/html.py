"""Pages that need no other file and no network.

Jinja escapes all that a template prints, and the scripts set text alone, never markup. A page's
security policy allows its own style and script, and nothing else.
"""

import base64
import hashlib
import json
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from importlib.resources import files

import jinja2

from mothman_eval.gate.comparison import Comparison
from mothman_eval.report import phrases, word_diff
from mothman_eval.stats.diffs import Diff
from mothman_eval.terminal import excerpt, printable

_PACKAGE = "mothman_eval"
_REACHES = (1, 2, 4, 6, 10, 20, 30, 40, 50, 60, 80, 100)
_HALF_WIDTH_PERCENT = 45
_MOST_SHOWN = 100


def render_page(
    name: str,
    title: str,
    data: object,
    shared: Sequence[str] = (),
    /,
    **values: object,
) -> str:
    """Render the files `name`.html, .css and .js as one page. `data` is for the script."""
    environment = jinja2.Environment(
        loader=jinja2.FunctionLoader(template_source),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
        finalize=lambda value: printable(value) if type(value) is str else value,
    )
    environment.globals |= values
    used = ["report/shell.css", "report/shell.js", *shared, f"{name}.css", f"{name}.js"]
    found = [each for each in used if files(_PACKAGE).joinpath(each).is_file()]
    style, script = (
        "".join(template_source(f) for f in found if f.endswith(x)) for x in (".css", ".js")
    )
    return environment.get_template("report/shell.html").render(
        title=title,
        body=f"{name}.html",
        data=script_data(data),
        style=style,
        script=script,
        policy=f"default-src 'none'; style-src {_hash(style)}; script-src {_hash(script)}",
    )


def script_data(data: object, indent: int | None = None) -> str:
    """Encode JSON so that no text in it can end a script or start a tag."""
    text = json.dumps(data, indent=indent, separators=(",", ": " if indent else ":"))
    return text.replace("<", "\\u003c")


def template_source(file: str) -> str:
    return files(_PACKAGE).joinpath(file).read_text("utf-8")


def _hash(text: str) -> str:
    return f"'sha256-{base64.b64encode(hashlib.sha256(text.encode()).digest()).decode()}'"


@dataclass(frozen=True)
class Axis:
    reach: int

    @classmethod
    def around(cls, diffs: Iterable[Diff]) -> "Axis":
        ends = (abs(end) for diff in diffs for end in diff.interval or (float(diff.change),))
        furthest = max(ends, default=0)
        return cls(next(reach for reach in _REACHES if reach >= furthest))

    @property
    def ticks(self) -> list[tuple[str, str]]:
        """Each one's place and text."""
        values = (self.reach * half / 2 for half in range(-2, 3))
        return [(self.place(value), f"{value:+g}" if value else "0") for value in values]

    def place(self, points: Fraction | float) -> str:
        return f"{50 + _HALF_WIDTH_PERCENT * float(points) / self.reach:.2f}%"


def parts_values(comparisons: Sequence[Comparison]) -> dict[str, object]:
    """Return what the macros of parts.html need."""
    axis = Axis.around(diff for each in comparisons for _, diff in phrases.shown_diffs(each.diffs))
    modules = {"phrases": phrases, "word_diff": word_diff}
    return {"axis": axis, "excerpt": excerpt, "MOST_SHOWN": _MOST_SHOWN, **modules}
