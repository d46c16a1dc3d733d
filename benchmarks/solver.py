"""Our solver against scikit-learn's SVC at its default tolerance, in one run."""

import tracemalloc
import warnings
from functools import partial
from statistics import geometric_mean

import numpy as np
from sklearn.exceptions import ConvergenceWarning
from sklearn.svm import SVC

from benchmarks.timing import blobs, timed
from softsvm import RBF, Linear, Solution, solve
from softsvm.core.arrays import Floats

SVC_STEPS = 5_000_000


def fit_svc(X: Floats, y: Floats, C: float, kernel: Linear | RBF) -> SVC:
    name = "linear" if isinstance(kernel, Linear) else "rbf"
    return SVC(C=C, kernel=name, gamma=1.0, max_iter=SVC_STEPS).fit(X, y)


def svc_gap(svc: SVC, X: Floats, y: Floats, kernel: Linear | RBF) -> float:
    a, vectors = svc.dual_coef_[0], svc.support_vectors_
    norm = a @ kernel(vectors, vectors) @ a
    primal = norm / 2 + svc.C * np.maximum(0, 1 - y * svc.decision_function(X)).sum()
    return float((primal - np.abs(a).sum() + norm / 2) / primal)


def report(work: str, ours: float, our_gap: float, theirs: float, their_gap: float) -> float:
    print(
        f"{work:34} ours {ours * 1e3:7.2f} ms, gap {our_gap:.0e}   "
        f"SVC {theirs * 1e3:8.2f} ms, gap {their_gap:.0e}   ×{theirs / ours:.2f}"
    )
    return theirs / ours


def cold(points: int, C: float, kernel: Linear | RBF) -> float:
    X, y = blobs(points)
    ours, solution = timed(partial(solve, X, y, C, kernel=kernel))
    theirs, svc = timed(partial(fit_svc, X, y, C, kernel))
    work = f"{type(kernel).__name__}, {points:,} points, C = {C:g}"
    return report(work, ours, solution.gap, theirs, svc_gap(svc, X, y, kernel))


def warm_sweep() -> float:
    X, y = blobs(300)
    values = np.geomspace(0.01, 1000, 100)

    def sweep() -> list[Solution]:
        solutions: list[Solution] = []
        for C in values:
            solutions.append(solve(X, y, C, start=solutions[-1] if solutions else None))
        return solutions

    ours, solutions = timed(sweep)
    theirs, fits = timed(lambda: [fit_svc(X, y, C, Linear()) for C in values])
    gaps = max(s.gap for s in solutions), max(svc_gap(fit, X, y, Linear()) for fit in fits)
    return report("100 values of C, 300 points", ours, gaps[0], theirs, gaps[1])


def main() -> None:
    warnings.simplefilter("ignore", ConvergenceWarning)
    grid = [(points, C) for points in (100, 1000) for C in (0.01, 1, 100, 1e4)]
    ratios = {
        "linear, cold (≥ 5)": geometric_mean(cold(*case, Linear()) for case in grid),
        "RBF, cold (≥ 1)": geometric_mean(cold(*case, RBF(1)) for case in grid),
        "warm sweep of C (≥ 10)": warm_sweep(),
        "10,000 points (≥ 100)": cold(10_000, 1, Linear()),
    }
    print()
    for work, ratio in ratios.items():
        print(f"{work:26} {ratio:6.1f} times as fast as SVC")

    small, large = partial(solve, *blobs(10_000), 1), partial(solve, *blobs(100_000), 1)
    growth = timed(large)[0] / timed(small)[0]
    tracemalloc.start()
    large()
    peak = tracemalloc.get_traced_memory()[1]
    print(
        f"100,000 points: {growth:.1f} times as long as 10,000 (≤ 15), {peak / 1e6:.0f} MB (< 200)"
    )


if __name__ == "__main__":
    main()
