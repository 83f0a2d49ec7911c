from pathlib import Path

from hypothesis import settings

REPOSITORY = Path(__file__).parents[2]

seeded = settings(derandomize=True, database=None, deadline=None)
