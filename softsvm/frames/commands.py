"""Buttons whose next scene takes computing."""

from softsvm.core.errors import InputError
from softsvm.figures.geometry import line_of
from softsvm.frames.context import Context
from softsvm.frames.protocol import Frame


def fit_view(context: Context) -> Frame:
    return Frame(scene=context.scene.fitted())


def standardise(context: Context) -> Frame:
    scene = context.scene
    return Frame(scene=scene.loaded(scene.points.standardised()) if scene.y else scene)


def pin(context: Context) -> Frame:
    line = line_of(context.fit())
    if line is None:
        raise InputError("There is no boundary to pin.")
    return Frame(scene=context.scene.but(ghost=tuple(line)))
