import json
import re
import time
from collections.abc import Mapping
from email.utils import mktime_tz, parsedate_tz
from typing import Any, ClassVar, Literal, NamedTuple

import httpx2

_EXCERPT_LENGTH = 200


class Issue(NamedTuple):
    path: str
    message: str


class KindgiApiError(Exception):
    """A call failed. `code` is the family, `server_code` the wire's code, `status` None if no answer came."""

    code: ClassVar[str] = "server"

    def __init__(
        self,
        message: str,
        *,
        status: int | None = None,
        server_code: str | None = None,
        details: Mapping[str, Any] | None = None,
        request_id: str | None = None,
        headers: Mapping[str, str] | None = None,
    ) -> None:
        super().__init__(message)
        self.message = message
        self.status = status
        self.server_code = server_code
        self.details = details or {}
        self.headers = headers or {}
        self.request_id = request_id or self.headers.get("x-request-id")

    @property
    def retry_after_seconds(self) -> float | None:
        """`Retry-After`, whether it was sent as a number or as a date."""
        value = self.headers.get("retry-after", "")
        if value.isdecimal():
            return float(value)
        date = parsedate_tz(value)
        return max(0.0, mktime_tz(date) - time.time()) if date else None


class NetworkError(KindgiApiError):
    """No whole answer came. `timeout` is the call's limit in seconds, if that ran out."""

    code = "network"

    def __init__(self, message: str, *, timeout: float | None = None) -> None:
        super().__init__(message)
        self.timeout = timeout


class AuthError(KindgiApiError):
    code = "auth"

    @property
    def reason(self) -> Literal["unauthenticated", "forbidden", "token-expired"]:
        if self.status == 403:
            return "forbidden"
        return "token-expired" if self.server_code == "auth-expired" else "unauthenticated"


class RateLimitedError(KindgiApiError):
    code = "rate-limited"


class NotFoundError(KindgiApiError):
    """There is no such record (404), or it was erased or removed (410)."""

    code = "not-found"

    @property
    def kind(self) -> str:
        return re.sub(r"-?(not-found|gone|erased)$", "", self.server_code or "") or "record"

    @property
    def id(self) -> str | None:
        return self.details.get(f"{self.kind}Id")


class ConflictError(KindgiApiError):
    code = "conflict"


class InvalidRequestError(KindgiApiError):
    """The server refused the request, or the client did before sending it."""

    code = "invalid-request"

    @property
    def issues(self) -> list[Issue]:
        return [Issue(issue["path"], issue["message"]) for issue in self.details.get("issues", [])]


class GuardrailViolationError(KindgiApiError):
    code = "guardrail-violation"


class ServerError(KindgiApiError):
    code = "server"


_FAMILIES: dict[int, type[KindgiApiError]] = {
    400: InvalidRequestError,
    401: AuthError,
    403: AuthError,
    404: NotFoundError,
    409: ConflictError,
    410: NotFoundError,
    413: InvalidRequestError,
    422: InvalidRequestError,
    429: RateLimitedError,
}


def excerpt(content: bytes) -> str:
    return content[:_EXCERPT_LENGTH].decode(errors="replace")


def from_response(response: httpx2.Response, content: bytes) -> KindgiApiError:
    """The error for an answer outside 2xx. Its body may be a proxy's page, or empty."""
    try:
        body = json.loads(content)
    except ValueError:
        body = None
    match body:
        case {"error": {"code": str(code)} as wire}:
            pass
        case _:
            code, wire = "", {}
    status = response.status_code
    family = GuardrailViolationError if code == "guardrail-violation" else _FAMILIES.get(status, ServerError)
    return family(
        wire.get("message") or f"HTTP {status}{': ' if content else ''}{excerpt(content)}",
        status=status,
        server_code=code or None,
        details=wire.get("details"),
        request_id=wire.get("requestId"),
        headers=response.headers,
    )


def invalid_response(response: httpx2.Response, fault: str) -> ServerError:
    return ServerError(
        f"HTTP {response.status_code} came with a body that {fault}",
        status=response.status_code,
        server_code="invalid-response",
        headers=response.headers,
    )


def invalid_argument(*issues: tuple[str, str]) -> InvalidRequestError:
    """An error for a call that is refused before it is sent."""
    return InvalidRequestError(
        "; ".join(f"`{path}`: {message}" if path else message for path, message in issues),
        details={"issues": [{"path": path, "message": message} for path, message in issues]},
    )
