"""The controls of a run, and the places for its figures."""

from collections.abc import Mapping

from softsvm.board.controls import playback, row, slider, switch
from softsvm.board.layout import Layout
from softsvm.board.markup import join
from softsvm.board.slots import NUMBERS, STORY, Plot, Slot
from softsvm.words import _

STEP_FIELD = "options.smo_step"
RUN = Slot("run")
BOX = Plot("box")
PARABOLA = Plot("parabola")
CLIMB = Plot("climb")


def layout(_query: Mapping[str, str]) -> Layout:
    side = [
        row(
            playback(STEP_FIELD, _("Previous step"), _("Next step")),
            switch(_("Free-set steps"), "options.free_set"),
        ),
        row(slider(_("Step"), STEP_FIELD, (0, 1), step=1), RUN.element("small")),
        STORY.element("p"),
        row(
            BOX.element(_("The pair's box, with the constraint line")),
            PARABOLA.element(_("The dual along that line")),
            kind="plots",
        ),
        CLIMB.element(_("The dual and the primal at each step"), drags=STEP_FIELD),
        NUMBERS.element(),
    ]
    return Layout(
        headline=_("How does the solver find the best line?"),
        invitation=_("Sequential minimal optimisation (SMO) adjusts two pulls α at a time."),
        side=join(side),
    )
