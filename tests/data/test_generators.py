"""The generated point sets."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from numpy.testing import assert_array_equal
from sklearn.datasets import make_circles, make_moons

from softsvm.data.generators import SHAPES, generate, half_circles, rings


@pytest.mark.parametrize("shape", SHAPES)
def test_a_generator_obeys_its_settings(shape):
    points, flipped = (
        generate(shape, 50, balance=0.3, flipped=share, seed=4) for share in (0, 0.1)
    )
    assert points.X.shape == (50, 2)
    assert (points.y > 0).sum() == 15
    assert (points.y != flipped.y).sum() == 5
    assert_array_equal(points.X, flipped.X)
    assert not np.allclose(points.X, generate(shape, 50, balance=0.3, seed=5).X)


@pytest.mark.parametrize(("balance", "positives"), [(0, 1), (1, 9)])
def test_each_class_has_a_point_at_any_balance(balance, positives):
    assert (generate("Overlapping", 10, balance=balance).y > 0).sum() == positives


@given(st.tuples(st.integers(1, 2000), st.integers(1, 2000)))
def test_the_curves_are_scikit_learns_to_the_last_bit(sizes):
    assert_array_equal(half_circles(*sizes), make_moons(sizes, shuffle=False)[0])
    assert_array_equal(rings(*sizes), make_circles(sizes, shuffle=False, factor=0.4)[0])


@given(st.integers(2, 2000), st.floats(0, 3), st.floats(0, 1), st.integers(0, 999_999))
def test_moons_and_circles_are_scikit_learns_scaled_and_with_seeded_noise(
    size, noise, balance, seed
):
    moons, circles = (
        generate(shape, size, noise, balance, seed=seed) for shape in ("Moons", "Circles")
    )
    sizes = int((moons.y < 0).sum()), int((moons.y > 0).sum())
    arcs, labels = make_moons(sizes, shuffle=False)
    loops = make_circles(sizes, shuffle=False, factor=0.4)[0]
    for points, centres in ((moons, 2 * (arcs - [0.5, 0.25])), (circles, 2.5 * loops)):
        assert_array_equal(
            points.X, np.random.default_rng(seed).normal(centres, noise / 4).round(3)
        )
        assert_array_equal(points.y, 2 * labels - 1)
