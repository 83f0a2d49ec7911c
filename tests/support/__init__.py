import re
from pathlib import Path

REPOSITORY = Path(__file__).parents[2]
# What a team with a plain sheet should never have to read.
JARGON = re.compile(r"\b(Base|SR|CR|Adversarial|[Gg]roups?|[Vv]ariants?|puzzles?|Holm)\b|n/a")
