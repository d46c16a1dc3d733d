"""A short cut for the free-set step on listed features, where its points are well apart."""

import numpy as np

from softsvm.core.arrays import Floats

# A Gram matrix is quicker to solve than its points are to factor when they are one, two or many.
MANY_FREE = 32
# It is trusted if each point keeps this share of its squared length outside the span of those
# before it. Among many points some keep little, and a repeated step still costs less.
PAIR_APART, WELL_APART = 0.1, 1e-4


def by_gram_matrix(apart: Floats, residual: Floats) -> Floats | None:
    """The δ with apart·apartᵀ·δ = residual, where that is both quick and safe."""
    size, features = apart.shape
    if size > features or 2 < size < MANY_FREE:
        return None
    gram = apart @ apart.T
    if size == 1:
        return residual / gram[0] if gram.item() else None
    if size > 2:
        return np.asarray(np.linalg.solve(gram, residual), float) if are_well_apart(gram) else None
    (a, b), (_, c) = gram.tolist()
    r, s = residual.tolist()
    determinant = a * c - b * b
    if not determinant > PAIR_APART * a * c:
        return None
    return np.array([(c * r - b * s) / determinant, (a * s - b * r) / determinant])


def are_well_apart(gram: Floats) -> bool:
    try:
        outside = np.linalg.cholesky(gram).diagonal() ** 2
    except np.linalg.LinAlgError:
        return False
    return bool((outside > WELL_APART * gram.diagonal()).all())
