"""Find the table in a grid of cells: its header, its body, and which columns hold numbers."""

import re
import unicodedata
from collections import Counter
from dataclasses import dataclass
from functools import cached_property
from itertools import chain, zip_longest
from statistics import median_high

import numpy as np

from softsvm.core.arrays import Floats, Mask
from softsvm.core.errors import InputError
from softsvm.data.reading.grid import Grid, check_size
from softsvm.data.reading.numbers import is_missing, looks_numeric, parse, proven_mark, usual_mark

SAMPLE_ROWS = 300
TOTAL = re.compile(r"(?i)(grand )?(totals?|sum|summe|gesamt|mean|average|合计|总计|平均)\W*")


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
        raise InputError("The file is empty.")
    header, notes = grid.header, list(grid.notes)
    if header is None:
        header, rows, skipped = find_body(rows, ragged=grid.separator == " ")
        if skipped:
            shown = ", ".join(map(str, skipped[:8])) + ", …" * (len(skipped) > 8)
            notes.append(f"Lines skipped as titles, units or totals: {shown}.")
    check_size(len(rows), spare=0)
    cells = [list(column) for column in zip_longest(*rows.values(), fillvalue="")]
    file_mark = decimal or proven_mark(chain.from_iterable(cells))
    columns: list[Column] = []
    for position, (title, column) in enumerate(zip_longest(header, cells)):
        if column and (title or any(column)):
            title = unicodedata.normalize("NFC", " ".join((title or "").split()))
            name = title or f"column {position + 1}"
            while name in (earlier.name for earlier in columns):
                name += f" ({position + 1})"
            mark = (
                decimal
                or proven_mark(column)
                or file_mark
                or usual_mark(column, name, grid.separator)
            )
            columns.append(Column(name, bool(title), column, parse(column, mark)))
    return Table(columns, list(rows), grid.label, notes)


def find_body(
    rows: dict[int, list[str]], *, ragged: bool
) -> tuple[list[str], dict[int, list[str]], list[int]]:
    """The header, the rows of data by line, and the lines that are neither."""
    sample = [row for row in list(rows.values())[:SAMPLE_ROWS] if sum(map(looks_numeric, row))]
    if not sample:
        first = ", ".join(next(iter(rows.values())))[:80]
        raise InputError(f"The file has no rows of numbers. It begins: {first!r}.")
    votes = Counter(k for row in sample for k, cell in enumerate(row) if looks_numeric(cell))
    numeric = [k for k, count in votes.items() if 2 * count > max(votes.values())]
    filled = median_high(sum(map(bool, row)) for row in sample)
    width = median_high(map(len, sample))

    def numbers(row: list[str]) -> int:
        return sum(looks_numeric(row[k]) for k in numeric if k < len(row))

    def words(row: list[str]) -> int:
        return sum(not is_missing(row[k]) for k in numeric if k < len(row)) - numbers(row)

    def is_data(row: list[str]) -> bool:
        if words(row):
            return numbers(row) > words(row) and sum(map(bool, row)) >= filled
        return numbers(row) > 0 and sum(map(bool, row)) > min(1, filled - 1)

    lines = list(rows)
    start = next((k for k, line in enumerate(lines) if is_data(rows[line])), 0)
    if is_counting_header(rows[lines[start]], [rows[line] for line in lines[start + 1 :]]):
        header_line: int | None = lines[start]
        start += 1
    else:
        # Titles, group names and units all have fewer different cells than the names have.
        names = {line: len(set(rows[line]) - {""}) for line in lines[:start]}
        fitting = [
            line
            for line in names
            if names[line] >= max(2, filled - 1) and words(rows[line]) >= min(2, len(numeric))
        ]
        header_line = max(fitting, key=names.__getitem__, default=None)
    header = [] if header_line is None else rows[header_line]
    body = {line: rows[line] for line in lines[start:] if not is_aside(rows[line], header, filled)}
    if body and any(map(TOTAL.fullmatch, [cell for cell in body[max(body)] if cell][:1])):
        del body[max(body)]
    for line, row in body.items():
        if any(row[max(width, len(header)) :]) or (ragged and len(row) != width):
            raise InputError(
                f"Line {line} has {len(row)} cells where the others have {width}: {', '.join(row)[:80]!r}."
            )
    if len(header) == width - 1 and all(row[-1] for row in sample):
        header = ["", *header]  # R leaves the column of row names untitled
    return header, body, [line for line in lines if line not in body and line != header_line]


def is_aside(row: list[str], header: list[str], filled: int) -> bool:
    """A repeated header, or a lone remark."""
    if row == header:
        return True
    cells = [cell for cell in row if cell]
    return (
        len(cells) == 1 < filled
        and not looks_numeric(cells[0])
        and not any(map(str.isdigit, cells[0][:1]))
    )


def is_counting_header(row: list[str], rest: list[list[str]]) -> bool:
    """0, 1, 2, as pandas titles unnamed columns: then its last cell is no class of the rest."""
    cells = row[1:] if row[0] == "" else row
    counted = len(cells) > 2 and cells[:-1] == [str(k) for k in range(len(cells) - 1)]
    if not counted or (cells[-1] != str(len(cells) - 1) and looks_numeric(cells[-1])):
        return False
    last, first = {other[-1] for other in rest}, {other[0] for other in rest}
    return (
        len(last) >= 2
        and row[-1] not in last
        and (len(last) == 2 or (len(first) == 2 and row[0] not in first))
    )
