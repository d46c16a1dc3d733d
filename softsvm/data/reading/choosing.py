"""Choose two features and two classes from a table, or name the choices that are left."""

from collections.abc import Sequence
from typing import TypeAlias

import numpy as np

from softsvm.core.arrays import Floats, Mask
from softsvm.core.errors import InputError
from softsvm.data.points import FilePoints
from softsvm.data.reading.classes import Classes, classes_of, first_is_positive, folded
from softsvm.data.reading.exported import from_export, is_our_export
from softsvm.data.reading.grid import ChoiceError
from softsvm.data.reading.listing import quoted
from softsvm.data.reading.roles import feature_columns, label_columns, likely_label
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
    check_three_columns(table)
    target = usual_label(table) if label is None else column_called(table, label)
    target_classes = classes_of(target)
    if features is None:
        columns = feature_columns(table, target)
    else:
        check_pair(features, "features")
        columns = [column_called(table, name) for name in features]
    check_two_classes(target, target_classes)
    check_two_features(table, columns, target)
    check_no_choice_is_open(columns, target, target_classes, classes_given=classes is not None)
    negative, positive = class_codes(target_classes, target, classes)

    codes = target_classes.codes
    empty = (codes < 0) | columns[0].missing | columns[1].missing
    wanted = (codes == negative) | (codes == positive)
    rows = wanted & ~empty
    X = finite_numbers(table, columns, rows)
    if not rows.any():
        raise InputError(
            _("Every row has an empty cell in {columns}.", columns=names_of([*columns, target]))
        )
    notes = list(table.notes)
    if others := np.count_nonzero(~wanted & ~empty):
        notes.append(_("Rows of other classes left out: {count}.", count=f"{others:,}"))
    return FilePoints(
        X,
        np.where(codes[rows] == positive, 1.0, -1.0),
        features=(columns[0].name, columns[1].name),
        classes=(target_classes.names[negative], target_classes.names[positive]),
        label=target.name,
        ignored=tuple(it.name for it in table.columns if it not in (*columns, target)),
        dropped=int(np.count_nonzero(empty)),
        notes=tuple(notes),
    )


def column_called(table: Table, name: ColumnName) -> Column:
    """By its position, by its exact name, or else by its name in another spelling."""
    if isinstance(name, int) and -len(table.columns) <= name < len(table.columns):
        return table.columns[name]
    if isinstance(name, str):
        exact = [column for column in table.columns if column.name == name]
        alike = [column for column in table.columns if folded(column.name) == folded(name)]
        if matches := exact or alike:
            return matches[0]
    raise InputError(
        _(
            "There is no column {name}. The columns are {columns}.",
            name=repr(name),
            columns=names_of(table.columns),
        )
    )


def usual_label(table: Table) -> Column:
    label = likely_label(table, label_columns(table))
    if label is not None:
        return label
    sentences = [
        _(
            "No column can be the label: none of {columns} has two classes.",
            columns=names_of(table.columns),
        )
    ]
    if values := classes_of(table.columns[-1]).names[:4]:
        sentences.append(_("The last one holds {values}.", values=quoted(values)))
    else:
        sentences.append(_("The last one is empty."))
    raise InputError(" ".join(sentences))


def class_codes(
    found: Classes, target: Column, classes: Sequence[str | float] | None
) -> tuple[int, int]:
    """The negative class's, then the positive one's."""
    if classes is None:
        return (1, 0) if first_is_positive(*found.keys) else (0, 1)
    check_pair(classes, "classes")
    negative, positive = (class_code(found, target, name) for name in classes)
    if negative == positive:
        raise InputError(_("Choose two different classes."))
    return negative, positive


def class_code(found: Classes, target: Column, name: str | float) -> int:
    for code, key in enumerate(found.keys):
        if name == key or folded(str(name)) == folded(found.names[code]):
            return code
    raise InputError(
        _(
            "Column {column} has no class {name}, only {classes}.",
            column=repr(target.name),
            name=repr(name),
            classes=quoted(found.names),
        )
    )


def finite_numbers(table: Table, columns: list[Column], rows: Mask) -> Floats:
    X = np.column_stack([column.numbers for column in columns])
    faulty = np.argwhere(rows[:, None] & ~np.isfinite(X))
    if len(faulty):
        row, feature = faulty[0]
        column = columns[feature]
        raise InputError(
            _(
                "Line {line}, column {column}: {cell} is not a finite number.",
                line=table.lines[row],
                column=repr(column.name),
                cell=repr(column.cells[row][:60]),
            )
        )
    return X[rows]


def check_pair(value: object, argument: str) -> None:
    if isinstance(value, str) or not isinstance(value, Sequence | np.ndarray) or len(value) != 2:
        raise InputError(
            _("{argument} must be a pair, not {value}.", argument=argument, value=repr(value))
        )


def check_three_columns(table: Table) -> None:
    if not table.columns:
        raise InputError(_("Two features and a label need three columns. The file has none."))
    if len(table.columns) < 3:
        raise InputError(
            _(
                "Two features and a label need three columns. The file has only {columns}.",
                columns=names_of(table.columns),
            )
        )


def check_two_classes(target: Column, found: Classes) -> None:
    label = repr(target.name)
    if not found.names:
        raise InputError(_("The label {label} is empty.", label=label))
    if len(found.names) == 1:
        raise InputError(
            _(
                "The label {label} has only one class: {name}.",
                label=label,
                name=quoted(found.names),
            )
        )


def check_two_features(table: Table, columns: list[Column], target: Column) -> None:
    if len(columns) < 2:
        if columns:
            lack = _(
                "Two numeric features are needed, and there is only {column}.",
                column=names_of(columns),
            )
        else:
            lack = _("Two numeric features are needed, and there is none.")
        rest = [it for it in table.columns if it not in (*columns, target)]
        raise InputError(" ".join([lack, *map(why_no_feature, rest[:6])]))
    if target in columns or len(set(columns)) < len(columns):
        raise InputError(_("The two features and the label must be three different columns."))


def why_no_feature(column: Column) -> str:
    name = repr(column.name)
    if column.is_numeric:
        return _("{column} is an id.", column=name)
    text_rows = np.flatnonzero(np.isnan(column.numbers) & ~column.missing)
    if len(text_rows):
        cell = repr(column.cells[text_rows[0]][:30])
        return _("{column} holds text such as {cell}.", column=name, cell=cell)
    return _("{column} is empty.", column=name)


def check_no_choice_is_open(
    columns: list[Column], target: Column, found: Classes, *, classes_given: bool
) -> None:
    features_open = len(columns) > 2
    classes_open = len(found.names) > 2 and not classes_given
    places = {
        "features": names_of(columns),
        "classes": quoted(found.names),
        "label": repr(target.name),
    }
    if features_open and classes_open:
        request = _(
            "Choose two of the features {features} with features=, and two of the classes "
            "{classes} in column {label} with classes=(negative, positive).",
            **places,
        )
    elif features_open:
        request = _("Choose two of the features {features} with features=.", **places)
    elif classes_open:
        request = _(
            "Choose two of the classes {classes} in column {label} "
            "with classes=(negative, positive).",
            **places,
        )
    else:
        return
    hint = _("The label is taken to be {label}; label= changes it.", **places)
    raise ChoiceError(f"{request} {hint}")


def names_of(columns: Sequence[Column]) -> str:
    return quoted(column.name for column in columns)
