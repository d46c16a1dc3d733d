"""From a request to its encoded reply. This is all that a worker process runs."""

import logging
from collections.abc import Callable
from functools import partial

from softsvm.core.deadline import time_limit
from softsvm.core.errors import InputError
from softsvm.frames import commands, downloads, guessing, kernels, lessons, outliers
from softsvm.frames.context import Context, Memory
from softsvm.frames.jobs import UnfinishedError
from softsvm.frames.outlier_jobs import map_job, ranking_job, ray_job
from softsvm.frames.pages import PAGES
from softsvm.frames.path import path_job
from softsvm.frames.protocol import Frame, Lane, Reply, Request, encode
from softsvm.scene.link import LONGEST_LINK, to_token

SOLVE_SECONDS = 10  # after this, a request's solves stop and report that they did not converge

MAKERS: dict[Lane, dict[str, Callable[[Context], Frame]]] = {
    "frame": PAGES,
    "job": {"ray": ray_job, "map": map_job, "ranking": ranking_job, "path": path_job},
    "command": {
        "fit": commands.fit_view,
        "standardise": commands.standardise,
        "pin": commands.pin,
        "classic": outliers.classic,
        "drop_suspect": outliers.drop_suspect,
        "circles": partial(kernels.centred, "Circles"),
        "xor": partial(kernels.centred, "XOR"),
        "guess": guessing.start_guessing,
        "times_ten": partial(lessons.rescale, 10),
        "by_ten": partial(lessons.rescale, 0.1),
        **downloads.DOWNLOADS,
    },
}


def make_frame(request: Request, memory: Memory) -> Frame:
    maker = MAKERS[request.lane].get(request.name)
    if maker is None:
        raise InputError(f"There is no {request.lane} called {request.name!r}.")
    context = Context(request, memory)
    try:
        with time_limit(SOLVE_SECONDS):
            frame = maker(context)
    except UnfinishedError as turn:
        return Frame(progress=turn.progress)
    if request.lane == "frame" and not request.held:
        token = context.remember("link", request.scene, lambda: to_token(request.scene))
        frame.link = token if len(token) <= LONGEST_LINK else ""
    return frame


def answer(request: Request, memory: Memory) -> tuple[bytes, Memory]:
    """The reply as JSON, and the memory for the lane's next request."""
    try:
        frame = make_frame(request, memory)
    except InputError as error:
        frame = Frame(error=str(error))
    except Exception:
        logging.getLogger(__name__).exception("The %s %r failed", request.lane, request.name)
        frame, memory = Frame(error="This scene could not be drawn. Undo goes back a step."), {}
    return encode(Reply(request.lane, request.seq, frame)), memory
