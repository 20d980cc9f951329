"""The guard's rules. Whatever host it is told of, the test's server listens on loopback."""

import asyncio
from urllib.parse import urlsplit

import pytest
from aiohttp import test_utils, web

from kitchen_core.errors import KitchenError
from kitchen_tools.dashboard.guard import TOKEN_VARIABLE, Guard

JSON = {"Content-Type": "application/json"}


def status(guard, method, path, headers):
    async def answer(_):
        return web.Response()

    async def ask():
        app = web.Application()
        guard.protect(app)
        app.router.add_route("*", "/{path:.*}", answer)
        async with test_utils.TestClient(test_utils.TestServer(app, host="127.0.0.1")) as client:
            response = await client.request(method, path, headers=headers)
            assert "frame-ancestors 'none'" in response.headers["Content-Security-Policy"]
            return response.status

    return asyncio.run(ask())


@pytest.mark.parametrize(
    ("method", "headers", "expected"),
    [
        ("GET", {}, 200),
        ("GET", {"Host": "[::1]:8750"}, 200),
        ("GET", {"Sec-Fetch-Site": "cross-site", "Sec-Fetch-Dest": "document"}, 200),
        ("POST", {**JSON, "Host": "localhost:8750", "Origin": "http://localhost:8750"}, 200),
        ("GET", {"Host": "rebound.example:8750"}, 403),
        ("GET", {"Sec-Fetch-Site": "same-site", "Sec-Fetch-Dest": "image"}, 403),
        ("POST", {**JSON, "Host": "localhost:8750", "Origin": "http://localhost:3000"}, 403),
        ("POST", {**JSON, "Origin": "null"}, 403),
        ("POST", {"Content-Type": "text/plain"}, 403),
    ],
)
def test_on_loopback_only_its_own_pages_get_through(method, headers, expected):
    assert status(Guard("127.0.0.1"), method, "/", headers) == expected


def test_beyond_loopback_all_but_the_static_files_needs_the_token():
    guard = Guard("0.0.0.0")
    query = urlsplit(guard.address(8750)).query
    paths = ["/", "/events?token=wröng", f"/events?{query}", "/static/page.css"]
    assert [status(guard, "GET", path, {"Host": "robot:8750"}) for path in paths] == [403, 403, 200, 200]
    assert guard.address(8750) != Guard("0.0.0.0").address(8750)


def test_a_token_can_be_fixed_but_not_short(monkeypatch):
    monkeypatch.setenv(TOKEN_VARIABLE, "a long enough secret")
    assert Guard("127.0.0.1").address(1) == "http://127.0.0.1:1/?token=a%20long%20enough%20secret"
    monkeypatch.setenv(TOKEN_VARIABLE, "1234")
    with pytest.raises(KitchenError, match="at least 16"):
        Guard("0.0.0.0")
