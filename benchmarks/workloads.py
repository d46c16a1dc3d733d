"""Ordinary problems beyond two blobs, which people fit with a kernel or on many features."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from sklearn.datasets import load_breast_cancer, load_digits
from sklearn.preprocessing import scale

from softsvm import RBF, Linear
from softsvm.core.arrays import Floats
from softsvm.data.generators import generate


class Fit(NamedTuple):
    name: str
    X: Floats
    y: Floats
    C: float
    kernel: Linear | RBF


def shifted(points: int, features: int, shift: float, seed: int) -> tuple[Floats, Floats]:
    """Two unit-variance classes, each moved by `shift` along every feature."""
    y = np.where(np.arange(points) % 2, 1.0, -1.0)
    return np.random.default_rng(seed).normal(size=(points, features)) + shift * y[:, None], y


def rare(points: int, seed: int) -> tuple[Floats, Floats]:
    """One positive in a hundred, on four features."""
    y = np.where(np.arange(points) < points // 100, 1.0, -1.0)
    X = np.random.default_rng(seed).normal(size=(points, 4))
    X[:, 0] += y / 2
    return X, y


def kernel_fits(seed: int = 0) -> Iterator[Fit]:
    yield Fit("one in a hundred, 1,500 points", *rare(1500, seed), 0.01, RBF(0.25))
    X, y = load_breast_cancer(return_X_y=True)
    for C in (1, 100):
        yield Fit(f"breast cancer, C = {C}", scale(X), 2.0 * y - 1, C, RBF(1 / 30))
    X, y = load_digits(return_X_y=True)
    yield Fit("digits, odd or even", X / 16, 2.0 * (y % 2) - 1, 1, RBF(0.1))
    yield Fit("784 features", *shifted(1000, 784, 0.05, seed), 1, RBF(1 / 784))


def nearly_singular_fits(seed: int = 0) -> Iterator[Fit]:
    """A rare class at a small C leaves w nearly 0, and many free points that K barely tells apart."""
    yield Fit("one in a hundred, 2,000 points", *rare(2000, seed), 0.01, RBF(0.25))
    points = generate("Overlapping", 2000, noise=2, balance=0.05, seed=seed)
    yield Fit("Overlapping, a share of 5%", points.X, points.y, 0.01, RBF(1))


def wide_fits(seed: int = 0) -> Iterator[Fit]:
    for points, features, shift in (
        (500, 500, 0.05),
        (1000, 784, 0.05),
        (2000, 500, 0.2),
        (300, 5000, 0.02),
    ):
        X, y = shifted(points, features, shift, seed)
        yield Fit(f"{points:,} points, {features:,} features", X, y, 1, Linear())
