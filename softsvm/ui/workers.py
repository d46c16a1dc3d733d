"""Where a request is computed, so that no user's heavy scene stalls another's drag."""

import os
import sys
from concurrent.futures import Future, ThreadPoolExecutor
from typing import cast

from loky import get_reusable_executor

from softsvm.frames.context import Memory
from softsvm.frames.dispatch import answer
from softsvm.frames.protocol import Request

# A frame with up to this many points takes a few milliseconds: not worth a trip to a process.
LIGHT_POINTS = 1_000
PROCESSES = min(8, max(4, os.cpu_count() or 1))
# The matrices are small, and threads inside BLAS would only take cores from other users.
ONE_THREAD = dict.fromkeys(("OPENBLAS_NUM_THREADS", "OMP_NUM_THREADS", "MKL_NUM_THREADS"), "1")

# Python runs one thread at a time, so a second would only add switching.
_thread = ThreadPoolExecutor(1, "frames")


def is_light(request: Request) -> bool:
    return request.lane != "job" and len(request.scene.y) <= LIGHT_POINTS


def submit(request: Request, memory: Memory) -> Future[tuple[str, Memory]]:
    if is_light(request):
        return _thread.submit(answer, request, memory)
    # This replaces a pool whose worker has died. Idle workers leave, and come back on demand.
    pool = get_reusable_executor(PROCESSES, timeout=900, initializer=give_way, env=ONE_THREAD)
    return cast(Future[tuple[str, Memory]], pool.submit(answer, request, memory))


def give_way() -> None:
    if sys.platform != "win32":
        os.nice(10)
