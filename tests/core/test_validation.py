"""Cross-validation and leave-one-out, against scikit-learn and against refitting."""

import math

import numpy as np
import pytest
from sklearn.model_selection import GridSearchCV, PredefinedSplit
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler
from sklearn.svm import SVC

from softsvm import RBF, InputError, Linear, Polynomial, leave_one_out, solve
from softsvm.core.leaving_out import left_out_margins
from softsvm.core.problem import Problem
from softsvm.core.validation import best_cell, fold_errors, folds_of

KERNELS = [Linear(), RBF(0.7), Polynomial(2, 1, 1)]
CS = [0.03, 0.3, 3, 30]


def blobs(points, seed):
    y = np.where(np.arange(points) % 2, 1.0, -1.0)
    return np.random.default_rng(seed).normal(size=(points, 2)) + y[:, None] * [0.8, 0], y


def on_a_line(xs, y, C, **more):
    return solve([[x, 0] for x in xs], y, C, **more)


def refitted(fit):
    margins = []
    for row in range(len(fit.y)):
        rest = fit.problem.only(np.arange(len(fit.y)) != row)
        without = solve(rest.X, rest.y, fit.C, kernel=fit.kernel, weights=rest.weights)
        margins.append(fit.y[row] * without.decision_function(fit.X[[row]])[0])
    return margins


@pytest.mark.parametrize("standardise", [False, True])
@pytest.mark.parametrize(
    ("kernel", "settings"),
    [
        (RBF(0.1), {"gamma": 0.1}),
        (RBF(5), {"gamma": 5}),
        (Polynomial(2, 0.2, 1), {"kernel": "poly", "degree": 2, "gamma": 0.2, "coef0": 1}),
    ],
)
def test_the_counts_are_those_of_a_grid_search_on_the_same_folds(kernel, settings, standardise):
    X, y = blobs(50, 1)
    X, folds = X * [0.5, 2] + 1, folds_of(y)
    steps = [StandardScaler()] if standardise else []
    model = make_pipeline(*steps, SVC(tol=1e-8, **settings))
    scores = GridSearchCV(model, {"svc__C": CS}, cv=PredefinedSplit(folds)).fit(X, y).cv_results_
    for fold in range(5):
        ours = fold_errors(Problem(X, y, 1, kernel), folds == fold, CS, standardise=standardise)
        assert ours.tolist() == np.round(10 * (1 - scores[f"split{fold}_test_score"])).tolist()


@pytest.mark.parametrize("standardise", [False, True])
@pytest.mark.parametrize("kernel", KERNELS)
def test_a_whole_weight_counts_as_copies_in_a_fold_s_fit(kernel, standardise):
    X, y = blobs(60, 2)
    held_out = np.arange(60) < 40
    weights = np.where(held_out, 1, np.random.default_rng(0).integers(0, 5, 60))
    copies = np.repeat(np.arange(60), weights)
    weighted, repeated = Problem(X, y, 1, kernel, 1.0 * weights), Problem(X, y, 1, kernel)
    ours = fold_errors(weighted, held_out, CS, standardise=standardise)
    theirs = fold_errors(repeated.only(copies), held_out[copies], CS, standardise=standardise)
    assert ours.tolist() == theirs.tolist()


def test_the_order_of_the_values_of_c_changes_no_count():
    problem, held_out = Problem(*blobs(60, 3), 1, RBF(2)), np.arange(60) < 30
    Cs = [0.01, 1, 1e5, 1e6, math.inf, 0.1, 10]
    alone = [fold_errors(problem, held_out, [C])[0] for C in Cs]
    assert fold_errors(problem, held_out, Cs).tolist() == alone


def test_a_held_out_point_on_the_boundary_is_an_error():
    problem = on_a_line([-1, 1, 0, 0], [-1, 1, -1, 1], 1).problem
    assert fold_errors(problem, np.arange(4) > 1, [1]).tolist() == [2]


def test_a_class_too_small_for_the_folds_is_named():
    with pytest.raises(InputError, match=r"5 folds need .* smaller class has 3"):
        folds_of(np.repeat([1.0, -1.0], [3, 20]))
    X, y = blobs(10, 0)
    with pytest.raises(InputError, match="every point of a class"):
        fold_errors(Problem(X, y, 1), y > 0, CS)


def test_among_equal_counts_the_best_has_the_smallest_c_and_then_the_smallest_gamma():
    assert best_cell([[5, 4, 4], [4, 3, 3], [3, 3, 9]]) == (1, 1)


def test_six_points_are_all_wrong_at_a_tiny_c_and_all_right_at_1():
    xs, y = [0, 1, 2, 5, 6, 7], [1, 1, 1, -1, -1, -1]
    assert (leave_one_out(on_a_line(xs, y, 0.001)) < 0).all()
    assert (leave_one_out(on_a_line(xs, y, 1)) > 0).all()


def test_leaving_out_a_point_without_alpha_can_move_b():
    fit = on_a_line([0, 3, 6, 7], [1, 1, -1, -1], 0.1)
    assert (fit.alpha[0], fit.b) == (0, pytest.approx(1.05))
    assert leave_one_out(fit)[0] == pytest.approx(0.95)  # f(0) is b


@pytest.mark.parametrize("seed", range(5))
@pytest.mark.parametrize("kernel", KERNELS)
def test_leaving_one_out_equals_refitting(kernel, seed):
    X, y = blobs(16, seed)
    X = X.round() if seed % 2 else X  # a grid has ties and duplicates
    weights = np.random.default_rng(seed).choice([0, 0.5, 1, 3], 16) if seed > 2 else None
    for C in (0.01, 0.3, 100):
        fit = solve(X, y, C, kernel=kernel, weights=weights)
        assert leave_one_out(fit) == pytest.approx(refitted(fit), abs=1e-7)


def test_leaving_one_out_equals_refitting_where_most_points_are_free():
    fit = solve(*blobs(100, 0), 10, kernel=RBF(50))
    assert fit.free.sum() > 80
    assert leave_one_out(fit) == pytest.approx(refitted(fit), abs=1e-7)


def test_the_hard_margin_is_refitted_as_a_hard_margin_for_any_rows():
    fit = on_a_line([0, 2, 6, 7], [1, 1, -1, -1], math.inf)
    assert leave_one_out(fit) == pytest.approx([2, 1 / 3, 0.6, 1.5])
    assert list(left_out_margins(fit, [2, 0])) == pytest.approx([0.6, 2])


@pytest.mark.parametrize(
    ("y", "weights"), [([1, -1, -1, -1], None), ([1, 1, -1, -1], [0, 1, 1, 1])]
)
def test_the_only_point_of_a_class_cannot_be_left_out(y, weights):
    with pytest.raises(InputError, match="two points of each class"):
        leave_one_out(on_a_line([0, 1, 2, 3], y, 1, weights=weights))
