"""Each page's frame, by the page's name."""

from collections.abc import Callable

from softsvm.frames.context import Context
from softsvm.frames.outliers import outliers
from softsvm.frames.path import path_page
from softsvm.frames.playground import playground
from softsvm.frames.protocol import Frame

PAGES: dict[str, Callable[[Context], Frame]] = {
    "playground": playground,
    "outliers": outliers,
    "path": path_page,
}
