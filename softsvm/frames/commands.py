"""Buttons whose next scene takes computing."""

from softsvm.frames.context import Context
from softsvm.frames.protocol import Frame


def fit_view(context: Context) -> Frame:
    return Frame(scene=context.scene.fitted())


def standardise(context: Context) -> Frame:
    scene = context.scene
    return Frame(scene=scene.loaded(scene.points.standardised()) if scene.y else scene)
