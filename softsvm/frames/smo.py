"""The SMO page's frame: the state after some steps, and the step that comes next."""

import math

import numpy as np

from softsvm.core.arrays import Floats
from softsvm.core.certificate import KKT
from softsvm.core.run import Run, record
from softsvm.core.smo import FreeStep, PairStep
from softsvm.core.solution import Solution
from softsvm.figures.board import below_points, scene_traces
from softsvm.figures.palette import faded
from softsvm.figures.points import CLEARANCE, framed, mark_size
from softsvm.figures.smo_plots import box_figure, climb_figure, parabola_figure, peak
from softsvm.figures.traces import Pen, Trace
from softsvm.frames.context import Context
from softsvm.frames.protocol import Frame
from softsvm.frames.readouts import board_html, objective, story
from softsvm.frames.text import count, num, stroke, swatch, tinted

MOST_STEPS = 2_000


def smo_page(context: Context) -> Frame:
    scene, pen, fit, free_set = context.scene, context.pen, context.fit(), context.options.free_set
    if not isinstance(fit, Solution):
        html = {**board_html(context, fit), "story": story(scene, fit), "numbers": "", "run": ""}
        return Frame({"board": context.board(scene_traces(pen, scene, fit, context.box))}, html)
    run = context.remember(
        "run",
        (scene.problem, free_set),
        lambda: record(fit.problem, free_set=free_set, most_steps=MOST_STEPS),
    )
    now = min(context.options.smo_step, len(run))
    state, step = run.state(now), run.step(now) if now < len(run) else None
    if step is None and run.finished:
        state = fit  # where α is not unique, the one that every other page shows
    pair = step if isinstance(step, PairStep) else None
    rows = [pair.i, pair.j] if pair else [0, 0]
    before, signs = state.alpha[rows], state.y[rows]
    room = np.where(signs * [1, -1] > 0, state.C - before, before).min()
    wrong, traces = violators(state), scene_traces(pen, scene, state, context.box)
    halo = pen.marks(
        "violators",
        state.X[wrong],
        "circle",
        2 * mark_size(len(state.y)),
        halo_colour(pen),
        halo_colour(pen),
        0,
    )
    return Frame(
        figures={
            "board": context.board([*below_points(traces, [halo]), *chosen(pen, state, step)]),
            "box": box_figure(pen, before, signs, pair, state.C),
            "parabola": parabola_figure(pen, pair, room),
            "climb": climb_figure(pen, run, now, fit.primal),
        },
        html={
            **board_html(context, state),
            "story": pair_words(run, now, pair) if pair else other_words(run, step),
            "numbers": (
                f"{tinted('alpha', stroke('solid') + f'dual {num(state.dual, 5)}')} "
                f"\u2002{stroke('solid')}primal {objective(state)} "
                f"\u2002{swatch(halo_colour(pen), count(len(wrong), 'KKT violator'))}"
            ),
            "run": f"of {len(run):,}" + ("" if run.finished else ", where the run is cut off"),
        },
        limits={"options.smo_step": len(run)},
    )


def halo_colour(pen: Pen) -> str:
    return faded(pen.colours.alpha, 0.25)


def violators(state: Solution) -> list[int]:
    """α < C though y·f < 1, or α > 0 though y·f > 1."""
    short = (state.alpha < state.C) & (state.margins < 1 - KKT)
    return list(np.flatnonzero(short | ((state.alpha > 0) & (state.margins > 1 + KKT))).tolist())


def chosen(pen: Pen, state: Solution, step: PairStep | FreeStep | None) -> list[Trace]:
    if step is None:
        return []
    places = state.X[step.rows if isinstance(step, FreeStep) else [step.i, step.j]]
    traces = [framed(pen, "chosen", places, len(state.y))]
    if isinstance(step, PairStep):
        traces.append(
            pen.text(
                "i and j",
                places,
                [f"{CLEARANCE}i", f"{CLEARANCE}j"],
                pen.colours.ink,
                "middle right",
            )
        )
    return traces


def needed_b(run: Run, now: int, rows: list[int]) -> Floats:
    """g = y − w·x: the b that would put each of these points on its margin."""
    return np.asarray(run.y[rows] - run.X[rows] @ run.w[now])


def pair_words(run: Run, now: int, step: PairStep) -> str:
    rows = [step.i, step.j]
    (at_least, at_most), old, new = (
        needed_b(run, now, rows),
        run.alpha(now)[rows],
        run.alpha(now + 1)[rows],
    )
    top = f"({num(at_least, 3)} − {num(at_most, 3)}) / {num(step.curvature, 3)}".replace(
        "− −", "+ "
    )
    end = f"the box clips it to {num(step.length, 3)}" if step.clipped else "that is inside the box"
    if math.isinf(peak(step)):
        top = "they coincide, so W rises in a straight line and t"
    moves = ", ".join(
        f"α{name} {num(a, 3)} → {num(b, 3)}" for name, a, b in zip("ᵢⱼ", old, new, strict=True)
    )
    return (
        f"<b>Why this pair.</b> For KKT, point {step.i + 1} (i) needs the highest b: "
        f"b ≥ {num(at_least, 3)}. Point {step.j + 1} (j) needs b ≤ {num(at_most, 3)}; of all that "
        "disagree, it promises the most gain.<br>"
        f"<b>The step.</b> W peaks (ring) at t = disagreement / ‖xᵢ − xⱼ‖² = {top} = "
        f"{num(peak(step), 3)}, and {end} (dot).<br>{tinted('alpha', f'<b>{moves}</b>')}"
    )


def other_words(run: Run, step: object) -> str:
    if isinstance(step, FreeStep):
        return (
            f"<b>Free-set step.</b> The {len(step.rows)} framed points have 0 &lt; α &lt; C. Pair steps "
            "would zigzag among them, so one linear system moves all their α at once: until the "
            "points are all on their margins, or an α meets 0 or C."
        )
    if run.finished:
        return (
            f"<b>Done</b> in {count(len(run), 'step')}. No two points disagree about b, "
            "and the dual has met the primal."
        )
    return (
        f"<b>Cut off</b> at {len(run):,} steps, before the optimum. At a large C, plain pair steps "
        "zigzag along a narrow valley, which the free-set step follows directly."
    )
