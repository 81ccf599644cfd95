"""How the async client waits. `sync_io` has the same functions for the blocking client."""

import asyncio
from collections.abc import AsyncGenerator, AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager

import httpx2

from kindgi._core.deadline import Deadline

Lock = asyncio.Lock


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


@asynccontextmanager
async def repeating(action: Callable[[], Awaitable[None]], seconds: float) -> AsyncIterator[None]:
    """Does `action` in the background, with this pause before each time, until the block is left."""

    async def repeat() -> None:
        while True:
            await asyncio.sleep(seconds)
            await action()

    task = asyncio.create_task(repeat())
    try:
        yield
    finally:
        task.cancel()
        await asyncio.wait([task])
