"""Listening on 127.0.0.1."""

import logging
import socket
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from wsgiref.types import WSGIApplication

from werkzeug.serving import make_server

from infra.sandbox.environment import LOOPBACK


def listen(port: int = 0) -> socket.socket:
    return socket.create_server((LOOPBACK, port), backlog=1024)


def listen_again(last_port: int) -> socket.socket:
    """Prefers the port of the last run, so that stored links to it still work."""
    with suppress(OSError):
        return listen(last_port)
    return listen()


def url_of(listener: socket.socket) -> str:
    return f"http://{LOOPBACK}:{listener.getsockname()[1]}"


@contextmanager
def serving(listener: socket.socket, application: WSGIApplication) -> Iterator[None]:
    logging.getLogger("werkzeug").setLevel(logging.ERROR)  # its access log would hold tokens
    server = make_server(LOOPBACK, 0, application, threaded=True, fd=listener.fileno())
    threading.Thread(target=server.serve_forever, args=[0.05], daemon=True).start()
    try:
        yield
    finally:
        server.shutdown()
