"""Which process answers a request from the frame socket."""

import asyncio
import gc
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from itertools import count

from softsvm.board.context import Memory
from softsvm.board.protocol import Request
from softsvm.hosts.server import light_workers, pool, readers
from softsvm.pages import answer

# After a frame that only looked light, its user's next ones go straight to the pool for so long.
EXILE_SECONDS = 5

_users = count()


class Scheduler:
    """Serves one lane of one connection."""

    def __init__(self) -> None:
        self.user = next(_users)
        self.worker: light_workers.LightWorker | None = None
        self.memory: Memory = {}  # for the pool, whose processes keep nothing
        self.exiled_until = 0.0

    async def answer(self, request: Request) -> bytes:
        if pool.is_light(request) and time.monotonic() > self.exiled_until:
            self.worker = light_workers.least_busy(self.worker)
            if reply := await self.worker.answer(self.user, request):
                return reply
            self.exiled_until = time.monotonic() + EXILE_SECONDS
        try:
            work = pool.in_process(answer, request, self.memory)
            reply, self.memory = await asyncio.wrap_future(work)
        except Exception as error:
            reply, self.memory = pool.failed(request, error)
        return reply


@asynccontextmanager
async def lifespan(_app: object) -> AsyncIterator[None]:
    # The libraries' objects live for good, so the collector need not walk them during a drag.
    gc.freeze()
    running = [asyncio.create_task(worker.run()) for worker in light_workers.WORKERS]
    try:
        yield
    finally:
        for task in running:
            task.cancel()
        pool.stop()
        readers.stop()
