"""From a request to its encoded reply. This is all that a worker thread or process runs."""

import logging
from collections.abc import Callable

from softsvm.core.errors import InputError
from softsvm.core.solver import time_limit
from softsvm.frames import commands, downloads
from softsvm.frames.context import Context, Memory
from softsvm.frames.pages import PAGES
from softsvm.frames.protocol import Frame, Lane, Reply, Request, encode
from softsvm.scene.link import LONGEST_LINK, to_token

SOLVE_SECONDS = 10  # after this, a request's solves stop and report that they did not converge

MAKERS: dict[Lane, dict[str, Callable[[Context], Frame]]] = {
    "frame": PAGES,
    "job": {},
    "command": {
        "fit": commands.fit_view,
        "standardise": commands.standardise,
        **downloads.DOWNLOADS,
    },
}


def make_frame(request: Request, memory: Memory) -> Frame:
    maker = MAKERS[request.lane].get(request.name)
    if maker is None:
        raise InputError(f"There is no {request.lane} called {request.name!r}.")
    context = Context(request, memory)
    with time_limit(SOLVE_SECONDS):
        frame = maker(context)
    if request.lane == "frame" and not request.held:
        token = context.remember("link", request.scene, lambda: to_token(request.scene))
        frame.link = token if len(token) <= LONGEST_LINK else ""
    return frame


def answer(request: Request, memory: Memory) -> tuple[str, Memory]:
    """The reply as JSON, and the memory for the lane's next request."""
    try:
        frame = make_frame(request, memory)
    except InputError as error:
        frame = Frame(error=str(error))
    except Exception:
        logging.getLogger(__name__).exception("The %s %r failed", request.lane, request.name)
        frame, memory = Frame(error="This scene could not be drawn. Undo goes back a step."), {}
    return encode(Reply(request.lane, request.seq, frame)).decode(), memory
