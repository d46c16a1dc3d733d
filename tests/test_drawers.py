"""The processes that draw light frames."""

import asyncio
import socket
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager
from multiprocessing import active_children

import psutil
import pytest

from framing import SCENES, request
from softsvm.frames.dispatch import answer
from softsvm.frames.protocol import decode, encode
from softsvm.ui import drawers
from softsvm.ui.desk import Desk

ORDINARY = request("playground", SCENES["ordinary"])
RIGHT, _ = answer(ORDINARY, {})


def run(work):
    with ThreadPoolExecutor(1) as apart:  # Playwright may be running a loop on this thread
        return apart.submit(asyncio.run, asyncio.wait_for(work, 60)).result()


async def started(drawer):
    while drawer.requests is None:
        await asyncio.sleep(0.02)


@asynccontextmanager
async def running(monkeypatch, seconds=60):
    """The only drawer, and its process."""
    drawer, others = drawers.Drawer(), set(active_children())
    monkeypatch.setattr(drawers, "DRAWERS", [drawer])
    monkeypatch.setattr(drawers, "TURN_SECONDS", seconds)
    task = asyncio.create_task(drawer.run())
    await started(drawer)
    (process,) = set(active_children()) - others
    yield drawer, process
    task.cancel()


def test_each_user_gets_their_own_reply_though_one_leaves_the_queue(monkeypatch):
    asked = [decode(encode(request("playground", scene))) for scene in SCENES.values()]

    async def replies():
        async with running(monkeypatch) as (drawer, _):
            tasks = [asyncio.create_task(drawer.answer(*it)) for it in enumerate(asked)]
            await asyncio.sleep(0)
            tasks[0].cancel()
            return await asyncio.gather(*tasks[1:])

    assert run(replies()) == [answer(it, {})[0] for it in asked[1:]]


def test_a_frame_that_outlasts_its_turn_is_finished_in_the_pool(monkeypatch):
    async def reply():
        async with running(monkeypatch, seconds=-1) as (drawer, _):
            assert await drawer.answer(0, ORDINARY) == b""
            return await Desk().answer(ORDINARY)

    assert run(reply()) == RIGHT


def test_a_killed_drawer_loses_no_frame_and_is_replaced(monkeypatch):
    async def replies():
        async with running(monkeypatch) as (drawer, process):
            psutil.Process(process.pid).kill()
            during = await Desk().answer(ORDINARY)
            await started(drawer)
            return during, await drawer.answer(0, ORDINARY)

    assert run(replies()) == (RIGHT, RIGHT)


def test_a_drawer_ends_when_the_server_lets_go(monkeypatch):
    async def left():
        async with running(monkeypatch) as (_, process):
            return process

    process = run(left())
    process.join(30)
    assert process.exitcode == 0


def test_a_drawer_remembers_only_its_latest_users(monkeypatch):
    warm = []

    def noting(_request, memory, _seconds):
        warm.append(bool(memory))
        return b"{}", {"fit": None}

    monkeypatch.setattr(drawers, "MOST_REMEMBERED", 2)
    monkeypatch.setattr(drawers, "answer", noting)
    ours, theirs = socket.socketpair()
    with ours, theirs:
        message = encode(request("playground", SCENES["no points"]))
        for user in (1, 2, 1, 3, 1, 2):
            ours.sendall(drawers.HEADER.pack(user, len(message)) + message)
        ours.shutdown(socket.SHUT_WR)
        drawers.draw(theirs, 60)
    assert warm == [False, False, True, False, True, False]


@pytest.mark.parametrize(
    ("backlog", "stays"), [(drawers.LOYALTY - 1, True), (drawers.LOYALTY + 1, False)]
)
def test_a_user_changes_drawer_only_for_a_much_shorter_queue(monkeypatch, backlog, stays):
    usual, other, dead = (drawers.Drawer() for _ in range(3))
    usual.requests = other.requests = object()
    usual.waiting.extend([None] * backlog)
    monkeypatch.setattr(drawers, "DRAWERS", [dead, other, usual])
    assert drawers.least_busy(usual) is (usual if stays else other)
