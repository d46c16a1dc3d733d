"""Tell the formats apart by content, and let each one's library read it."""

import io
import re
import warnings
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import numpy as np
from charset_normalizer import from_bytes

from softsvm.core.errors import InputError
from softsvm.data.reading.delimited import delimited_grid
from softsvm.data.reading.grid import MOST_BYTES, ChoiceError, Grid, check_size, check_unpacked

LEGACY_ENCODINGS = ["utf_16", "utf_16_le", "utf_16_be", "gb18030", "cp1252"]
# How other files begin, and what to tell their owners.
FOREIGN = {
    b"\xd0\xcf\x11\xe0": "This is an old or password-protected Office file. Save it as xlsx or CSV.",
    b"MATLAB 7.3": "This is a MATLAB 7.3 file. Save it with save(..., '-v7').",
    b"\x1f\x8b": "This is a gzip archive. Unpack it first.",
    b"%PDF": "This is a PDF. Copy its table, and paste that.",
    b"\x89PNG": "This is a picture, not a table of points.",
    b"\xff\xd8\xff": "This is a picture, not a table of points.",
}
LIBSVM_LINE = re.compile(r"^[ \t]*[-+]?[\d.]+([ \t]+(qid|\d+):[-+\d.eE]+)+[ \t]*(#.*)?$", re.M)


def read_grid(data: bytes, sheet: str | None = None) -> Grid:
    if len(data) > MOST_BYTES:
        raise InputError(f"The file is larger than {MOST_BYTES >> 20} MB. Save a part of it.")
    for start, advice in FOREIGN.items():
        if data.startswith(start):
            raise InputError(advice)
    if data.startswith(b"PK\x03\x04"):
        with reading("xlsx"):
            return xlsx_grid(data, sheet)
    if data.startswith(b"MATLAB 5.0") or data[124:128] in (b"\x00\x01IM", b"\x01\x00MI"):
        with reading("MATLAB"):
            return mat_grid(data)
    text = as_text(data)
    check_size(len(re.findall(r"^[ \t,;]*[^\s,;]", text, re.M)))
    if re.search(r"^[ \t]*@attribute\s", text, re.I | re.M):
        with reading("ARFF"):
            return arff_grid(text)
    if LIBSVM_LINE.search(text[:100_000]):
        with reading("LIBSVM"):
            return libsvm_grid(text)
    if text.lstrip().startswith(("{", "<?xml", "<!", "<html")):
        raise InputError("This is JSON, XML or HTML, not a table. Save the points as CSV.")
    with reading("text"):
        return delimited_grid(text)


@contextmanager
def reading(kind: str) -> Iterator[None]:
    """The libraries raise nearly any type of exception for a damaged file."""
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            yield
    except InputError:
        raise
    except Exception as error:
        cause = " ".join(map(str, error.args))[:200] or type(error).__name__
        where = f", line {error.line}" if getattr(error, "line", -1) > 0 else ""  # type: ignore[attr-defined]
        raise InputError(f"This {kind} file is damaged or unusual ({cause}{where}).") from None


def as_text(data: bytes) -> str:
    """With \\n for every kind of line end."""
    # Valid UTF-8 is never an accident, though a detector may find it unlikely.
    text = data.decode("utf-8-sig", "replace")
    if "\ufffd" in text or 10 * text.count("\0") > len(text):
        text = str(from_bytes(data, cp_isolation=LEGACY_ENCODINGS, threshold=0.5).best() or "")
        if not text:
            raise InputError(
                "This is not text in UTF-8, UTF-16, GBK or Windows-1252, nor xlsx or .mat."
            )
    return re.sub(r"\r\n?", "\n", re.sub("[\0\x1a\ufeff\u200b]", "", text))


