"""The outliers page's frame: three lines compared, and the commands that set the scene."""

import math

import numpy as np

from softsvm.core.solution import Solution
from softsvm.data.generators import generate
from softsvm.data.points import Points
from softsvm.figures.board import below_points, scene_traces
from softsvm.figures.geometry import line_of
from softsvm.figures.outliers import compared_lines, ray_line
from softsvm.figures.points import framed
from softsvm.frames.context import Context
from softsvm.frames.outlier_jobs import ray_marks
from softsvm.frames.protocol import Frame
from softsvm.frames.readouts import board_html, objective, story
from softsvm.frames.text import count, facts, num, stroke, table
from softsvm.scene.fit import Fit, Unsolved, has_boundary
from softsvm.scene.influence import ray_of, turn, without
from softsvm.scene.scene import Scene

INVITATION = (
    "Select a point and mark it as a suspect, drop in a new one, or load the classic scene."
)


def outliers(context: Context) -> Frame:
    scene, pen, box, tool = context.scene, context.pen, context.box, context.options.tool
    fit = context.fit()
    traces = scene_traces(pen, scene, fit, box)
    frame = Frame(
        html={
            **board_html(context, fit),
            "comparison": "",
            "numbers": facts([("objective", objective(fit))]),
        }
    )
    frame.html["story"] = INVITATION if has_boundary(fit) else story(scene, fit)
    ray = ray_of(scene) if tool == "ray" else None
    if scene.suspects and not scene.hidden:
        others = without(scene, scene.suspects)
        clean, hard = (
            context.fit(others, slot="clean"),
            context.fit(scene.but(hard=True), slot="hard"),
        )
        lines = compared_lines(pen, box, line_of(clean), line_of(hard)) + (
            ray_line(pen, ray, box) if ray else []
        )
        traces = [
            *below_points(traces, lines),
            framed(pen, "suspects", scene.X[list(scene.suspects)], len(scene.y)),
        ]
        frame.html["comparison"] = comparison(others, clean, fit, hard)
        if has_boundary(fit):
            frame.html["story"] = verdict(scene, clean, fit, hard)
        if ray:
            frame.figures |= ray_marks(context, ray, fit, clean)
    frame.figures["board"] = context.board(traces)
    depends = {"ray": scene.suspects, "map": (box, context.options.label), "ranking": ()}[tool]
    frame.job = context.job(tool, (scene.cap, depends), lingers=tool == "ray")
    return frame


def comparison(others: Scene, clean: Fit, soft: Fit, hard: Fit) -> str:
    def degrees(fit: Fit) -> str:
        return "–" if math.isnan(angle := turn(clean, fit)) else f"{angle:.1f}°"

    def cells(fit: Fit) -> list[str]:
        if not isinstance(fit, Solution) or fit.w is None:
            return ["–", "none", "–"]
        width = num(fit.margin_width, 3) if fit.w_norm else "none"
        if fit is not clean and fit.w_norm and isinstance(clean, Solution) and clean.w_norm:
            change = round(100 * (clean.w_norm / fit.w_norm - 1))
            width += f" <small>{change:+,}%</small>".replace("-", "−")
        margins = fit.margins if fit is clean else others.labels * (others.X @ fit.w + fit.b)
        return [degrees(fit), width, f"{np.count_nonzero(margins <= 0):,}"]

    lines = (
        ("dash", "without", clean),
        ("solid", "with, at this C", soft),
        ("dot", "with, hard", hard),
    )
    rows = ([stroke(dash) + name, *cells(fit)] for dash, name, fit in lines)
    return table(["suspects", "turn", "width", "errors on others"], rows)


def verdict(scene: Scene, clean: Fit, soft: Fit, hard: Fit) -> str:
    who = count(len(scene.suspects), "suspect")
    if not has_boundary(clean):
        return f"Without the {who} there is no boundary to compare with."
    verb = "turns" if len(scene.suspects) == 1 else "turn"
    text = f"At this C, {who} {verb} the boundary by {turn(clean, soft):.1f}°."
    if hard is Unsolved.hulls_meet:
        return f"{text} There is no hard margin: the classes overlap."
    return f"{text} The hard margin is {turn(clean, hard):.1f}° away from the dashed line."


def classic(context: Context) -> Frame:
    """Two clean classes, and one stray point that leaves them barely separable."""
    points = generate("One outlier", size=25, noise=0.8, seed=3)
    scene = context.scene.loaded(points)
    return Frame(scene=scene.but(suspects=(int(points.y.argmax()),), C=0.3, hard=False))


def drop_suspect(context: Context) -> Frame:
    """A new point of the chosen class, among the other class and off to one side."""
    scene, label = context.scene, context.options.label
    left, right, bottom, top = context.box
    low, size = np.array([left, bottom]), np.array([right - left, top - bottom])
    rivals = scene.X[scene.labels == -label]
    centre = rivals.mean(axis=0) if len(rivals) else low + size / 2
    # Successive suspects go round the centre by the golden angle, so none lands on another.
    angle = 2.4 * (len(scene.suspects) + 1)
    place = centre + 0.15 * size * [math.cos(angle), math.sin(angle)]
    place = np.clip(place, low + 0.05 * size, low + 0.95 * size).round(
        3 - math.floor(math.log10(size.min()))
    )
    points = Points(
        np.vstack([scene.X, place]), np.append(scene.labels, label), scene.axes, scene.classes
    )
    return Frame(scene=scene.with_points(points).but(suspects=(*scene.suspects, len(scene.y))))
