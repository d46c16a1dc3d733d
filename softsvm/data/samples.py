"""The real data sets that scikit-learn bundles."""

from dataclasses import dataclass
from functools import cache

import numpy as np

from softsvm.core.arrays import Floats, Indices
from softsvm.core.errors import InputError
from softsvm.data.points import Points

# Each one's loader, and two features and two classes that make a good first picture.
SAMPLES = {
    "Iris": ("load_iris", (2, 3), (1, 2)),
    "Wine": ("load_wine", (0, 6), (0, 1)),
    "Breast cancer": ("load_breast_cancer", (0, 1), (1, 0)),
}


@dataclass(frozen=True, eq=False)
class Sample:
    values: Floats
    target: Indices
    features: list[str]
    classes: list[str]
    usual_features: tuple[int, int]
    usual_classes: tuple[int, int]

    def points(self, features: tuple[str, str], classes: tuple[str, str]) -> Points:
        """Two features of two classes, the negative class first."""
        if features[0] == features[1] or classes[0] == classes[1]:
            raise InputError("Choose two different features and two different classes.")
        negative, positive = (self.target == self.classes.index(name) for name in classes)
        rows, columns = negative | positive, [self.features.index(name) for name in features]
        return Points(
            self.values[rows][:, columns], np.where(positive, 1.0, -1.0)[rows], features, classes
        )


@cache
def sample(name: str) -> Sample:
    from sklearn import datasets

    loader, features, classes = SAMPLES[name]
    data = getattr(datasets, loader)()
    names = list(map(str, data.feature_names)), list(map(str, data.target_names))
    return Sample(data.data, data.target, *names, features, classes)
