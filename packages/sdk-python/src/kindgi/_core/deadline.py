import time
from collections.abc import Iterator, Mapping

import httpx2

from kindgi._core.errors import NetworkError

_PHASES = ("pool", "connect", "write", "read")
_SHORTEST_WAIT = 0.001
_LONGEST_WAIT = 30 * 86_400.0


class Deadline(Mapping[str, float]):
    """When a call must be over. As a request's `timeout` extension, it gives each phase the time left."""

    def __init__(self, seconds: float) -> None:
        self._seconds = seconds
        self.per_read = False
        """It starts again with each read of the body, and so limits a stall and not the whole."""
        self.restart()

    def restart(self) -> None:
        self._end = time.monotonic() + min(self._seconds, _LONGEST_WAIT)

    def remaining(self) -> float:
        return self._end - time.monotonic()

    def check(self) -> None:
        if self.remaining() <= 0:
            raise TimeoutError

    def explain(self, error: Exception, url: httpx2.URL) -> NetworkError:
        """The error to raise for a failure of the connection."""
        if isinstance(error, TimeoutError | httpx2.TimeoutException) or self.remaining() <= 0:
            return NetworkError(f"No answer in {self._seconds:g} s.", timeout=self._seconds)
        return NetworkError(f"No answer from {url.netloc.decode()}: {str(error) or type(error).__name__}")

    def __getitem__(self, phase: str) -> float:
        # A socket takes a timeout of zero to mean that it must never block.
        return max(self.remaining(), _SHORTEST_WAIT)

    def __iter__(self) -> Iterator[str]:
        return iter(_PHASES)

    def __len__(self) -> int:
        return len(_PHASES)
