"""LIBSVM's sparse text format."""

import io

import numpy as np
from sklearn.datasets import load_svmlight_file

from softsvm.data.reading.grid import Grid, check_size


def read(text: str) -> Grid:
    X, y = load_svmlight_file(io.BytesIO(text.encode()))
    check_size(*X.shape)
    header = [f"x{column + 1}" for column in range(X.shape[1])]
    rows = np.column_stack([X.toarray(), y]).tolist()
    return Grid(rows, header=[*header, "label"], label=len(header))
