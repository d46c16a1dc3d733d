"""The pool of low-priority processes, so that no user's heavy work stalls another's drag."""

import logging
import os
import signal
import time
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Future
from contextlib import suppress
from functools import cache
from threading import Lock, Thread
from typing import Any, TypeVar, cast

import psutil
from loky import ProcessPoolExecutor, cpu_count
from loky.backend.context import LokyContext
from loky.backend.process import LokyProcess

from softsvm.board.context import Memory
from softsvm.board.dispatch import SOLVE_SECONDS
from softsvm.board.downloads import DOWNLOADS
from softsvm.board.protocol import Frame, Reply, Request, encode
from softsvm.core.deadline import time_limit
from softsvm.core.kernels import Kernel, Linear
from softsvm.pages import PAGES, answer
from softsvm.scene.fit import Fit, fit
from softsvm.scene.scene import Scene
from softsvm.words import _, speaking

# A frame with up to this many points takes a few milliseconds: not worth a trip to the pool.
LIGHT_POINTS = 1_000
# The matrices are small, and threads inside BLAS would only take cores from other users.
ONE_THREAD = dict.fromkeys(("OPENBLAS_NUM_THREADS", "OMP_NUM_THREADS", "MKL_NUM_THREADS"), "1")
IDLE_SECONDS = 900
# Windows has classes of priority, not numbers.
LOW_PRIORITY = getattr(psutil, "BELOW_NORMAL_PRIORITY_CLASS", 10)

T = TypeVar("T")

_starting = Lock()


def process_count() -> int:
    """loky counts the cores that a container's quota allows, and `os` those of its host."""
    return min(8, max(4, int(cpu_count())))


def is_light(request: Request) -> bool:
    page = PAGES.get(request.page)
    long = request.lane == "job" or request.name in DOWNLOADS or (page is not None and page.heavy)
    return not long and len(request.scene.y) <= LIGHT_POINTS


def answer_here_or_apart(request: Request, memory: Memory) -> tuple[bytes, Memory]:
    """For a caller that has a thread of its own, and may wait."""
    try:
        return answer(request, memory) if is_light(request) else awaited(answer, request, memory)
    except Exception as error:
        return failed(request, error)


def failed(request: Request, error: Exception) -> tuple[bytes, Memory]:
    """In place of an answer, since a lane waits for one. The memory goes: it may be the cause."""
    logging.getLogger(__name__).error("No answer to %r", request.name, exc_info=error)
    with speaking(request.language):
        frame = Frame(error=_("The solver was interrupted. Move a point or C to retry."))
    return encode(Reply(request.lane, request.seq, frame)), {}


def fitted(scene: Scene, kernel: Kernel) -> Fit:
    """For a caller that may wait."""
    if isinstance(kernel, Linear) and len(scene.y) <= LIGHT_POINTS:
        return fit(scene)
    return awaited(timely_fit, scene, kernel)


def timely_fit(scene: Scene, kernel: Kernel) -> Fit:
    with time_limit(SOLVE_SECONDS):
        return fit(scene, kernel)


def awaited(work: Callable[..., T], *arguments: object) -> T:
    """Tries twice, because a worker that dies of another user's request fails all work in the pool."""
    with suppress(BrokenExecutor):
        return in_process(work, *arguments).result()
    return in_process(work, *arguments).result()


def in_process(work: Callable[..., T], *arguments: object) -> Future[T]:
    """The pool starts on first use, and again after a worker has died. Idle workers leave."""
    with _starting:
        try:
            return cast(Future[T], executor().submit(work, *arguments))
        except BrokenExecutor:
            executor.cache_clear()
            return cast(Future[T], executor().submit(work, *arguments))


def stop() -> None:
    with _starting:
        if executor.cache_info().currsize:
            executor().shutdown(kill_workers=True)
            executor.cache_clear()


class LowPriorityProcess(LokyProcess):  # type: ignore[misc]
    """Gives way to the light frames from its start, for its imports alone take a second."""

    def start(self) -> None:
        super().start()
        with suppress(psutil.AccessDenied):  # the server itself is lower still
            psutil.Process(self.pid).nice(LOW_PRIORITY)


class LowPriorityContext(LokyContext):  # type: ignore[misc]
    Process = LowPriorityProcess


@cache
def executor() -> Any:
    """Not loky's reusable executor: that is one for each thread, and callers come on new threads."""
    return ProcessPoolExecutor(
        process_count(),
        context=LowPriorityContext(),
        timeout=IDLE_SECONDS,
        initializer=start_worker,
        initargs=(os.getpid(),),
        env=ONE_THREAD,
    )


def start_worker(server: int) -> None:
    """Never outlive the server, however it ends."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is for the server

    def follow() -> None:
        with suppress(psutil.NoSuchProcess):
            watched = psutil.Process(server)
            while watched.is_running() and watched.status() != psutil.STATUS_ZOMBIE:
                time.sleep(0.5)
        os._exit(0)

    Thread(target=follow, daemon=True).start()
