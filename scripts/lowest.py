"""Prints each dependency pinned to its lower bound, for pip."""

import tomllib
from pathlib import Path

project = tomllib.loads(Path("pyproject.toml").read_text("utf-8"))["project"]
for requirement in project["dependencies"]:
    name, bound = requirement.split(">=")
    print(f"{name}=={bound}")
