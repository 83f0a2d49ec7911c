"""Apart from the rest, as `pytest --prompt-set` loads tests/conftest.py without the test extra."""

from hypothesis import settings

seeded = settings(derandomize=True, database=None, deadline=None)
