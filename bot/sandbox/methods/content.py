"""Reading a message's text, caption and photo from a request."""

import html

from bot.sandbox.calls import Params
from bot.sandbox.entities import Entity, with_automatic
from bot.sandbox.errors import bad_request
from bot.sandbox.markup import parse_html
from bot.sandbox.model import Content
from bot.sandbox.photos import Photo
from bot.sandbox.state import State

MAX_TEXT = 4096
MAX_CAPTION = 1024
MAX_SOURCE_BYTES = 32768
MAX_DATE_TEXT, MAX_UNFORMATTED_DATE_TEXT = 31, 127
MAX_SECONDS_AHEAD = 1098 * 86400


def read_text(state: State, params: Params, too_long: str) -> Content:
    if not params.text("text"):
        raise bad_request("message text is empty")
    content = _read(state, params, "text")
    if not content.text:
        raise bad_request("text must be non-empty")
    if len(content.text) > MAX_TEXT:
        raise bad_request(too_long)
    return content


def read_caption(state: State, params: Params, too_long: str) -> Content:
    content = _read(state, params, "caption")
    if len(content.text) > MAX_CAPTION:
        raise bad_request(too_long)
    return content


def read_photo(state: State, params: Params, name: str) -> Photo:
    reference = params.text(name)
    upload = reference.removeprefix("attach://") if reference.startswith("attach://") else name
    if upload in params.files:
        return state.photos.upload(params.files[upload])
    if not reference:
        raise bad_request("there is no photo in the request")
    return state.photos.find(reference)


def _read(state: State, params: Params, name: str) -> Content:
    source, mode = params.text(name), params.text("parse_mode")
    if len(source.encode()) > MAX_SOURCE_BYTES:
        raise bad_request("text is too long")
    if params.array("entities") or params.array("caption_entities"):
        raise bad_request("the sandbox takes formatting as HTML only")
    if not mode:
        source = html.escape(source, quote=False)
    elif mode.lower() != "html":
        raise bad_request("unsupported parse_mode")
    text, marked = parse_html(source)
    for entity in marked:
        _check_date(entity, state.now())
    # A link to someone Telegram does not know is left as plain text.
    known = [e for e in marked if e.user_id is None or e.user_id in state.users]
    return Content(text, with_automatic(text, known), source)


def _check_date(entity: Entity, now: float) -> None:
    if entity.unix_time is None:
        return
    if entity.length > (MAX_DATE_TEXT if entity.date_time_format else MAX_UNFORMATTED_DATE_TEXT):
        raise bad_request("ENTITY_DATE_TOO_LONG")
    if entity.unix_time > now + MAX_SECONDS_AHEAD:
        raise bad_request("ENTITY_DATE_INVALID")
