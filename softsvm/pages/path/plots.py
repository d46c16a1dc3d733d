"""The five plots of the path, each with its caption."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np
from markupsafe import Markup

from softsvm.board.against_c import against_c, curve
from softsvm.board.context import Context
from softsvm.board.controls import button
from softsvm.board.jobs import in_turns
from softsvm.board.markup import BREAK, join, say, sentences
from softsvm.board.story import tally
from softsvm.board.text import category_name, stroke, swatch, tinted
from softsvm.core.arrays import Floats, Indices
from softsvm.core.path import CPath
from softsvm.core.solution import category_codes
from softsvm.figures.traces import Figure, Pen
from softsvm.pages.path import cross_validation
from softsvm.pages.path.cross_validation import CANDIDATES, FEWEST_OF_A_CLASS
from softsvm.pages.path.events import as_typed
from softsvm.pages.path.figures import (
    SAMPLES,
    alpha_lines,
    logarithms,
    logs_against_c,
    ribbon,
    ribbon_colours,
)
from softsvm.pages.path.lanes import MOST_LANES, lanes
from softsvm.pages.path.options import PathOptions
from softsvm.words import _

# Percentages that agree to this many decimals are sums of the same number of errors.
TIE_DECIMALS = 9


class Drawn(NamedTuple):
    figure: Figure
    caption: Markup


class Sample(NamedTuple):
    """What the plots need of the solution at one C."""

    counts: list[int]  # of each `Category`
    codes: Indices  # the categories of the points that can have a lane
    width: float
    terms: tuple[float, float]  # ½‖w‖² and CΣξ


def sampled(context: Context[PathOptions], path: CPath) -> list[Sample]:
    def sample(C: float) -> Sample:
        at = path.at(C)
        codes = category_codes(at)[:MOST_LANES].copy()
        return Sample(tally(at), codes, at.margin_width, (at.width_term, at.slack_term))

    return in_turns(context, "samples", context.scene.data, SAMPLES.tolist(), sample)


def alpha_plot(context: Context[PathOptions], path: CPath) -> Drawn:
    caption = say(
        "A point’s pull α on the line is 0 outside the margin, and C inside it. "
        "Each curve is a point on the margin, between the two."
    )
    return Drawn(
        against_c(context.pen, _("pull α / C"), (0, 1), alpha_lines(context.pen, path)), caption
    )


def category_plot(context: Context[PathOptions], path: CPath) -> Drawn:
    pen, samples = context.pen, sampled(context, path)
    if len(path.y) <= MOST_LANES:
        figure = lanes(pen, np.array([sample.codes for sample in samples]).T)
        meaning = say("Each row is one point, coloured by where it stands at each C.")
    else:
        figure = stacked(pen, samples, len(path.y))
        meaning = say("Each band counts the points that stand there at each C.")
    legend = (swatch(colour, category_name(it)) for it, colour in ribbon_colours(pen).items())
    return Drawn(figure, join(legend, " ") + BREAK + meaning)


def stacked(pen: Pen, samples: list[Sample], points: int) -> Figure:
    shares = np.array([sample.counts for sample in samples]) / points
    figure = against_c(pen, _("points"), (0, 1), ribbon(pen, shares))
    ticks = np.unique(np.linspace(0, points, 6).round())
    figure["layout"]["yaxis"] |= {
        "tickvals": ticks / points,
        "ticktext": [f"{tick:.0f}" for tick in ticks],
    }
    return figure


def width_plot(context: Context[PathOptions], path: CPath) -> Drawn:
    pen = context.pen
    logs = logarithms([sample.width for sample in sampled(context, path)])
    traces = [curve(pen, "width", SAMPLES, logs, pen.colours.margin)]
    figure = logs_against_c(pen, _("margin width 2/‖w‖"), logs, traces)
    if np.isnan(logs).all():
        return Drawn(figure, say("w = 0 at every C, so there is no margin."))
    return Drawn(figure, say("The margin never widens as C grows."))


def seesaw_plot(context: Context[PathOptions], path: CPath) -> Drawn:
    pen = context.pen
    logs = logarithms([sample.terms for sample in sampled(context, path)])
    traces = [
        curve(pen, "½‖w‖²", SAMPLES, logs[:, 0], pen.colours.margin),
        curve(pen, "CΣξ", SAMPLES, logs[:, 1], pen.colours.slack, "dash"),
    ]
    caption = say(
        "The cost of a narrow margin, {width_term}, against the cost of slack, {slack_term}. "
        "A curve ends where it is 0.",
        width_term=tinted("margin", stroke("solid"), "½‖w‖²"),
        slack_term=tinted("slack", stroke("dash"), "CΣξ"),
    )
    return Drawn(logs_against_c(pen, _("the two terms"), logs, traces), caption)


def error_plot(context: Context[PathOptions], path: CPath) -> Drawn:
    pen, title, fewest = context.pen, _("error, %"), cross_validation.smaller_class(path.y)
    if fewest < FEWEST_OF_A_CLASS:
        too_few = say(
            "Cross-validation needs {needed} points of each class; one has only {fewest}.",
            needed=FEWEST_OF_A_CLASS,
            fewest=fewest,
        )
        return Drawn(against_c(pen, title, (0, 50), []), too_few)
    training, *folds = error_rates(context)
    held_out = np.sum(folds, axis=0)
    traces = [
        curve(pen, "training", CANDIDATES, training, pen.colours.muted, "dash"),
        curve(pen, "cross-validated", CANDIDATES, held_out, pen.colours.ink),
    ]
    top = max(5, training.max(), held_out.max())
    return Drawn(against_c(pen, title, (0, top), traces), error_words(len(folds), held_out))


def error_rates(context: Context[PathOptions]) -> Floats:
    """Per cent of all points, for each candidate C: first in training, then in each fold."""
    scene = context.scene
    counts = in_turns(
        context,
        "errors",
        scene.data,
        cross_validation.splits(scene.labels),
        lambda split: cross_validation.errors(scene.X, scene.labels, *split),
    )
    return np.asarray(100 * np.array(counts) / len(scene.y))


def error_words(folds: int, held_out: Floats) -> Markup:
    best = float(CANDIDATES[np.argmin(held_out.round(TIE_DECIMALS))])
    lowest = say(
        "{folds}-fold cross-validated, lowest ({error}) first at C = {C}.",
        folds=folds,
        error=f"{held_out.min():.1f}%",
        C=as_typed(best),
    )
    return sentences(
        tinted("muted", stroke("dash"), _("training")),
        stroke("solid") + lowest,
        button(_("Take this C"), scene={"C": best, "hard": False}),
    )


PLOTS: dict[str, Callable[[Context[PathOptions], CPath], Drawn]] = {
    "alpha": alpha_plot,
    "categories": category_plot,
    "width": width_plot,
    "seesaw": seesaw_plot,
    "errors": error_plot,
}
