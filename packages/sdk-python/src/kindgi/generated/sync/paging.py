# Generated from _async/paging.py by `npm run generate`. Do not edit.
from collections.abc import Iterator, Callable
from typing import Any, TypeVar

from kindgi._core.page import Page

T = TypeVar("T")


def paginate(
    method: Callable[..., Page[T]], /, *args: Any, **kwargs: Any
) -> Iterator[T]:
    """Every item of a list. It calls `method` with these arguments for each page, as that is needed."""
    while True:
        page = method(*args, **kwargs)
        for item in page.data:
            yield item
        if not (page.has_more and page.next_cursor):
            return
        kwargs["cursor"] = page.next_cursor
