"""The page of the path of C: the frame has the cursor, and the job the curves under it."""

import math
from collections.abc import Callable
from itertools import pairwise

import numpy as np

from softsvm.core.arrays import Floats
from softsvm.core.numerics.pieces import BOUND, FREE, OUTSIDE
from softsvm.core.path import CPath, c_path, joined, pieces_of
from softsvm.core.solution import Solution
from softsvm.figures import path_plots as plots
from softsvm.figures.board import scene_traces
from softsvm.figures.points import mark_size, solved_points
from softsvm.figures.traces import Figure
from softsvm.frames.context import Context
from softsvm.frames.jobs import in_turns
from softsvm.frames.protocol import Frame
from softsvm.frames.readouts import UNSOLVED, board_html, objective_bar, story, tally
from softsvm.frames.text import CATEGORY_NAMES, button, count, num, stroke, swatch, tinted
from softsvm.scene import validation
from softsvm.scene.fit import Unsolved
from softsvm.scene.scene import SLIDER_C, Scene

# The path is found a slice at a time, so that a large scene can show its progress.
SLICES = list(pairwise(np.geomspace(*SLIDER_C, 43).tolist()))
EVENTS = {
    (BOUND, FREE): "reaches the margin from inside",
    (FREE, OUTSIDE): "leaves the margin",
    (OUTSIDE, FREE): "enters the margin",
    (FREE, BOUND): "leaves the margin for the inside",
    (BOUND, OUTSIDE): "crosses the margin outward",
    (OUTSIDE, BOUND): "crosses the margin inward",
}
NAMED_PER_EVENT = 2
Drawn = tuple[Figure, str]  # a plot and its caption


def path_page(context: Context) -> Frame:
    scene, pen, fit, plot = context.scene, context.pen, context.fit(), context.options.plot
    cursor = [plots.upright(pen, "cursor", min(scene.cap, SLIDER_C[1]), pen.colours.ink, 2)]
    if plot == "alpha" and isinstance(fit, Solution) and SLIDER_C[0] <= fit.C <= SLIDER_C[1]:
        places = np.column_stack([np.full(len(fit.y), math.log10(fit.C)), fit.alpha / fit.C])
        cursor += solved_points(pen, fit, places, 0.7 * mark_size(len(fit.y)))
    return Frame(
        figures={
            "board": context.board(scene_traces(pen, scene, fit, context.box)),
            "path": plots.against_c(pen, "", (0, 1), cursor),
        },
        html={
            **board_html(context, fit),
            "story": story(scene, fit),
            "numbers": objective_bar(fit),
        },
        job=context.job("path", plot, lingers=True),
    )


def path_job(context: Context) -> Frame:
    scene = context.scene
    if scene.hidden:
        return Frame(html={"caption": UNSOLVED[Unsolved.hidden]})
    if len(set(scene.y)) < 2:
        return Frame(html={"caption": "The path needs points of both classes."})
    parts = in_turns(
        context, "path", scene.data, SLICES, lambda ends: c_path(scene.X, scene.labels, *ends)
    )
    path = joined(parts)
    figure, caption = PLOTS[context.options.plot](context, path)
    if pieces_of(path)[-1].high == math.inf:
        last = path.breakpoints[-1] if len(path.breakpoints) else path.c_min
        figure["data"].append(
            plots.upright(context.pen, "settled", last, context.pen.colours.muted, 1.5, "dot")
        )
        settled = f"{stroke('dot')}From C = {num(last, 3)} on, the line and the categories no longer change."
    else:
        settled = "The solution is still changing at the end of the slider."
    html = {"caption": f"{caption}<br><small>{settled}</small>"}
    return Frame(figures={"path": figure}, html=html, stops=events(path))


def events(path: CPath) -> list[tuple[float, str]]:
    stops, m = [], len(path.y)
    for C, (before, after) in zip(
        path.breakpoints.tolist(), pairwise(pieces_of(path)), strict=True
    ):
        old, new = before.states(m), after.states(m)
        rows = np.flatnonzero(old != new)
        words = [f"point {row + 1} {EVENTS[old[row], new[row]]}" for row in rows[:NAMED_PER_EVENT]]
        more = f", with {len(rows) - len(words)} more," * (len(rows) > len(words))
        stops.append((C, f"{' and '.join(words)}{more} at C = {num(C, 3)}"))
    return stops


