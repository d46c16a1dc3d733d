"""The frame socket and the board's files, as routes."""

import gzip
from functools import cache, partial
from pathlib import Path

from starlette.requests import Request
from starlette.responses import FileResponse, Response
from starlette.routing import BaseRoute, Route, WebSocketRoute

from softsvm.board.files import MEDIA_TYPES, STYLE_SHEET, browser_files, plotly_file, style_sheet
from softsvm.hosts.server import frame_socket

# For files that are small, and must not outlive an upgrade.
FRESH = {"Cache-Control": "no-cache"}


async def small_file(path: Path, _request: Request) -> FileResponse:
    return FileResponse(path, media_type=MEDIA_TYPES[path.suffix], headers=FRESH)


def styles(_request: Request) -> Response:
    return Response(style_sheet(), media_type=MEDIA_TYPES[".css"], headers=FRESH)


def plotly(request: Request) -> Response:
    headers = {"Cache-Control": "max-age=31536000", "Vary": "Accept-Encoding"}
    if "gzip" not in request.headers.get("accept-encoding", ""):
        return FileResponse(plotly_file(), media_type=MEDIA_TYPES[".js"], headers=headers)
    headers["Content-Encoding"] = "gzip"
    return Response(packed_plotly(), media_type=MEDIA_TYPES[".js"], headers=headers)


@cache
def packed_plotly() -> bytes:
    """Middleware would pack it for every visitor, on the loop that carries the others' frames."""
    return gzip.compress(plotly_file().read_bytes(), 5)


def routes(prefix: str, admits: frame_socket.Admits, *host_folders: str) -> list[BaseRoute]:
    """`host_folders` hold further scripts, of the host that this server is part of."""
    files = browser_files("hosts/server", *host_folders)
    return [
        WebSocketRoute(f"{prefix}/frames", partial(frame_socket.serve, admits)),
        Route(f"{prefix}/{plotly_file().name}", plotly),
        Route(f"{prefix}/{STYLE_SHEET}", styles),
        *(Route(f"{prefix}/{name}", partial(small_file, path)) for name, path in files.items()),
    ]
