"""The test points that a file holds beside its training points."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from softsvm.data.points import FilePoints, Points
from softsvm.data.reading.classes import classes_of
from softsvm.data.reading.table import Table
from softsvm.words import _


def with_second_set(points: FilePoints, table: Table, keys: Sequence[float | str]) -> FilePoints:
    """Take the columns and classes that gave `points`. `keys` are those of class −1 and +1."""
    columns = {column.name: column for column in table.columns}
    if not columns.keys() >= {*points.features, points.label}:
        lack = _("The file's test points are not used: they lack one of these columns.")
        return replace(points, notes=(*points.notes, lack))
    X = np.column_stack([columns[name].numbers for name in points.features])
    found, y = classes_of(columns[points.label]), np.zeros(len(X))
    for label, key in zip((-1, 1), keys, strict=True):
        if key in found.keys:
            y[found.codes == found.keys.index(key)] = label
    rows = np.isfinite(X).all(axis=1) & (y != 0)
    notes = [*points.notes, *table.notes]
    if left_out := np.count_nonzero(~rows):
        notes.append(
            _("Test rows left out for another class or no number: {count:,}.", count=left_out)
        )
    test = Points(X[rows], y[rows], points.features, points.classes) if rows.any() else None
    return replace(points, test=test, notes=tuple(notes))
