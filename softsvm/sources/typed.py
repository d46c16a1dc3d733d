"""Points that were typed into the table below the board."""

import numpy as np

from softsvm.core.arrays import Floats
from softsvm.core.errors import InputError
from softsvm.data.points import Points
from softsvm.words import _

BLANK_ROWS = 6  # to type into, on an empty board
SIGNS = {"+": 1.0, "-": -1.0}


def typed_class(text: object) -> float:
    """The number in a cell for y, where a sign alone will do. NaN if it holds none."""
    plain = str(text).strip().replace("−", "-").replace("–", "-")
    try:
        return SIGNS.get(plain) or float(plain)
    except ValueError:
        return np.nan


def typed_points(rows: Floats, axes: tuple[str, str], classes: tuple[str, str]) -> Points:
    """A row is x₁, x₂ and y, with NaN for an empty cell. One with no coordinates is left out."""
    blank = np.isnan(rows[:, :2]).all(axis=1)
    usable = np.isfinite(rows).all(axis=1) & (np.abs(rows[:, 2]) == 1)
    faulty = np.flatnonzero(~usable & ~blank)
    if len(faulty):
        raise InputError(_("Row {row} needs two numbers, and a y of −1 or 1.", row=faulty[0] + 1))
    return Points(rows[usable, :2], rows[usable, 2], axes, classes)
