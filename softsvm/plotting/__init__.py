"""`plot`: the board's picture as a Plotly figure."""

from collections.abc import Iterable
from typing import Any, get_args

import plotly.graph_objects as go

from softsvm.core.errors import InputError
from softsvm.data.points import AXES, CLASSES
from softsvm.figures.board import solution_traces
from softsvm.figures.standalone import standalone
from softsvm.figures.traces import Pen
from softsvm.plotting.subject import subject_of
from softsvm.scene.fields import Layer
from softsvm.scene.view import view_of


def plot(
    solution: object,
    *,
    layers: str | Iterable[str] = ("margins", "slack"),
    axes: Iterable[object] = AXES,
    classes: Iterable[object] = CLASSES,
) -> Any:
    """A `plotly.graph_objects.Figure` of an SVM in two features, as the app draws it.

    `solution` is a `Solution`, a fitted `SoftMarginSVC`, or a Pipeline that scales the features
    and ends in one. The figure is in the data's own units.
    `layers` are any of margins, slack, xi, alpha, size, w and hulls. The last needs a linear kernel.
    `axes` names the features, and `classes` names −1 and +1. Left out, they are the model's own.
    """
    subject, chosen = subject_of(solution), as_layers(layers)
    axes = two_names(subject.axes if axes is AXES else axes, "axes")
    classes = two_names(subject.classes if classes is CLASSES else classes, "classes")
    for given, own, argument in (
        (axes, subject.axes, "axes"),
        (classes, subject.classes, "classes"),
    ):
        if (
            own is not AXES
            and own is not CLASSES
            and given[::-1] == [str(name) for name in own] != given
        ):
            raise InputError(
                f"{argument} only renames, so it must keep the model's order, {given[::-1]}."
            )
    # Slack and w meet the margins at right angles where the SVM was fitted, so it is drawn there.
    box, equal = view_of(subject.solution.X)
    units = subject.units
    traces = [units.trace(it) for it in solution_traces(Pen(), subject.solution, box, chosen)]
    figure = standalone(traces, units.box(box), equal, axes, classes, ratio=units.ratio)
    return go.Figure(figure["data"], {**figure["layout"], "template": "none"})


def as_layers(layers: str | Iterable[str]) -> list[str]:
    chosen = (
        list(layers) if isinstance(layers, Iterable) and not isinstance(layers, str) else [layers]
    )
    for layer in chosen:
        if layer not in get_args(Layer):
            raise InputError(f"No layer is called {layer!r}; they are {get_args(Layer)}.")
    return chosen


def two_names(values: Iterable[object], argument: str) -> list[str]:
    names = [str(value) for value in values] if isinstance(values, Iterable) else []
    if isinstance(values, str) and len(values) > 2:  # "xy" is two names, but "age" is one
        names = [values]
    if len(names) < 2:
        raise InputError(f"{argument} must hold two names, not {values!r}.")
    return names[:2]
