"""An independent proof that a solution is optimal, in extended precision where there is any."""

import numpy as np

from softsvm import RBF, Linear

EPS = np.finfo(float).eps


def gram(kernel, X):
    if isinstance(kernel, RBF):
        return np.exp(-kernel.gamma * ((X[:, None] - X) ** 2).sum(axis=2))
    return (kernel.gamma * X @ X.T + kernel.coef0) ** kernel.degree


def assert_optimal(solution):
    """Weak duality: a feasible α whose dual equals a primal value proves both optimal."""
    X, y, alpha = (np.longdouble(part) for part in (solution.X, solution.y, solution.alpha))
    C, a = solution.C, alpha * y
    assert solution.converged
    assert solution.gap <= 1e-9
    assert 0 <= alpha.min() <= alpha.max() <= C
    assert abs(a.sum()) <= 1e-9 * alpha.sum()

    if isinstance(solution.kernel, Linear):
        w, pull = np.longdouble(solution.w), a @ (X - X[alpha.argmax()])
        terms, norms = X * w, (w @ w, pull @ pull)
    else:
        terms = gram(solution.kernel, X) * a
        norms = (a @ terms.sum(axis=1),) * 2
    margins = y * (terms.sum(axis=1) + solution.b)
    rounding = 64 * EPS * (abs(terms).sum(axis=1) + abs(solution.b) + 1)
    slack = np.where(margins < 1 - rounding, 1 - margins, 0)
    primal = norms[0] / 2 + (C * slack.sum() if slack.any() else 0)
    assert primal - (alpha.sum() - norms[1] / 2) <= (1e-9 + rounding.max()) * primal

    allowed = 1e-6 + rounding
    assert (margins >= 1 - allowed)[alpha < C].all()
    assert (margins <= 1 + allowed)[alpha > 0].all()
    assert (abs(solution.slack - slack) <= allowed).all()
