"""Everything that a program needs: the two clients, their models and their errors."""

from importlib import import_module
from typing import TYPE_CHECKING

from kindgi._core.errors import (
    AuthError,
    ConflictError,
    GuardrailViolationError,
    InvalidRequestError,
    Issue,
    KindgiApiError,
    NetworkError,
    NotFoundError,
    RateLimitedError,
    ServerError,
)
from kindgi._core.model import UnknownVariant
from kindgi._core.settings import KindgiConfigWarning
from kindgi.generated import models
from kindgi.generated.sync.client import Kindgi
from kindgi.generated.sync.paging import paginate
from kindgi.generated.sync.streams import ByteStream, LineStream

# These load on first use, so that a blocking program does not wait for asyncio.
_LAZY = {
    "AsyncByteStream": "kindgi._async.streams",
    "AsyncKindgi": "kindgi._async.client",
    "AsyncLineStream": "kindgi._async.streams",
    "apaginate": "kindgi._async.paging",
}

if TYPE_CHECKING:
    from kindgi._async.client import AsyncKindgi
    from kindgi._async.paging import apaginate
    from kindgi._async.streams import AsyncByteStream, AsyncLineStream
else:

    def __getattr__(name: str) -> object:
        if name not in _LAZY:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(_LAZY[name]), name)


__all__ = [
    "AsyncByteStream",
    "AsyncKindgi",
    "AsyncLineStream",
    "AuthError",
    "ByteStream",
    "ConflictError",
    "GuardrailViolationError",
    "InvalidRequestError",
    "Issue",
    "Kindgi",
    "KindgiApiError",
    "KindgiConfigWarning",
    "LineStream",
    "NetworkError",
    "NotFoundError",
    "RateLimitedError",
    "ServerError",
    "UnknownVariant",
    "apaginate",
    "models",
    "paginate",
]
