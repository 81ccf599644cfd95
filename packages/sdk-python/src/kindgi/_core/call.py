from collections.abc import Mapping
from datetime import datetime
from typing import Any, TypedDict
from urllib.parse import quote, urlencode
from uuid import UUID, uuid4

from kindgi._core.bodies import Body
from kindgi._core.errors import invalid_argument


class CallOptions(TypedDict, total=False):
    timeout: float | None
    """Seconds for the whole call: every try, and the answer's body."""
    max_retries: int | None
    headers: Mapping[str, str] | None


class KeyedCallOptions(CallOptions, total=False):
    idempotency_key: str | None
    """Made up for you unless given, and the same for every try of the call."""


def _segment(name: str, value: object) -> str:
    # A URL drops these segments even when they are encoded, and the call would hit another route.
    if not isinstance(value, str | int | UUID) or value in ("", ".", ".."):
        raise invalid_argument((name, f"Must be an id, not {value!r}."))
    return quote(str(value), safe="")


def _query_text(value: object) -> str:
    if isinstance(value, bool):
        return "true" if value else "false"
    return value.isoformat() if isinstance(value, datetime) else str(value)


def _query_string(query: Mapping[str, Any]) -> str:
    pairs: list[tuple[str, object]] = []
    for name, value in query.items():
        if isinstance(value, Mapping):
            pairs += value.items()
        elif isinstance(value, list | tuple):
            pairs += ((name, item) for item in value)
        elif value is not None:
            pairs.append((name, value))
    return (
        f"?{urlencode([(name, _query_text(value)) for name, value in pairs], quote_via=quote)}"
        if pairs
        else ""
    )


class Call:
    """One call of an operation, however many tries it takes."""

    def __init__(
        self,
        method: str,
        route: str,
        options: CallOptions,
        *,
        path: Mapping[str, object] | None = None,
        query: Mapping[str, Any] | None = None,
        body: Body | None = None,
        keyed: bool = False,
    ) -> None:
        # A misspelt filter lands among the options. Dropping it would widen the call to everything.
        known = (KeyedCallOptions if keyed else CallOptions).__optional_keys__
        if unknown := options.keys() - known:
            raise TypeError(f"{method} {route} got an unexpected keyword argument {min(unknown)!r}")
        for name, value in (path or {}).items():
            route = route.replace(f"{{{name}}}", _segment(name, value))
        self.method = method
        self.target = route + _query_string(query or {})
        self.options = options
        self.body = body or Body({})
        self.repeatable = keyed or method == "GET"
        self.headers: dict[str, str] = {}
        if self.body.media_type:
            self.headers["content-type"] = self.body.media_type
        if keyed:
            self.headers["idempotency-key"] = str(options.get("idempotency_key") or uuid4())
        self.headers |= {name.lower(): value for name, value in (options.get("headers") or {}).items()}
        for name, text in self.headers.items():
            if not (text.isascii() and text.isprintable() and text == text.strip()):
                raise invalid_argument((name, "A header takes printable ASCII, with no space at its ends."))
