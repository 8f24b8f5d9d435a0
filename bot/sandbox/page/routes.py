"""The page's files and endpoints."""

import json
from dataclasses import asdict
from pathlib import Path

from aiohttp import web

from bot.sandbox.calls import Params
from bot.sandbox.errors import ApiError
from bot.sandbox.events import Events
from bot.sandbox.methods.content import MAX_TEXT
from bot.sandbox.model import Chat, User
from bot.sandbox.page.guard import guarded
from bot.sandbox.page.snapshot import snapshot
from bot.sandbox.people import ANSWER_SECONDS

_STATIC = Path(__file__).parent / "static"
# Spelt out, because Windows may have registered scripts as plain text.
_TYPES = {
    ".html": "text/html",
    ".css": "text/css",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
}


class Page:
    def __init__(self, state: Events) -> None:
        self._state = state

    def routes(self) -> list[web.RouteDef]:
        return [
            web.get("/", guarded(self._file)),
            web.get(r"/static/{name:\w+\.(?:css|js|svg)}", guarded(self._file)),
            web.get("/page/events", guarded(self._events)),
            web.get("/page/photos/{id}", guarded(self._photo)),
            web.post("/page/say", guarded(self._say)),
            web.post("/page/add", guarded(self._add)),
            web.post("/page/tap", guarded(self._tap)),
        ]

    async def _file(self, request: web.Request) -> web.StreamResponse:
        path = _STATIC / request.match_info.get("name", "index.html")
        return web.FileResponse(path, headers={"Content-Type": _TYPES[path.suffix]})

    async def _photo(self, request: web.Request) -> web.StreamResponse:
        if not (photo := self._state.photos.by_id.get(request.match_info["id"])):
            raise web.HTTPNotFound
        headers = {"Cache-Control": "max-age=86400, immutable"}
        return web.Response(body=photo.data, content_type=photo.mime_type, headers=headers)

    async def _events(self, request: web.Request) -> web.StreamResponse:
        """Server-sent events: the whole state, each time it differs."""
        response = web.StreamResponse(headers={"Content-Type": "text/event-stream"})
        await response.prepare(request)
        changes, sent = self._state.changes, None
        try:
            await response.write(b"retry: 1000\n\n")
            while True:
                seen, shown = changes.count, snapshot(self._state)
                if shown != sent:
                    sent, data = shown, json.dumps(shown | {"now": self._state.now()})
                    await response.write(f"data: {data}\n\n".encode())
                if changes.count == seen:
                    await changes.next()
        except ConnectionResetError:
            return response

    async def _say(self, request: web.Request) -> web.StreamResponse:
        params, user, chat = await self._read(request)
        if not 0 < len(text := params.text("text").strip()) <= MAX_TEXT:
            raise web.HTTPBadRequest(text=f"A message has 1 to {MAX_TEXT} characters.")
        try:
            message = self._state.say(user, chat, text, chat.by_id.get(params.integer("reply_to")))
        except ValueError as error:
            raise web.HTTPBadRequest(text=str(error)) from None
        return web.json_response({"id": message.id})

    async def _add(self, request: web.Request) -> web.StreamResponse:
        params, user, chat = await self._read(request)
        try:
            message = self._state.add_by_link(
                user, chat, params.text("payload"), admin=params.text("admin")
            )
        except ValueError as error:
            raise web.HTTPBadRequest(text=str(error)) from None
        return web.json_response({"id": message.id})

    async def _tap(self, request: web.Request) -> web.StreamResponse:
        params, user, chat = await self._read(request)
        if not (message := chat.by_id.get(params.integer("message"))):
            raise web.HTTPNotFound(text="That message is gone.")
        tap = self._state.tap_data(user, message, params.text("data"))
        try:
            return web.json_response(asdict(await tap.answered(ANSWER_SECONDS)))
        except TimeoutError:
            raise web.HTTPGatewayTimeout(text="The bot did not answer.") from None

    async def _read(self, request: web.Request) -> tuple[Params, User, Chat]:
        try:
            params = await Params.read(request)
        except ApiError as error:
            raise web.HTTPBadRequest(text=error.description) from None
        chat = self._state.chats.get(params.integer("chat"))
        if not chat or not (user := chat.members.get(params.integer("user"))):
            raise web.HTTPNotFound(text="No such player in that chat.")
        return params, user, chat
