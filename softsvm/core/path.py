"""The exact solution for every C in a range (Hastie, Rosset, Tibshirani and Zhu, 2004).

Each piece's ends come from its own linear equations. What lies past an end is not worked out by
pivoting rules, which ties defeat: SMO solves a hair further on, and the piece found there must
reach back to that end, or the stretch between them is searched too.
"""

import math
from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property

import numpy as np
from numpy.typing import ArrayLike

from softsvm.core.arrays import Floats
from softsvm.core.checks import as_positive, as_problem
from softsvm.core.errors import InputError
from softsvm.core.kernels import Linear
from softsvm.core.pieces import Piece, piece_of
from softsvm.core.solution import Solution
from softsvm.core.solver import solve_from
from softsvm.core.starts import balanced

HAIR = 1e-6  # relative to C: well past the solver's ties, and shorter than nearly any piece
SAME = 1e-9  # ends this close, relative to C, are one breakpoint


@dataclass(frozen=True, eq=False)
class CPath:
    """α and w are linear in C between neighbouring `breakpoints`."""

    X: Floats = field(repr=False)
    y: Floats = field(repr=False)
    c_min: float
    c_max: float
    _pieces: tuple[Piece, ...] = field(repr=False)

    @cached_property
    def breakpoints(self) -> Floats:
        """In rising order, each C within the range at which some α reaches or leaves 0 or C."""
        return np.array([piece.high for piece in self._pieces[:-1]], dtype=float)

    def at(self, C: float) -> Solution:
        """The solution at C, with its certificate."""
        C = as_positive(C, "C")
        if not self.c_min * (1 - SAME) <= C <= self.c_max * (1 + SAME):
            raise InputError(
                f"C = {C:g} is outside this path, from {self.c_min:g} to {self.c_max:g}."
            )
        return solution_near(self._pieces[bisect_right(self.breakpoints, C)], self.X, self.y, C)


def c_path(X: ArrayLike, y: ArrayLike, c_min: float, c_max: float) -> CPath:
    """The linear SVM for all C from `c_min` to `c_max`."""
    points, labels = as_problem(X, y)
    c_min, c_max = as_positive(c_min, "c_min"), as_positive(c_max, "c_max")
    if c_min > c_max:
        raise InputError(f"c_min, {c_min:g}, must not be above c_max, {c_max:g}.")
    return CPath(points, labels, c_min, c_max, tuple(Walk(points, labels, c_max).pieces(c_min)))


def pieces_of(path: CPath) -> tuple[Piece, ...]:
    return path._pieces


def joined(paths: Sequence[CPath]) -> CPath:
    """One path from several whose ranges follow each other."""
    pieces: list[Piece] = []
    for path in paths:
        if pieces and pieces[-1].continues(path._pieces[0]):
            pieces.pop()
        elif pieces:
            pieces[-1] = replace(pieces[-1], high=path.c_min)
        pieces += path._pieces
    return replace(paths[0], c_max=paths[-1].c_max, _pieces=tuple(pieces))


def solution_near(piece: Piece | None, X: Floats, y: Floats, C: float) -> Solution:
    hint = None if piece is None else balanced(piece.alpha(C, len(y)), y, C, y)
    return solve_from(X, y, C, Linear(), hint)


@dataclass(frozen=True)
class Walk:
    X: Floats
    y: Floats
    c_max: float

    def piece_at(self, C: float, near: Piece | None) -> Piece:
        solution = solution_near(near, self.X, self.y, C)
        if not solution.converged:
            raise InputError(
                f"The path cannot be certified at C = {C:g}. Standardise the data, or lower c_max."
            )
        return piece_of(solution)

    def pieces(self, c_min: float) -> list[Piece]:
        found = [self.trimmed(self.piece_at(c_min, None))]
        ahead: list[Piece] = []  # found beyond a stretch that is still to be searched
        while (last := found[-1]).high < self.c_max * (1 - SAME):
            edge = last.high
            following = ahead.pop() if ahead else self.piece_at(edge * (1 + HAIR), last)
            if not following.continues(last) and following.low > edge * (1 + SAME):
                between = self.piece_at((edge + following.low) / 2, last)
                if not (between.continues(last) or between.continues(following)):
                    ahead += [following, between]
                    continue
            # A piece that ends where the range begins is no part of it.
            if following.continues(last) or edge <= c_min * (1 + SAME):
                found.pop()
            found.append(self.trimmed(following))
        return found

    def trimmed(self, piece: Piece) -> Piece:
        """A tied point can start to share weight with no limit being met: the least-norm α has
        breakpoints of its own. So with ties, check that the piece lasts as long as it says."""
        low, high = piece.anchor, min(piece.high, self.c_max)
        end = piece.high
        while piece.tied and high > low * (1 + 2 * HAIR):
            other = self.piece_at(high * (1 - HAIR), piece)
            if other.continues(piece):
                break
            if other.low >= low:
                end = high = other.low
            elif self.piece_at(middle := math.sqrt(low * high), piece).continues(piece):
                low, end = middle, high
            else:
                end = high = middle
        return replace(piece, high=end)
