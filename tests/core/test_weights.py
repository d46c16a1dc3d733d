import math

import numpy as np
import pytest

from softsvm import RBF, InputError, Linear, Polynomial, SoftMarginSVC, solve


def on_a_line(*x):
    return np.column_stack([x, np.zeros(len(x))])


FOUR = on_a_line(0, 1, 2, 4), [-1, -1, 1, 1]


def test_a_row_of_weight_zero_is_as_good_as_deleted():
    model = SoftMarginSVC().fit(*FOUR, sample_weight=[1, 0, 1, 1])
    assert (model.coef_[0, 0], model.intercept_[0]) == pytest.approx((1, -1))
    assert model.support_.tolist() == [0, 2]
    solution = model.solution_
    assert (solution.alpha[1], solution.slack[1]) == (0, pytest.approx(1))
    assert solution.categories[1] == "outside"
    assert solution.slack_term == 0


def test_a_heavy_point_pushes_the_boundary_away():
    solution = solve(*FOUR, 1, weights=[1, 3, 1, 1])
    assert (solution.w[0], solution.b) == pytest.approx((1, -2))


def test_balanced_classes_leave_b_an_interval():
    model = SoftMarginSVC(0.1, class_weight="balanced").fit(on_a_line(0, 1, 2, 3), [0, 0, 0, 1])
    assert model.coef_[0, 0] == pytest.approx(0.4)
    assert model.solution_.b_interval == pytest.approx((-1, -0.2))
    assert model.class_weight_ == pytest.approx([2 / 3, 2])


@pytest.mark.parametrize("kernel", [Linear(), RBF(0.5), Polynomial(2, 1, 1)])
@pytest.mark.parametrize("C", [0.01, 1, 100])
@pytest.mark.parametrize("seed", range(4))
def test_a_whole_weight_equals_repetition_even_on_a_grid(seed, C, kernel):
    rng = np.random.default_rng(seed)
    y = np.resize([-1, 1], 30 * seed + 12)
    X = rng.integers(-2, 3, (len(y), 2)) + (y[:, None] > 0)
    counts = np.append([1, 2], rng.integers(0, 4, len(y) - 2))
    weighted = solve(X, y, C, kernel=kernel, weights=counts)
    repeated = solve(X.repeat(counts, axis=0), y.repeat(counts), C, kernel=kernel)
    sums = np.bincount(np.arange(len(y)).repeat(counts), repeated.alpha, len(y))
    assert weighted.converged
    assert weighted.primal == pytest.approx(repeated.primal)
    assert weighted.b_interval == pytest.approx(repeated.b_interval, abs=1e-7)
    assert weighted.alpha == pytest.approx(sums, abs=1e-6 * C)
    assert weighted.categories.repeat(counts).tolist() == repeated.categories.tolist()


def test_weights_do_not_move_a_hard_margin_but_zero_does():
    assert solve(*FOUR, math.inf, weights=[5, 0.1, 2, 1]).w[0] == pytest.approx(2)
    assert solve(*FOUR, math.inf, weights=[1, 0, 1, 1]).w[0] == pytest.approx(1)


def test_gamma_scale_and_balanced_count_rows_by_their_weight():
    rng = np.random.default_rng(0)
    X, y, counts = rng.normal(size=(40, 3)), np.arange(40) % 4 == 0, np.arange(40) % 5
    model = SoftMarginSVC(kernel="rbf", class_weight="balanced")
    weighted = model.fit(X, y, sample_weight=counts).decision_function(X)
    repeated = model.fit(X.repeat(counts, axis=0), y.repeat(counts)).decision_function(X)
    assert weighted == pytest.approx(repeated, abs=1e-9)


@pytest.mark.parametrize(
    ("weights", "cause"),
    [
        ([1, -2, 1, 1], r"\[1\] is -2; a weight must not be negative"),
        ([1, 1, math.nan, 1], r"\[2\] is NaN"),
        ([1, 1, 1, math.inf], r"\[3\] is infinity"),
        ([1, 1, 1], "each of the 4 rows"),
        ([0, 0, 0, 0], "leaves no points"),
        ("balanced", "use SoftMarginSVC's class_weight"),
        ([0, 0, 1, 1], "class -1 has zero weight"),
    ],
)
def test_bad_weights_are_refused_with_their_cause(weights, cause):
    with pytest.raises(InputError, match=cause):
        solve(*FOUR, 1, weights=weights)
    with pytest.raises(InputError, match=cause):
        SoftMarginSVC().fit(*FOUR, sample_weight=weights)


@pytest.mark.parametrize(
    ("class_weight", "cause"),
    [("even", "'balanced', None or a dict"), ({2: 1}, "names 2"), ({1: 0}, r"class_weight\[1\]")],
)
def test_a_bad_class_weight_is_refused_with_its_cause(class_weight, cause):
    with pytest.raises(InputError, match=cause):
        SoftMarginSVC(class_weight=class_weight).fit(*FOUR)
