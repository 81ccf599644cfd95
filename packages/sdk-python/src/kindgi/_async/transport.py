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
                stream = await self._try_once(request, deadline)
                return stream, await stream.read() if read_body else b""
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
