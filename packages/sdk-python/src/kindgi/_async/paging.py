from collections.abc import AsyncIterator, Awaitable, Callable
from typing import Any, TypeVar

from kindgi._core.page import Page

T = TypeVar("T")


async def apaginate(
    method: Callable[..., Awaitable[Page[T]]], /, *args: Any, **kwargs: Any
) -> AsyncIterator[T]:
    """Every item of a list. It calls `method` with these arguments for each page, as that is needed."""
    while True:
        page = await method(*args, **kwargs)
        for item in page.data:
            yield item
        if not (page.has_more and page.next_cursor):
            return
        kwargs["cursor"] = page.next_cursor
