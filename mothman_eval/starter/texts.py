"""The text of each file that `mothman init` writes."""

import json
import re
from collections.abc import Mapping, Sequence
from importlib.metadata import PackageNotFoundError, distribution
from importlib.resources import files
from string import Template
from urllib.parse import urlsplit

from mothman_eval.datasets.columns import variable_name
from mothman_eval.datasets.row import Row, are_yes_or_no
from mothman_eval.options import OPTIONS, Option
from mothman_eval.recording.endpoint import without_credentials

FOLDED = "linguist-generated=true"
CI_ARGUMENTS = "--prompt-set=all --mothman-ci"
_SOURCE_VARIABLE = "${{ vars.MOTHMAN_EVAL }}"
DISTRIBUTION = "mothman-eval"
_LABELS = " Reply with exactly one of these labels: {{ labels | join(', ') }}"
_INSTRUCTIONS = {
    "label": "Classify the user's message.",
    "yes or no": "Reply with yes or no.",
    "number": 'Solve the problem. End your reply with "The answer is" and the number.',
    "json": "Reply with JSON and nothing else.",
    "text": "Reply with the answer and nothing else.",
}


def cases() -> str:
    return _fill_template("cases.yaml")


def prompt_set() -> str:
    return _fill_template("prompt_set.yaml")


def template(row: Row) -> str:
    """Return a first prompt set for a table, which sends the question and any context."""
    names = {name: f"{{{{ {variable_name(name)} }}}}" for name in row.inputs if "." not in name}
    roles = [role for role in ("context", "choices") if role in row.roles]
    parts = {
        **{role.title(): _variable(role, row) for role in roles},
        **(names or {"Question": _variable("question", row)}),
    }
    has_names = len(parts) > 1 and not all(map(str.isdecimal, parts))
    user = "\n".join(f"{name}: {text}" if has_names else text for name, text in parts.items())
    kind = "yes or no" if are_yes_or_no(row.labels) else row.scorer
    instruction = _INSTRUCTIONS.get(kind, _INSTRUCTIONS["text"])
    if row.scorer == "json" and isinstance(row.expected, dict):
        instruction += f" Its keys are {', '.join(row.expected)}."
    # A column may have the name of the variable.
    own = {} if "instruction" in row.variables else {"instruction": instruction}
    system = ("{{ instruction }}" if own else instruction) + _LABELS * (kind == "label")
    return _fill_template(
        "template.yaml",
        instruction="".join(f"{key}: {_quoted(text)}\n" for key, text in own.items()),
        system=_quoted(system),
        user=_quoted(user),
    )


def _variable(role: str, row: Row) -> str:
    """Return the Jinja for a role's cell. A column with the role's name may hold it, nested."""
    value, name = row.roles.get(role), role
    if isinstance(column := row.variables.get(role), dict):
        name += next((f"[{key!r}]" for key, cell in column.items() if cell == value), "")
    as_lines = " | join('\\n')" if isinstance(value, list) else ""
    return f"{{{{ {name}{as_lines} }}}}"


def call(function: str) -> str:
    return _fill_template("call.yaml", call=_quoted(function))


def own_settings(stored: Mapping[str, Sequence[str]]) -> str:
    lines = (f"  {line.replace(' = ', ': ', 1)}\n" for line in setting_lines(stored))
    return f"settings:\n{''.join(lines)}"


def workflow(requirement: str | None, folder: str, app_install: str = "") -> str:
    """Return the CI workflow. `folder` is the project's path within its repository."""
    step = (
        "      - name: Install what the app needs\n"
        f"        run: {app_install}\n"
        f"        working-directory: {_quoted(folder)}\n"
    )
    return _fill_template(
        "workflow.yml",
        source=_quoted(requirement) if requirement else _SOURCE_VARIABLE,
        arguments=CI_ARGUMENTS,
        folder=_quoted(folder),
        app_step=step if app_install else "",
    )


def attributes(cassettes: str) -> str:
    """Return the git attributes that fold a folder's files in a GitHub or GitLab review."""
    pattern = re.sub(r"[][*?\\]", r"\\\g<0>", cassettes) + "/**"
    pattern = pattern if re.fullmatch(r"[\w./-]+\*\*", pattern) else _quoted(f"/{pattern}")
    return f"# Recorded replies: folded in a review.\n{pattern} {FOLDED} gitlab-generated\n"


def settings_table(stored: Mapping[str, Sequence[str]], has_model: bool = True) -> str:
    lines = ["[tool.mothman]", *setting_lines(stored)]
    if has_model and "param" not in stored:
        lines.append('# param = ["temperature=0"]  # steadier replies, where the model takes it')
    return "\n".join(lines) + "\n"


def setting_lines(stored: Mapping[str, Sequence[str]]) -> list[str]:
    def value(option: Option, texts: Sequence[str]) -> str:
        return texts[0] if option.is_switch else _quoted(texts if option.repeatable else texts[0])

    return [f"{name} = {value(OPTIONS[name], texts)}" for name, texts in stored.items()]


def installed_requirement() -> str | None:
    """Return the public URL that pip installed this copy from. A bare name could be anyone's."""
    try:
        record = json.loads(distribution(DISTRIBUTION).read_text("direct_url.json") or "")
    except (PackageNotFoundError, ValueError):
        return None
    parts, commit = urlsplit(record["url"]), record.get("vcs_info", {}).get("commit_id")
    address = f"https://{parts.netloc.rpartition('@')[2]}{parts.path}"  # a login is a secret
    if (
        parts.scheme != "https"
        or parts.query
        or "subdirectory" in record
        or may_hold_a_key(address)
    ):
        return None
    return f"git+{address}@{commit}" if commit else address


def may_hold_a_key(url: str) -> bool:
    return without_credentials(url) != url or "#" in url


def _fill_template(file: str, **values: str) -> str:
    return Template(files(__package__).joinpath(file).read_text("utf-8")).substitute(values)


def _quoted(value: Sequence[str]) -> str:
    """Quote a string or a list as JSON, which TOML and YAML both read."""
    return json.dumps(value, ensure_ascii=False)
