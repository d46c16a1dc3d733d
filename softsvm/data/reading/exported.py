"""Read back the CSV that `data.writing` makes."""

import re

import numpy as np

from softsvm.core.errors import InputError
from softsvm.data.points import FilePoints, Points
from softsvm.data.reading.table import Table
from softsvm.data.writing import CAP_COLUMNS, RESULT_COLUMNS, TEST_CATEGORY, unguarded
from softsvm.words import _


def is_our_export(table: Table) -> bool:
    names = [re.sub(r" \(\d\)$", "", column.name) for column in table.columns]
    return tuple(names[2:]) in (RESULT_COLUMNS, RESULT_COLUMNS + CAP_COLUMNS)


def from_export(table: Table) -> FilePoints:
    """Our own CSV: its results are no features, and its column y says which class is positive."""
    first, second, words, signs, *results = table.columns
    X, y = np.column_stack([first.numbers, second.numbers]), signs.numbers
    faulty = np.flatnonzero(~np.isfinite(X).all(axis=1) | (np.abs(y) != 1))
    if len(faulty):
        line = table.lines[faulty[0]]
        raise InputError(_("Line {line} needs two finite numbers, and y = −1 or 1.", line=line))
    names = dict(zip(y.tolist(), map(unguarded, words.cells), strict=True))
    features = unguarded(first.name), unguarded(second.name)
    classes = names.get(-1, "−1"), names.get(1, "+1")
    categories = table.columns[2 + RESULT_COLUMNS.index("category")]
    held, test = np.array(categories.cells) == TEST_CATEGORY, None
    if held.any() and not held.all():
        X, y, test = X[~held], y[~held], Points(X[held], y[held], features, classes)
    ignored = tuple(it.name for it in results)
    return FilePoints(X, y, features, classes, signs.name, ignored, test=test)
