"""The boards: their names, their places on the page, and the scene that each one shows."""

from dataclasses import dataclass

from msgspec.structs import asdict, replace

from softsvm.board.context import Context
from softsvm.board.protocol import Options
from softsvm.board.slots import BOARD, Plot, Slot
from softsvm.board.text import num
from softsvm.scene.fields import MOST_PANELS, Panel
from softsvm.scene.fit import Fit
from softsvm.scene.scene import Scene
from softsvm.words import _

# For a scene that has none of its own: a smooth boundary, and one that chases every point.
USUAL_PANELS = (Panel(C=1.0, kernel="rbf", gamma=0.3), Panel(C=1000.0, kernel="rbf", gamma=3.0))


@dataclass(frozen=True)
class Place:
    """Where one board goes on the page."""

    number: int

    @property
    def name(self) -> str:
        return chr(ord("A") + self.number)

    @property
    def plot(self) -> Plot:
        return Plot(f"board-{self.name}") if self.number else BOARD

    @property
    def errors(self) -> Slot:
        return Slot(f"errors-{self.name}")


PLACES = tuple(Place(number) for number in range(MOST_PANELS))


@dataclass(frozen=True)
class Board:
    place: Place
    panel: Panel
    fit: Fit


def panels_of(scene: Scene) -> tuple[Panel, ...]:
    """At least two. `web/fields.js` fills them up in the same way."""
    return scene.panels + USUAL_PANELS[len(scene.panels) :]


def alone(context: Context[Options], panel: Panel) -> Context[Options]:
    """The same request, had the scene itself this panel's settings."""
    scene = context.scene.but(**asdict(panel), hard=False)
    return Context(context.page, replace(context.request, scene=scene), context.memory)


def solved_boards(context: Context[Options]) -> list[Board]:
    return [
        Board(place, panel, alone(context, panel).fit(entry=f"fit {place.name}"))
        for place, panel in zip(PLACES, panels_of(context.scene), strict=False)
    ]


def settings_in_words(panel: Panel) -> str:
    C, gamma = num(panel.C), num(panel.gamma)
    if panel.kernel == "linear":
        return _("linear, C = {C}", C=C)
    if panel.kernel == "rbf":
        return _("RBF, γ = {gamma}, C = {C}", gamma=gamma, C=C)
    return _(
        "degree {degree}, γ = {gamma}, coef0 = {coef0}, C = {C}",
        degree=panel.degree,
        gamma=gamma,
        coef0=num(panel.coef0),
        C=C,
    )
