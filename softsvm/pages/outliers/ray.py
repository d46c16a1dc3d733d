"""The ray along which a suspect is moved, and the fit at each place on it."""

import math
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from softsvm.core.arrays import Floats
from softsvm.core.solution import Solution
from softsvm.pages.outliers.influence import refit
from softsvm.scene.fit import problem_of
from softsvm.scene.scene import Scene

# A ray reaches this many times the spread of the points: far enough for the boundary to give way.
RAY_REACH = 300


class Ray(NamedTuple):
    """From the centre of a suspect's own class, through the suspect."""

    row: int
    origin: Floats
    way: Floats  # of length 1
    now: float  # the suspect's distance from the origin
    unit: float  # the spread of the other points

    def position(self, distance: float) -> float:
        """On the plots' axis, which is linear near the data and logarithmic far out."""
        return math.asinh(2 * distance / self.unit)

    @property
    def last_position(self) -> float:
        return self.position(max(RAY_REACH * self.unit, 2 * self.now))

    def distances(self, count: int) -> Floats:
        """Evenly spaced on the plots' axis."""
        return np.sinh(np.linspace(0, self.last_position, count)) * self.unit / 2


def ray_of(scene: Scene) -> Ray | None:
    """That of the suspect that was marked or moved last, if its class has other points."""
    if not scene.suspects:
        return None
    row, others = scene.suspects[-1], scene.without(scene.suspects)
    own_class, weights = others.labels == scene.y[row], others.own_weights
    if not own_class.any():
        return None
    origin = np.average(others.X[own_class], axis=0, weights=weights[own_class])
    now = float(np.linalg.norm(scene.X[row] - origin))
    if now == 0:
        return None
    offsets = others.X - np.average(others.X, axis=0, weights=weights)
    unit = math.sqrt(np.average(offsets**2, axis=0, weights=weights).sum()) or now
    return Ray(row, origin, (scene.X[row] - origin) / now, now, unit)


def along_ray(scene: Scene, ray: Ray, distance: float, start: Solution | None) -> Solution | None:
    X = scene.X.copy()
    X[ray.row] = ray.origin + distance * ray.way
    return refit(replace(problem_of(scene), X=X), start)
