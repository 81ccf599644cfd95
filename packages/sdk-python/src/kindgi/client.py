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

# These load on first use, so that no program waits for asyncio or cryptography unless it needs them.
_LAZY = {
    "AsyncByteStream": "kindgi._async.streams",
    "AsyncKindgi": "kindgi._async.client",
    "AsyncLineStream": "kindgi._async.streams",
    "AsyncTurn": "kindgi._async.turn",
    "Turn": "kindgi.generated.sync.turn",
    "Verification": "kindgi._core.verify",
    "apaginate": "kindgi._async.paging",
    "verify_signed_export": "kindgi._core.verify",
}

if TYPE_CHECKING:
    from kindgi._async.client import AsyncKindgi
    from kindgi._async.paging import apaginate
    from kindgi._async.streams import AsyncByteStream, AsyncLineStream
    from kindgi._async.turn import AsyncTurn
    from kindgi._core.verify import Verification, verify_signed_export
    from kindgi.generated.sync.turn import Turn
else:

    def __getattr__(name: str) -> object:
        if name not in _LAZY:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(_LAZY[name]), name)


__all__ = [
    "AsyncByteStream",
    "AsyncKindgi",
    "AsyncLineStream",
    "AsyncTurn",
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
    "Turn",
    "UnknownVariant",
    "Verification",
    "apaginate",
    "models",
    "paginate",
    "verify_signed_export",
]
