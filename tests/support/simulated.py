"""The simulated model of benchmarks/searching.py, which tests and the benchmark share."""

import runpy
from types import SimpleNamespace

from support import REPOSITORY

searching = SimpleNamespace(**runpy.run_path(str(REPOSITORY / "benchmarks/searching.py")))
