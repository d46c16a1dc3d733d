"""Predict, try, and see."""

from functools import partial

from softsvm.board.page import Page
from softsvm.pages.lessons.frame import frame, rescale
from softsvm.pages.lessons.layout import layout
from softsvm.pages.lessons.stages import LessonOptions
from softsvm.words import later

PAGE = Page(
    name="lessons",
    title=later("Lessons"),
    layout=layout,
    options=LessonOptions,
    frame=frame,
    commands={"times_ten": partial(rescale, 10), "by_ten": partial(rescale, 0.1)},
)
