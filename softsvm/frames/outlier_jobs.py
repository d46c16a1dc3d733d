"""The outliers page's three tools: the ray, the influence map and the ranking."""

import math

import numpy as np

from softsvm.core.arrays import Floats
from softsvm.core.solution import Solution
from softsvm.figures.outliers import influence_map, ray_figure
from softsvm.figures.traces import Figure, Trace
from softsvm.frames.context import Context
from softsvm.frames.jobs import in_turns
from softsvm.frames.protocol import Frame
from softsvm.frames.text import button, count, mark, num, table, user_text
from softsvm.scene import influence
from softsvm.scene.fit import Fit
from softsvm.scene.influence import Ray

RAY_SAMPLES = 80
MAP_SIDE = 40
RANKED = 8
NO_BOUNDARY = Frame(html={"caption": "This needs a scene with a boundary."})


def share_of_cap(fit: Fit | None, row: int) -> float:
    """α/C; under the hard margin, α itself."""
    if not isinstance(fit, Solution):
        return math.nan
    return float(fit.alpha[row] / (fit.C if math.inf > fit.C else 1))


def ray_figures(
    context: Context, ray: Ray, traces: list[list[Trace]], tops: list[float]
) -> dict[str, Figure]:
    pen, alpha = context.pen, "α" if context.scene.hard else "α / C"
    return {
        "ray-alpha": ray_figure(pen, ray, alpha, tops[0], traces[0]),
        "ray-turn": ray_figure(pen, ray, "turn (°)", tops[1], traces[1], "distance along the ray"),
    }


def ray_marks(context: Context, ray: Ray, fit: Fit, clean: Fit) -> dict[str, Figure]:
    """Where the suspect is now. The job's curves go under these."""
    pen, x = context.pen, ray.position(ray.now)
    values = share_of_cap(fit, ray.row), influence.turn(clean, fit)
    marks = [
        [pen.marks("now", [(x, value)], "square", 10.0, pen.colours.ink, pen.colours.paper)]
        for value in values
    ]
    return ray_figures(context, ray, marks, [1, 90])


def ray_job(context: Context) -> Frame:
    scene, pen = context.scene, context.pen
    ray = influence.ray_of(scene)
    if scene.hidden:
        return NO_BOUNDARY
    if ray is None:
        text = "Mark a suspect to follow it along a ray from the centre of its class."
        return Frame(html={"caption": text})
    clean = context.fit(influence.without(scene, scene.suspects), slot="clean")
    latest: Solution | None = None

    def sample(distance: float) -> tuple[float, float]:
        nonlocal latest
        latest = influence.along_ray(scene, ray, distance, latest)
        return share_of_cap(latest, ray.row), influence.turn(clean, latest)

    distances = np.sort(np.append(ray.distances(RAY_SAMPLES), ray.now))
    curves = np.array(
        in_turns(context, "ray", (scene.problem, scene.suspects), distances.tolist(), sample)
    ).T
    x = [ray.position(distance) for distance in distances]
    looks = zip(("α", "turn"), curves, (pen.colours.alpha, pen.colours.ink), strict=True)
    traces = [
        [pen.line(name, np.column_stack([x, values]), colour, 2.4)]
        for name, values, colour in looks
    ]
    tops = [max(1, np.nan_to_num(curves[0]).max()), max(10, np.nan_to_num(curves[1]).max())]
    caption = ray_words(ray.row, distances, curves[0], hard=scene.hard)
    return Frame(figures=ray_figures(context, ray, traces, tops), html={"caption": caption})


def ray_words(row: int, distances: Floats, shares: Floats, *, hard: bool) -> str:
    """The phases that this curve really has, with the sampled distances at which they begin."""

    def at(sample: int) -> str:
        return num(distances[sample], 2)

    lead = f"Along the ray, the α of point {row + 1}"
    active, gone = np.flatnonzero(shares > 0), np.flatnonzero(np.isnan(shares))
    if not len(active):
        return (
            f"{lead} has no solution."
            if len(gone)
            else f"{lead} stays 0: the ray never reaches the margin."
        )
    phases = (
        [f"is 0 until about {at(active[0])}, then rises"]
        if active[0]
        else ["is above 0 from the start"]
    )
    capped = np.flatnonzero((shares == 1) & (not hard))
    if len(gone):
        phases.append(f"has no cap, and near {at(gone[0])} the hard margin ceases to exist")
    elif not len(capped):
        phases.append(f"peaks near {at(int(shares.argmax()))} without reaching C")
    else:
        phases.append(f"is capped at C from {at(capped[0])}, while its leverage still grows")
        if capped[-1] < len(shares) - 1:
            phases.append(f"falls again beyond {at(capped[-1])}, as the boundary gives way")
    return f"{lead} {'; it '.join(phases)}."


def map_job(context: Context) -> Frame:
    base, label = context.fit(), context.options.label
    if not isinstance(base, Solution) or base.w_norm == 0:
        return NO_BOUNDARY
    left, right, bottom, top = context.box
    centres = (np.arange(MAP_SIDE) + 0.5) / MAP_SIDE
    x, y = left + centres * (right - left), bottom + centres * (top - bottom)
    places = np.stack(np.meshgrid(x, y), axis=-1)
    places[1::2] = places[1::2, ::-1]  # to and fro, so that each solve starts from its neighbour's
    latest = base

    def sample(place: Floats) -> float:
        nonlocal latest
        moved, latest = influence.newcomer_shift(base, place, label, latest)
        return moved

    key = context.scene.problem, context.box, label
    shifts = np.reshape(
        in_turns(context, "map", key, list(places.reshape(-1, 2)), sample), (MAP_SIDE, -1)
    )
    shifts[1::2] = shifts[1::2, ::-1]
    largest = float(shifts[np.isfinite(shifts)].max(initial=0))
    who = f"{mark(label)}{user_text(context.scene.classes[label > 0])}"
    caption = (
        f"The shade shows how far one new point of class {who} would move the boundary: the typical "
        f'change in the points’ distances from it.<span class="svm-scale">0<i></i>{num(largest, 3)}</span>'
    )
    if np.isinf(shifts).any():
        caption += "The strongest shade also covers places where no boundary would be left."
    trace = influence_map(context.pen, x, y, shifts, largest or 1)
    return Frame(figures={"board": {"data": [trace], "layout": {}}}, html={"caption": caption})


def ranking_job(context: Context) -> Frame:
    base = context.fit()
    if not isinstance(base, Solution) or base.w_norm == 0:
        return NO_BOUNDARY
    rows = influence.can_matter(base).tolist()
    effects = in_turns(
        context, "ranking", context.scene.problem, rows, lambda row: influence.left_out(base, row)
    )
    ranked = sorted(zip(rows, effects, strict=True), key=lambda entry: -entry[1][0])[:RANKED]
    lines = (
        [
            button(
                f"{mark(context.scene.y[row], base.categories[row])}Point {row + 1}", select=row
            ),
            "no line left"
            if math.isinf(moved)
            else f"{moved:.3g}"
            if moved > 1e-9 / base.w_norm
            else "0",
            "–" if math.isnan(turned) else f"{turned:.1f}°",
        ]
        for row, (moved, turned) in ranked
    )
    spared = count(len(base.y) - len(rows), "other point")
    caption = table(["left out", "moves the line by", "turns it"], lines)
    caption += f"<small>Leaving out any of the {spared} changes nothing.</small>"
    return Frame(html={"caption": caption})
