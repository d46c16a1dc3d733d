"""How many steps the cold start leaves for SMO."""

from itertools import product
from statistics import median
from unittest.mock import patch

from benchmarks.timing import blobs
from softsvm import RBF, Linear, solve
from softsvm.core import smo
from softsvm.core.kernels import Kernel


def steps_of(points: int, seed: int, C: float, kernel: Kernel) -> tuple[int, int]:
    """The pair steps and the free-set steps of one cold solve."""
    with patch.object(smo, "pair_step", wraps=smo.pair_step) as pair_step:
        solution = solve(*blobs(points, seed), C, kernel=kernel)
    return pair_step.call_count, solution.steps - pair_step.call_count


def main() -> None:
    kernels: list[Kernel] = [Linear(), RBF(1)]
    for kernel, points in product(kernels, (100, 1000)):
        cases = product(range(10), (0.01, 1, 100, 1e4))
        pairs, free = zip(*(steps_of(points, seed, C, kernel) for seed, C in cases), strict=True)
        print(
            f"{type(kernel).__name__:6} {points:5,} points: no pair step in {pairs.count(0)} of "
            f"{len(pairs)}; pair steps, median {median(pairs):g} and most {max(pairs)}; "
            f"free-set steps, median {median(free):g}"
        )


if __name__ == "__main__":
    main()
