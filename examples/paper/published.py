"""The figures that the paper prints, and which of the authors' files gives each."""

from typing import NamedTuple


class Row(NamedTuple):
    figures: tuple[float, ...]
    log: str | None = None
    """A log does not name its row, so each is matched by its figures."""


METRICS = {
    "base": "Base",
    "sr": "SR",
    "cr": "CR",
    "base_sr": "Base&SR",
    "adversarial": "Adversarial",
    "overall": "Overall",
}
CONSENSUS = "Human Consensus"
TABLE_1 = {
    CONSENSUS: Row((90.0, 90.0, 67.5, 80.0, 55.0, 82.5)),
    "Zero Shot": Row((87.5, 72.5, 70.0, 72.5, 60.0, 76.7), "02-19_02-51-20"),
    "Multi Shot Base": Row((92.5, 90.0, 80.0, 87.5, 70.0, 87.5), "02-19_07-39-21"),
    "Multi Shot Mix": Row((95.0, 90.0, 85.0, 87.5, 80.0, 90.0), "02-19_03-10-19"),
    "Naive CoT-Base": Row((95.0, 87.5, 75.0, 85.0, 65.0, 85.8), "02-19_04-57-21"),
    "Naive CoT-Mix": Row((92.5, 87.5, 82.5, 87.5, 75.0, 87.5)),
    "New CoT-Base": Row((97.5, 85.0, 80.0, 85.0, 70.0, 87.5), "01-30_18-17-18"),
    "New CoT-SR": Row((90.0, 90.0, 75.0, 85.0, 67.5, 85.0)),
    "New CoT-CR": Row((92.5, 90.0, 77.5, 87.5, 67.5, 86.7), "02-18_04-42-41"),
    "New CoT-Mix": Row((95.0, 92.5, 82.5, 92.5, 77.5, 90.0), "02-18_04-10-24"),
}
ENTERED = {"New CoT-Base": {"SP-79": 2}}

MEASURES = {"mean": "Mean", "min": "Min", "consensus": "Consensus", "max": "Max"}
TABLE_2 = {
    "base": (84.2, 65.0, 87.5, 100.0),
    "sr": (85.8, 70.0, 90.0, 97.5),
    "cr": (60.0, 30.0, 65.0, 80.0),
}
RESPONDENTS = "base:2,4,5,sr:1,3,4,cr:2-4"

APPENDIX_D = ("SP-120_CR", "SP-30_CR", "SP-184_CR", "SP-166_CR", "SP-156_CR")

START = "Zero Shot"
# The other gains that its section 5.1 argues from.
STEPS = (
    ("Naive CoT-Base", "New CoT-Base"),
    ("Naive CoT-Mix", "New CoT-Mix"),
    ("Naive CoT-Base", "Multi Shot Base"),
    ("Naive CoT-Base", "New CoT-Mix"),
    ("New CoT-Base", "New CoT-Mix"),
    ("Multi Shot Mix", "New CoT-Mix"),
)
