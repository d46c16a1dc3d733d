"""The state after some steps, and the step that comes next."""

from typing import Annotated

from markupsafe import Markup
from msgspec import Meta

from softsvm.board.context import Context
from softsvm.board.markup import NOTHING, join, say
from softsvm.board.protocol import Frame, Options
from softsvm.board.readouts import board_html, objective
from softsvm.board.slots import BOARD, NUMBERS, STORY
from softsvm.board.story import why_unsolved
from softsvm.board.text import num, stroke, swatch, tinted
from softsvm.core.arrays import Mask
from softsvm.core.certificate import KKT
from softsvm.core.smo import FreeStep, PairStep
from softsvm.core.solution import Solution
from softsvm.figures.board import below_points, scene_traces
from softsvm.figures.traces import Figure, Pen
from softsvm.pages.smo import figures
from softsvm.pages.smo.layout import BOX, CLIMB, PARABOLA, RUN, STEP_FIELD
from softsvm.pages.smo.pair import Pair
from softsvm.pages.smo.run import Run, record
from softsvm.pages.smo.story import ending, free_set_story, pair_story, run_length
from softsvm.scene.fit import Unsolved
from softsvm.words import counted

MOST_STEPS = 2_000
GAP = " \u2002"  # between the entries of the legend


class SmoOptions(Options, frozen=True):
    smo_step: Annotated[int, Meta(ge=0, le=10**6)] = 0
    free_set: bool = True


def frame(context: Context[SmoOptions]) -> Frame:
    pen, fit = context.pen, context.fit()
    if not isinstance(fit, Solution):
        return unsolved_frame(context, fit)
    run = recorded_run(context, fit)
    now = min(context.options.smo_step, len(run))
    step = run.step(now) if now < len(run) else None
    # Where the optimal α is not unique, a run ends on the one that every other page shows.
    state = fit if step is None and run.finished else run.state(now)
    pair = Pair.of(run, now, step) if isinstance(step, PairStep) else None
    if pair:
        story = pair_story(pair, run)
    elif isinstance(step, FreeStep):
        story = free_set_story(step, run)
    else:
        story = ending(run)
    return Frame(
        figures={
            BOARD: board(context, state, step),
            BOX: figures.box_figure(pen, fit.problem, pair),
            PARABOLA: figures.parabola_figure(pen, pair),
            CLIMB: figures.climb_figure(pen, run, now, fit.primal),
        },
        html={
            **board_html(context, state),
            STORY: story,
            NUMBERS: numbers(pen, state),
            RUN: run_length(run),
        },
        limits={STEP_FIELD: len(run)},
    )


def unsolved_frame(context: Context[SmoOptions], reason: Unsolved) -> Frame:
    traces = scene_traces(context.pen, context.scene, reason, context.box)
    own = {STORY: why_unsolved(reason), NUMBERS: NOTHING, RUN: NOTHING}
    return Frame({BOARD: context.board(traces)}, board_html(context, reason) | own)


def recorded_run(context: Context[SmoOptions], fit: Solution) -> Run:
    free_set = context.options.free_set
    return context.remember(
        "run",
        (context.scene.problem, free_set),
        lambda: record(fit.problem, free_set=free_set, most_steps=MOST_STEPS),
    )


def violators(state: Solution) -> Mask:
    """The points with α below its cap though y·f < 1, or with α > 0 though y·f > 1."""
    too_near = ~state.bound & (state.margins < 1 - KKT)
    too_far = state.support & (state.margins > 1 + KKT)
    return too_near | too_far


def board(
    context: Context[SmoOptions], state: Solution, step: PairStep | FreeStep | None
) -> Figure:
    pen = context.pen
    halo = figures.halo_trace(pen, state.X, violators(state))
    traces = below_points(scene_traces(pen, context.scene, state, context.box), [halo])
    return context.board([*traces, *figures.chosen_traces(pen, state.X, step)])


def numbers(pen: Pen, state: Solution) -> Markup:
    """The legend of the climb and of the halos, with their values."""
    dual = tinted("alpha", stroke("solid"), say("dual {value}", value=num(state.dual, 5)))
    primal = stroke("solid") + say("primal {value}", value=objective(state))
    wrong = counted("{count} KKT violator", "{count} KKT violators", int(violators(state).sum()))
    return join([dual, primal, swatch(figures.halo_colour(pen), wrong)], GAP)
