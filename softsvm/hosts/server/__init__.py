"""The frame socket, its workers, and the files of the board, for any ASGI server."""
