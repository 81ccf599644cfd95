from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, TypeVar, overload

import httpx2

from kindgi._async.streams import AsyncByteStream
from kindgi._core import async_io
from kindgi._core.answers import parse_answer
from kindgi._core.call import Call
from kindgi._core.deadline import Deadline
from kindgi._core.errors import KindgiApiError, from_response
from kindgi._core.retry import retry_delay

T = TypeVar("T")

_SLOWEST_UPLOAD_BYTES_PER_SECOND = 100_000


@dataclass(frozen=True)
class AsyncTransport:
    http: httpx2.AsyncClient
    base_url: str
    headers: Mapping[str, str] = field(repr=False)
    timeout: float
    max_retries: int

    @overload
    async def fetch(self, call: Call, shape: type[T]) -> T: ...
    @overload
    async def fetch(self, call: Call, shape: object) -> Any: ...
    async def fetch(self, call: Call, shape: object) -> Any:
        """The answer's JSON as `shape`."""
        stream, content = await self._try_until_deadline(call, read_body=True)
        return parse_answer(shape, stream.response, content)

    async def read(self, call: Call) -> None:
        await self._try_until_deadline(call, read_body=True)

    async def open(self, call: Call) -> AsyncByteStream:
        """The answer, as soon as its headers have come."""
        stream, _ = await self._try_until_deadline(call, read_body=False)
        return stream

    async def _try_until_deadline(self, call: Call, *, read_body: bool) -> tuple[AsyncByteStream, bytes]:
        timeout, max_retries = call.options.get("timeout"), call.options.get("max_retries")
        if max_retries is None:
            max_retries = self.max_retries
        url, headers = self.base_url + call.target, {**self.headers, **call.headers}
        request = httpx2.Request(call.method, url, headers=headers, **call.body.arguments)
        upload_bytes = int(request.headers.get("content-length", 0)) if "files" in call.body.arguments else 0
        usual_timeout = self.timeout + upload_bytes / _SLOWEST_UPLOAD_BYTES_PER_SECOND
        request.extensions["timeout"] = deadline = Deadline(usual_timeout if timeout is None else timeout)
        retries = 0
        while True:
            try:
                stream = await self._try_once(request, deadline)
                if read_body:
                    return stream, await stream.read()
                # A download may take any time while bytes keep coming, unless the call has its own timeout.
                deadline.per_read = timeout is None
                return stream, b""
            except KindgiApiError as error:
                delay = retry_delay(error, retries) if call.repeatable and retries < max_retries else None
                # The server's own error says more than the timeout that the wait would end in.
                if delay is None or delay >= deadline.remaining():
                    raise
            retries += 1
            await async_io.sleep(delay)

    async def _try_once(self, request: httpx2.Request, deadline: Deadline) -> AsyncByteStream:
        try:
            response = await async_io.send(self.http, request, deadline)
        except (httpx2.RequestError, TimeoutError) as error:
            raise deadline.explain(error, request.url) from error
        stream = AsyncByteStream(response, deadline)
        # A redirect too: following it would turn a write into a GET that looks like success.
        if not response.is_success:
            raise from_response(response, await stream.read())
        return stream


class AsyncResource:
    def __init__(self, transport: AsyncTransport) -> None:
        self._transport = transport
