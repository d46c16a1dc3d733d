"""A cold run of the real solver, step by step."""

from softsvm.board.page import Page
from softsvm.pages.smo.frame import SmoOptions, frame
from softsvm.pages.smo.layout import layout
from softsvm.words import later

PAGE = Page(
    name="smo", title=later("SMO"), layout=layout, options=SmoOptions, frame=frame, heavy=True
)
