"""The parts of a scene's prices, for pages that refit it with points added or taken away."""

import numpy as np

from softsvm.core.arrays import Floats, Mask
from softsvm.scene.scene import Scene


def prices(scene: Scene) -> Floats:
    """Each point's weight times its class's cost."""
    return np.ones(len(scene.y)) if scene.shares is None else scene.shares


def with_fixed_costs(scene: Scene) -> Scene:
    """The same problem, with class costs that stay as they are when points come and go."""
    return scene.but(balanced=False, costs=scene.class_costs)


def prices_of_test_points(scene: Scene) -> Floats:
    """A test point has its class's cost, and no weight of its own."""
    return np.array(scene.class_costs, float)[(scene.test_labels > 0).astype(np.intp)]


def prices_without(scene: Scene, held_out: Mask) -> Floats:
    """0 for the points that are held out. Balanced costs come from the others alone."""
    weights = np.where(held_out, 0, scene.own_weights)
    return prices(scene.but(weights=tuple(enumerate(weights.tolist()))))
