from collections.abc import AsyncIterator
from typing import Any, Self

import httpx2

from kindgi._core import async_io
from kindgi._core.answers import parse_answer
from kindgi._core.deadline import Deadline


class AsyncByteStream:
    """A body that is read as it arrives, within the call's deadline. Read it to its end, or close it."""

    def __init__(self, response: httpx2.Response, deadline: Deadline) -> None:
        self.response = response
        self._deadline = deadline
        self._chunks = async_io.receive(response, deadline)

    def __aiter__(self) -> Self:
        return self

    async def __anext__(self) -> bytes:
        try:
            return await anext(self._chunks)
        except BaseException as error:
            await self.aclose()
            if isinstance(error, httpx2.RequestError | TimeoutError):
                raise self._deadline.explain(error, self.response.url) from error
            raise

    async def read(self) -> bytes:
        """All that is left of it."""
        return b"".join([chunk async for chunk in self])

    async def aclose(self) -> None:
        await self._chunks.aclose()
        await self.response.aclose()

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *error: object) -> None:
        await self.aclose()


class AsyncLineStream:
    """An NDJSON body. Iterating gives each line's object; `raw` is the same body as bytes."""

    def __init__(self, raw: AsyncByteStream) -> None:
        self.raw = raw

    async def __aiter__(self) -> AsyncIterator[dict[str, Any]]:
        unfinished = bytearray()
        async with self.raw:
            async for chunk in self.raw:
                *ends, rest = chunk.split(b"\n")
                for end in ends:
                    line = bytes(unfinished) + end
                    unfinished.clear()
                    if line.strip():
                        yield parse_answer(dict[str, Any], self.raw.response, line)
                unfinished += rest
        if unfinished.strip():
            yield parse_answer(dict[str, Any], self.raw.response, bytes(unfinished))

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *error: object) -> None:
        await self.raw.aclose()
