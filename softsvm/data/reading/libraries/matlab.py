"""MATLAB's .mat files, up to version 7."""

import io
import re
from typing import Any, TypeAlias

import numpy as np
from scipy.io import loadmat, whosmat

from softsvm.core.errors import InputError
from softsvm.data.reading.grid import Grid, as_cells, check_size, check_unpacked
from softsvm.words import _

Shapes: TypeAlias = dict[str, tuple[int, ...]]  # of matrices, by name

NUMERIC_TYPE = re.compile(r"double|single|logical|u?int\d+")


def matlab_grid(data: bytes) -> Grid:
    file: Any = io.BytesIO(data)  # SciPy takes a file, though its types say only a path
    variables = whosmat(file)
    shapes: Shapes = {
        name: shape
        for name, shape, kind in variables
        if NUMERIC_TYPE.fullmatch(kind) and len(shape) == 2 and max(shape) > 1
    }
    if not shapes:
        raise InputError(_("This MATLAB file holds no numeric matrix."))
    check_unpacked(sum(8 * rows * columns for rows, columns in shapes.values()))
    names, points = matrices_of_points(shapes)
    check_size(points, sum(min(shapes[name]) for name in names))
    matrices = loadmat(file, variable_names=names)
    blocks = [np.atleast_2d(matrices[name]) for name in names]
    blocks = [block if len(block) == points else block.T for block in blocks]
    header = [
        f"{name}{column + 1}" if block.shape[1] > 1 else name
        for name, block in zip(names, blocks, strict=True)
        for column in range(block.shape[1])
    ]
    notes = []
    if unused := [name for name, _shape, _kind in variables if name not in names]:
        notes.append(_("Variables not used: {names}.", names=", ".join(unused)))
    return Grid(as_cells(np.hstack(blocks).tolist()), header=header, notes=notes)


def matrices_of_points(shapes: Shapes) -> tuple[list[str], int]:
    """Their names, and the number of points.

    X and y, where a file has them beside validation or test sets; else the longest matrices.
    """
    x_and_y = {name: shape for name, shape in shapes.items() if name.lower() in ("x", "y")}
    if len(x_and_y) == 2 and sum(min(shape) for shape in x_and_y.values()) > 2:
        shapes = x_and_y
    points = max(max(shape) for shape in shapes.values())
    return [name for name, shape in shapes.items() if points in shape], points
