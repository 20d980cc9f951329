"""Who may see and drive the page: its own pages, on this computer or with the token."""

import ipaddress
import os
import secrets
import socket
from collections.abc import Awaitable, Callable
from urllib.parse import quote

from aiohttp import web

from kitchen_core.errors import KitchenError

TOKEN_VARIABLE = "KITCHEN_ASSISTANT_PAGE_TOKEN"

_SHORTEST_TOKEN = 16
_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; img-src 'self' blob: data:; base-uri 'none'; form-action 'none'; "
    "frame-ancestors 'none'",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Cross-Origin-Opener-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cache-Control": "no-store",
}


class Guard:
    """The token travels in the address, as a cookie would also go to every other server on this host."""

    def __init__(self, host: str) -> None:
        self._host = host
        self._token = os.environ.get(TOKEN_VARIABLE) or ("" if _is_loopback(host) else secrets.token_urlsafe(24))
        if 0 < len(self._token) < _SHORTEST_TOKEN:
            raise KitchenError(f"{TOKEN_VARIABLE} must have at least {_SHORTEST_TOKEN} characters")

    def address(self, port: int) -> str:
        host = socket.gethostname() if self._host in ("0.0.0.0", "::") else self._host
        query = f"?token={quote(self._token, safe='')}" if self._token else ""
        return f"http://{f'[{host}]' if ':' in host else host}:{port}/{query}"

    def protect(self, app: web.Application) -> None:
        app.middlewares.append(self._check)
        app.on_response_prepare.append(self._add_headers)

    @web.middleware
    async def _check(
        self, request: web.Request, handler: Callable[[web.Request], Awaitable[web.StreamResponse]]
    ) -> web.StreamResponse:
        if self._token:
            given = request.query.get("token", "").encode(errors="replace")
            if not request.path.startswith("/static/") and not secrets.compare_digest(given, self._token.encode()):
                raise web.HTTPForbidden(text="Open the whole address that the assistant printed, with its token.")
        elif not _is_loopback(request.url.host or ""):  # Another site's name, pointed at this computer.
            raise web.HTTPForbidden(text="Open this page as localhost or 127.0.0.1.")
        own_origin = request.headers.get("Origin", f"//{request.host}").partition("//")[2] == request.host
        own_site = request.headers.get("Sec-Fetch-Site", "none") in ("none", "same-origin")
        a_visit = request.method == "GET" and request.headers.get("Sec-Fetch-Dest") == "document"
        # A page elsewhere cannot send JSON without asking first, and it is never told yes.
        plain_post = request.method == "POST" and request.content_type != "application/json"
        if not own_origin or not (own_site or a_visit) or plain_post:
            raise web.HTTPForbidden(text="Only the assistant's own page may do this.")
        return await handler(request)

    async def _add_headers(self, _: web.Request, response: web.StreamResponse) -> None:
        response.headers.update(_HEADERS)


def _is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"
