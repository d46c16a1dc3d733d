"""Tell the formats apart by content, and let each one's library read it."""

import re
import warnings
from collections.abc import Iterator
from contextlib import contextmanager

from charset_normalizer import from_bytes

from softsvm.core.errors import InputError
from softsvm.data.reading.delimited import delimited_grid
from softsvm.data.reading.grid import MEGABYTE, MOST_BYTES, Grid, check_size
from softsvm.words import _, later

ENCODINGS = ("UTF-8", "UTF-16", "GB18030", "Windows-1252", "Big5", "Shift_JIS", "Windows-1251")
LEGACY_ENCODINGS = ["utf_16", "utf_16_le", "utf_16_be", "gb18030", "cp1252"]
# How other files begin, and what to tell their owners.
UNREAD_FORMATS = {
    b"\xd0\xcf\x11\xe0": later(
        "This is an old or password-protected Office file. Save it as xlsx or CSV."
    ),
    b"MATLAB 7.3": later("This is a MATLAB 7.3 file. Save it with save(..., '-v7')."),
    b"\x1f\x8b": later("This is a gzip archive. Unpack it first."),
    b"%PDF": later("This is a PDF. Copy its table, and paste that."),
    b"\x89PNG": later("This is a picture, not a table of points."),
    b"\xff\xd8\xff": later("This is a picture, not a table of points."),
}
LIBSVM_LINE = re.compile(r"^[ \t]*[-+]?[\d.]+([ \t]+(qid|\d+):[-+\d.eE]+)+[ \t]*(#.*)?$", re.M)


def read_grid(data: bytes, sheet: str | None = None, encoding: str | None = None) -> Grid:
    """A library is imported only when its format comes, so that plain text needs none."""
    if len(data) > MOST_BYTES:
        raise InputError(
            _("The file is larger than {size} MB. Save a part of it.", size=MOST_BYTES // MEGABYTE)
        )
    for start, advice in UNREAD_FORMATS.items():
        if data.startswith(start):
            raise InputError(_(advice))
    if data.startswith(b"PK\x03\x04"):
        with damage_reported("xlsx"):
            from softsvm.data.reading.libraries.xlsx import xlsx_grid

            return xlsx_grid(data, sheet)
    if data.startswith(b"MATLAB 5.0") or data[124:128] in (b"\x00\x01IM", b"\x01\x00MI"):
        with damage_reported("MATLAB"):
            from softsvm.data.reading.libraries.matlab import matlab_grid

            return matlab_grid(data)
    return text_grid(as_text(data.decode(encoding).encode() if encoding else data))


def text_grid(text: str) -> Grid:
    check_size(len(re.findall(r"^[ \t,;]*[^\s,;]", text, re.M)))
    if re.search(r"^[ \t]*@attribute\s", text, re.I | re.M):
        with damage_reported("ARFF"):
            from softsvm.data.reading.libraries.weka import arff_grid

            return arff_grid(text)
    if LIBSVM_LINE.search(text[:100_000]):
        with damage_reported("LIBSVM"):
            from softsvm.data.reading.libraries.libsvm import libsvm_grid

            return libsvm_grid(text)
    if text.lstrip().startswith(("{", "<?xml", "<!", "<html")):
        raise InputError(_("This is JSON, XML or HTML, not a table. Save the points as CSV."))
    with damage_reported(None):
        return delimited_grid(text)


@contextmanager
def damage_reported(format_name: str | None) -> Iterator[None]:
    """The libraries raise nearly any type of exception for a damaged file. None is plain text."""
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            yield
    except InputError:
        raise
    except ModuleNotFoundError:
        # A browser's Python has none of the formats' libraries.
        raise InputError(
            _(
                "Only the full app reads {format} files. "
                "Save the table as CSV, or install softsvm on your computer and open the file there.",
                format=format_name,
            )
        ) from None
    except Exception as error:
        raise InputError(damage_message(format_name, error)) from None


def damage_message(format_name: str | None, error: Exception) -> str:
    cause = " ".join(map(str, error.args))[:200] or type(error).__name__
    if format_name is None:
        return _("This text file is damaged or unusual ({cause}).", cause=cause)
    line = getattr(error, "line", -1)
    if line > 0:
        return _(
            "This {format} file is damaged or unusual ({cause}, line {line}).",
            format=format_name,
            cause=cause,
            line=line,
        )
    return _("This {format} file is damaged or unusual ({cause}).", format=format_name, cause=cause)


def as_text(data: bytes) -> str:
    """With \\n for every kind of line end."""
    # Valid UTF-8 is never an accident, though a detector may find it unlikely.
    text = data.decode("utf-8-sig", "replace")
    if "\ufffd" in text or 10 * text.count("\0") > len(text):
        text = str(from_bytes(data, cp_isolation=LEGACY_ENCODINGS, threshold=0.5).best() or "")
        if not text:
            raise InputError(
                _("This is not text in UTF-8, UTF-16, GBK or Windows-1252, nor xlsx or .mat.")
            )
    return re.sub(r"\r\n?", "\n", re.sub("[\0\x1a\ufeff\u200b]", "", text))
