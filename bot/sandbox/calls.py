"""One request from the bot: its parameters, and its line in the log."""

import json
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any, TypeVar

from aiohttp import BodyPartReader, parse_content_disposition, web

from bot.sandbox.errors import Json, bad_request
from bot.sandbox.forms import forms_of
from bot.sandbox.keyboards import parse_keyboard
from bot.sandbox.markup import parse_html

Shape = TypeVar("Shape", Json, list[Any])

_disposition = lru_cache(parse_content_disposition)  # or it is a sixth of the sandbox's work


@dataclass(eq=False, slots=True)
class Call:
    """`status` is None while the call is in flight, and 0 if its connection was lost."""

    time: float
    method: str
    chat_id: int | None
    params: dict[str, str]
    status: int | None = None
    error: str | None = None
    injected: bool = False

    @property
    def forms(self) -> set[str]:
        """The kinds of formatting and markup that it asks for."""
        params = Params(self.params)
        body = Params.of(params.object("media")) if params.text("media") else params
        source = body.text("text") or body.text("caption")
        entities = parse_html(source)[1] if body.text("parse_mode") else []
        markup = params.object("reply_markup")
        return forms_of(entities, parse_keyboard(markup), bool(markup.get("force_reply")))


@dataclass(slots=True)
class Params:
    """Values as a form carries them: strings raw, anything else as JSON text."""

    values: dict[str, str]
    files: dict[str, bytes] = field(default_factory=dict)

    @classmethod
    def of(cls, body: Json) -> "Params":
        given = ((name, value) for name, value in body.items() if value is not None)
        return cls({name: v if isinstance(v, str) else json.dumps(v) for name, v in given})

    @classmethod
    async def read(cls, request: web.Request) -> "Params":
        try:
            params = await cls._read_body(request)
        except ValueError:
            raise bad_request("can't parse the request body") from None
        if request.query_string:
            params.values.update(request.query)
        return params

    @classmethod
    async def _read_body(cls, request: web.Request) -> "Params":
        content_type = request.headers.get("Content-Type", "").lower()
        if content_type.startswith("application/json"):
            if not isinstance(body := await request.json(), dict):
                raise ValueError("not an object")
            return cls.of(body)
        if not content_type.startswith("multipart/form-data"):
            return cls({name: str(value) for name, value in (await request.post()).items()})
        # request.post() would spool each upload to a temporary file.
        params = cls({})
        async for part in await request.multipart():
            if not isinstance(part, BodyPartReader):
                continue
            _, about = _disposition(part.headers.get("Content-Disposition"))
            if "filename" in about:
                params.files[about.get("name", "")] = bytes(await part.read())
            else:
                params.values[about.get("name", "")] = await part.text()
        return params

    def text(self, name: str) -> str:
        return self.values.get(name, "")

    def flag(self, name: str) -> bool:
        return self.text(name).lower() in ("true", "yes", "1")

    def integer(self, name: str) -> int:
        """Zero when missing or not a number, which no id ever is."""
        try:
            return int(self.text(name))
        except ValueError:
            return 0

    def object(self, name: str) -> Json:
        return self._json(name, {})

    def array(self, name: str) -> list[Any]:
        return self._json(name, [])

    def _json(self, name: str, empty: Shape) -> Shape:
        if not (text := self.text(name)):
            return empty
        try:
            value = json.loads(text)
        except ValueError:
            value = None
        if not isinstance(value, type(empty)):
            raise bad_request(f"can't parse {name.replace('_', ' ')} JSON object")
        return value
