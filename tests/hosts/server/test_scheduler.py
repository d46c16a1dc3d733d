"""A request is answered even when its worker fails."""

import asyncio
import json
import os
from concurrent.futures import ThreadPoolExecutor
from threading import Lock

import pytest

from framing import SCENES, request
from softsvm.hosts.server import pool
from softsvm.hosts.server.scheduler import Scheduler
from softsvm.pages import answer

HEAVY = request("kernels", SCENES["two points"])
INTERRUPTED = {"error": "The solver was interrupted. Move a point or C to retry."}


# Lambdas reach a worker by value. It could not import this module.
FAULTS = {
    "raises": lambda *_: 1 / 0,
    "cannot send its result": lambda *_: (b"", {"fit": Lock()}),
    "dies": lambda *_: os._exit(1),
}


@pytest.fixture(params=FAULTS)
def fault(request):
    return FAULTS[request.param]


def answered(scheduler):
    with ThreadPoolExecutor(1) as apart:  # Playwright may be running a loop on this thread
        return apart.submit(asyncio.run, asyncio.wait_for(scheduler.answer(HEAVY), 60)).result()


def test_a_failed_worker_gives_an_error_frame_and_the_next_request_its_answer(monkeypatch, fault):
    scheduler = Scheduler()
    with monkeypatch.context() as patch:
        patch.setattr("softsvm.hosts.server.scheduler.answer", fault)
        assert json.loads(answered(scheduler)) == {"lane": "frame", "seq": 0, "frame": INTERRUPTED}
    assert answered(scheduler) == answer(HEAVY, {})[0]


def test_a_failed_worker_gives_an_error_frame_on_the_detour_too(monkeypatch, fault):
    monkeypatch.setattr(pool, "answer", fault)
    reply, memory = pool.answer_here_or_apart(HEAVY, {"fit": None})
    assert (json.loads(reply)["frame"], memory) == (INTERRUPTED, {})
