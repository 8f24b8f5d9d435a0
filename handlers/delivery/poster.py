"""Puts one screen into a chat: by an edit if it can, with a picture if it can."""

from typing import Any

from telegram import InputFile, InputMediaPhoto
from telegram.error import BadRequest

from games.sessions.clock import Clock
from handlers.api import PERMANENT, says
from handlers.delivery.gallery import Gallery, digest
from handlers.delivery.lane import Lane
from handlers.pictures.specs import Picture
from handlers.screen import Screen
from handlers.words import Html
from storage.sessions import Posting

NO_PHOTOS_SECONDS = 3600
FAILURES_BEFORE_TEXT = 2  # a link too poor for an upload may still carry text

_CANNOT_EDIT = ("to edit not found", "message_id_invalid", "can't be edited", "in the message to")


class Poster:
    def __init__(self, clock: Clock, gallery: Gallery) -> None:
        self._clock, self._gallery = clock, gallery
        self._no_photos_until: dict[int, float] = {}
        self._gone_ahead: dict[int, Picture] = {}  # of a text too long to be its caption

    async def edit(self, lane: Lane, old: Posting, screen: Screen) -> Posting | None:
        """None if the screen needs a new message instead."""
        target = {"message_id": old.message_id}
        try:
            if old.picture is None:
                await lane.call("editMessageText", **target, **screen.as_text)
            elif not (screen.picture and screen.fits_caption):
                return None  # a photo cannot become text
            elif (key := digest(screen.picture)) == old.picture:
                await lane.call("editMessageCaption", **target, **screen.as_caption)
            elif await self._photo(lane, screen.picture, screen, old.message_id):
                return old._replace(picture=key)
            else:
                return None
        except BadRequest as error:
            if says(error, *_CANNOT_EDIT):
                return None
            if not says(error, "not modified"):
                raise
        return old

    async def send(self, lane: Lane, thread: int, screen: Screen, fresh: bool) -> Posting:
        """`fresh` is false for a result that is in the chat already."""
        topic = {"message_thread_id": thread or None}
        if screen.picture and screen.fits_caption:
            if sent := await self._photo(lane, screen.picture, screen, None, **topic):
                return Posting(message_id=sent["message_id"], picture=digest(screen.picture))
        elif screen.picture and fresh and self._gone_ahead.get(lane.chat) != screen.picture:
            headline = Screen(Html(screen.text.partition("\n")[0]))
            await self._photo(lane, screen.picture, headline, None, **topic)
            self._gone_ahead[lane.chat] = screen.picture
        try:
            sent = await lane.call("sendMessage", **topic, **screen.as_text)
        except PERMANENT:
            self._no_photos_until.pop(lane.chat, None)  # it is not photos that are forbidden
            raise
        self._gone_ahead.pop(lane.chat, None)
        return Posting(message_id=sent["message_id"])

    async def _photo(
        self, lane: Lane, picture: Picture, screen: Screen, replacing: int | None, **topic: Any
    ) -> Any:
        """The message with its photo, or None if it has to be text."""
        banned = self._no_photos_until.get(lane.chat, 0) > self._clock.ticks()
        if banned or lane.failures >= FAILURES_BEFORE_TEXT:
            return None
        key = digest(picture)
        if (photo := await self._gallery.fetch(picture, key)) is None:
            return None
        try:
            sent = await _put_photo(lane, photo, screen, replacing, **topic)
        except BadRequest as error:
            if says(error, "not modified"):
                raise
            if isinstance(photo, str) and says(error, "file"):
                self._gallery.forget(key)
                return await self._photo(lane, picture, screen, replacing, **topic)
            if says(error, "send photos", "media_forbidden", "photos_forbidden"):
                self._ban_photos(lane.chat)
            return None
        self._gallery.remember(key, sent["photo"][-1]["file_id"])
        return sent

    def _ban_photos(self, chat: int) -> None:
        now = self._clock.ticks()
        current = {chat: end for chat, end in self._no_photos_until.items() if end > now}
        self._no_photos_until = current | {chat: now + NO_PHOTOS_SECONDS}


async def _put_photo(
    lane: Lane, photo: str | bytes, screen: Screen, replacing: int | None, **topic: Any
) -> Any:
    file = photo if isinstance(photo, str) else InputFile(photo, "cards.jpg", bool(replacing))
    if replacing is None:
        return await lane.call("sendPhoto", photo=file, **topic, **screen.as_caption)
    media = InputMediaPhoto(file, screen.text, "HTML")
    return await lane.call(
        "editMessageMedia", message_id=replacing, media=media, reply_markup=screen.markup
    )
