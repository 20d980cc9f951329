"""The page's web server. State goes out as server-sent events, and the buttons come back as JSON."""

import asyncio
import json
import threading
import time
from contextlib import suppress
from dataclasses import asdict
from pathlib import Path
from typing import Any

from aiohttp import web

from kitchen_core.cookbook import recipe_files
from kitchen_core.errors import KitchenError, one_line
from kitchen_core.messages import CAMERAS, Correct, FinishMeal, Heard, StartMeal
from kitchen_core.records import from_mapping
from kitchen_core.ros.convert import to_message
from kitchen_core.ros.graph import TOPICS
from kitchen_tools.dashboard.board import Board
from kitchen_tools.dashboard.guard import Guard
from kitchen_tools.dashboard.pictures import Pictures
from kitchen_tools.live.client import Client
from kitchen_tools.options import NODES

_STATIC = Path(__file__).parent / "static"
_LARGEST_REQUEST = 8192
_ANSWER_WITHIN = 5.0
_SILENT_AFTER = 5.0
_BURST = 0.02
"""A meal and its prediction arrive within this many seconds, and are shown together."""


async def serve(client: Client, host: str, port: int, stop: threading.Event) -> None:
    guard, page = Guard(host := host.strip("[]")), Page(client)
    app = web.Application(client_max_size=_LARGEST_REQUEST)
    guard.protect(app)
    app.add_routes(page.routes())
    runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.1, handler_cancellation=True)
    await runner.setup()
    try:
        await web.TCPSite(runner, host, port).start()
    except OSError as error:
        raise KitchenError(f"the live page cannot use {host}:{port}; try another port ({error.strerror})") from None
    print(f"The live page is at {guard.address(runner.addresses[0][1])}", flush=True)
    while not stop.is_set():
        page.watch_health()
        await asyncio.sleep(0.2)
    client.listeners.clear()
    await runner.cleanup()


class Page:
    def __init__(self, client: Client) -> None:
        self._client = client
        self._board = Board()
        self._pictures = Pictures(client.node)
        self._heard = client.node.create_publisher(TOPICS[Heard].type, TOPICS[Heard].name, TOPICS[Heard].qos)
        self._reports: dict[str, tuple[object, float]] = {}
        self._streams: set[asyncio.Event] = set()
        loop = asyncio.get_running_loop()

        def hand_over(message: object) -> None:
            loop.call_soon_threadsafe(self._take, message)

        client.listen(hand_over)

    def routes(self) -> list[web.AbstractRouteDef]:
        return [
            web.get("/{view:(engineer)?}", self._view),
            web.static("/static", _STATIC),
            web.get("/events", self._events),
            web.get(f"/camera/{{camera:{'|'.join(CAMERAS)}}}", self._camera),
            web.post("/{command:press|say|correct|start|finish}", self._command),
        ]

    def watch_health(self) -> None:
        """Notes when each node last reported, since one that has died reports nothing."""
        for node, report in list(self._client.health.items()):
            if node not in self._reports or self._reports[node][0] is not report:
                self._reports[node] = (report, time.monotonic())

    def _take(self, message: object) -> None:
        self._board.take(message, self._client.now())
        for stream in self._streams:
            stream.set()

    def _health(self) -> list[dict[str, Any]]:
        rows = []
        for node in NODES:
            if self._is_alive(node):
                rows += [{"node": node, **asdict(part)} for part in self._client.health[node].values()]
            else:
                rows.append({"node": node, "name": "node", "level": "error", "message": "not running", "values": {}})
        return rows

    def _is_alive(self, node: str) -> bool:
        return node in self._reports and time.monotonic() - self._reports[node][1] < _SILENT_AFTER

    async def _view(self, request: web.Request) -> web.StreamResponse:
        return web.FileResponse(_STATIC / f"{request.match_info['view'] or 'cook'}.html")

    async def _events(self, request: web.Request) -> web.StreamResponse:
        response = web.StreamResponse(headers={"Content-Type": "text/event-stream"})
        await response.prepare(request)
        changed = asyncio.Event()
        self._streams.add(changed)
        try:
            await response.write(b"retry: 1000\n\n")
            while True:
                changed.clear()
                state = self._board.state(self._client.now())
                state |= {"health": self._health(), "recipes": sorted(recipe_files())}
                state["running"] = self._is_alive("planner") and self._is_alive("feedback")
                await response.write(f"data: {json.dumps(state)}\n\n".encode())
                with suppress(TimeoutError):
                    await asyncio.wait_for(changed.wait(), 0.5)
                await asyncio.sleep(_BURST)
        except ConnectionError:
            return response
        finally:
            self._streams.discard(changed)

    async def _camera(self, request: web.Request) -> web.Response:
        jpeg = await asyncio.to_thread(self._pictures.jpeg, request.match_info["camera"])
        return web.Response(body=jpeg, content_type="image/jpeg") if jpeg else web.Response(status=204)

    async def _command(self, request: web.Request) -> web.Response:
        try:
            for message in self._messages(request.match_info["command"], await _fields(request)):
                if not isinstance(message, Heard):
                    await asyncio.to_thread(self._client.call, message, _ANSWER_WITHIN)
                elif self._is_alive("feedback"):
                    self._heard.publish(to_message(message, TOPICS[Heard].type()))
        except KitchenError as error:
            raise web.HTTPBadRequest(text=one_line(error)) from None
        except TimeoutError:
            raise web.HTTPServiceUnavailable(text="the planner does not answer") from None
        return web.Response(status=204)

    def _messages(self, command: str, fields: dict[str, str]) -> list[object]:
        match command:
            case "press":
                return self._board.press(fields.get("button", ""), fields.get("step", ""), self._client.now())
            case "say":
                return [Heard(fields.get("text", ""))]
            case "correct":
                return [from_mapping(Correct, {"action": ""} | fields)]
            case "start" if fields.get("recipe") in recipe_files():  # The page never names a file to open.
                return [StartMeal(recipe=fields["recipe"], cook=fields.get("cook", "").strip())]
            case "finish":
                return [FinishMeal()]
        raise KitchenError("that recipe is not in the cookbook")


async def _fields(request: web.Request) -> dict[str, str]:
    with suppress(ValueError, RecursionError):
        fields = await request.json()
        if isinstance(fields, dict) and all(isinstance(text, str) and text.isprintable() for text in fields.values()):
            return fields
    raise KitchenError("expected a JSON object of plain text")
