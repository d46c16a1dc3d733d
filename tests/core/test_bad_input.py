import math

import numpy as np
import pytest
from scipy.sparse import csr_array

from softsvm import RBF, InputError, Polynomial, solve

GOOD = {"X": [[0, 0], [1, 1]], "y": [-1, 1], "C": 1}


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"X": [[0, 0], [1, math.nan]]}, r"X\[1, 1\] is NaN"),
        ({"X": [[-math.inf, 0], [1, 1]]}, r"X\[0, 0\] is infinity"),
        ({"X": [[1e200, 0], [1, 1]]}, "within"),
        ({"X": [[0, 0], [1]]}, "rectangular"),
        ({"X": [["a", 0], [1, 1]]}, "real numbers"),
        ({"X": np.array([[1j, 0], [1, 1]])}, "real numbers"),
        ({"X": csr_array(np.eye(2))}, "sparse"),
        ({"X": [0, 1]}, "2-D"),
        ({"X": None}, "X"),
        ({"X": np.empty((0, 2)), "y": []}, "empty"),
        ({"y": [1, 1]}, "one class"),
        ({"y": [0, 1]}, r"-1 or \+1, but one is 0"),
        ({"y": ["cat", "dog"]}, "labels"),
        ({"y": [[-1], [1]]}, "shape"),
        ({"y": [-1, 1, 1]}, "each of the 2 rows"),
        *(({"C": C}, "C must be a positive") for C in (0, -1, math.nan, "1", None, -math.inf)),
        ({"kernel": "rbf"}, "kernel must be"),
        ({"start": [0, 0]}, "earlier Solution"),
        ({"X": [[1e90, 0], [1, 1]], "kernel": Polynomial(9, 1, 0)}, "overflows"),
        ({"X": np.zeros((10_002, 1)), "y": [1, -1] * 5001, "kernel": RBF(1)}, "at most 10,000"),
    ],
)
def test_bad_input_is_refused_by_its_cause(change, cause):
    with pytest.raises(InputError, match=cause):
        solve(**GOOD | change)


@pytest.mark.parametrize(
    ("kernel", "arguments", "cause"),
    [(RBF, [0], "gamma"), (Polynomial, [2.5], "degree"), (Polynomial, [2, 1, -1], "coef0")],
)
def test_a_bad_kernel_parameter_is_named(kernel, arguments, cause):
    with pytest.raises(InputError, match=cause):
        kernel(*arguments)


def test_f_needs_as_many_features_as_were_fitted():
    with pytest.raises(InputError, match="3 features"):
        solve(**GOOD).decision_function([[1, 2, 3]])
