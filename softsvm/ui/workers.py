"""Where a request is computed, so that no user's heavy scene stalls another's drag."""

import asyncio
import gc
import os
import signal
import sys
import time
from collections.abc import AsyncIterator, Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import asynccontextmanager, suppress
from threading import Thread
from typing import Any, TypeVar, cast

import psutil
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
LIGHT_SECONDS = 0.25
PROCESSES = min(8, max(4, os.cpu_count() or 1))
# The matrices are small, and threads inside BLAS would only take cores from other users.
ONE_THREAD = dict.fromkeys(("OPENBLAS_NUM_THREADS", "OMP_NUM_THREADS", "MKL_NUM_THREADS"), "1")

T = TypeVar("T")

# Python runs one thread at a time, so a second would only add switching.
_thread = ThreadPoolExecutor(1, "frames")


def is_light(request: Request) -> bool:
    long = request.lane == "job" or request.name in DOWNLOADS or request.page in ("smo", "kernels")
    return not long and len(request.scene.y) <= LIGHT_POINTS


async def answered(request: Request, memory: Memory) -> tuple[str, Memory]:
    """For the frame socket. A frame that turns out not to be light is done again in a process."""
    if is_light(request):
        quick = await asyncio.wrap_future(_thread.submit(answer_quickly, request, memory))
        if quick is not None:
            return quick
    return await asyncio.wrap_future(in_process(answer, request, memory))


def answer_quickly(request: Request, memory: Memory) -> tuple[str, Memory] | None:
    began = time.monotonic()
    result = answer(request, dict(memory), LIGHT_SECONDS)
    return result if time.monotonic() - began < LIGHT_SECONDS else None


def answer_in_script(request: Request, memory: Memory) -> tuple[str, Memory]:
    """For a Streamlit script, which has a thread of its own and may wait."""
    return (
        answer(request, memory)
        if is_light(request)
        else in_process(answer, request, memory).result()
    )


def fitted(scene: Scene, kernel: Kernel) -> Fit:
    """For the Streamlit side of a page, which may wait."""
    if isinstance(kernel, Linear) and len(scene.y) <= LIGHT_POINTS:
        return fit(scene)
    return in_process(timely_fit, scene, kernel).result()


def timely_fit(scene: Scene, kernel: Kernel) -> Fit:
    with time_limit(SOLVE_SECONDS):
        return fit(scene, kernel)


def in_process(work: Callable[..., T], *arguments: object) -> Future[T]:
    return cast(Future[T], pool().submit(work, *arguments))


@asynccontextmanager
async def lifespan(_: object) -> AsyncIterator[None]:
    # The libraries' objects live for good, so the collector need not walk them during a drag.
    gc.freeze()
    yield


def pool() -> Any:
    """It starts on first use, and again after a worker has died. Idle workers leave."""
    return get_reusable_executor(
        PROCESSES, timeout=900, initializer=start_worker, initargs=(os.getpid(),), env=ONE_THREAD
    )


def start_worker(server: int) -> None:
    """Give way to the light frames, and never outlive the server, however it ends."""
    if sys.platform != "win32":
        os.nice(10)
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is for the server

    def follow() -> None:
        with suppress(psutil.NoSuchProcess):
            watched = psutil.Process(server)
            while watched.is_running() and watched.status() != psutil.STATUS_ZOMBIE:
                time.sleep(0.5)
        os._exit(0)

    Thread(target=follow, daemon=True).start()
