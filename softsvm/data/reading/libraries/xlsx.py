"""Excel workbooks."""

import io
import zipfile
from typing import Any

import openpyxl

from softsvm.core.errors import InputError
from softsvm.data.reading.grid import ChoiceError, Grid, as_cells, check_size, check_unpacked
from softsvm.words import _


def xlsx_grid(data: bytes, sheet: str | None) -> Grid:
    check_archive(data)
    book = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True)
    tables = {}
    for page in book.worksheets:
        if page.title == sheet or (sheet is None and page.sheet_state == "visible"):
            rows = sheet_rows(page)
            if holds_table(rows):
                tables[page.title] = rows
    if not tables:
        raise InputError(no_table_message(sheet, book.sheetnames))
    if len(tables) > 1:
        message = _(
            "Several sheets hold a table: {sheets}. Choose one with sheet=.",
            sheets=", ".join(tables),
        )
        raise ChoiceError(message, "sheet", tuple(tables))
    name, rows = tables.popitem()
    notes = []
    if len(book.worksheets) > 1:
        notes.append(_("Read the sheet {sheet}.", sheet=repr(name)))
    return Grid(rows, notes=notes)


def check_archive(data: bytes) -> None:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        check_unpacked(sum(member.file_size for member in archive.infolist()))
        if "xl/workbook.xml" not in archive.namelist():
            raise InputError(_("This is a zip archive or a document, not an xlsx workbook."))


def sheet_rows(page: Any) -> list[list[str]]:
    """`page` is a read-only worksheet, for which openpyxl has no public type."""
    rows, width = [], 0
    page.reset_dimensions()  # writers often misstate them
    for values in page.iter_rows(values_only=True):
        rows.append(values)
        width = max(width, len(values))
        check_size(len(rows), width)
    return as_cells(rows)


def holds_table(rows: list[list[str]]) -> bool:
    """At least two rows of three filled cells."""
    return len([row for row in rows if len(row) - row.count("") >= 3]) >= 2


def no_table_message(sheet: str | None, sheets: list[str]) -> str:
    if sheet is None:
        return _("No sheet holds a table of three columns; there are {sheets}.", sheets=sheets)
    return _(
        "No sheet called {sheet} holds a table of three columns; there are {sheets}.",
        sheet=repr(sheet),
        sheets=sheets,
    )
