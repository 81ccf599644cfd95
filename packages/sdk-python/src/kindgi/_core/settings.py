import json
import os
import warnings
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

_RC_FILE = ".kindgirc.json"


class KindgiConfigWarning(UserWarning):
    """The client took its settings from the file that `kindgi dev` writes, or they differ from it."""


@dataclass(frozen=True)
class Connection:
    base_url: str
    token: str = field(repr=False)


def _connection(base_url: str, token: str) -> Connection:
    base_url, token = base_url.strip().rstrip("/"), token.strip()
    if not base_url.lower().startswith(("http://", "https://")):
        raise ValueError(f"The server's URL must start with http:// or https://, not {base_url!r}.")
    # The HTTP library's own error would quote the token.
    if not (token.isascii() and token.isprintable()):
        raise ValueError("The token holds a character that no token has.")
    return Connection(base_url, token)


def _find_rc_file() -> Path | None:
    if "production" in (os.environ.get("KINDGI_ENV"), os.environ.get("NODE_ENV")):
        return None
    here = Path.cwd()
    return next((file for folder in (here, *here.parents) if (file := folder / _RC_FILE).exists()), None)


def _read_rc_file(file: Path) -> Connection:
    complaint = f'{file} must be UTF-8 JSON with "apiUrl" and "token".'
    try:
        content = json.loads(file.read_bytes())
    except ValueError as error:
        raise ValueError(complaint) from error
    match content:
        case {"apiUrl": str(base_url), "token": str(token)}:
            return _connection(base_url, token)
    raise ValueError(complaint)


def _warn_if_stale(given: Connection) -> None:
    # The file is not needed here, so one that can't be read is no error.
    with suppress(OSError, ValueError):
        file = _find_rc_file()
        if file and (dev := _read_rc_file(file)).base_url == given.base_url and dev.token != given.token:
            message = f"The token differs from the one in {file} for the same URL. It may be stale."
            warnings.warn(message, KindgiConfigWarning, stacklevel=4)


def resolve_connection(base_url: str | None, token: str | None) -> Connection:
    """A discovered token goes only to its own URL, and a given token never to a discovered URL."""
    base_url = base_url or os.environ.get("KINDGI_API_URL")
    if token is None:
        token = os.environ.get("KINDGI_API_TOKEN") or None
    if token is not None:
        if not base_url:
            raise ValueError("A token was given but no URL: pass `base_url` or set KINDGI_API_URL.")
        given = _connection(base_url, token)
        _warn_if_stale(given)
        return given
    if file := _find_rc_file():
        dev = _read_rc_file(file)
        if not base_url or base_url.rstrip("/") == dev.base_url:
            message = f"Using the development server at {dev.base_url}, from {file}"
            warnings.warn(message, KindgiConfigWarning, stacklevel=3)
            return dev
    if base_url:
        raise ValueError(f"No token for {base_url}: pass `token` or set KINDGI_API_TOKEN.")
    raise ValueError("No server found: set KINDGI_API_URL and KINDGI_API_TOKEN, or start `kindgi dev`.")