def sampled(context: Context, path: CPath) -> Floats:
    """A row for each sample of C: the four counts, the width, ½‖w‖² and CΣξ."""

    def sample(C: float) -> list[float]:
        at = path.at(C)
        return [*tally(at), at.margin_width, at.w_norm**2 / 2, C * at.slack.sum()]

    return np.array(
        in_turns(context, "samples", context.scene.data, plots.SAMPLES.tolist(), sample)
    )


def alpha_plot(context: Context, path: CPath) -> Drawn:
    figure = plots.against_c(context.pen, "α / C", (0, 1), plots.alpha_lines(context.pen, path))
    return (
        figure,
        f"Each line is a point on its margin. The path has {count(len(path.breakpoints), 'breakpoint')}.",
    )


def category_plot(context: Context, path: CPath) -> Drawn:
    pen, names = context.pen, list(CATEGORY_NAMES.values())
    traces = plots.ribbon(pen, names, sampled(context, path)[:, :4] / len(path.y))
    figure = plots.against_c(pen, "points", (0, 1), traces)
    counts = np.unique(np.linspace(0, len(path.y), 6).round())
    figure["layout"]["yaxis"] |= {
        "tickvals": counts / len(path.y),
        "ticktext": [f"{n:.0f}" for n in counts],
    }
    return figure, " ".join(map(swatch, plots.ribbon_colours(pen), names))


def width_plot(context: Context, path: CPath) -> Drawn:
    pen, (logs, limits) = context.pen, plots.logarithms(sampled(context, path)[:, 4])
    traces = [plots.curve(pen, "width", plots.SAMPLES, logs, pen.colours.margin)]
    caption = (
        "w = 0 at every C, so there is no margin."
        if np.isnan(logs).all()
        else "The margin never widens as C grows."
    )
    return plots.against_c(pen, "margin width 2/‖w‖", limits, traces, log=True), caption


def seesaw_plot(context: Context, path: CPath) -> Drawn:
    pen, (logs, limits) = context.pen, plots.logarithms(sampled(context, path)[:, 5:])
    traces = [
        plots.curve(pen, "½‖w‖²", plots.SAMPLES, logs[:, 0], pen.colours.margin),
        plots.curve(pen, "CΣξ", plots.SAMPLES, logs[:, 1], pen.colours.slack, "dash"),
    ]
    first, second = (
        tinted("margin", stroke("solid") + "½‖w‖²"),
        tinted("slack", stroke("dash") + "CΣξ"),
    )
    caption = f"{first} against {second}. A curve ends where it is 0."
    return plots.against_c(pen, "the two terms", limits, traces, log=True), caption


def error_plot(context: Context, _: CPath) -> Drawn:
    scene, pen, C = context.scene, context.pen, validation.CANDIDATES
    fewest, least = validation.smaller_class(scene.labels), validation.FEWEST_OF_A_CLASS
    if fewest < least:
        needs = f"Cross-validation needs {least} points of each class; one has only {fewest}."
        return plots.against_c(pen, "error, %", (0, 50), []), needs
    training, *tests = error_rates(context, scene)
    held_out = np.sum(tests, axis=0)
    traces = [
        plots.curve(pen, "training", C, training, pen.colours.muted, "dash"),
        plots.curve(pen, "cross-validated", C, held_out, pen.colours.ink),
    ]
    best = float(C[np.argmin(held_out.round(9))])
    caption = (
        f"{tinted('muted', stroke('dash') + 'training')} {stroke('solid')}{len(tests)}-fold cross-validated, "
        f"lowest ({held_out.min():.1f}%) first at C = {num(best)}. "
        + button("Take this C", scene={"C": best, "hard": False})
    )
    return plots.against_c(
        pen, "error, %", (0, max(5, training.max(), held_out.max())), traces
    ), caption


def error_rates(context: Context, scene: Scene) -> Floats:
    """Per cent of all points, for each candidate C: first in training, then in each fold."""
    folds, everyone = validation.folds_of(scene.labels), np.arange(len(scene.y))
    splits = [(everyone, everyone)] + [
        (everyone[folds != k], everyone[folds == k]) for k in range(folds.max() + 1)
    ]
    counts = in_turns(
        context,
        "errors",
        scene.data,
        splits,
        lambda split: validation.errors(scene.X, scene.labels, *split),
    )
    return np.asarray(100 * np.array(counts) / len(scene.y))


PLOTS: dict[str, Callable[[Context, CPath], Drawn]] = {
    "alpha": alpha_plot,
    "categories": category_plot,
    "width": width_plot,
    "seesaw": seesaw_plot,
    "errors": error_plot,
}
