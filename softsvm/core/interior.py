"""A near-optimal α for a cold start, from interior-point steps in (w, b) that cost O(m) each.

SMO still finishes the answer, so nothing here has to be exact.
"""

import math
from typing import NamedTuple

import numpy as np

from softsvm.core.arrays import Floats

MOST_STEPS = 60
# At this relative gap nearly every point shows which bound it is heading for.
CLOSE = 1e-5
# While many do not, as when w is tiny, the gap is lowered as far as this.
CLOSEST = 1e-12
TO_BOUNDARY = 0.995
# Points far from the margins are merged when that leaves under this share of the problem.
WORTH_MERGING = 0.4
MERGING_ROUNDS = 4
# SMO moves this many misplaced points faster than another round would.
FEW = 6
MOST_RANK = 700
# What the factor of a kernel matrix leaves out moves f by about C times its size.
LEFT_OUT = 0.01


class Estimate(NamedTuple):
    alpha: Floats  # rounded to the bounds, so Σαy is only nearly 0
    margins: Floats
    wb: Floats


def interior_point(
    Z: Floats, caps: Floats, ridge: Floats | None = None, close: float = CLOSE
) -> Estimate:
    """Mehrotra's predictor and corrector. Column i of Z is yᵢ(xᵢ, 1), and αᵢ ≤ capsᵢ.

    The conditions are w = Σαyx, Σαy = 0, y·f + ξ − s = 1, α + β = cap and αs = βξ = μ → 0.
    `ridge` is added to the diagonal of the kernel matrix.
    """
    size, m = Z.shape
    curvature = np.diag(np.append(np.ones(size - 1), 0.0))
    wb = np.zeros(size)
    # A far point starts with a small α and a large surplus, or it would dominate the first steps.
    distance = np.abs(Z).sum(axis=0)
    far = np.maximum(1, distance / (4 * np.partition(distance, m // 2)[m // 2]))
    state = np.array([caps / (2 * far), caps - caps / (2 * far), far, np.full(m, 2.0)])
    multipliers, slacks = state[:2], state[2:]  # (α, β) and (s, ξ)
    alpha = state[0]
    trend, change = np.zeros((4, m)), np.empty((4, m))  # relative changes of the state

    for _ in range(MOST_STEPS):
        ratios = slacks / multipliers
        weights = 1 / (ratios[0] + ratios[1] + (0 if ridge is None else ridge))
        weighted = Z * weights
        try:
            inverse = np.linalg.inv(weighted @ Z.T + curvature)
        except np.linalg.LinAlgError:
            break
        shortfall = 1 - wb @ Z if ridge is None else 1 - wb @ Z - ridge * alpha
        imbalance = Z @ alpha - curvature @ wb

        d_alpha = (shortfall - inverse @ (imbalance + weighted @ shortfall) @ Z) * weights
        if not math.isfinite(d_alpha.sum()):
            break
        np.divide(d_alpha, multipliers, out=trend[:2])
        trend[1] *= -1
        np.subtract(-1, trend[:2], out=trend[2:])
        products = multipliers * slacks
        gap = products.sum()
        if gap < close * alpha.sum():
            # More free points than w and b have unknowns: some have not chosen a bound yet.
            undecided = np.count_nonzero(trend[:2].min(axis=0) > -0.5) - size
            if undecided <= 0 or ridge is not None or gap < CLOSEST * alpha.sum():
                break

        reach = 1 / max(1.0, -trend.min())
        second_order = trend[:2] * trend[2:]
        left = max(0.0, 1 - reach + reach**2 * np.vdot(products, second_order) / gap)
        aim = left**3 * gap / (2 * m) / products - reach * second_order
        pushes = aim * slacks
        shortfall += pushes[0] - pushes[1]
        d_wb = inverse @ (imbalance + weighted @ shortfall)
        np.divide((shortfall - d_wb @ Z) * weights, multipliers, out=change[:2])
        change[1] *= -1
        np.subtract(aim - 1, change[:2], out=change[2:])
        length = TO_BOUNDARY / max(TO_BOUNDARY, -change.min())
        wb = wb + length * d_wb
        state *= 1 + length * change

    # Of α and s, the one that is shrinking faster is bound for 0; likewise β and ξ.
    rounded = np.where(trend[0] < -0.5, 0, np.where(trend[1] < -0.5, caps, alpha))
    return Estimate(np.minimum(rounded, caps), wb @ Z, wb)


def estimate(columns: Floats, y: Floats, C: float) -> Estimate:
    """For listed features, one column a point. A large problem is first reduced."""
    if len(columns) > len(y):
        columns = np.asarray(np.linalg.qr(columns, mode="r"))
    Z = np.vstack([columns, np.ones(len(y))]) * y
    # A sample of n points misplaces the margins by about 1/√n, so n and the band of doubtful
    # points, m/√n, balance at m^⅔.
    band = int(1.5 * len(y) ** (2 / 3) * math.sqrt(len(Z)))
    merged = merging(Z, y, C, band) if band < WORTH_MERGING * len(y) else None
    return merged or interior_point(Z, np.full(len(y), C))


def merging(Z: Floats, y: Floats, C: float, band: int) -> Estimate | None:
    """Fit a sample, then keep only the points near its margins, and merge the rest.

    Points of one class that all have slack act exactly as their centroid with their caps added.
    """
    classes = [np.flatnonzero(y > 0), np.flatnonzero(y < 0)]
    samples = [rows[:: math.ceil(3 * len(rows) / band)] for rows in classes]
    caps = [np.full(len(s), C * len(c) / len(s)) for s, c in zip(samples, classes, strict=True)]
    margins = interior_point(Z[:, np.concatenate(samples)], np.concatenate(caps), close=1e-2).wb @ Z
    near = np.zeros(len(y), bool)
    for _ in range(MERGING_ROUNDS):
        near[np.argpartition(np.abs(margins - 1), band)[:band]] = True
        inside, outside = ~near & (margins < 1), ~near & (margins >= 1)
        groups = [side & (y == label) for side in (inside, outside) for label in (1, -1)]
        counts = [np.count_nonzero(group) for group in groups]
        centroids = [Z @ group / n for group, n in zip(groups, counts, strict=True) if n]
        kept = np.flatnonzero(near)
        weights = np.append(np.ones(len(kept)), [float(n) for n in counts if n])
        reduced = interior_point(
            np.column_stack([Z[:, kept], *centroids]), C * weights, close=CLOSE / 100
        )
        margins = reduced.wb @ Z
        misplaced = (inside & (margins > 1)) | (outside & (margins < 1))
        alpha = np.where(inside, C, 0.0)
        alpha[kept] = reduced.alpha[: len(kept)]
        if np.count_nonzero(misplaced) <= FEW and abs(alpha @ y) <= FEW * C:
            return Estimate(alpha, margins, reduced.wb)
        if np.count_nonzero(misplaced) <= band:
            near |= misplaced
    return None


def kernel_estimate(K: Floats, y: Floats, C: float) -> Estimate:
    """For a kernel matrix, through its pivoted Cholesky factor: K ≈ FᵀF + a diagonal."""
    left = K.diagonal().copy()
    enough = np.clip(LEFT_OUT / C, 1e-12 * left.max(), 0.3 * left.max())
    F = np.ones((min(len(y), MOST_RANK) + 1, len(y)))
    rank = 0
    while rank < len(F) - 1 and left[pivot := left.argmax()] > enough:
        F[rank] = (K[pivot] - F[:rank, pivot] @ F[:rank]) / math.sqrt(left[pivot])
        left -= F[rank] ** 2
        rank += 1
    return interior_point(
        F[: rank + 1] * y, np.full(len(y), C), np.maximum(left, 0), close=10 * CLOSE
    )
