"""A table below the board, as data, which each host shows in its own way."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from markupsafe import Markup

from softsvm.board.markup import NOTHING
from softsvm.board.text import category_name
from softsvm.core.solution import Solution
from softsvm.scene.fit import Fit
from softsvm.scene.scene import Scene
from softsvm.words import _


class Column(NamedTuple):
    title: str
    values: Sequence[float] | Sequence[str]
    figures: int | None = None  # how many to show of a number; None for all


@dataclass(frozen=True)
class Table:
    columns: Sequence[Column]
    caption: Markup = NOTHING
    editable: bool = False  # whether the user may type the points instead


def numbering(points: int) -> Column:
    return Column(_("point"), list(range(1, points + 1)))


def point_table(scene: Scene, fit: Fit) -> Table:
    columns = [
        numbering(len(scene.y)),
        Column(scene.axes[0], scene.X[:, 0].tolist()),
        Column(scene.axes[1], scene.X[:, 1].tolist()),
        Column(_("class"), [scene.classes[label > 0] for label in scene.y]),
    ]
    if scene.weights:
        columns.append(Column(_("weight"), scene.own_weights.tolist()))
    if scene.shares is not None and not scene.hard:
        columns.append(Column(_("cap Cᵢ"), (scene.C * scene.shares).tolist(), 5))
    if isinstance(fit, Solution):
        columns += [
            Column("y·f", fit.margins.tolist(), 5),
            Column("ξ", fit.slack.tolist(), 5),
            Column("α", fit.alpha.tolist(), 5),
            Column(_("category"), [category_name(category) for category in fit.categories]),
        ]
    return Table(columns, editable=True)
