"""Choose two features and two classes from a table, or name the choices that are left."""

from collections.abc import Sequence
from typing import TypeAlias

import numpy as np

from softsvm.core.errors import InputError
from softsvm.data.points import FilePoints
from softsvm.data.reading.classes import Classes, classes_of, first_is_positive, folded
from softsvm.data.reading.exported import from_export, is_our_export
from softsvm.data.reading.grid import ChoiceError
from softsvm.data.reading.roles import feature_columns, label_columns, likely_label
from softsvm.data.reading.table import Column, Table

ColumnName: TypeAlias = str | int


def column_called(table: Table, name: ColumnName) -> Column:
    if isinstance(name, int) and -len(table.columns) <= name < len(table.columns):
        return table.columns[name]
    for same in (str, folded):
        for column in table.columns:
            if isinstance(name, str) and same(column.name) == same(name):
                return column
    raise InputError(f"There is no column {name!r}. The columns are {listed(table.columns)}.")


def listed(things: Sequence[Column] | Sequence[str]) -> str:
    names = [repr(it if isinstance(it, str) else it.name) for it in things]
    return ", ".join(names[:40]) + ", …" * (len(names) > 40) or "none"


def pair(value: object, argument: str) -> list[object]:
    items = (
        list(value)
        if isinstance(value, Sequence | np.ndarray) and not isinstance(value, str)
        else []
    )
    if len(items) != 2:
        raise InputError(f"{argument} must be a pair, not {value!r}.")
    return items


def choose(
    table: Table,
    features: Sequence[ColumnName] | None = None,
    label: ColumnName | None = None,
    classes: Sequence[str | float] | None = None,
) -> FilePoints:
    if is_our_export(table) and features is label is classes is None:
        return from_export(table)
    if len(table.columns) < 3:
        raise InputError(
            f"Two features and a label need three columns. The file has only {listed(table.columns)}."
        )
    target = (
        likely_label(table, label_columns(table)) if label is None else column_called(table, label)
    )
    if target is None:
        raise InputError(
            f"No column can be the label: none of {listed(table.columns)} has two classes. "
            f"The last one holds {listed(classes_of(table.columns[-1]).names[:4])}."
        )
    found = classes_of(target)
    if features is None:
        columns = feature_columns(table, target)
    else:
        pair(features, "features")
        columns = [column_called(table, name) for name in features]
    check_choice(table, columns, target, found, classes_given=classes is not None)
    negative, positive = class_codes(found, target, classes)

    X = np.column_stack([column.numbers for column in columns])
    empty = (found.codes < 0) | columns[0].missing | columns[1].missing
    wanted = (found.codes == negative) | (found.codes == positive)
    rows = wanted & ~empty
    for row, side in np.argwhere(rows[:, None] & ~np.isfinite(X))[:1]:
        cell, name = columns[side].cells[row], columns[side].name
        raise InputError(
            f"Line {table.lines[row]}, column {name!r}: {cell[:60]!r} is not a finite number."
        )
    if not rows.any():
        raise InputError(f"Every row has an empty cell in {listed([*columns, target])}.")
    others = np.count_nonzero(~wanted & ~empty)
    return FilePoints(
        X[rows],
        np.where(found.codes[rows] == positive, 1.0, -1.0),
        features=(columns[0].name, columns[1].name),
        classes=(found.names[negative], found.names[positive]),
        label=target.name,
        ignored=tuple(it.name for it in table.columns if it not in (*columns, target)),
        dropped=int(np.count_nonzero(empty)),
        notes=(*table.notes, *[f"Rows of other classes left out: {others:,}."] * bool(others)),
    )


def check_choice(
    table: Table, columns: list[Column], target: Column, found: Classes, *, classes_given: bool
) -> None:
    if len(found.names) < 2:
        raise InputError(f"The label {target.name!r} has only one class: {listed(found.names)}.")
    if len(columns) < 2:
        rest = [it for it in table.columns if it not in (*columns, target)]
        why = "; ".join(map(why_no_feature, rest[:6]))
        raise InputError(
            f"Two numeric features are needed, and there is only {listed(columns)}: {why}."
        )
    if len({*columns, target}) <= len(columns):
        raise InputError("The two features and the label must be three different columns.")
    open_choices = []
    if len(columns) > 2:
        open_choices.append(f"two of the features {listed(columns)} with features=")
    if len(found.names) > 2 and not classes_given:
        open_choices.append(
            f"two of the classes {listed(found.names)} in column {target.name!r} "
            "with classes=(negative, positive)"
        )
    if open_choices:
        raise ChoiceError(
            f"Choose {', and '.join(open_choices)}. "
            f"The label is taken to be {target.name!r}; label= changes it."
        )


def why_no_feature(column: Column) -> str:
    if column.is_numeric:
        return f"{column.name!r} is an id"
    for row in np.flatnonzero(np.isnan(column.numbers) & ~column.missing)[:1]:
        return f"{column.name!r} holds text such as {column.cells[row][:30]!r}"
    return f"{column.name!r} is empty"


def class_codes(
    found: Classes, target: Column, classes: Sequence[str | float] | None
) -> tuple[int, int]:
    if classes is None:
        return (1, 0) if first_is_positive(*found.keys) else (0, 1)
    codes = []
    for name in pair(classes, "classes"):
        matches = [
            k
            for k, key in enumerate(found.keys)
            if name == key or folded(str(name)) == folded(found.names[k])
        ]
        if not matches:
            raise InputError(
                f"Column {target.name!r} has no class {name!r}, only {listed(found.names)}."
            )
        codes.append(matches[0])
    if codes[0] == codes[1]:
        raise InputError("Choose two different classes.")
    return codes[0], codes[1]