def xlsx_grid(data: bytes, sheet: str | None) -> Grid:
    import openpyxl

    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        check_unpacked(sum(member.file_size for member in archive.infolist()))
        if "xl/workbook.xml" not in archive.namelist():
            raise InputError("This is a zip archive or a document, not an xlsx workbook.")
    book = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True)
    tables = {}
    for page in book.worksheets:
        if page.title == sheet or (sheet is None and page.sheet_state == "visible"):
            rows, width = [], 0
            page.reset_dimensions()  # writers often misstate them
            for values in page.iter_rows(values_only=True):
                rows.append(["" if value is None else str(value) for value in values])
                width = max(width, len(values))
                check_size(len(rows), width)
            if sum(sum(map(bool, row)) >= 3 for row in rows) >= 2:
                tables[page.title] = rows
    if len(tables) == 1:
        name, rows = tables.popitem()
        return Grid(rows, notes=[f"Read the sheet {name!r}."] * (len(book.worksheets) > 1))
    if tables:
        message = f"Several sheets hold a table: {', '.join(tables)}. Choose one with sheet=."
        raise ChoiceError(message, "sheet", tuple(tables))
    named = "" if sheet is None else f" called {sheet!r}"
    raise InputError(
        f"No sheet{named} holds a table of three columns; there are {book.sheetnames}."
    )


def mat_grid(data: bytes) -> Grid:
    from scipy.io import loadmat, whosmat

    file: Any = io.BytesIO(data)  # SciPy takes a file, though its types say only a path
    found = whosmat(file)
    shapes = {
        name: shape
        for name, shape, kind in found
        if re.fullmatch(r"double|single|logical|u?int\d+", kind)
        and len(shape) == 2
        and max(shape) > 1
    }
    if not shapes:
        raise InputError("This MATLAB file holds no numeric matrix.")
    check_unpacked(sum(8 * rows * columns for rows, columns in shapes.values()))
    # X and y, where a file has them beside validation or test sets; else the longest variables.
    usual = [name for name in shapes if name.lower() in ("x", "y")]
    pair = len(usual) == 2 and min(shapes[usual[0]]) + min(shapes[usual[1]]) > 2
    points = max(max(shapes[name]) for name in (usual if pair else shapes))
    names = [name for name in (usual if pair else shapes) if points in shapes[name]]
    check_size(points, sum(min(shapes[name]) for name in names))
    variables = loadmat(file, variable_names=names)
    blocks = [np.atleast_2d(variables[name]) for name in names]
    blocks = [block if len(block) == points else block.T for block in blocks]
    header = [
        f"{name}{column + 1}" if block.shape[1] > 1 else name
        for name, block in zip(names, blocks, strict=True)
        for column in range(block.shape[1])
    ]
    unused = [name for name, _, _ in found if name not in names]
    notes = [f"Variables not used: {', '.join(unused)}."] * bool(unused)
    return Grid(cells(np.hstack(blocks).tolist()), header=header, notes=notes)


def libsvm_grid(text: str) -> Grid:
    from sklearn.datasets import load_svmlight_file

    X, y = load_svmlight_file(io.BytesIO(text.encode()))
    check_size(*X.shape)
    header = [f"x{column + 1}" for column in range(X.shape[1])]
    rows = cells(np.column_stack([X.toarray(), y]).tolist())
    return Grid(rows, header=[*header, "label"], label=len(header))


def arff_grid(text: str) -> Grid:
    import arff

    check_size(text.count("\n"), len(re.findall(r"^[ \t]*@attribute\s", text, re.I | re.M)))
    # The library wants a space after each keyword, and knows no dates: they are read as text.
    text = re.sub(r"(?im)^[ \t]*(@\w+)[ \t]+", r"\1 ", text)
    text = re.sub(
        r"(?im)^(@attribute (?:'[^']*'|\"[^\"]*\"|\S+))[ \t]+date\b.*", r"\1 string", text
    )
    content = arff.loads(text)
    return Grid(cells(content["data"]), header=[name for name, _ in content["attributes"]])


def cells(rows: list[list[object]]) -> list[list[str]]:
    return [["" if value is None else str(value) for value in row] for row in rows]
