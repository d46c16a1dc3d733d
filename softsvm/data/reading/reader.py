"""`read_points`, the one way in for a user's data."""

import os
from collections.abc import Sequence
from pathlib import Path
from typing import IO, TypeAlias

from softsvm.core.errors import InputError
from softsvm.data.points import FilePoints
from softsvm.data.reading.choosing import ColumnName, choose
from softsvm.data.reading.formats import read_grid
from softsvm.data.reading.grid import MOST_BYTES
from softsvm.data.reading.table import Table, as_table
from softsvm.words import _

Source: TypeAlias = str | os.PathLike[str] | bytes | IO[bytes] | IO[str]


def read_points(
    source: Source,
    *,
    features: Sequence[ColumnName] | None = None,
    label: ColumnName | None = None,
    classes: Sequence[str | float] | None = None,
    decimal: str | None = None,
    sheet: str | None = None,
    encoding: str | None = None,
) -> FilePoints:
    """Read labelled 2-D points from CSV, TSV, aligned text, xlsx, .mat, LIBSVM or ARFF.

    `source` is a path, an open file, bytes, or pasted text of more than one line.
    Where a file leaves a choice, the InputError names it, and these arguments make it:
    two `features` and the `label` (names, or positions from 0), `classes` as (negative,
    positive), the `decimal` mark, and a workbook's `sheet`.
    """
    return choose(read_table(source, decimal, sheet, encoding), features, label, classes)


def read_table(
    source: Source,
    decimal: str | None = None,
    sheet: str | None = None,
    encoding: str | None = None,
) -> Table:
    if decimal not in (None, ".", ","):
        raise InputError(_("decimal must be '.' or ',', not {value}.", value=repr(decimal)))
    return as_table(read_grid(bytes_of(source), sheet, encoding), decimal)


def bytes_of(source: Source) -> bytes:
    """Its bytes, or just enough of them to show that there are too many."""
    try:
        if isinstance(source, bytes | bytearray) or (
            isinstance(source, str) and {"\n", "\r"} & set(source)
        ):
            data = source
        elif isinstance(source, str | os.PathLike):
            with Path(source).expanduser().open("rb") as file:
                data = file.read(MOST_BYTES + 1)
        elif hasattr(source, "read"):
            data = source.read(MOST_BYTES + 1)
        else:
            raise InputError(
                _(
                    "source must be a path, a file, bytes or text, not a {type}.",
                    type=type(source).__name__,
                )
            )
    except (OSError, ValueError) as error:
        raise InputError(_("The file cannot be read: {cause}", cause=error)) from None
    return data.encode(errors="replace") if isinstance(data, str) else bytes(data)
