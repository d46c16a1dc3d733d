"""Labelled points with their names."""

from dataclasses import dataclass

from softsvm.core.arrays import Floats

AXES = ("x₁", "x₂")
CLASSES = ("−1", "+1")


@dataclass(frozen=True, eq=False)
class Points:
    X: Floats
    y: Floats  # −1 or +1
    features: tuple[str, str] = AXES
    classes: tuple[str, str] = CLASSES  # the names of −1 and of +1
