"""The text of each file that `mothman init` writes."""

import json
import re
from collections.abc import Mapping, Sequence
from importlib.resources import files
from string import Template

from mothman_eval.options import OPTIONS

FOLDED = "linguist-generated=true"
CI_ARGUMENTS = "--prompt-set=all --mothman-ci"

_SOURCE_VARIABLE = "${{ vars.MOTHMAN_EVAL }}"


def cases() -> str:
    return _filled("cases.yaml")


def prompt_set(first_label: str) -> str:
    kind = "letter" if first_label == "A" else "number"
    return _filled("prompt_set.yaml", first_label=first_label, kind=kind)


def workflow(requirement: str | None, folder: str) -> str:
    """`folder` is the project's place in its repository."""
    return _filled(
        "workflow.yml",
        source=_quoted(requirement) if requirement else _SOURCE_VARIABLE,
        arguments=CI_ARGUMENTS,
        folder=_quoted(folder),
    )


def attributes(cassettes: str) -> str:
    """Git attributes that fold a folder's files in a review at GitHub or GitLab."""
    pattern = re.sub(r"[][*?\\]", r"\\\g<0>", cassettes) + "/**"
    pattern = pattern if re.fullmatch(r"[\w./-]+\*\*", pattern) else _quoted(f"/{pattern}")
    return f"# Recorded replies: folded in a review.\n{pattern} {FOLDED} gitlab-generated\n"


def settings_table(stored: Mapping[str, Sequence[str]]) -> str:
    lines = ["[tool.mothman]", *setting_lines(stored)]
    if "param" not in stored:
        lines.append('# param = ["temperature=0"]  # steadier replies, where the model takes it')
    return "\n".join(lines) + "\n"


def setting_lines(stored: Mapping[str, Sequence[str]]) -> list[str]:
    return [
        f"{name} = {_quoted(texts if OPTIONS[name].repeatable else texts[0])}"
        for name, texts in stored.items()
    ]


def _filled(file: str, **values: str) -> str:
    return Template(files(__package__).joinpath(file).read_text("utf-8")).substitute(values)


def _quoted(value: Sequence[str]) -> str:
    """TOML and YAML both read JSON's strings."""
    return json.dumps(value, ensure_ascii=False)
