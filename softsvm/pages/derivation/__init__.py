"""From the margin to the dual, one step at a time."""

from collections.abc import Mapping

from softsvm.board import controls
from softsvm.board.layout import Layout
from softsvm.board.markup import join
from softsvm.board.page import Page
from softsvm.board.slots import NUMBERS
from softsvm.pages.derivation.frame import ALGEBRA, DETAIL, DerivationOptions, frame
from softsvm.pages.derivation.steps import STEPS
from softsvm.pages.derivation.table import kkt_table
from softsvm.words import _, later


def layout(_query: Mapping[str, str]) -> Layout:
    titles = {number: f"{number} {_(step.title)}" for number, step in enumerate(STEPS, 1)}
    tools = [
        controls.class_picker(),
        controls.history_buttons(),
        controls.command(_("Fit"), "fit"),
        controls.share_menu(),
    ]
    return Layout(
        lead=controls.choice(_("Step"), "options.derivation_step", titles) + ALGEBRA.element(),
        side=NUMBERS.element() + DETAIL.element(_("A picture of this step")),
        tools=join(tools),
        hint=_("Drag a point or C: the numbers follow."),
    )


PAGE = Page(
    name="derivation",
    title=later("Derivation"),
    layout=layout,
    options=DerivationOptions,
    frame=frame,
    table=kkt_table,
)
