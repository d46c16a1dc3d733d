"""The feature space of the kernel (x·z)², where its curved boundary is a plane."""

import numpy as np

from softsvm.core.arrays import Floats
from softsvm.core.kernels import Polynomial, feature_map
from softsvm.core.solution import Solution
from softsvm.figures.geometry import Line, corners, cut
from softsvm.figures.points import mark_size
from softsvm.figures.traces import Figure, Pen, Trace

QUADRATIC = Polynomial(2, 1.0, 0.0)
TILT = np.array([0, 0, 0.06])  # of the first view, out of the planes
ZOOM = 1.7  # without perspective, the size of the box sets the size of the picture
TITLES = ("x₁²", "√2·x₁x₂", "x₂²")


def lifted(X: Floats) -> Floats:
    """φ(x) = (x₁², √2·x₁x₂, x₂²), so that φ(x)·φ(z) = (x·z)²."""
    return np.asarray(feature_map(QUADRATIC, X))


def plane_patch(w: Floats, offset: float, low: Floats, high: Floats) -> Floats:
    """The corners of the part of the plane w·φ + offset = 0 that lies within a box."""
    middle, reach = (low + high) / 2, float(np.linalg.norm(high - low))
    origin = middle - (w @ middle + offset) * w / (w @ w)
    basis = np.linalg.svd(w[None])[2][1:]
    polygon = corners((-reach, reach, -reach, reach))
    for axis in range(3):
        along = Line(basis[0, axis], basis[1, axis], origin[axis])
        polygon = cut(cut(polygon, along, low[axis])[0], along.flipped(), -high[axis])[0]
    return np.asarray(origin + np.reshape(polygon, (-1, 2)) @ basis)


def xyz(places: Floats) -> Trace:
    return {"x": places[:, 0], "y": places[:, 1], "z": places[:, 2], "hoverinfo": "skip"}


def lift_figure(pen: Pen, solution: Solution) -> Figure:
    colours, points = pen.colours, lifted(solution.X)
    room = 0.06 * (np.ptp(points, axis=0).max() or 1)
    low, high = points.min(axis=0) - room, points.max(axis=0) + room
    sides, traces = high - low, []
    for label, symbol, factor in ((-1, "diamond", 0.32), (1, "circle", 0.42)):
        for support in (False, True):
            rows = (solution.y == label) & ((solution.alpha > 0) == support)
            marker = {
                "symbol": symbol if support else f"{symbol}-open",
                "size": factor * mark_size(len(points)) * pen.scale,
                "color": colours.of_class(label),
            }
            traces.append(
                {
                    "type": "scatter3d",
                    "name": f"class {label:+d}",
                    "mode": "markers",
                    "marker": marker,
                    **xyz(points[rows]),
                }
            )
    w = (solution.alpha * solution.y) @ points
    for level in (-1, 0, 1) if solution.w_norm else ():
        patch = plane_patch(w, solution.b - level, low, high)
        fan = np.arange(1, len(patch) - 1)
        look = {
            "color": colours.margin if level else colours.ink,
            "opacity": 0.14 if level else 0.32,
        }
        faces = {"i": 0 * fan, "j": fan, "k": fan + 1, "lighting": {"ambient": 1, "diffuse": 0}}
        traces.append({"type": "mesh3d", "name": f"f = {level}", **xyz(patch), **faces, **look})
    axes = {
        f"{name}axis": {
            "title": {"text": title},
            "range": [least, most],
            "gridcolor": colours.muted,
            "zeroline": False,
            "showspikes": False,
            "nticks": 4,
            "showticklabels": False,  # seen along an axis, they would pile up
        }
        for name, title, least, most in zip("xyz", TITLES, low.tolist(), high.tolist(), strict=True)
    }
    # Start by looking nearly along the planes, where the gap between the classes shows.
    across = np.cross(w, [0.05, 0.1, 1.0])
    eye = (across / np.linalg.norm(across) if across.any() else np.array([1, 0, 0])) + TILT
    space = {
        **axes,
        "aspectmode": "manual",
        "aspectratio": dict(zip("xyz", (ZOOM * sides / sides.max()).tolist(), strict=True)),
        "camera": {
            "eye": dict(zip("xyz", (2 * eye).tolist(), strict=True)),
            "projection": {"type": "orthographic"},
        },
        "dragmode": "turntable",
    }
    layout = pen.layout({}, {}, scene=space, uirevision="lift", margin=dict.fromkeys("lrtb", 0))
    return {"data": traces, "layout": {key: value for key, value in layout.items() if value != {}}}
