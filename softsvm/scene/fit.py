"""A scene's solution, or the reason why it has none."""

from enum import Enum
from typing import TypeAlias, TypeGuard

from softsvm.core.errors import InputError, NotSeparableError
from softsvm.core.kernels import Kernel, Linear
from softsvm.core.problem import Problem
from softsvm.core.solution import Solution
from softsvm.core.solver import solve_problem
from softsvm.scene.scene import Scene

MOST_KERNEL_POINTS = 2_000


class Unsolved(Enum):
    no_points = "the board is empty"
    one_class = "there is only one class"
    hidden = "the solution is hidden"
    too_many = "there are too many points for a kernel"
    overflow = "the kernel overflows"
    no_gap = "the convex hulls of the classes meet in feature space"
    hulls_meet = "the convex hulls of the classes meet"


Fit: TypeAlias = Solution | Unsolved


def fit(scene: Scene, kernel: Kernel = Linear(), start: Fit | None = None) -> Fit:
    if len(set(scene.y)) < 2:
        return Unsolved.one_class if scene.y else Unsolved.no_points
    if scene.hidden:
        return Unsolved.hidden
    if kernel != Linear() and len(scene.y) > MOST_KERNEL_POINTS:
        return Unsolved.too_many
    hint = start if isinstance(start, Solution) else None
    try:
        return solve_problem(Problem(scene.X, scene.labels, float(scene.cap), kernel), hint)
    except NotSeparableError:
        return Unsolved.hulls_meet if kernel == Linear() else Unsolved.no_gap
    except InputError:
        return Unsolved.overflow  # a scene cannot hold any other bad input


def has_boundary(fit: Fit) -> TypeGuard[Solution]:
    return isinstance(fit, Solution) and fit.w_norm > 0
