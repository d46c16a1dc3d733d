"""How much single points move the boundary. Every figure here comes from a real solve."""

import math
from typing import NamedTuple

import numpy as np

from softsvm.core.arrays import Floats, Indices
from softsvm.core.errors import NotSeparableError
from softsvm.core.solution import Solution
from softsvm.core.solver import solve
from softsvm.data.points import Points
from softsvm.scene.fit import Fit
from softsvm.scene.scene import Scene

# A ray reaches this many times the spread of the points: far enough for the boundary to give way.
RAY_REACH = 300


def turn(first: Fit | None, second: Fit | None) -> float:
    """The angle between two boundaries' w, in degrees; NaN where either has none."""
    if not (isinstance(first, Solution) and isinstance(second, Solution)):
        return math.nan
    if first.w is None or second.w is None or not first.w_norm * second.w_norm:
        return math.nan
    (a, b), (c, d) = first.w, second.w
    return abs(math.degrees(math.atan2(a * d - b * c, a * c + b * d)))


def shift(before: Solution, after: Solution | None) -> float:
    """How far the boundary moved: the root mean square change in the points' distances from it.

    It is infinite where the boundary is gone.
    """
    if after is None or after.w is None or after.w_norm == 0:
        return math.inf
    old = before.y * before.margins / before.w_norm
    new = (before.X @ after.w + after.b) / after.w_norm
    return math.sqrt(np.mean((new - old) ** 2))


def refit(X: Floats, y: Floats, C: float, start: Solution | None) -> Solution | None:
    if abs(y.sum()) == len(y):
        return None
    try:
        return solve(X, y, C, start=start)
    except NotSeparableError:
        return None


def without(scene: Scene, rows: tuple[int, ...]) -> Scene:
    X, y = np.delete(scene.X, rows, axis=0), np.delete(scene.labels, rows)
    return scene.with_points(Points(X, y, scene.axes, scene.classes))


def newcomer_shift(
    base: Solution, place: Floats, label: int, start: Solution
) -> tuple[float, Solution]:
    """For one new point; also a start for its neighbour."""
    half = (base.b_interval[1] - base.b_interval[0]) / 2
    if base.w is not None and label * (place @ base.w + base.b) >= 1 + half:
        return 0.0, start  # beyond its margin for every optimal b, so α = 0 and nothing changes
    after = refit(np.vstack([base.X, place]), np.append(base.y, label), base.C, start)
    return shift(base, after), after or start


def can_matter(solution: Solution) -> Indices:
    """The support vectors, and the points with α = 0 that bound the interval of b."""
    half = (solution.b_interval[1] - solution.b_interval[0]) / 2
    pinned = ((solution.alpha > 0) & (solution.alpha < solution.C)).any()
    bounding = (solution.margins <= (1 + half) * (1 + 1e-9)) & ~pinned
    return np.flatnonzero((solution.alpha > 0) | bounding)


def left_out(base: Solution, row: int) -> tuple[float, float]:
    """The shift and the turn of the boundary when this point is deleted."""
    after = refit(np.delete(base.X, row, axis=0), np.delete(base.y, row), base.C, base)
    return shift(base, after), turn(base, after)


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

    def distances(self, count: int) -> Floats:
        reach = self.position(max(RAY_REACH * self.unit, 2 * self.now))
        return np.sinh(np.linspace(0, reach, count)) * self.unit / 2


def ray_of(scene: Scene) -> Ray | None:
    """That of the suspect that was marked or moved last, if its class has other points."""
    if not scene.suspects:
        return None
    row, others = scene.suspects[-1], without(scene, scene.suspects)
    own = others.X[others.labels == scene.y[row]]
    if not len(own) or not (now := float(np.linalg.norm(scene.X[row] - own.mean(axis=0)))):
        return None
    unit = math.sqrt(others.X.var(axis=0).sum()) or now
    return Ray(row, own.mean(axis=0), (scene.X[row] - own.mean(axis=0)) / now, now, unit)


def along_ray(scene: Scene, ray: Ray, distance: float, start: Solution | None) -> Solution | None:
    X = scene.X.copy()
    X[ray.row] = ray.origin + distance * ray.way
    return refit(X, scene.labels, scene.cap, start)
