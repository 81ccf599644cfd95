# Generated from _async/transport.py by `npm run generate`. Do not edit.
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, TypeVar, overload

import httpx2

from kindgi.generated.sync.streams import ByteStream
from kindgi._core import sync_io
from kindgi._core.answers import parse_answer
from kindgi._core.call import Call
from kindgi._core.deadline import Deadline
from kindgi._core.errors import KindgiApiError, from_response
from kindgi._core.retry import retry_delay

T = TypeVar("T")


@dataclass(frozen=True)
class Transport:
    http: httpx2.Client
    base_url: str
    headers: Mapping[str, str] = field(repr=False)
    timeout: float
    max_retries: int

    @overload
    def fetch(self, call: Call, shape: type[T]) -> T: ...
    @overload
    def fetch(self, call: Call, shape: object) -> Any: ...
    def fetch(self, call: Call, shape: object) -> Any:
        """The answer's JSON as `shape`."""
        stream, content = self._try_until_deadline(call, read_body=True)
        return parse_answer(shape, stream.response, content)

    def read(self, call: Call) -> None:
        self._try_until_deadline(call, read_body=True)

    def open(self, call: Call) -> ByteStream:
        """The answer, as soon as its headers have come."""
        stream, _ = self._try_until_deadline(call, read_body=False)
        return stream

    def _try_until_deadline(self, call: Call, *, read_body: bool) -> tuple[ByteStream, bytes]:
        timeout, max_retries = call.options.get("timeout"), call.options.get("max_retries")
        deadline = Deadline(self.timeout if timeout is None else timeout)
        if max_retries is None:
            max_retries = self.max_retries
        request = httpx2.Request(
            call.method,
            self.base_url + call.target,
            headers={**self.headers, **call.headers},
            extensions={"timeout": deadline},
            **call.body.arguments,
        )
        retries = 0
        while True:
            try:
                stream = self._try_once(request, deadline)
                return stream, stream.read() if read_body else b""
            except KindgiApiError as error:
                delay = retry_delay(error, retries) if call.repeatable and retries < max_retries else None
                # The server's own error says more than the timeout that the wait would end in.
                if delay is None or delay >= deadline.remaining():
                    raise
            retries += 1
            sync_io.sleep(delay)

    def _try_once(self, request: httpx2.Request, deadline: Deadline) -> ByteStream:
        try:
            response = sync_io.send(self.http, request, deadline)
        except (httpx2.RequestError, TimeoutError) as error:
            raise deadline.explain(error, request.url) from error
        stream = ByteStream(response, deadline)
        # A redirect too: following it would turn a write into a GET that looks like success.
        if not response.is_success:
            raise from_response(response, stream.read())
        return stream


class Resource:
    def __init__(self, transport: Transport) -> None:
        self._transport = transport
