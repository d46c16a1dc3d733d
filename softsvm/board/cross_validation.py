"""Cross-validating a scene in turns, and saying what it chooses. It never sees a test point."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
from markupsafe import Markup

from softsvm.board.context import Context
from softsvm.board.controls import button
from softsvm.board.jobs import UnfinishedError, in_turns
from softsvm.board.markup import NOTHING, say, sentences
from softsvm.board.readouts import out_of
from softsvm.board.story import why_unsolved
from softsvm.core.arrays import Floats, Indices, Mask
from softsvm.core.deadline import out_of_time
from softsvm.core.errors import InputError
from softsvm.core.kernels import Kernel, Linear
from softsvm.core.validation import fold_errors, folds_of
from softsvm.scene.fit import Unsolved, problem_of
from softsvm.scene.scene import Scene
from softsvm.words import _

MOST_FOLDS = 5
FEWEST_OF_A_CLASS = 3
MOST_KERNEL_POINTS = 1_000  # one fold's fits, for every C, must end within a request's time


def short_values(limits: tuple[float, float], count: int) -> Floats:
    """Evenly spaced logarithms, at the three figures that a slider gives."""
    return np.array([float(f"{value:.3g}") for value in np.geomspace(*limits, count)])


def smaller_class(scene: Scene) -> int:
    """Its size, which is also the errors of always guessing the larger class."""
    return min(scene.y.count(1), scene.y.count(-1))


def fold_count(scene: Scene) -> int:
    return min(MOST_FOLDS, smaller_class(scene))


def obstacle(scene: Scene, kernel: Kernel) -> Markup:
    """Why the scene cannot be cross-validated, if it cannot."""
    if scene.hidden:
        return why_unsolved(Unsolved.hidden)
    if smaller_class(scene) < FEWEST_OF_A_CLASS:
        return say(
            "Cross-validation needs {needed} points of each class; one has only {fewest}.",
            needed=FEWEST_OF_A_CLASS,
            fewest=smaller_class(scene),
        )
    if kernel != Linear() and len(scene.y) > MOST_KERNEL_POINTS:
        return say(
            "A kernel is cross-validated on up to {most} training points. Load fewer, hold more "
            "out, or choose the linear kernel.",
            most=f"{MOST_KERNEL_POINTS:,}",
        )
    return NOTHING


def check_time() -> None:
    """A fit that was cut short must not be counted."""
    if out_of_time():
        raise InputError(
            _("These fits take too long. Standardise the points, load fewer, or change the kernel.")
        )


def held_out_errors(
    context: Context[Any], entry: str, kernels: Sequence[Kernel], Cs: Floats
) -> Indices:
    """Errors summed over the folds, with a row for each kernel and a column for each C.

    An UnfinishedError brings the rows that are complete.
    """
    scene, count = context.scene, fold_count(context.scene)
    folds = folds_of(scene.labels, count)

    def errors(piece: tuple[Kernel, Mask]) -> Indices:
        kernel, held_out = piece
        counts = fold_errors(
            problem_of(scene, kernel), held_out, Cs, standardise=scene.is_standardised
        )
        check_time()
        return counts

    def summed(done: Sequence[Indices]) -> Indices:
        rows = len(done) // count
        return np.asarray(np.reshape(done[: rows * count], (rows, count, len(Cs))).sum(axis=1))

    pieces = [(kernel, folds == fold) for kernel in kernels for fold in range(count)]
    key = scene.data, scene.is_standardised, tuple(kernels)
    try:
        return summed(in_turns(context, entry, key, pieces, errors))
    except UnfinishedError as turn:
        raise UnfinishedError(turn.progress, list(summed(turn.done))) from None


def verdict(
    scene: Scene, fewest: int, place: str, take: str, fields: Mapping[str, float]
) -> Markup:
    """The best setting, with a button to `take` it, unless guessing does as well."""
    errors, guessing = out_of(fewest, len(scene.y)), smaller_class(scene)
    if fewest >= guessing:
        return say(
            "No setting here beats always guessing the larger class: the best gets {errors} wrong "
            "in cross-validation, and guessing {guessing}. Try another kernel, or more points.",
            errors=errors,
            guessing=f"{guessing:,}",
        )
    best = say(
        "{folds}-fold cross-validation chooses <b>{place}</b>, with {errors} wrong.",
        folds=fold_count(scene),
        place=place,
        errors=errors,
    )
    return sentences(best, button(take, scene={**fields, "hard": False}))
