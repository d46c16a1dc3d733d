"""Names for the lines on the board, put where they cover neither a point nor each other.

Places are shares of the view, from 0 to 1. A frame does not know the board's size in pixels, so a
name gets the room that it needs on the smallest board. On a larger one it shrinks towards its
anchor, and so stays within that room.
"""

import math
from collections.abc import Iterator, Sequence
from itertools import product
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from softsvm.core.arrays import Floats
from softsvm.figures.geometry import Polygon
from softsvm.figures.traces import Pen, Trace, plain
from softsvm.scene.scene import Box

# In pixels: the inside of the axes on a phone, a letter and a line of type, and a framed mark's reach.
SMALLEST_BOARD = (290, 270)
LETTER, LINE, REACH = 6.3, 19, 14
CELLS = 100  # along each side of the grid that records what is taken
# Shares of the way along a line. Its ends come first: lines are furthest apart there.
ALONG = sorted(np.linspace(0.02, 0.98, 25).tolist(), key=lambda share: -abs(share - 0.5))
SPACE = "\u2002"  # keeps the letters off the line


class Named(NamedTuple):
    words: str
    ends: Polygon  # of the line's part that is in view
    colour: str


class Room(NamedTuple):
    """A rectangle with one corner on a line. The sign of its size says which way it extends."""

    x: float
    y: float
    width: float
    height: float

    @property
    def box(self) -> Box:
        left, right = sorted((self.x, self.x + self.width))
        bottom, top = sorted((self.y, self.y + self.height))
        return left, right, bottom, top

    @property
    def position(self) -> str:
        return f"{'top' if self.height > 0 else 'bottom'} {'right' if self.width > 0 else 'left'}"


def line_labels(pen: Pen, box: Box, X: Floats, lines: Sequence[Named]) -> list[Trace]:
    """A line that is out of view, or has no free room beside it, goes without."""
    low, size = np.array(box[::2]), np.array([box[1] - box[0], box[3] - box[2]])
    pixel = pen.scale / np.array(SMALLEST_BOARD)
    visible = [line for line in lines if line.ends]
    segments = [((np.array(line.ends) - low) / size).tolist() for line in visible]
    taken, labels = cells_near((X - low) / size, REACH * pixel), []
    for line, segment in zip(visible, segments, strict=True):
        width, height = (pixel * [LETTER * (len(line.words) + 1), LINE]).tolist()
        free = (it for it in rooms(segment, width, height) if not taken[cells(it.box)].any())
        room = min(free, key=lambda it: clutter(it, segments), default=None)
        if room is None:
            continue
        taken[cells(room.box)] = True
        words = SPACE + line.words if room.width > 0 else line.words + SPACE
        anchor = (low + size * [room.x, room.y])[None]
        labels.append(
            pen.text(f"label: {line.words}", anchor, [plain(words)], line.colour, room.position)
        )
    return labels


def rooms(segment: Polygon, width: float, height: float) -> Iterator[Room]:
    """Those in view, in the two corners that the line itself leaves free."""
    (x, y), (last_x, last_y) = segment
    across, up = last_x - x, last_y - y
    slope = 1 if across * up > 0 else -1
    for share, side in product(ALONG, (1, -1)):
        room = Room(x + share * across, y + share * up, side * width, -side * slope * height)
        if min(room.box) >= 0 and max(room.box) <= 1:
            yield room


def clutter(room: Room, segments: Sequence[Polygon]) -> tuple[int, int]:
    """A line close to the anchor is worst: the name would seem to be that line's."""
    close = room._replace(width=room.width / 4, height=room.height / 2)
    return crossings(close.box, segments), crossings(room.box, segments)


def crossings(box: Box, segments: Sequence[Polygon]) -> int:
    """How many of the lines have corners of the box on both of their sides."""
    count = 0
    for (x, y), (last_x, last_y) in segments:
        sides = [
            (last_x - x) * (corner_y - y) - (last_y - y) * (corner_x - x)
            for corner_x, corner_y in product(box[:2], box[2:])
        ]
        count += min(sides) < -1e-9 and max(sides) > 1e-9  # touching at the anchor is no crossing
    return count


def cells(box: Box) -> tuple[slice, slice]:
    left, right, bottom, top = (int(CELLS * edge) for edge in box)
    return slice(left, right + 1), slice(bottom, top + 1)


def cells_near(places: Floats, reach: Floats) -> NDArray[np.bool_]:
    """The grid, with every cell taken that is within reach of a place."""
    in_view = places[((places >= 0) & (places < 1)).all(axis=1)]
    counts = np.zeros((CELLS, CELLS), np.float32)
    counts[tuple((CELLS * in_view).astype(np.intp).T)] = 1
    apart = np.abs(np.subtract.outer(np.arange(CELLS), np.arange(CELLS)))
    across, up = ((apart <= math.ceil(CELLS * it)).astype(np.float32) for it in reach)
    return np.asarray(across @ counts @ up > 0)
