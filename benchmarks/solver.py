"""Our solver against scikit-learn's SVC in one run and in processor time."""

import tracemalloc
import warnings
from collections.abc import Callable
from functools import partial
from statistics import geometric_mean

import numpy as np
from sklearn.exceptions import ConvergenceWarning
from sklearn.svm import SVC

from benchmarks.timing import blobs, timed
from benchmarks.workloads import Fit, kernel_fits, nearly_singular_fits, shifted, wide_fits
from softsvm import RBF, Linear, Polynomial, Solution, solve
from softsvm.core.arrays import Floats

SVC_STEPS = 5_000_000
DEFAULT, TIGHT = 1e-3, 1e-6  # tolerances of SVC


def fit_svc(X: Floats, y: Floats, C: float, kernel: Linear | RBF, tol: float = DEFAULT) -> SVC:
    name, gamma = ("rbf", kernel.gamma) if isinstance(kernel, RBF) else ("linear", 1.0)
    return SVC(C=C, kernel=name, gamma=gamma, tol=tol, max_iter=SVC_STEPS).fit(X, y)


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


def cold(fit: Fit, tol: float = DEFAULT) -> float:
    name, X, y, C, kernel = fit
    ours, solution = timed(partial(solve, X, y, C, kernel=kernel))
    if not solution.converged:
        raise SystemExit(f"{name} did not converge.")
    theirs, svc = timed(partial(fit_svc, X, y, C, kernel, tol))
    return report(name, ours, solution.gap, theirs, svc_gap(svc, X, y, kernel))


def on_blobs(points: int, C: float, kernel: Linear | RBF) -> float:
    name = f"{type(kernel).__name__}, {points:,} points, C = {C:g}"
    return cold(Fit(name, *blobs(points), C, kernel))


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


def peak_megabytes(work: Callable[[], Solution]) -> float:
    tracemalloc.start()
    work()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak / 1e6


def main() -> None:
    warnings.simplefilter("ignore", ConvergenceWarning)
    grid = [(points, C) for points in (100, 1000) for C in (0.01, 1, 100, 1e4)]
    ratios = {
        "linear, cold": [on_blobs(*case, Linear()) for case in grid],
        "RBF, cold": [on_blobs(*case, RBF(1)) for case in grid],
        "warm sweep of C": [warm_sweep()],
        "10,000 points": [on_blobs(10_000, 1, Linear())],
        "ordinary RBF fits": [cold(fit, TIGHT) for fit in kernel_fits()],
        "nearly singular K": [cold(fit, TIGHT) for fit in nearly_singular_fits()],
        "500 features or more": [cold(fit) for fit in wide_fits()],
    }
    print()
    for work, each in ratios.items():
        print(
            f"{work:26} {geometric_mean(each):6.2f} times as fast as SVC, {min(each):.2f} at worst"
        )

    small, large = partial(solve, *blobs(10_000), 1), partial(solve, *blobs(100_000), 1)
    growth = timed(large)[0] / timed(small)[0]
    print(f"100,000 points: {growth:.1f} times as long as 10,000, {peak_megabytes(large):.0f} MB")
    cubic = partial(solve, *shifted(10_000, 20, 0.4, seed=0), 1, kernel=Polynomial(3, 0.05, 0))
    print(f"Polynomial on 10,000 points: {peak_megabytes(cubic):.0f} MB, of which K takes 800")


if __name__ == "__main__":
    main()
