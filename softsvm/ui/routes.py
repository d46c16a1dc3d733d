"""What the server offers beside Streamlit: the board's scripts, Plotly, and the frame socket."""

import gzip
from functools import cache
from importlib.resources import files
from pathlib import Path

import streamlit as st
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import FileResponse, Response
from starlette.routing import BaseRoute, Route, WebSocketRoute
from threadpoolctl import threadpool_limits

from softsvm.ui import frame_socket

FRONTEND = Path(__file__).parent / "frontend"
PLOTLY = Path(str(files("plotly") / "package_data" / "plotly.min.js"))
ASSETS = {path.name: path for path in FRONTEND.iterdir()}
# Windows takes types from its registry, which may call a script plain text.
MEDIA_TYPES = {".js": "text/javascript", ".css": "text/css"}


def prefix() -> str:
    """Streamlit does not put `server.baseUrlPath` before custom routes, so we do."""
    base = st.get_option("server.baseUrlPath").strip("/")
    return f"/{base}/live" if base else "/live"


async def asset(request: Request) -> FileResponse:
    path = ASSETS.get(request.path_params["name"])
    if path is None:
        raise HTTPException(404)
    # They are small, and must not outlive an upgrade.
    return FileResponse(
        path, media_type=MEDIA_TYPES[path.suffix], headers={"Cache-Control": "no-cache"}
    )


def plotly(request: Request) -> Response:
    """Its address carries its version, so a browser may keep it."""
    headers = {"Cache-Control": "max-age=31536000", "Vary": "Accept-Encoding"}
    if "gzip" not in request.headers.get("accept-encoding", ""):
        return FileResponse(PLOTLY, media_type=MEDIA_TYPES[".js"], headers=headers)
    headers["Content-Encoding"] = "gzip"
    return Response(packed_plotly(), media_type=MEDIA_TYPES[".js"], headers=headers)


@cache
def packed_plotly() -> bytes:
    """Streamlit would pack it for every visitor, on the loop that carries the others' frames."""
    return gzip.compress(PLOTLY.read_bytes(), 5)


def routes() -> list[BaseRoute]:
    threadpool_limits(1)  # as in the worker processes
    return [
        WebSocketRoute(f"{prefix()}/frames", frame_socket.serve),
        Route(f"{prefix()}/{PLOTLY.name}", plotly),
        Route(f"{prefix()}/{{name}}", asset),
    ]
