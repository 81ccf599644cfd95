"""How the blocking client waits. `async_io` has the same functions for the async client."""

import socket
import threading
import time
from collections.abc import Callable, Generator, Iterator
from contextlib import contextmanager, suppress

import httpx2

from kindgi._core.deadline import Deadline

Lock = threading.Lock


def sleep(seconds: float) -> None:
    time.sleep(seconds)


class _Upload(httpx2.SyncByteStream):
    """Each write may take as long as the first, so the deadline is checked between them."""

    def __init__(self, chunks: httpx2.SyncByteStream, deadline: Deadline) -> None:
        self._chunks = chunks
        self._deadline = deadline

    def __iter__(self) -> Iterator[bytes]:
        for chunk in self._chunks:
            self._deadline.check()
            yield chunk


def send(http: httpx2.Client, request: httpx2.Request, deadline: Deadline) -> httpx2.Response:
    deadline.check()
    stream = request.stream
    if isinstance(stream, httpx2.SyncByteStream) and not isinstance(stream, httpx2.ByteStream | _Upload):
        request.stream = _Upload(stream, deadline)
    return http.send(request, stream=True, follow_redirects=False)


def _hang_up(response: httpx2.Response) -> None:
    stream = response.extensions.get("network_stream")
    # An HTTP/2 connection carries other calls too, and a finished answer's is back in the pool.
    if stream and response.http_version != "HTTP/2" and not response.is_closed:
        with suppress(OSError):
            stream.get_extra_info("socket").shutdown(socket.SHUT_RDWR)


def receive(response: httpx2.Response, deadline: Deadline) -> Generator[bytes, None, None]:
    """Each read of a body may take as long as the first, so a timer ends one that comes in pieces."""
    timer = None
    try:
        for chunk in response.iter_bytes():
            deadline.check()
            is_last = response.headers.get("content-length") == str(response.num_bytes_downloaded)
            if not (timer or is_last or deadline.per_read):
                timer = threading.Timer(deadline.remaining(), _hang_up, [response])
                timer.daemon = True
                timer.start()
            yield chunk
        # Hanging up looks like the end of a body that has no stated length.
        deadline.check()
    finally:
        if timer:
            timer.cancel()


@contextmanager
def repeating(action: Callable[[], None], seconds: float) -> Iterator[None]:
    left = threading.Event()

    def repeat() -> None:
        while not left.wait(seconds):
            action()

    thread = threading.Thread(target=repeat, name="kindgi-heartbeat", daemon=True)
    thread.start()
    try:
        yield
    finally:
        left.set()
        thread.join()
