"""A scene's solution, or the reason why it has none."""

from enum import Enum
from typing import TypeAlias

from softsvm.core.errors import NotSeparableError
from softsvm.core.kernels import Kernel, Linear
from softsvm.core.solution import Solution
from softsvm.core.solver import solve
from softsvm.scene.scene import Scene


class Unsolved(Enum):
    no_points = "the board is empty"
    one_class = "there is only one class"
    hulls_meet = "the convex hulls of the classes meet"


Fit: TypeAlias = Solution | Unsolved


def fit(scene: Scene, kernel: Kernel = Linear(), start: Fit | None = None) -> Fit:
    if len(set(scene.y)) < 2:
        return Unsolved.one_class if scene.y else Unsolved.no_points
    hint = start if isinstance(start, Solution) else None
    try:
        return solve(scene.X, scene.labels, scene.cap, kernel=kernel, start=hint)
    except NotSeparableError:
        return Unsolved.hulls_meet
