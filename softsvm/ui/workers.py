"""Where a request is computed, so that no user's heavy scene stalls another's drag."""

import os
import sys
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import TypeVar, cast

from loky import get_reusable_executor

from softsvm.core.kernels import Kernel, Linear
from softsvm.core.solver import time_limit
from softsvm.frames.context import Memory
from softsvm.frames.dispatch import SOLVE_SECONDS, answer
from softsvm.frames.downloads import DOWNLOADS
from softsvm.frames.protocol import Request
from softsvm.scene.fit import Fit, fit
from softsvm.scene.scene import Scene

# A frame with up to this many points takes a few milliseconds: not worth a trip to a process.
LIGHT_POINTS = 1_000
PROCESSES = min(8, max(4, os.cpu_count() or 1))
# The matrices are small, and threads inside BLAS would only take cores from other users.
ONE_THREAD = dict.fromkeys(("OPENBLAS_NUM_THREADS", "OMP_NUM_THREADS", "MKL_NUM_THREADS"), "1")

T = TypeVar("T")

# Python runs one thread at a time, so a second would only add switching.
_thread = ThreadPoolExecutor(1, "frames")


def is_light(request: Request) -> bool:
    return (
        (request.lane == "frame" or request.name not in DOWNLOADS)
        and request.lane != "job"
        and len(request.scene.y) <= LIGHT_POINTS
    )


def submit(request: Request, memory: Memory) -> Future[tuple[str, Memory]]:
    if is_light(request):
        return _thread.submit(answer, request, memory)
    return in_process(answer, request, memory)


def fitted(scene: Scene, kernel: Kernel) -> Fit:
    """For the Streamlit side of a page, which may wait."""
    if isinstance(kernel, Linear) and len(scene.y) <= LIGHT_POINTS:
        return fit(scene)
    return in_process(timely_fit, scene, kernel).result()


def timely_fit(scene: Scene, kernel: Kernel) -> Fit:
    with time_limit(SOLVE_SECONDS):
        return fit(scene, kernel)


def in_process(work: Callable[..., T], *arguments: object) -> Future[T]:
    # This replaces a pool whose worker has died. Idle workers leave, and come back on demand.
    pool = get_reusable_executor(PROCESSES, timeout=900, initializer=give_way, env=ONE_THREAD)
    return cast(Future[T], pool.submit(work, *arguments))


def give_way() -> None:
    if sys.platform != "win32":
        os.nice(10)
