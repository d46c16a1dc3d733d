"""What the in-process benchmarks share."""

import time
from collections.abc import Callable
from statistics import median
from typing import TypeVar

import numpy as np

from softsvm.core.arrays import Floats

T = TypeVar("T")


def blobs(points: int, seed: int = 0) -> tuple[Floats, Floats]:
    """Two unit-variance blobs whose centres are 2 apart."""
    y = np.where(np.arange(points) < points // 2, 1.0, -1.0)
    X = np.random.default_rng(seed).normal(size=(points, 2))
    X[:, 0] += y
    return X, y


def timed(work: Callable[[], T]) -> tuple[float, T]:
    """The median processor seconds of up to 15 runs, as many as fit in half a second, and the result."""
    times: list[float] = []
    while not times or (sum(times) < 0.5 and len(times) < 15):
        began = time.process_time()
        result = work()
        times.append(time.process_time() - began)
    return median(times), result
