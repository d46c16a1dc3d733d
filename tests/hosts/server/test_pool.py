"""The pool for heavy work."""

import os
from concurrent.futures import BrokenExecutor, ThreadPoolExecutor

import psutil
import pytest

from softsvm.hosts.server import pool


def a_worker():
    return pool.in_process(os.getpid).result()


def test_the_pool_gives_way_to_the_light_frames():
    assert psutil.Process(a_worker()).nice() == max(pool.LOW_PRIORITY, psutil.Process().nice())


def test_all_threads_share_one_pool():
    seen = set()
    for _ in range(pool.process_count() + 1):
        with ThreadPoolExecutor(1) as rerun:
            seen.add(rerun.submit(a_worker).result())
    assert len(seen) <= pool.process_count()


@pytest.mark.parametrize(("quota", "processes"), [(2, 4), (6, 6), (64, 8)])
def test_the_pool_is_sized_by_a_containers_quota(monkeypatch, quota, processes):
    monkeypatch.setattr(os, "cpu_count", lambda: 64)
    monkeypatch.setattr(os, "sched_getaffinity", lambda _: set(range(64)), raising=False)
    monkeypatch.setattr("loky.backend.context._cpu_count_cgroup", lambda _: quota)
    assert pool.process_count() == processes


def test_the_pool_starts_again_after_a_worker_has_died():
    with pytest.raises(BrokenExecutor):
        pool.in_process(os._exit, 1).result()
    assert pool.in_process(abs, -2).result() == 2


def test_work_that_was_lost_with_a_worker_is_done_again(tmp_path):
    def die_once(note):
        if not note.exists():
            note.touch()
            os._exit(1)
        return "done"

    assert pool.awaited(die_once, tmp_path / "note") == "done"
