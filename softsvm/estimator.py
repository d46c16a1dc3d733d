"""The scikit-learn face of the solver."""

import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, Self

import numpy as np
from numpy.typing import ArrayLike, NDArray
from sklearn.base import BaseEstimator, ClassifierMixin
from sklearn.exceptions import ConvergenceWarning
from sklearn.utils.multiclass import check_classification_targets
from sklearn.utils.validation import check_is_fitted, validate_data

from softsvm.core.arrays import Floats
from softsvm.core.errors import InputError
from softsvm.core.kernels import RBF, Kernel, Linear, Polynomial
from softsvm.core.solver import solve


@contextmanager
def _as_input_error() -> Iterator[None]:
    try:
        yield
    except ValueError as error:
        raise InputError(str(error)) from None


class SoftMarginSVC(ClassifierMixin, BaseEstimator):  # type: ignore[misc]
    """A binary support vector classifier, solved exactly.

    Parameters and fitted attributes have the names and signs of `sklearn.svm.SVC`, but the kernel
    ("linear", "rbf" or "poly") is linear by default, and `C=math.inf` is the hard margin.
    `solution_` is the `Solution`, with its certificate; its class +1 is `classes_[1]`.
    """

    def __init__(
        self,
        C: float = 1.0,
        *,
        kernel: str = "linear",
        degree: int = 3,
        gamma: float | str = "scale",
        coef0: float = 0.0,
    ) -> None:
        self.C = C
        self.kernel = kernel
        self.degree = degree
        self.gamma = gamma
        self.coef0 = coef0

    def fit(self, X: ArrayLike, y: ArrayLike) -> Self:
        with _as_input_error():
            points, labels = validate_data(self, X, y, dtype=np.float64)
            check_classification_targets(labels)
        classes, codes = np.unique(labels, return_inverse=True)
        if len(classes) != 2:
            found = "only one class" if len(classes) == 1 else f"{len(classes)} classes"
            raise InputError(f"Only binary classification is supported. y has {found}.")
        solution = solve(points, 2.0 * codes - 1, self.C, kernel=self._kernel(points))
        if not solution.converged:
            warnings.warn(
                f"SMO stopped at a relative duality gap of {solution.gap:.1e}, short of a "
                "certified optimum. Scale the features, or lower C.",
                ConvergenceWarning,
                stacklevel=2,
            )
        by_class = [np.flatnonzero(solution.support & (codes == code)) for code in (0, 1)]
        self.classes_, self.solution_ = classes, solution
        self.support_ = np.concatenate(by_class).astype(np.int32)
        self.support_vectors_ = points[self.support_]
        self.n_support_ = np.array([len(rows) for rows in by_class], dtype=np.int32)
        self.dual_coef_ = (solution.alpha * solution.y)[None, self.support_]
        self.intercept_ = np.array([solution.b])
        self.fit_status_ = int(not solution.converged)
        self.n_iter_ = np.array([solution.steps])
        self.shape_fit_ = points.shape
        return self

    @property
    def coef_(self) -> Floats:
        check_is_fitted(self)
        if self.solution_.w is None:
            raise AttributeError("coef_ exists only for the linear kernel.")
        return self.solution_.w[None]

    def decision_function(self, X: ArrayLike) -> Floats:
        """f(x), which is positive on the side of `classes_[1]`."""
        check_is_fitted(self)
        with _as_input_error():
            points = validate_data(self, X, dtype=np.float64, reset=False)
        return self.solution_.decision_function(points)

    def predict(self, X: ArrayLike) -> NDArray[Any]:
        positive = self.decision_function(X) > 0
        return np.asarray(self.classes_[positive.astype(int)])

    def _kernel(self, X: Floats) -> Kernel:
        if self.kernel == "linear":
            return Linear()
        gamma = self.gamma
        if isinstance(gamma, str):
            if gamma not in ("scale", "auto"):
                raise InputError(f"gamma must be 'scale', 'auto' or a number, not {gamma!r}.")
            gamma = 1 / (X.shape[1] * (X.var() if gamma == "scale" else 1) or 1)
        if self.kernel == "rbf":
            return RBF(gamma)
        if self.kernel == "poly":
            return Polynomial(self.degree, gamma, self.coef0)
        raise InputError(f"kernel must be 'linear', 'rbf' or 'poly', not {self.kernel!r}.")

    def __sklearn_tags__(self) -> Any:
        tags = super().__sklearn_tags__()
        tags.classifier_tags.multi_class = False
        return tags
