"""A distant server on loopback: a TCP relay that delays every byte."""

import socket
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from queue import SimpleQueue
from socketserver import BaseRequestHandler, ThreadingTCPServer
from threading import Thread


def carry(source: socket.socket, target: socket.socket, delay: float) -> None:
    """Until the source ends. Reading goes on while earlier bytes are on their way."""
    on_the_way: SimpleQueue[tuple[float, bytes] | None] = SimpleQueue()

    def deliver() -> None:
        with suppress(OSError):
            for due, chunk in iter(on_the_way.get, None):
                time.sleep(max(0, due - time.monotonic()))
                target.sendall(chunk)
            target.shutdown(socket.SHUT_WR)

    target.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    delivery = Thread(target=deliver, daemon=True)
    delivery.start()
    with suppress(OSError):
        while chunk := source.recv(1 << 20):
            on_the_way.put((time.monotonic() + delay, chunk))
    on_the_way.put(None)
    delivery.join()


@contextmanager
def relay(port: int, round_trip_ms: float) -> Iterator[str]:
    """The address at which this loopback port is so far away."""
    delay = round_trip_ms / 2000

    class Connection(BaseRequestHandler):
        def handle(self) -> None:
            with socket.create_connection(("127.0.0.1", port)) as far:
                back = Thread(target=carry, args=(far, self.request, delay), daemon=True)
                back.start()
                carry(self.request, far, delay)
                back.join()

    with ThreadingTCPServer(("127.0.0.1", 0), Connection) as near:
        near.daemon_threads = True
        Thread(target=near.serve_forever, daemon=True).start()
        try:
            yield f"http://127.0.0.1:{near.server_address[1]}"
        finally:
            near.shutdown()
