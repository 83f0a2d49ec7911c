"""A number as a spreadsheet shows it. 007, 1/3 and 50% are stored as 7, 0.333... and 0.5."""

import re
from decimal import ROUND_HALF_UP, Context, Decimal
from fractions import Fraction

_PARTS = re.compile(
    r'"(?P<quoted>[^"]*)"|\\(?P<escaped>.)|\[\$(?P<currency>[^]-]*)[^]]*\]|\[[^]]*\]|[_*].'
    r"|(?P<fraction>(?P<mixed>[#0]+\\? )?[?#]+/(?P<denominator>[?#]+|\d+))"
    r"|(?P<digits>(?P<whole>[#0,]*[#0])(?:\.(?P<decimals>[#0]+))?)|(?P<other>.)"
)
_ROUNDING = Context(prec=400, rounding=ROUND_HALF_UP)


def shown_number(value: float, number_format: str) -> str:
    """The plain number where the format is General, or is one that is not understood."""
    plain = f"{value:.15g}"
    parts = list(_PARTS.finditer(number_format.partition(";")[0]))
    others = "".join(part["other"] or "" for part in parts)
    if (
        sum(bool(part["digits"] or part["fraction"]) for part in parts) != 1
        or "E" in others.upper()
    ):
        return plain
    number = abs(Decimal(plain)) * (100 if "%" in others else 1)
    return "-" * (value < 0) + "".join(_shown(part, number) for part in parts).strip()


def _shown(part: re.Match[str], number: Decimal) -> str:
    if part["fraction"]:
        below = part["denominator"]
        largest = max(1, int(below)) if below.isdigit() else 10 ** len(below) - 1
        whole = int(number) if part["mixed"] else 0
        rest = Fraction(number - whole).limit_denominator(largest)
        return " ".join(str(each) for each in (whole, rest) if each) or "0"
    if part["digits"]:
        decimals = part["decimals"] or ""
        rounded = number.quantize(Decimal(10) ** -len(decimals), context=_ROUNDING)
        before, _, after = format(rounded, ",f" if "," in part["whole"] else "f").partition(".")
        after = after.rstrip("0").ljust(decimals.count("0"), "0")
        return before.zfill(part["whole"].count("0")) + (f".{after}" if after else "")
    return part["quoted"] or part["escaped"] or part["currency"] or part["other"] or ""
