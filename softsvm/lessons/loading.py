"""Finding and reading lesson files."""

import os
from functools import lru_cache
from pathlib import Path

import msgspec

from softsvm.core.errors import InputError
from softsvm.lessons.faults import faults_of
from softsvm.lessons.lesson import Lesson
from softsvm.words import _

BUILT_IN = Path(__file__).parent / "files"


def lesson_files() -> dict[str, Path]:
    """By address: the built-in ones, then those in the folder that SOFTSVM_LESSONS names."""
    folders = [BUILT_IN]
    if own := os.environ.get("SOFTSVM_LESSONS"):
        folders.append(Path(own))
    return {address_of(path): path for folder in folders for path in sorted(folder.glob("*.toml"))}


def address_of(path: Path) -> str:
    """The number in front of a file's name only sets the order."""
    return path.stem.lstrip("0123456789").lstrip("-") or path.stem


def lesson_called(name: str) -> Lesson:
    path = lesson_files().get(name)
    if path is None:
        raise InputError(_("There is no lesson called {name!r}.", name=name))
    try:
        return parsed(path.name, path.read_bytes())
    except OSError as error:
        raise InputError(
            _("The lesson file {file} cannot be read: {why}.", file=path.name, why=error.strerror)
        ) from None


@lru_cache(maxsize=64)
def parsed(file: str, content: bytes) -> Lesson:
    try:
        lesson = msgspec.toml.decode(content.decode("utf-8-sig"), type=Lesson)
    except (msgspec.DecodeError, ValueError) as error:
        why = str(error).replace("$.", "")  # msgspec writes a field as $.scene.C
        raise InputError(
            _("The lesson file {file} is broken: {why}.", file=file, why=why)
        ) from None
    if fault := next(faults_of(lesson), None):
        where = _("The lesson file {file} is broken at `{field}`.", file=file, field=fault.field)
        raise InputError(f"{where} {fault.message}")
    return lesson
