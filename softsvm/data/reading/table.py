"""A grid of cells as a table of named columns, with their numbers read."""

import unicodedata
from dataclasses import dataclass
from functools import cached_property
from itertools import chain, zip_longest

import numpy as np

from softsvm.core.arrays import Floats, Mask
from softsvm.core.errors import InputError
from softsvm.data.reading.body import find_body
from softsvm.data.reading.grid import Grid, check_size
from softsvm.data.reading.listing import listed
from softsvm.data.reading.numbers import as_numbers, is_missing, proven_mark, usual_mark
from softsvm.words import _

MOST_LINES_NAMED = 8


@dataclass(frozen=True, eq=False)
class Column:
    name: str
    titled: bool  # whether the name is the file's own
    cells: list[str]
    numbers: Floats  # NaN where a cell is no number

    @cached_property
    def missing(self) -> Mask:
        missing = np.isnan(self.numbers)
        missing[missing] = [is_missing(self.cells[row]) for row in np.flatnonzero(missing)]
        return missing

    @cached_property
    def is_numeric(self) -> bool:
        return bool(2 * np.count_nonzero(~np.isnan(self.numbers)) > np.count_nonzero(~self.missing))


@dataclass(frozen=True, eq=False)
class Table:
    columns: list[Column]
    lines: list[int]
    label: int | None
    notes: list[str]


def as_table(grid: Grid, decimal: str | None) -> Table:
    numbered = zip(grid.lines or range(1, len(grid.rows) + 1), grid.rows, strict=True)
    rows = {
        line: [cell.strip() for cell in row] for line, row in numbered if any(map(str.strip, row))
    }
    if not rows:
        raise InputError(_("The file is empty."))
    header, notes = grid.header, list(grid.notes)
    if header is None:
        header, rows, skipped = find_body(rows, aligned=grid.separator == " ")
        if skipped:
            lines = listed(skipped, MOST_LINES_NAMED)
            notes.append(_("Lines skipped as titles, units or totals: {lines}.", lines=lines))
    check_size(len(rows), spare=0)
    columns = as_columns(header, list(rows.values()), decimal, grid.separator)
    return Table(columns, list(rows), grid.label, notes)


def as_columns(
    header: list[str], rows: list[list[str]], decimal: str | None, separator: str
) -> list[Column]:
    """Those that have a title or a cell."""
    by_column = [list(cells) for cells in zip_longest(*rows, fillvalue="")]
    file_mark = decimal or proven_mark(chain.from_iterable(by_column))
    columns: list[Column] = []
    for position, (title, cells) in enumerate(zip_longest(header, by_column), 1):
        if cells and (title or any(cells)):
            title = unicodedata.normalize("NFC", " ".join((title or "").split()))
            name = title or _("column {number}", number=position)
            while name in (earlier.name for earlier in columns):
                name += f" ({position})"
            mark = decimal or proven_mark(cells) or file_mark or usual_mark(cells, name, separator)
            columns.append(Column(name, bool(title), cells, as_numbers(cells, mark)))
    return columns
