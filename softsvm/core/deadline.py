"""A limit on the time of every solve within a block."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass


@dataclass
class Deadline:
    at: float
    cut_short: bool = False  # whether it has stopped a solve


_current: ContextVar[Deadline | None] = ContextVar("deadline", default=None)


@contextmanager
def time_limit(seconds: float) -> Iterator[Deadline]:
    """SMO stops when the time is up, with `converged` false. An earlier limit still holds."""
    outer, own = _current.get(), Deadline(time.monotonic() + seconds)
    deadline = outer if outer and outer.at < own.at else own
    token = _current.set(deadline)
    try:
        yield deadline
    finally:
        _current.reset(token)


def out_of_time() -> bool:
    """For a solve that will stop if so."""
    deadline = _current.get()
    if deadline and time.monotonic() > deadline.at:
        deadline.cut_short = True
    return bool(deadline and deadline.cut_short)
