"""Pages that need no other file and no network.

Jinja escapes all that a template prints, and the scripts set text alone, never markup. A page's
security policy allows its own style and script, and nothing else.
"""

import base64
import hashlib
import json
from collections.abc import Callable, Mapping, Sequence
from importlib.resources import files
from typing import Any

import jinja2

from mothman_eval.render.terminal import printable

_PACKAGE = "mothman_eval.render"


def filled_page(
    name: str,
    title: str,
    data: object,
    filters: Mapping[str, Callable[..., Any]],
    shared: Sequence[str] = (),
    /,
    **values: object,
) -> str:
    """The shell, with the .html, .css and .js of the folder `name`. `data` is for the script."""
    environment = jinja2.Environment(
        loader=jinja2.FunctionLoader(source),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
        finalize=lambda value: printable(value) if type(value) is str else value,
    )
    environment.filters |= filters
    environment.globals |= values
    used = ["shell.css", "shell.js", *shared, f"{name}/{name}.css", f"{name}/{name}.js"]
    found = [each for each in used if files(_PACKAGE).joinpath(each).is_file()]
    style, script = ("".join(source(f) for f in found if f.endswith(x)) for x in (".css", ".js"))
    return environment.get_template("shell.html").render(
        title=title,
        body=f"{name}/{name}.html",
        data=script_data(data),
        style=style,
        script=script,
        policy=f"default-src 'none'; style-src {_hash(style)}; script-src {_hash(script)}",
    )


def script_data(data: object, indent: int | None = None) -> str:
    """JSON in ASCII, in which no text can end a script or start a tag."""
    text = json.dumps(data, indent=indent, separators=(",", ": " if indent else ":"))
    return text.replace("<", "\\u003c")


def source(file: str) -> str:
    return files(_PACKAGE).joinpath(file).read_text("utf-8")


def _hash(text: str) -> str:
    return f"'sha256-{base64.b64encode(hashlib.sha256(text.encode()).digest()).decode()}'"
