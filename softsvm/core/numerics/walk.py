"""Find the pieces of the path of C, one after another.

Each piece's ends come from its own linear equations. What lies past an end is not worked out by
pivoting rules, which ties defeat: SMO solves a hair further on, and the piece found there must
reach back to that end, or the stretch between them is searched too.
"""

import math
from dataclasses import dataclass, replace

from softsvm.core.arrays import Floats
from softsvm.core.errors import InputError
from softsvm.core.numerics.balance import balanced
from softsvm.core.numerics.pieces import Piece, piece_of
from softsvm.core.problem import Problem
from softsvm.core.solution import Solution
from softsvm.core.solver import solve_from
from softsvm.words import _

HAIR = 1e-6  # relative to C: well past the solver's ties, and shorter than nearly any piece
SAME = 1e-9  # ends this close, relative to C, are one breakpoint


def solution_near(problem: Problem, piece: Piece | None) -> Solution:
    """Solved from the α that `piece` predicts at the problem's C."""
    if piece is None:
        return solve_from(problem, None)
    alpha = piece.alpha(problem.C, len(problem.y))
    # A piece keeps no margins, so y stands in for them. They only choose who takes the excess.
    return solve_from(problem, balanced(alpha, problem, margins=problem.y))


@dataclass(frozen=True)
class Walk:
    X: Floats
    y: Floats
    c_max: float

    def piece_at(self, C: float, near: Piece | None) -> Piece:
        solution = solution_near(Problem(self.X, self.y, C), near)
        if not solution.converged:
            raise InputError(
                _(
                    "The path cannot be certified at C = {C}. Standardise the data, or lower c_max.",
                    C=f"{C:g}",
                )
            )
        return piece_of(solution)

    def pieces(self, c_min: float) -> list[Piece]:
        """Every piece from `c_min` to `c_max`, in rising order."""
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
