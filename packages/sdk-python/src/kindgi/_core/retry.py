import random

from kindgi._core.errors import KindgiApiError, NetworkError

_FIRST_DELAY = 0.5
_MOST_DOUBLINGS = 4
_LONGEST_RETRY_AFTER = 60


def retry_delay(error: KindgiApiError, retries_so_far: int) -> float | None:
    """Seconds to wait before trying a repeatable call again, or None to give up."""
    passing = (
        isinstance(error, NetworkError)
        or error.status in (429, 502, 503, 504)
        # The one conflict that ends by itself: our own earlier try is still running.
        or error.server_code == "idempotency-key-in-flight"
    )
    if not passing:
        return None
    if (asked := error.retry_after_seconds) is not None:
        # Coming back sooner than asked would only be refused again.
        return asked if asked <= _LONGEST_RETRY_AFTER else None
    return _FIRST_DELAY * (1 << min(retries_so_far, _MOST_DOUBLINGS)) * random.uniform(0.75, 1.25)
