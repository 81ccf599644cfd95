"""How the async client waits. `sync_io` has the same functions for the blocking client."""

import asyncio
from collections.abc import AsyncGenerator

import httpx2

from kindgi._core.deadline import Deadline


async def sleep(seconds: float) -> None:
    await asyncio.sleep(seconds)


async def send(http: httpx2.AsyncClient, request: httpx2.Request, deadline: Deadline) -> httpx2.Response:
    async with asyncio.timeout(deadline.remaining()):
        return await http.send(request, stream=True, follow_redirects=False)


async def receive(response: httpx2.Response, deadline: Deadline) -> AsyncGenerator[bytes, None]:
    chunks = response.aiter_bytes()
    while True:
        async with asyncio.timeout(deadline.remaining()):
            chunk = await anext(chunks, None)
        if chunk is None:
            return
        yield chunk
