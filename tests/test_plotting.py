import numpy as np
import plotly.graph_objects as go
import pytest
from numpy.testing import assert_allclose

import softsvm
from problems import problem

EVERY_LAYER = ("margins", "slack", "xi", "alpha", "size", "w")


@pytest.mark.parametrize("kernel", [softsvm.Linear(), softsvm.RBF(1)])
def test_a_notebook_figure_has_the_true_boundary(kernel):
    solution = softsvm.solve(*problem("overlapping", 0, 40), 1, kernel=kernel)
    figure = softsvm.plot(solution, layers=EVERY_LAYER)
    assert isinstance(figure, go.Figure)
    (boundary,) = figure.select_traces({"name": "boundary"})
    places = np.column_stack([boundary.x, boundary.y])
    assert_allclose(solution.decision_function(places[np.isfinite(places[:, 0])]), 0, atol=0.01)


def test_only_two_features_can_be_drawn():
    with pytest.raises(softsvm.InputError, match="has 25"):
        softsvm.plot(softsvm.solve(*problem("many_features", 0, 10), 1))
