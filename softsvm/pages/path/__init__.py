"""Every C at once."""

from collections.abc import Mapping

from softsvm.board import controls
from softsvm.board.layout import Layout
from softsvm.board.markup import join
from softsvm.board.page import Page
from softsvm.board.slots import NUMBERS, STORY
from softsvm.board.table import point_table
from softsvm.pages.path.frame import frame
from softsvm.pages.path.job import path_job
from softsvm.pages.path.options import PathOptions
from softsvm.pages.path.slots import EVENT, PATH
from softsvm.words import _, later, translated


def layout(_query: Mapping[str, str]) -> Layout:
    plots = {
        "alpha": "α / C",
        "categories": _("Categories"),
        "width": _("Width"),
        "seesaw": _("Seesaw"),
        "errors": _("Which C?"),
    }
    side = [
        STORY.element("p"),
        controls.choice(_("Plot"), "options.plot", plots),
        PATH.element(_("The chosen quantity against C"), drags="scene.C"),
        controls.job_panel(),
        controls.playback("scene.C", _("Previous event"), _("Next event")),
        EVENT.element("p"),
        NUMBERS.element(),
    ]
    # The script fills {event} with the words of one of the job's stops.
    words = {
        "here": translated(later("<b>Here:</b> {event}.")),
        "next": translated(later("<b>Next:</b> {event}.")),
        "noEvent": _("No event lies beyond this C on the slider."),
    }
    return Layout(side=join(side), words=words)


PAGE = Page(
    name="path",
    title=later("Path of C"),
    layout=layout,
    options=PathOptions,
    frame=frame,
    jobs={"path": path_job},
    table=point_table,
)
