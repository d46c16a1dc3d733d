"""The bundled real data sets."""

import pytest

from softsvm import InputError
from softsvm.data.samples import SAMPLES, sample


@pytest.mark.parametrize(("name", "size"), list(zip(SAMPLES, (100, 130, 569), strict=True)))
def test_a_bundled_sample_keeps_its_names(name, size):
    data = sample(name)
    features, classes = (data.features[0], data.features[1]), (data.classes[0], data.classes[1])
    points = data.points(features, classes)
    assert (len(points.y), points.features, points.classes) == (size, features, classes)


@pytest.mark.parametrize(
    ("name", "features", "classes"),
    [
        ("Iris", ["petal length (cm)", "petal width (cm)"], ["versicolor", "virginica"]),
        ("Wine", ["alcohol", "flavanoids"], ["class_0", "class_1"]),
        ("Breast cancer", ["mean radius", "mean texture"], ["benign", "malignant"]),
    ],
)
def test_a_sample_opens_on_its_usual_features_and_classes(name, features, classes):
    data = sample(name)
    assert [data.features[k] for k in data.usual_features] == features
    assert [data.classes[k] for k in data.usual_classes] == classes


def test_the_first_class_given_is_the_negative_one():
    points = sample("Iris").points(
        ("petal width (cm)", "sepal length (cm)"), ("virginica", "setosa")
    )
    assert points.X[[0, -1]].tolist() == [[0.2, 5.1], [1.8, 5.9]]
    assert points.y.tolist() == [1] * 50 + [-1] * 50


@pytest.mark.parametrize(
    ("features", "classes"),
    [
        (("alcohol", "alcohol"), ("class_0", "class_1")),
        (("alcohol", "ash"), ("class_0", "class_0")),
    ],
)
def test_the_same_feature_or_class_twice_is_refused(features, classes):
    with pytest.raises(InputError, match="two different features and two different classes"):
        sample("Wine").points(features, classes)
