"""Split text into cells: CSV, TSV and space-aligned columns."""

import csv
import re
from collections import Counter
from collections.abc import Iterator
from itertools import groupby
from statistics import median
from typing import NamedTuple

from softsvm.data.reading.arrays import array_grid
from softsvm.data.reading.grid import Grid, check_size
from softsvm.data.reading.numbers import count_numbers, looks_numeric
from softsvm.words import _

SEPARATORS = ("\t", ";", ",", "|", "，", " ")
SAMPLE_LINES = 300
# A spreadsheet's error, such as #N/A, begins a row of data and no comment.
COMMENT = re.compile(r"\s*(#(?!N/A|[A-Z/0]+[!?])|%|//|```)")
RULE = re.compile(r"(?=.*[=-]{3})[\s|:+=-]*")
SEPARATOR_LINE = re.compile(r'(?i)"?sep=(.)"?[,;\s]*')  # Excel's way to declare it
LABEL_NAME = re.compile(r"(?i)y|label|class|target")


class Row(NamedTuple):
    line: int
    cells: list[str]


def delimited_grid(text: str) -> Grid:
    if array := array_grid(text):
        return array
    lines, separator = text.split("\n"), ""
    if declared := SEPARATOR_LINE.fullmatch(lines[0]):
        separator, lines[0] = declared[1], ""
    comments = {number: line for number, line in enumerate(lines, 1) if COMMENT.match(line)}
    lines = [
        "" if k in comments or RULE.fullmatch(line) else line for k, line in enumerate(lines, 1)
    ]
    sample = [line for line in lines if line.strip()][:SAMPLE_LINES]
    separator = separator or max(SEPARATORS, key=lambda it: typical_cut(sample, it))
    rows = list(split_rows(lines, separator))
    if separator == " ":
        rows = realigned(rows, lines)
    check_size(len(rows), max((len(row.cells) for row in rows), default=0))
    if rows and count_numbers(rows[0].cells) >= 2:
        above = rows[0].line - 1
        if header := commented_header(comments.get(above, ""), separator, len(rows[0].cells)):
            del comments[above]
            rows.insert(0, Row(above, header))
    notes = (_("Comment lines skipped: {count}.", count=len(comments)),) if comments else ()
    return Grid([row.cells for row in rows], [row.line for row in rows], separator, notes=notes)


def split_rows(lines: list[str], separator: str) -> Iterator[Row]:
    """The rows that are not empty."""
    if separator == " ":
        lines = [re.sub(r"\s", " ", line).strip() for line in lines]
    reader = csv.reader((f"{line}\n" for line in lines), delimiter=separator, skipinitialspace=True)
    for cells in reader:
        if any(map(str.strip, cells)):
            yield Row(reader.line_num, cells)


def typical_cut(sample: list[str], separator: str) -> tuple[float, float]:
    """The numbers in a typical line, up to two, and its cells, up to three."""
    rows = [row.cells for row in split_rows(sample, separator)] or [[]]
    cells = min(3, median(map(len, rows)))
    numbers = [count for row in rows if len(row) > 1 and (count := count_numbers(row))]
    # Numbers in under a fifth of the lines are an accident, such as a comma in a title.
    if not numbers or len(numbers) < len(sample) / 5:
        return 0, cells
    return min(2, median(numbers)), cells


def realigned(rows: list[Row], lines: list[str]) -> list[Row]:
    """Where spaces both separate cells and occur in them, put the words of a cell together again."""
    if len({len(row.cells) for row in rows}) <= 1:
        return rows
    data = {line: cells for line, cells in rows if count_numbers(cells) >= 2}
    if len({len(cells) for cells in data.values()}) > 1:
        data = {line: joined_words(cells) for line, cells in data.items()}
    width = Counter(map(len, data.values())).most_common(1)[0][0] if data else 0
    return [
        Row(line, data.get(line) or heading_cells(lines[line - 1], cells, width))
        for line, cells in rows
    ]


def heading_cells(line: str, words: list[str], width: int) -> list[str]:
    """A cell a word, if that suits the data's width; else the line is cut at its wide gaps."""
    phrases = re.split(r"\s{2,}|\t", line.strip())
    lacks_only_row_names = len(words) == width - 1 and len(phrases) != width
    return words if len(words) == width or lacks_only_row_names else phrases


def joined_words(row: list[str]) -> list[str]:
    runs = ((numeric, list(run)) for numeric, run in groupby(row, looks_numeric))
    return [cell for numeric, run in runs for cell in (run if numeric else [" ".join(run)])]


def commented_header(line: str, separator: str, width: int) -> list[str] | None:
    """The names in a comment just above the data, as `numpy.savetxt` writes them."""
    comment = re.sub(r"^\s*(#|% |//)", "", line)
    names = next(split_rows([comment], separator), Row(0, [])).cells
    if len(names) != width or any(map(looks_numeric, names)):
        return None
    # Any sentence splits at its spaces, so there a label's name must show that it is a header.
    is_header = separator != " " or any(LABEL_NAME.fullmatch(names[k]) for k in (0, -1))
    return names if is_header else None
