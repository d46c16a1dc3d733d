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
from softsvm.core.numerics.weightless import with_weightless
from softsvm.core.problem import Problem
from softsvm.core.solution import Solution
from softsvm.core.solver import solve_from, solve_problem
from softsvm.words import _

HAIR = 1e-6  # relative to C: well past the solver's ties, and shorter than nearly any piece
# Just past a breakpoint, an α is as near its bound as rounding, whose size depends on the units
# and the weights. So where a hair is too short for a certificate, longer steps are tried.
STEPS = (HAIR, 10 * HAIR, 100 * HAIR, 1000 * HAIR)
SAME = 1e-9  # ends this close, relative to C, are one breakpoint


def solution_near(problem: Problem, piece: Piece | None) -> Solution:
    """Solved from the α that `piece` predicts at the problem's C."""
    if piece is None:
        return solve_problem(problem)
    alpha, counted = piece.alpha(problem), problem.shares > 0
    if counted.all():
        return solution_from(problem, alpha)
    return with_weightless(solution_from(problem.only(counted), alpha[counted]), problem)


def solution_from(problem: Problem, alpha: Floats) -> Solution:
    # A piece keeps no margins, so y stands in for them. They only choose who takes the excess.
    return solve_from(problem, balanced(alpha, problem, margins=problem.y))


@dataclass(frozen=True)
class Walk:
    problem: Problem  # at the least C
    c_max: float

    def piece_at(self, C: float, near: Piece | None) -> Piece | None:
        """None where the solution at C cannot be certified."""
        solution = solution_near(replace(self.problem, C=C), near)
        return piece_of(solution) if solution.converged else None

    def piece_beside(self, C: float, way: int, near: Piece | None) -> Piece:
        """The piece at the nearest certified place above C (`way` +1) or below it (−1)."""
        for step in STEPS:
            if piece := self.piece_at(C * (1 + way * step), near):
                return piece
        raise InputError(
            _(
                "The path cannot be certified at C = {C}. Standardise the data, or lower c_max.",
                C=f"{C:g}",
            )
        )

    def pieces(self) -> list[Piece]:
        """Every piece from the problem's C to `c_max`, in rising order."""
        c_min = self.problem.C
        found = [self.trimmed(self.piece_at(c_min, None) or self.piece_beside(c_min, 1, None))]
        ahead: list[Piece] = []  # found beyond a stretch that is still to be searched
        while (last := found[-1]).high < self.c_max * (1 - SAME):
            edge = last.high
            following = ahead.pop() if ahead else self.piece_beside(edge, 1, last)
            if not following.continues(last) and following.low > edge * (1 + SAME):
                between = self.piece_at((edge + following.low) / 2, last)
                if between and not (between.continues(last) or between.continues(following)):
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
            other = self.piece_beside(high, -1, piece)
            if other.continues(piece) or other.anchor <= low:
                break
            if other.low >= low:
                end = high = other.low
                continue
            middle = math.sqrt(low * high)
            if (inner := self.piece_at(middle, piece)) and inner.continues(piece):
                low, end = middle, high
            else:
                end = high = middle
        return replace(piece, high=end)
