"""What happens at each breakpoint of the path, in words."""

from itertools import pairwise

import numpy as np
from markupsafe import Markup

from softsvm.board.markup import say, say_counted
from softsvm.board.text import num
from softsvm.core.arrays import Indices
from softsvm.core.numerics.pieces import BOUND, FREE, OUTSIDE
from softsvm.core.path import CPath, pieces_of
from softsvm.words import _, later

# By a point's state before and after.
CHANGES = {
    (BOUND, FREE): later("point {number} reaches the margin from inside"),
    (FREE, OUTSIDE): later("point {number} leaves the margin"),
    (OUTSIDE, FREE): later("point {number} enters the margin"),
    (FREE, BOUND): later("point {number} leaves the margin for the inside"),
    (BOUND, OUTSIDE): later("point {number} crosses the margin outward"),
    (OUTSIDE, BOUND): later("point {number} crosses the margin inward"),
}


def events(path: CPath) -> list[tuple[float, str]]:
    """Each breakpoint, with its words as escaped text."""
    states = (piece.states(len(path.y)) for piece in pieces_of(path))
    return [
        (C, event(C, before, after))
        for C, (before, after) in zip(path.breakpoints.tolist(), pairwise(states), strict=True)
    ]


def event(C: float, before: Indices, after: Indices) -> Markup:
    """It names two points at most, and counts the rest."""
    rows, at = np.flatnonzero(before != after), num(C, 3)
    named = [_(CHANGES[before[row], after[row]], number=row + 1) for row in rows[:2]]
    if len(rows) == 1:
        return say("{change} at C = {C}", change=named[0], C=at)
    first, second = named
    if len(rows) == 2:
        return say("{first} and {second} at C = {C}", first=first, second=second, C=at)
    return say_counted(
        "{first} and {second}, with {count} more, at C = {C}",
        "{first} and {second}, with {count} more, at C = {C}",
        len(rows) - 2,
        first=first,
        second=second,
        C=at,
    )
