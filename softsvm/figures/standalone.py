"""The board's picture as a Plotly figure of its own, for a notebook or a file."""

from collections.abc import Iterable, Sequence
from typing import Any, get_args

import numpy as np

from softsvm.core.errors import InputError
from softsvm.core.solution import Solution
from softsvm.data.points import AXES, CLASSES
from softsvm.figures.board import solution_traces
from softsvm.figures.traces import Pen, Trace, plain
from softsvm.scene.scene import Box, Layer, view_of

IN_LEGEND = {"boundary", "slack", "on margin", "misclassified"}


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
    return standalone(solution_traces(Pen(), solution, box, chosen), box, equal, axes, classes)


def standalone(
    traces: list[Trace], box: Box, equal: bool, axes: Sequence[str], classes: Sequence[str]
) -> Any:
    """With the legend, hover and zoom that the app otherwise supplies itself."""
    import plotly.graph_objects as go  # slow to load, and most workers never need it

    pen = Pen()
    free = {"fixedrange": False, "constrain": "domain", "automargin": True}
    tie = {"scaleanchor": "x"} if equal else {}
    layout = pen.layout(
        pen.axis(axes[0], box[:2], **free),
        pen.axis(axes[1], box[2:], **free, **tie),
        template="none",
        dragmode="zoom",
        showlegend=True,
        legend={"orientation": "h", "x": 0.5, "xanchor": "center", "y": 1.02, "yanchor": "bottom"},
    )
    return go.Figure([explained(trace, classes) for trace in traces], layout)


def explained(trace: Trace, classes: Sequence[str]) -> Trace:
    if "customdata" not in trace:
        return (
            {**trace, "showlegend": trace["name"] in IN_LEGEND}
            if trace["type"] == "scatter"
            else trace
        )
    name = plain(classes[trace["name"].startswith("class +")])
    return {
        **trace,
        "name": name + ", outside" * trace["name"].endswith("outside"),
        "showlegend": True,
        "text": [f"point {row + 1}" for row in np.asarray(trace["customdata"])],
        "hoverinfo": "text+x+y",
    }
