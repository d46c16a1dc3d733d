"""What the certificate may take for rounding, and when there is too much of it to certify."""

import numpy as np

from softsvm.core.arrays import ROUNDING, Floats, Indices
from softsvm.core.numerics.spaces import FeatureSpace, Space
from softsvm.core.smo import Dual

# Past this much rounding in y·f near a margin, double precision can certify nothing.
BLURRED = 1e-4
# A point far along a margin sees the rounding of the points that fix the margin, magnified.
TIE = 1e-12


def surest(space: Space, rows: Indices) -> int:
    """The one of these rows whose g has the least rounding."""
    return int(rows[space.noise[rows].argmin()])


def clearly_below(space: Space, i: np.intp, j: np.intp) -> bool:
    """Whether gᵢ < gⱼ by more than rounding."""
    return bool(space.g[j] - space.g[i] > TIE + space.noise[i] + space.noise[j])


def with_exact_ties(
    margins: Floats, dual: Dual, b_noise: float, *, gap: float, breach: float
) -> Floats:
    """Each y·f, with those that differ from 1 or 0 only by rounding made exactly so.

    The certificate's relative `gap` and its KKT `breach` limit how far a tie is stretched.
    """
    space = dual.space
    noise = space.noise + b_noise
    if isinstance(space, FeatureSpace):
        # Where the free points do not pin w, it carries the rounding of Σαyx.
        alpha = dual.alpha
        spare = gap / 10 * alpha.sum() / (alpha.max() or 1)
        noise += np.minimum(spare, space.w_noise(alpha) @ space.sizes)
        # Far from the origin, the coordinates themselves are rounded.
        noise += min(breach / 4, ROUNDING * (np.abs(space.centre) @ np.abs(space.w)))
    within = TIE + 2 * noise
    exact = margins.copy()
    exact[np.abs(exact) <= within] = 0
    exact[np.abs(exact - 1) <= within] = 1
    return exact


def margins_are_sharp(space: Space, margins: Floats, b_noise: float) -> bool:
    """Whether the points on the margins are known well enough for a certificate to mean anything."""
    return bool((space.noise[margins == 1] + b_noise).max(initial=0) <= BLURRED)
