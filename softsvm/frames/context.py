"""What a frame is computed from: the request, and what earlier requests left behind."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass
from functools import cached_property
from hashlib import blake2b
from typing import Any, TypeAlias, TypeVar, cast

from softsvm.core.kernels import Kernel
from softsvm.figures.board import board_figure
from softsvm.figures.palette import DARK, LIGHT
from softsvm.figures.traces import Figure, Pen, Trace
from softsvm.frames.protocol import Job, Options, Request
from softsvm.scene.fit import Fit, fit
from softsvm.scene.scene import Box, Scene

# One entry for each slot that the code names, so it cannot grow. Losing it costs only time.
Memory: TypeAlias = dict[str, tuple[Hashable, Any]]
T = TypeVar("T")
PRESENTING = 1.45  # how much larger marks and type are for a lecture hall


@dataclass(frozen=True)
class Context:
    request: Request
    memory: Memory

    @property
    def scene(self) -> Scene:
        return self.request.scene

    @property
    def options(self) -> Options:
        return self.request.options

    @property
    def box(self) -> Box:
        return self.request.window

    @property
    def focus(self) -> int | None:
        row = self.request.focus
        return row if row is not None and row < len(self.scene.y) else None

    @property
    def kernel(self) -> Kernel:
        return self.scene.kernel_on(self.request.page)

    @cached_property
    def pen(self) -> Pen:
        return Pen(
            DARK if self.request.dark else LIGHT, PRESENTING if self.options.present else 1.0
        )

    def remember(self, slot: str, key: Hashable, make: Callable[[], T]) -> T:
        """`make()`, unless this slot still holds its result for the same key."""
        if slot not in self.memory or self.memory[slot][0] != key:
            self.memory[slot] = key, make()
        return cast(T, self.memory[slot][1])

    def fit(self, scene: Scene | None = None, slot: str = "fit") -> Fit:
        """Warm while a gesture is held. At rest it is cold, and so depends on the scene alone."""
        chosen, held, kernel = scene or self.scene, self.request.held, self.kernel
        start = self.memory[slot][1] if held and slot in self.memory else None
        key = chosen.problem, kernel, held
        return self.remember(slot, key, lambda: fit(chosen, kernel, start))

    def job(self, name: str, depends: Hashable, *, lingers: bool) -> Job:
        """A job whose result holds while the points, the pen and `depends` stay the same."""
        digest = blake2b(self.scene.X.tobytes() + self.scene.labels.tobytes(), digest_size=12)
        digest.update(
            repr((name, depends, self.scene.classes, self.scene.hidden, self.pen)).encode()
        )
        return Job(name, digest.hexdigest(), lingers)

    def board(self, traces: list[Trace]) -> Figure:
        return board_figure(self.pen, self.scene, self.box, traces)
