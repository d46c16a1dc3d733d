"""Which columns are ids, which are features, and which is the label."""

import re

import numpy as np

from softsvm.data.reading.classes import Classes, classes_of
from softsvm.data.reading.table import Column, Table

MOST_CLASSES = 30  # a column with more values is not offered as the label
# Two classes that leave no more than this share of the rows are a label with typing errors.
STRAY_SHARE = 0.05
MOST_STRAYS = 3
# A count of the rows may skip some, and span this many times their number.
ID_SPAN = 1.1
ID_NAME = re.compile(
    r"(?i:(.*[\s_.-])?(id|idx|no\.?|nr\.?)|id[\s_.-].*|index|#|№|row(\s?names?)?|obs|unnamed: 0)"
    r"|.*[编序学]号|.*[a-z]I[Dd]"
)


def is_id(column: Column, others: int) -> bool:
    """By its name, or by counting 1, 2, 3 where `others` numeric columns can be the features."""
    values = column.numbers[~np.isnan(column.numbers)]
    if (values % 1 != 0).any():
        return False
    if column.titled and ID_NAME.fullmatch(column.name):
        return True
    distinct = len(set(values.tolist())) == len(values) > 2
    if not distinct or others < 2:
        return False
    named = column.titled and column.name.lower().endswith("id")
    counts_rows = values.min() in (0, 1) and np.ptp(values) < ID_SPAN * len(values) - 0.5
    return bool(named or counts_rows)


def feature_columns(table: Table, label: Column | None) -> list[Column]:
    with np.errstate(invalid="ignore"):
        numeric = [it for it in table.columns if it.is_numeric and it is not label]
        features = [it for it in numeric if not is_id(it, 0)]
        for column in list(features):
            if is_id(column, len(features) - 1):
                features.remove(column)
    return features


def label_columns(table: Table) -> dict[Column, Classes]:
    # A quick look at the first rows, with room for several spellings of each class.
    few = [it for it in table.columns if len(set(it.cells[:1000])) <= 5 * MOST_CLASSES]
    found = {column: classes_of(column) for column in few}
    return {column: it for column, it in found.items() if 2 <= len(it.names) <= MOST_CLASSES}


def likely_label(table: Table, labels: dict[Column, Classes]) -> Column | None:
    """The last two-valued column that leaves two features; else the one with the fewest classes."""
    if table.label is not None:
        return table.columns[table.label]
    two_valued = [column for column in reversed(labels) if is_two_valued(column, labels[column])]
    if two_valued:
        return next(
            (it for it in two_valued if len(feature_columns(table, it)) >= 2), two_valued[0]
        )
    repeated = [it for it in reversed(labels) if len(labels[it].names) < len(table.lines)]
    return min(repeated, key=lambda it: (it.is_numeric, len(labels[it].names)), default=None)


def is_two_valued(column: Column, classes: Classes) -> bool:
    """A mistyped word still counts, so that it is reported and no other column takes over."""
    counts = np.sort(np.bincount(classes.codes[classes.codes >= 0]))
    strays = counts[:-2].sum()
    return bool(
        strays == 0
        or (not column.is_numeric and strays <= min(MOST_STRAYS, STRAY_SHARE * counts.sum()))
    )
