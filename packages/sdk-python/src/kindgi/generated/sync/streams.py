# Generated from _async/streams.py by `npm run generate`. Do not edit.
from collections.abc import Iterator
from typing import Any, Self

import httpx2

from kindgi._core import sync_io
from kindgi._core.answers import parse_answer
from kindgi._core.deadline import Deadline


class ByteStream:
    """A body that is read as it arrives, within the call's deadline. Read it to its end, or close it."""

    def __init__(self, response: httpx2.Response, deadline: Deadline) -> None:
        self.response = response
        self._deadline = deadline
        self._chunks = sync_io.receive(response, deadline)

    def __iter__(self) -> Self:
        return self

    def __next__(self) -> bytes:
        try:
            return next(self._chunks)
        except BaseException as error:
            self.close()
            if isinstance(error, httpx2.RequestError | TimeoutError):
                raise self._deadline.explain(error, self.response.url) from error
            raise

    def read(self) -> bytes:
        """All that is left of it."""
        return b"".join([chunk for chunk in self])

    def close(self) -> None:
        self._chunks.close()
        self.response.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self.close()


class LineStream:
    """An NDJSON body. Iterating gives each line's object; `raw` is the same body as bytes."""

    def __init__(self, raw: ByteStream) -> None:
        self.raw = raw

    def __iter__(self) -> Iterator[dict[str, Any]]:
        unfinished = bytearray()
        with self.raw:
            for chunk in self.raw:
                *ends, rest = chunk.split(b"\n")
                for end in ends:
                    line = bytes(unfinished) + end
                    unfinished.clear()
                    if line.strip():
                        yield parse_answer(dict[str, Any], self.raw.response, line)
                unfinished += rest
        if unfinished.strip():
            yield parse_answer(dict[str, Any], self.raw.response, bytes(unfinished))

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self.raw.close()
