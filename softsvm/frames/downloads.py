"""The files that the Share menu offers."""

from collections.abc import Callable
from functools import partial
from typing import Any

from msgspec.structs import replace

from softsvm.core.errors import InputError
from softsvm.core.solution import Solution
from softsvm.data.writing import points_csv
from softsvm.figures.standalone import standalone
from softsvm.frames.context import Context
from softsvm.frames.pages import PAGES
from softsvm.frames.protocol import Download, Frame
from softsvm.scene.link import to_file
from softsvm.scene.script import sklearn_script


def csv_text(context: Context) -> str:
    fit = context.fit()
    return points_csv(context.scene.points, fit if isinstance(fit, Solution) else None)


def script_text(context: Context) -> str:
    fit = context.fit()
    if not isinstance(fit, Solution):
        raise InputError(f"There is no fit to reproduce: {fit.value}.")
    return sklearn_script(context.scene, fit)


def figure(context: Context) -> Any:
    """The page's board, on white paper whatever the theme."""
    if context.request.page not in PAGES:
        raise InputError(f"There is no page called {context.request.page!r}.")
    light = Context(
        replace(
            context.request,
            dark=False,
            options=replace(context.options, present=False),
            held=False,
            focus=None,
        ),
        {},
    )
    traces, scene = PAGES[context.request.page](light).figures["board"]["data"], context.scene
    return standalone(traces, context.box, scene.equal_axes, scene.axes, scene.classes)


def download(name: str, write: Callable[[Context], str], context: Context) -> Frame:
    return Frame(download=Download(name, write(context)))


DOWNLOADS: dict[str, Callable[[Context], Frame]] = {
    "scene": partial(download, "scene.softsvm.json", lambda context: to_file(context.scene)),
    "csv": partial(download, "points.csv", csv_text),
    "script": partial(download, "fit_svm.py", script_text),
    "png": partial(download, "svm.png", lambda context: figure(context).to_json()),
    "svg": partial(download, "svm.svg", lambda context: figure(context).to_json()),
    "html": partial(
        download, "svm.html", lambda context: figure(context).to_html(include_plotlyjs=True)
    ),
}
