"""Each page's frame, by the page's name."""

from collections.abc import Callable

from softsvm.frames.context import Context
from softsvm.frames.derivation import derivation_page
from softsvm.frames.kernels import kernels_page
from softsvm.frames.lessons import lesson_page
from softsvm.frames.outliers import outliers
from softsvm.frames.path import path_page
from softsvm.frames.playground import playground
from softsvm.frames.protocol import Frame
from softsvm.frames.smo import smo_page

PAGES: dict[str, Callable[[Context], Frame]] = {
    "playground": playground,
    "outliers": outliers,
    "path": path_page,
    "derivation": derivation_page,
    "smo": smo_page,
    "kernels": kernels_page,
    "lessons": lesson_page,
}
