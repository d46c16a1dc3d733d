"""`plot`: the board's picture as a Plotly figure."""

from collections.abc import Iterable
from typing import Any, get_args

import plotly.graph_objects as go

from softsvm.core.errors import InputError
from softsvm.core.solution import Solution
from softsvm.data.points import AXES, CLASSES
from softsvm.figures.board import solution_traces
from softsvm.figures.standalone import standalone
from softsvm.figures.traces import Pen
from softsvm.scene.scene import Layer, view_of


def plot(
    solution: Solution,
    *,
    layers: Iterable[str] = ("margins", "slack"),
    axes: tuple[str, str] = AXES,
    classes: tuple[str, str] = CLASSES,
) -> Any:
    """A `plotly.graph_objects.Figure` of a solution in two features, as the app draws it.

    `layers` are any of margins, slack, xi, alpha, size and w. `classes` names −1 and +1.
    """
    if not isinstance(solution, Solution):
        raise InputError(f"plot takes a Solution, not a {type(solution).__name__}.")
    if solution.X.shape[1] != 2:
        raise InputError(f"Only 2 features can be drawn; this solution has {solution.X.shape[1]}.")
    chosen = set(layers)
    if unknown := chosen - set(get_args(Layer)):
        raise InputError(f"No layer is called {unknown.pop()!r}; they are {get_args(Layer)}.")
    box, equal = view_of(solution.X)
    figure = standalone(solution_traces(Pen(), solution, box, chosen), box, equal, axes, classes)
    return go.Figure(figure["data"], {**figure["layout"], "template": "none"})
