"""Numbers as people write them: either decimal mark, thousands marks, typographic signs."""

import re
import unicodedata
from collections.abc import Iterable, Sequence

import numpy as np

from softsvm.core.arrays import Floats
from softsvm.data.reading.grid import ChoiceError
from softsvm.words import _

MISSING = re.compile(r"(?i)|\?|[-–—.]|n/?a|<na>|[-+]?nan|null|#n/a|#[a-z/0]+[!?]")
PLAIN_SIGNS = str.maketrans(dict.fromkeys("−–—‐‑‒", "-") | {"’": "'"})


def number_pattern(decimal: str, thousands: str) -> re.Pattern[str]:
    whole = rf"(\d+|[1-9]\d{{0,2}}([{thousands} ']\d{{3}})+)"
    return re.compile(rf"[-+]?({whole}([{decimal}]\d*)?|[{decimal}]\d+)([eE][-+]?\d+)?", re.ASCII)


NUMBER = {".": number_pattern(".", ","), ",": number_pattern(",", ".")}
INFINITE = re.compile(r"(?i)[-+]?(inf|infinity|∞)")


def plain_characters(cell: str) -> str:
    return (
        cell
        if cell.isascii()
        else unicodedata.normalize("NFKC", cell).translate(PLAIN_SIGNS).strip()
    )


def is_missing(cell: str) -> bool:
    return bool(MISSING.fullmatch(cell))


def looks_numeric(cell: str) -> bool:
    cell = plain_characters(cell.strip())
    return bool(NUMBER["."].fullmatch(cell) or NUMBER[","].fullmatch(cell))


def count_numbers(cells: Iterable[str]) -> int:
    return sum(map(looks_numeric, cells))


def proven_mark(cells: Iterable[str]) -> str | None:
    """The decimal mark of the first cell that can be read with only one of them."""
    for cell in cells:
        if "." in cell or "," in cell:
            marks = [
                mark
                for mark, pattern in NUMBER.items()
                if pattern.fullmatch(plain_characters(cell))
            ]
            if len(marks) == 1:
                return marks[0]
    return None


def usual_mark(cells: Sequence[str], name: str, separator: str) -> str:
    """For a column of values like 1,234 or 1.234 in a file that proves nothing either way."""
    marked = [cell for cell in cells if ("." in cell or "," in cell) and looks_numeric(cell)]
    if not marked or separator in ("", ","):
        return "."
    mark = "," if "," in marked[0] else "."
    # Semicolons go with decimal commas. But three decimals seldom all end in 00, as thousands do.
    doubtful = all(cell.endswith("00") for cell in marked) if separator == ";" else mark == ","
    if doubtful:
        raise ChoiceError(
            _(
                "In column {column}, {cell} may have a decimal mark or a thousands mark. "
                "Choose the decimal mark with decimal='.' or decimal=','.",
                column=repr(name),
                cell=repr(marked[0]),
            ),
            "decimal",
            (".", ","),
        )
    return mark


def as_numbers(cells: Sequence[str], decimal: str) -> Floats:
    """NaN for a cell that is no number."""
    if decimal == "." and not any("_" in cell for cell in cells):
        try:
            return np.array([float(cell) for cell in cells])
        except ValueError:
            pass
    plain = str.maketrans({".": None, ",": None, " ": None, "'": None} | {decimal: "."})

    def value(cell: str) -> float:
        if NUMBER[decimal].fullmatch(cell):
            return float(cell.translate(plain))
        return np.inf if INFINITE.fullmatch(cell) else np.nan

    values = {cell: value(plain_characters(cell)) for cell in set(cells)}
    return np.array([values[cell] for cell in cells])
