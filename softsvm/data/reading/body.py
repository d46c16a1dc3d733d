"""Tell a table's header and its rows of data from the titles, units and totals around them."""

import re
from collections import Counter
from dataclasses import dataclass
from statistics import median_high
from typing import NamedTuple, TypeAlias

from softsvm.core.errors import InputError
from softsvm.data.reading.numbers import count_numbers, is_missing, looks_numeric
from softsvm.words import _, counted

Rows: TypeAlias = dict[int, list[str]]  # by line number; none is empty

SAMPLE_ROWS = 300
TOTAL = re.compile(r"(?i)(grand )?(totals?|sum|summe|gesamt|mean|average|合计|总计|平均)\W*")
MOST_QUOTED = 80  # characters of a row in a message


class Body(NamedTuple):
    header: list[str]
    rows: Rows
    skipped: list[int]  # the lines that are neither


@dataclass(frozen=True)
class TypicalRow:
    """What a row of data looks like in this file."""

    numeric: list[int]  # the positions that hold numbers
    filled: int  # its cells that are not empty
    width: int  # all its cells
    always_ends_filled: bool

    def numbers_in(self, row: list[str]) -> int:
        return count_numbers(row[k] for k in self.numeric if k < len(row))

    def words_in(self, row: list[str]) -> int:
        """Those that stand where numbers should."""
        present = sum(not is_missing(row[k]) for k in self.numeric if k < len(row))
        return present - self.numbers_in(row)

    def resembles(self, row: list[str]) -> bool:
        numbers, words = self.numbers_in(row), self.words_in(row)
        if words:
            return numbers > words and count_filled(row) >= self.filled
        return numbers > 0 and count_filled(row) > min(1, self.filled - 1)


def find_body(rows: Rows, *, aligned: bool) -> Body:
    """`aligned` says that spaces separate the cells, so that an empty one leaves no trace."""
    typical = typical_row(rows)
    header_line, below = split_at_header(rows, typical)
    header = [] if header_line is None else rows[header_line]
    data = without_total(
        {line: row for line, row in below.items() if not is_aside(row, header, typical)}
    )
    check_widths(data, header, typical.width, aligned=aligned)
    if len(header) == typical.width - 1 and typical.always_ends_filled:
        header = ["", *header]  # R leaves the column of row names untitled
    return Body(header, data, [line for line in rows if line not in data and line != header_line])


def typical_row(rows: Rows) -> TypicalRow:
    """By a vote among the first rows that hold a number."""
    sample = [row for row in list(rows.values())[:SAMPLE_ROWS] if count_numbers(row)]
    if not sample:
        first = next(iter(rows.values()))
        raise InputError(
            _("The file has no rows of numbers. It begins: {row}.", row=excerpt(first))
        )
    votes = Counter(k for row in sample for k, cell in enumerate(row) if looks_numeric(cell))
    return TypicalRow(
        numeric=[k for k, count in votes.items() if 2 * count > max(votes.values())],
        filled=median_high(map(count_filled, sample)),
        width=median_high(map(len, sample)),
        always_ends_filled=all(row[-1] for row in sample),
    )


def split_at_header(rows: Rows, typical: TypicalRow) -> tuple[int | None, Rows]:
    """The header's line, if there is one, and the rows from the first row of data on."""
    lines, cells = list(rows), list(rows.values())
    start = next((k for k, row in enumerate(cells) if typical.resembles(row)), 0)
    if is_counting_header(cells[start], cells[start + 1 :]):
        return lines[start], {line: rows[line] for line in lines[start + 1 :]}
    above = {line: rows[line] for line in lines[:start]}
    return likeliest_header(above, typical), {line: rows[line] for line in lines[start:]}


def likeliest_header(above: Rows, typical: TypicalRow) -> int | None:
    """Titles, group names and units all have fewer different cells than the names have."""
    different = {line: len(set(row) - {""}) for line, row in above.items()}
    fitting = [
        line
        for line, row in above.items()
        if different[line] >= max(2, typical.filled - 1)
        and typical.words_in(row) >= min(2, len(typical.numeric))
    ]
    return max(fitting, key=lambda line: different[line], default=None)


def is_counting_header(row: list[str], rest: list[list[str]]) -> bool:
    """0, 1, 2, as pandas titles unnamed columns: then its last cell is no class of the rest."""
    cells = row[1:] if row[0] == "" else row
    counts_up = len(cells) > 2 and cells[:-1] == [str(k) for k in range(len(cells) - 1)]
    if not counts_up or (cells[-1] != str(len(cells) - 1) and looks_numeric(cells[-1])):
        return False
    last, first = {other[-1] for other in rest}, {other[0] for other in rest}
    return (
        len(last) >= 2
        and row[-1] not in last
        and (len(last) == 2 or (len(first) == 2 and row[0] not in first))
    )


def is_aside(row: list[str], header: list[str], typical: TypicalRow) -> bool:
    """A repeated header, or a lone remark."""
    if row == header:
        return True
    cells = [cell for cell in row if cell]
    is_lone = len(cells) == 1 and typical.filled > 1
    return is_lone and not looks_numeric(cells[0]) and not cells[0][0].isdigit()


def without_total(rows: Rows) -> Rows:
    """A total is the last row, and says so in its first filled cell."""
    if not rows:
        return rows
    last = max(rows)
    if TOTAL.fullmatch(next(cell for cell in rows[last] if cell)):
        return {line: row for line, row in rows.items() if line != last}
    return rows


def check_widths(rows: Rows, header: list[str], width: int, *, aligned: bool) -> None:
    for line, row in rows.items():
        if any(row[max(width, len(header)) :]) or (aligned and len(row) != width):
            raise InputError(
                counted(
                    "Line {line} has {count} cell where the others have {width}: {row}.",
                    "Line {line} has {count} cells where the others have {width}: {row}.",
                    len(row),
                    line=line,
                    width=width,
                    row=excerpt(row),
                )
            )


def count_filled(row: list[str]) -> int:
    return len(row) - row.count("")


def excerpt(row: list[str]) -> str:
    return repr(", ".join(row)[:MOST_QUOTED])
