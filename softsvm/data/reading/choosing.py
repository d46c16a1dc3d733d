"""Choose two features and two classes from a table, or name the choices that are left."""

from collections.abc import Sequence
from typing import TypeAlias

import numpy as np

from softsvm.core.errors import InputError
from softsvm.data.points import FilePoints
from softsvm.data.reading.classes import Classes, classes_of, first_is_positive, folded
from softsvm.data.reading.exported import from_export, is_our_export
from softsvm.data.reading.grid import ChoiceError
from softsvm.data.reading.listing import quoted
from softsvm.data.reading.roles import feature_columns, label_candidates, label_columns
from softsvm.data.reading.second_set import with_second_set
from softsvm.data.reading.table import Column, Table
from softsvm.words import _

ColumnName: TypeAlias = str | int


def choose(
    table: Table,
    features: Sequence[ColumnName] | None = None,
    label: ColumnName | None = None,
    classes: Sequence[str | float] | None = None,
) -> FilePoints:
    if is_our_export(table) and features is None and label is None and classes is None:
        return from_export(table)
    check_pair(features, "features")
    check_pair(classes, "classes")
    if len(table.columns) < 3:
        has = names_of(table.columns) or _("none")
        raise InputError(_("Two features and a label need three columns. Found: {has}.", has=has))
    given = [] if features is None else [column_called(table, name) for name in features]
    target = usual_label(table, given, classes) if label is None else column_called(table, label)
    columns, found = given or feature_columns(table, target), classes_of(target)
    check_choice(table, columns, target, found, classes_given=classes is not None)
    negative, positive = class_codes(found, target, classes)

    empty = (found.codes < 0) | columns[0].missing | columns[1].missing
    rows = np.isin(found.codes, (negative, positive)) & ~empty
    X = np.column_stack([column.numbers for column in columns])
    if len(faults := np.argwhere(rows[:, None] & ~np.isfinite(X))):
        row, column = faults[0, 0], columns[faults[0, 1]]
        at = {"line": table.lines[row], "name": column.name, "cell": column.cells[row][:60]}
        raise InputError(_("Line {line}, column {name!r}: {cell!r} is not a finite number.", **at))
    if not rows.any():
        used = names_of([*columns, target])
        raise InputError(_("Every row has an empty cell in {columns}.", columns=used))
    notes = list(table.notes)
    if others := np.count_nonzero(~rows & ~empty):
        notes.append(_("Rows of other classes left out: {count}.", count=f"{others:,}"))
    points = FilePoints(
        X[rows],
        np.where(found.codes[rows] == positive, 1.0, -1.0),
        features=(columns[0].name, columns[1].name),
        classes=(found.names[negative], found.names[positive]),
        label=target.name,
        ignored=tuple(it.name for it in table.columns if it not in (*columns, target)),
        dropped=int(np.count_nonzero(empty)),
        notes=tuple(notes),
    )
    if table.test is None:
        return points
    return with_second_set(points, table.test, (found.keys[negative], found.keys[positive]))


def column_called(table: Table, name: ColumnName) -> Column:
    """By its position, by its exact name, or else by its name in another spelling."""
    if isinstance(name, int) and -len(table.columns) <= name < len(table.columns):
        return table.columns[name]
    alike = [
        it for it in table.columns if isinstance(name, str) and folded(it.name) == folded(name)
    ]
    if alike:
        return next((it for it in alike if it.name == name), alike[0])
    places = {"name": name, "columns": names_of(table.columns)}
    raise InputError(_("There is no column {name!r}. The columns are {columns}.", **places))


def usual_label(table: Table, taken: list[Column], classes: Sequence[str | float] | None) -> Column:
    """Among the columns that are not `taken` as features, and that have the given classes."""
    labels = {it: found for it, found in label_columns(table).items() if it not in taken}
    if classes is not None:
        fit = {it: has for it, has in labels.items() if None not in map(has.code_of, classes)}
        labels = fit or labels
    candidates = label_candidates(table, labels)
    if len(candidates) == 1:
        return candidates[0]
    names, last = names_of(candidates or table.columns), quoted(table.columns[-1].cells[:4])
    if candidates:
        raise ChoiceError(_("Any of {names} could be the label. Choose with label=.", names=names))
    cause = _("No column can be the label: none of {names} has two classes.", names=names)
    raise InputError(" ".join([cause, _("The last one begins {cells}.", cells=last)]))


def class_codes(found: Classes, target: Column, classes: Sequence[str | float] | None) -> list[int]:
    """The negative class's, then the positive one's."""
    if classes is None:
        return [1, 0] if first_is_positive(*found.keys) else [0, 1]
    codes = []
    for name in classes:
        if (code := found.code_of(name)) is None:
            places = {"column": target.name, "name": name, "all": quoted(found.names)}
            raise InputError(_("Column {column!r} has no class {name!r}, only {all}.", **places))
        codes.append(code)
    if codes[0] == codes[1]:
        raise InputError(_("Choose two different classes."))
    return codes


def check_pair(value: object, name: str) -> None:
    is_list = isinstance(value, Sequence | np.ndarray) and not isinstance(value, str)
    if value is not None and not (is_list and np.shape(np.array(value, object)) == (2,)):
        raise InputError(_("{name} must be a pair, not {value!r}.", name=name, value=value))


def check_choice(
    table: Table, columns: list[Column], target: Column, found: Classes, *, classes_given: bool
) -> None:
    """There must be two features and two classes: no fewer, and no more."""
    places = {"features": names_of(columns), "classes": quoted(found.names), "label": target.name}
    if not found.names:
        raise InputError(_("The label {label!r} is empty.", **places))
    if len(found.names) == 1:
        raise InputError(_("The label {label!r} has only one class: {classes}.", **places))
    if len(columns) < 2:
        lack = _("Two numeric features are needed, and there is none.")
        if columns:
            lack = _("Two numeric features are needed, and there is only {features}.", **places)
        rest = [it for it in table.columns if it not in (*columns, target)]
        raise InputError(" ".join([lack, *map(why_no_feature, rest[:6])]))
    if target in columns or columns[0] is columns[1]:
        raise InputError(_("The two features and the label must be three different columns."))
    asks = []
    if len(columns) > 2:
        asks.append(_("Choose two of the features {features} with features=.", **places))
    if len(found.names) > 2 and not classes_given:
        asks.append(_("Choose two of {classes} in column {label!r} with classes=.", **places))
    if asks:
        hint = _("The label is taken to be {label!r}; label= changes it.", **places)
        raise ChoiceError(" ".join([*asks, hint]))


def why_no_feature(column: Column) -> str:
    if column.is_numeric:
        return _("{column!r} is an id.", column=column.name)
    if column.missing.all():
        return _("{column!r} is empty.", column=column.name)
    cell = column.cells[np.argmax(np.isnan(column.numbers) & ~column.missing)]
    return _("{column!r} holds text such as {cell!r}.", column=column.name, cell=cell[:30])


def names_of(columns: Sequence[Column]) -> str:
    return quoted(column.name for column in columns)
