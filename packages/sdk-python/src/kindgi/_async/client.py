from __future__ import annotations

import ssl
from collections.abc import Mapping
from functools import cached_property
from typing import TYPE_CHECKING, Self

import httpx2

from kindgi import __version__
from kindgi._async.transport import AsyncTransport
from kindgi._core.settings import resolve_connection
from kindgi.generated.async_resources import AsyncResources

if TYPE_CHECKING:
    from kindgi._async.memory import AsyncMemory
    from kindgi._async.runs import AsyncRuns


class AsyncKindgi(AsyncResources):
    """A client of one server. Make one and share it: it keeps its connections open.

    Args:
        base_url: Else `KINDGI_API_URL`, else the running `kindgi dev`. A path prefix is kept.
        token: Else `KINDGI_API_TOKEN`, else the running `kindgi dev`.
        timeout: Seconds for a whole call: every try, and the answer's body.
        max_retries: Tries after the first.
        default_headers: Sent with every call.
        http_client: For your own TLS, proxy or hooks. It stays yours to close.
    """

    def __init__(
        self,
        base_url: str | None = None,
        *,
        token: str | None = None,
        timeout: float = 60.0,
        max_retries: int = 2,
        default_headers: Mapping[str, str] | None = None,
        http_client: httpx2.AsyncClient | None = None,
    ) -> None:
        connection = resolve_connection(base_url, token)
        self._owns_http = http_client is None
        if http_client is None:
            # Loading the trusted certificates is slow, and plain HTTP needs none. This context trusts nobody.
            plain = connection.base_url.startswith("http://")
            http_client = httpx2.AsyncClient(
                verify=ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT) if plain else True
            )
        headers = httpx2.Headers(http_client.headers)
        headers["user-agent"] = f"kindgi-python/{__version__}"
        if connection.token:
            headers["authorization"] = f"Bearer {connection.token}"
        headers.update(default_headers)
        super().__init__(
            AsyncTransport(http_client, connection.base_url, dict(headers), timeout, max_retries)
        )

    @property
    def base_url(self) -> str:
        return self._transport.base_url

    @cached_property
    def memory(self) -> AsyncMemory:
        from kindgi._async.memory import AsyncMemory

        return AsyncMemory(self._transport)

    @cached_property
    def runs(self) -> AsyncRuns:
        from kindgi._async.runs import AsyncRuns

        return AsyncRuns(self._transport)

    async def aclose(self) -> None:
        if self._owns_http:
            await self._transport.http.aclose()

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *error: object) -> None:
        await self.aclose()
