"""Workbooks: xlsx, xls and ods."""

import io
import re
import zipfile

from python_calamine import CalamineWorkbook, PasswordError, SheetVisibleEnum

from softsvm.core.errors import InputError
from softsvm.data.reading.grid import Cell, ChoiceError, Grid, check_size, check_unpacked
from softsvm.words import _

FILLED_CELL = re.compile(rb'\br="([A-Z]{1,3})(\d+)"[^<>/]*>\s*<(?!/)')


def read(data: bytes, sheet: str | None) -> Grid:
    if data.startswith(b"PK"):
        check_archive(zipfile.ZipFile(io.BytesIO(data)))
    try:
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
    except PasswordError:
        raise InputError(_("This workbook has a password. Save it without one.")) from None
    shown = [page.name for page in book.sheets_metadata if page.visible == SheetVisibleEnum.Visible]
    wanted = shown if sheet is None else [name for name in book.sheet_names if name == sheet]
    tables = {name: rows for name in wanted if (rows := table_in(book, name))}
    if len(tables) > 1:
        message = _(
            "Several sheets hold a table: {names}. Choose one with sheet=.", names=", ".join(tables)
        )
        raise ChoiceError(message, "sheet", tuple(tables))
    if not wanted:
        raise InputError(_("Choose one of {names} with sheet=.", names=book.sheet_names))
    if not tables:
        raise InputError(_("There is no table of three columns in {names}.", names=wanted))
    name, rows = tables.popitem()
    note = _("Read the sheet {sheet}.", sheet=repr(name))
    return Grid(rows, notes=(note,) if len(book.sheet_names) > 1 else ())


def table_in(book: CalamineWorkbook, name: str) -> list[list[Cell]]:
    """The sheet's rows, if at least two of them have three filled cells."""
    page = book.get_sheet_by_name(name)
    check_size(page.total_height + 1, page.total_width + 1)
    rows = [list(map(as_cell, row)) for row in page.to_python(skip_empty_area=False)]
    return rows if sum(len(row) - row.count("") >= 3 for row in rows) >= 2 else []


def as_cell(value: object) -> Cell:
    if isinstance(value, int | float) and not isinstance(value, bool):
        return float(value)
    return str(value)


def check_archive(archive: zipfile.ZipFile) -> None:
    """The library lays out all that a sheet's filled cells span, and aborts if memory runs out."""
    check_unpacked(sum(part.file_size for part in archive.infolist()))
    if not {"xl/workbook.xml", "content.xml"} & set(archive.namelist()):
        raise InputError(_("This is a zip archive or a document, not a workbook."))
    for part in archive.namelist():
        rows = columns = 0
        for cell in FILLED_CELL.finditer(archive.read(part)):
            column = sum((letter - 64) * 26**k for k, letter in enumerate(reversed(cell[1])))
            rows, columns = max(rows, int(cell[2])), max(columns, column)
        check_size(rows, columns)
