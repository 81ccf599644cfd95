# Generated from _async/streams.py by `npm run generate`. Do not edit.
from collections.abc import Iterator
from typing import Any, Self

import httpx2

from kindgi._core import sync_io
from kindgi._core.answers import parse_answer
from kindgi._core.deadline import Deadline
from kindgi._core.errors import NetworkError


class ByteStream:
    """A body that is read as it arrives. Read it to its end, or close it."""

    def __init__(self, response: httpx2.Response, deadline: Deadline) -> None:
        self.response = response
        self._deadline = deadline
        self._chunks = sync_io.receive(response, deadline)

    def __iter__(self) -> Self:
        return self

    def __next__(self) -> bytes:
        if self._deadline.per_read:
            self._deadline.restart()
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
    """An NDJSON body. Iterating gives each line's object, and raises unless the last is `{"done": true}`."""

    def __init__(self, body: ByteStream) -> None:
        self._body = body

    def __iter__(self) -> Iterator[dict[str, Any]]:
        line: dict[str, Any] = {}
        unfinished: list[bytes] = []
        with self._body:
            for chunk in self._body:
                *ends, rest = chunk.split(b"\n")
                for end in ends:
                    line = parse_answer(dict[str, Any], self._body.response, b"".join([*unfinished, end]))
                    unfinished.clear()
                    yield line
                unfinished.append(rest)
        # A proxy can end a broken answer cleanly, and part of a person's data must not pass for all of it.
        if line.get("done") is not True:
            raise NetworkError("The stream was cut off before its last line.")

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self._body.close()
