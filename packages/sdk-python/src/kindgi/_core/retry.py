import random

from kindgi._core.errors import KindgiApiError, NetworkError, ServerError

_FIRST_DELAY = 0.5
_MOST_DOUBLINGS = 4
_LONGEST_RETRY_AFTER = 60


def _is_passing(error: KindgiApiError) -> bool:
    return (
        isinstance(error, NetworkError)
        or error.status in (429, 502, 503, 504)
        # The one conflict that ends by itself: our own earlier try is still running.
        or error.server_code == "idempotency-key-in-flight"
    )


def is_refusal(error: KindgiApiError) -> bool:
    """Whether the request was understood and turned down, so that sending it again is of no use."""
    return not isinstance(error, ServerError) and not _is_passing(error)


def retry_delay(error: KindgiApiError, retries_so_far: int) -> float | None:
    """Seconds to wait before trying a repeatable call again, or None to give up."""
    if not _is_passing(error):
        return None
    if (asked := error.retry_after_seconds) is not None:
        # Coming back sooner than asked would only be refused again.
        return asked if asked <= _LONGEST_RETRY_AFTER else None
    return _FIRST_DELAY * (1 << min(retries_so_far, _MOST_DOUBLINGS)) * random.uniform(0.75, 1.25)
