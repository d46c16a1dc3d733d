"""The KKT conditions, checked at every point."""

import math

import numpy as np

from softsvm.board.markup import say
from softsvm.board.table import Column, Table, numbering
from softsvm.board.text import num
from softsvm.core.certificate import KKT
from softsvm.core.solution import Solution
from softsvm.pages.derivation.identities import kkt_residuals, terms_of
from softsvm.scene.fit import Fit
from softsvm.scene.scene import Scene
from softsvm.words import _


def kkt_table(scene: Scene, fit: Fit) -> Table | None:
    if not isinstance(fit, Solution):
        return None
    terms = terms_of(fit)
    values = {"y·f": fit.margins, "ξ": terms.xi, "α": terms.alpha, "β": terms.beta}
    residuals = kkt_residuals(terms)
    holds = np.max(list(residuals.values()), axis=0) <= KKT
    columns = [
        numbering(len(scene.y)),
        *(Column(symbol, column.tolist(), 5) for symbol, column in values.items()),
        *(Column(condition, column.tolist(), 1) for condition, column in residuals.items()),
        Column(_("all hold"), holds.tolist()),
    ]
    caption = say(
        "<b>The KKT conditions, point by point.</b> Each condition's column is its residual; "
        "products are relative to the largest α. Over all points, ‖w − Σαyx‖ = {missed} "
        "and Σαy = {balance}.",
        missed=num(math.dist(terms.w, terms.pulls.sum(axis=0)), 1),
        balance=num(float(terms.alpha @ terms.y), 1),
    )
    return Table(columns, caption)
