"""A lesson's file. docs/teaching.md describes its fields."""

from functools import cached_property
from typing import Annotated, Literal, TypeAlias

import msgspec
import numpy as np
from msgspec import Meta, Struct

from softsvm.data.points import Points
from softsvm.lessons.measures import measure
from softsvm.scene.fit import Fit, fit, has_boundary
from softsvm.scene.guess import first_guess
from softsvm.scene.scene import EMPTY, Box, Coordinate, Guess, Layer, Penalty, Scene

Control: TypeAlias = Literal["move_marked", "move", "add", "remove", "C", "hard", "guess", "units"]


class Setting(Struct, forbid_unknown_fields=True):
    points: Annotated[
        list[tuple[Coordinate, Coordinate, Literal[-1, 1]]], Meta(min_length=2, max_length=500)
    ]
    C: Penalty = 1.0
    hard: bool = False
    marked: Annotated[int, Meta(ge=1)] | None = None  # counted from 1, as on screen
    layers: tuple[Layer, ...] = ("margins", "slack")
    view: Box | None = None


class Change(Struct, forbid_unknown_fields=True):
    """Something that a student could do to the lesson's scene."""

    C: Penalty | None = None
    hard: bool | None = None
    move_marked: tuple[Coordinate, Coordinate] | None = None
    remove_marked: bool = False
    scale: Annotated[float, Meta(ge=1e-6, le=1e6)] = 1.0
    guess: Guess | None = None

    def applied(self, scene: Scene) -> Scene:
        X = scene.X * self.scale
        if self.move_marked:
            X[list(scene.suspects)] = self.move_marked
        scene = scene.with_points(Points(X, scene.labels)).but(
            C=self.C or scene.C, guess=self.guess or scene.guess
        )
        if self.hard is not None:
            scene = scene.but(hard=self.hard)
        return scene.without(scene.suspects) if self.remove_marked else scene


class Choice(Struct, forbid_unknown_fields=True):
    text: str
    when: list[str]  # what the solver would find if this choice were right


class Prediction(Struct, forbid_unknown_fields=True):
    question: str
    choices: Annotated[list[Choice], Meta(min_length=2)]
    answer: Annotated[int, Meta(ge=1)]
    because: str
    change: Change = msgspec.field(default_factory=Change, name="try")
    hide_solution: bool = False


class Task(Struct, forbid_unknown_fields=True):
    text: str
    goal: Annotated[list[str], Meta(min_length=1)]
    hint: str
    example: Change  # one way to meet the goal
    explanation: str


class Lesson(Struct, forbid_unknown_fields=True, dict=True):
    title: str
    controls: list[Control]
    scene: Setting
    prediction: Prediction
    task: Task

    @cached_property
    def start(self) -> Scene:
        given, table = self.scene, np.array(self.scene.points, dtype=float)
        scene = EMPTY.loaded(Points(table[:, :2], table[:, 2]))
        view = given.view or scene.view
        return scene.but(
            C=given.C,
            hard=given.hard,
            layers=given.layers,
            view=view,
            suspects=(given.marked - 1,) if given.marked else (),
            guess=first_guess(view) if "guess" in self.controls else None,
        )

    @cached_property
    def start_fit(self) -> Fit:
        return fit(self.start)

    @cached_property
    def demonstration(self) -> Scene | None:
        """The prediction acted out, with the starting boundary pinned. No control can pin one."""
        change, before = self.prediction.change, self.start_fit
        if change == Change() or not has_boundary(before) or before.w is None:
            return None
        return change.applied(self.start).but(
            view=tuple(change.scale * edge for edge in self.start.view),
            ghost=(*(before.w / change.scale).tolist(), before.b),
            guess=None,
        )

    @cached_property
    def fixed_values(self) -> dict[str, float]:
        scenes = {"start": self.start, "tried": self.prediction.change.applied(self.start)}
        return {
            f"{prefix}.{name}": value
            for prefix, scene in scenes.items()
            for name, value in measure(scene, fit(scene), self.start, self.start_fit).items()
        }

    def values(self, scene: Scene, result: Fit) -> dict[str, float]:
        """Every quantity that the lesson's conditions and texts can name."""
        return self.fixed_values | measure(scene, result, self.start, self.start_fit)
