"""The commands that every page has."""

from collections.abc import Callable
from typing import Any

from softsvm.board.context import Context
from softsvm.board.downloads import DOWNLOADS
from softsvm.board.protocol import Frame


def fit_view(context: Context[Any]) -> Frame:
    return Frame(scene=context.scene.fitted())


def standardise(context: Context[Any]) -> Frame:
    return Frame(scene=context.scene.standardised())


COMMANDS: dict[str, Callable[[Context[Any]], Frame]] = {
    "fit": fit_view,
    "standardise": standardise,
    **DOWNLOADS,
}
