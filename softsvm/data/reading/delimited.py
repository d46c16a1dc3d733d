"""Split text into cells: CSV, TSV and space-aligned columns."""

import csv
import re
from collections import Counter
from collections.abc import Iterator
from itertools import groupby
from statistics import median

from softsvm.data.reading.grid import Grid, check_size
from softsvm.data.reading.numbers import looks_numeric

SEPARATORS = ("\t", ";", ",", "|", "，", " ")
SAMPLE_LINES = 300
# A spreadsheet's error, such as #N/A, begins a row of data and no comment.
COMMENT = re.compile(r"\s*(#(?!N/A|[A-Z/0]+[!?])|%|//|```)")
RULE = re.compile(r"[\s|:+=-]*[=-]{3}[\s|:+=-]*")
LABEL_NAME = re.compile(r"(?i)y|label|class|target")


def delimited_grid(text: str) -> Grid:
    lines = text.split("\n")
    separator = ""
    if told := re.fullmatch(r'(?i)"?sep=(.)"?[,;\s]*', lines[0]):
        separator, lines[0] = told[1], ""
    comments = {number: line for number, line in enumerate(lines, 1) if COMMENT.match(line)}
    lines = [
        "" if k in comments or RULE.fullmatch(line) else line for k, line in enumerate(lines, 1)
    ]
    separator = separator or best_separator([line for line in lines if line.strip()][:SAMPLE_LINES])
    numbered = list(split(lines, separator))
    if separator == " ":
        numbered = realigned(numbered, lines)
    check_size(len(numbered), max((len(row) for _, row in numbered), default=0))
    if numbered and sum(map(looks_numeric, numbered[0][1])) >= 2:
        above = numbered[0][0] - 1
        if header := commented_header(comments.get(above, ""), separator, len(numbered[0][1])):
            del comments[above]
            numbered.insert(0, (above, header))
    notes = [f"Comment lines skipped: {len(comments)}."] * bool(comments)
    return Grid(
        [row for _, row in numbered], [line for line, _ in numbered], separator, notes=notes
    )


def split(lines: list[str], separator: str) -> Iterator[tuple[int, list[str]]]:
    """The rows that are not empty, each with its line number."""
    if separator == " ":
        lines = [re.sub(r"\s", " ", line).strip() for line in lines]
    reader = csv.reader((f"{line}\n" for line in lines), delimiter=separator, skipinitialspace=True)
    for row in reader:
        if any(map(str.strip, row)):
            yield reader.line_num, row


def best_separator(sample: list[str]) -> str:
    """The first that cuts a typical line into three cells with two numbers, else the nearest."""

    def merit(separator: str) -> tuple[float, float]:
        rows = [row for _, row in split(sample, separator)] or [[]]
        numbers = [sum(map(looks_numeric, row)) for row in rows]
        typical = [n for n, row in zip(numbers, rows, strict=True) if n and len(row) > 1] or [0]
        share = sum(n > 0 and len(row) > 1 for n, row in zip(numbers, rows, strict=True))
        return min(2, median(typical)) * (share >= len(sample) / 5), min(3, median(map(len, rows)))

    return max(SEPARATORS, key=merit)


def realigned(
    numbered: list[tuple[int, list[str]]], lines: list[str]
) -> list[tuple[int, list[str]]]:
    """Where spaces both separate cells and occur in them, put the words of a cell together again."""
    if len({len(row) for _, row in numbered}) <= 1:
        return numbered
    data = {line: row for line, row in numbered if sum(map(looks_numeric, row)) >= 2}
    if len({len(row) for row in data.values()}) > 1:
        data = {line: joined_words(row) for line, row in data.items()}
    width = Counter(map(len, data.values())).most_common(1)[0][0] if data else 0

    def heading(line: int, row: list[str]) -> list[str]:
        wide = re.split(r"\s{2,}|\t", lines[line - 1].strip())
        return row if len(row) == width or (len(row) == width - 1 and len(wide) != width) else wide

    return [(line, data.get(line) or heading(line, row)) for line, row in numbered]


def joined_words(row: list[str]) -> list[str]:
    runs = ((numeric, list(run)) for numeric, run in groupby(row, looks_numeric))
    return [cell for numeric, run in runs for cell in (run if numeric else [" ".join(run)])]


def commented_header(line: str, separator: str, width: int) -> list[str] | None:
    """The names in a comment just above the data, as `numpy.savetxt` writes them."""
    names = next(split([re.sub(r"^\s*(#|% |//)", "", line)], separator), (0, []))[1]
    if len(names) != width or any(map(looks_numeric, names)):
        return None
    # Any sentence splits at its spaces, so there a label's name must show that it is a header.
    is_header = separator != " " or any(LABEL_NAME.fullmatch(names[k]) for k in (0, -1))
    return names if is_header else None
