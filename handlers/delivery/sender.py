"""Puts one screen into a chat: by an edit if it can, with a picture if it can."""

import logging
from collections.abc import Awaitable, Callable
from functools import partial
from typing import TypeVar

from telegram import Bot
from telegram.constants import MessageLimit
from telegram.error import BadRequest

from games.sessions.core.clock import Clock
from games.sessions.core.delivery import Delivery, Posted
from handlers.delivery import calls
from handlers.delivery.calls import Sent
from handlers.delivery.chat_queue import ChatQueue
from handlers.delivery.errors import PERMANENT, is_about_chat, is_about_form, says
from handlers.delivery.photo_cache import PhotoCache, digest
from handlers.pictures.specs import Picture
from handlers.services.cooldown import Cooldown
from handlers.services.recent import Recent
from handlers.text.markup import Html, unmarked
from handlers.views.screen import Screen
from storage.sessions import Place

log = logging.getLogger(__name__)

T = TypeVar("T")

NO_PHOTOS_SECONDS = 3600
FAILURES_BEFORE_TEXT = 2  # a link too poor for an upload may still carry text


class Sender:
    def __init__(self, bot: Bot, clock: Clock, photos: PhotoCache) -> None:
        self._bot, self._clock, self._photos = bot, clock, photos
        self.on_form_refused: Callable[[str], None] = lambda reason: None
        self._no_photos = Cooldown(clock, NO_PHOTOS_SECONDS)  # by chat
        self._gone_ahead: dict[int, Picture] = {}  # of a text too long to be its caption
        self._newest: Recent[Place, int] = Recent()  # the id of the last message sent there

    def covering(self, place: Place, message_id: int | None) -> int:
        """The lowest of our messages that is known to lie below it, or 0."""
        # After a start anything may, so its own id stands in. A group goes by age instead.
        if place.private and place not in self._newest:
            return message_id or 0
        newest = self._newest.get(place, 0)
        return newest if newest > (message_id or 0) else 0

    async def edit(self, queue: ChatQueue, old: Delivery, screen: Screen) -> Posted | None:
        """None if the screen needs a new message instead."""
        assert old.message_id
        key = digest(screen.picture) if screen.picture else None
        # A result that once had to do without its picture is not given it later.
        wants_photo = screen.picture and (old.picture or old.keep != screen.keep)
        if not screen.fits_caption if wants_photo else old.picture:
            return None  # a photo cannot become text
        edited = None
        try:
            if wants_photo and key == old.picture:
                edited = await self.edit_caption(queue, old.message_id, screen)
            elif wants_photo and screen.picture:
                edited = await self._photo(queue, screen.picture, screen, old.message_id)
            if edited is None and old.picture:
                return None
            if edited is None:
                key = None
                edited = await self.edit_text(queue, old.message_id, screen)
        except BadRequest as error:
            if is_about_chat(error):
                raise
            if not says(error, "not modified"):
                log.debug("Chat %d: a message cannot be edited: %s", queue.chat, error)
                return None
        return self._posted(old.message_id, key, screen, edited.date if edited else None)

    async def send(self, queue: ChatQueue, place: Place, screen: Screen, fresh: bool) -> Posted:
        """`fresh` is false for a result that is in the chat already."""
        if screen.picture and screen.fits_caption:
            if sent := await self._photo(queue, screen.picture, screen, place):
                self._newest.put(place, sent.id)
                return self._posted(sent.id, digest(screen.picture), screen, sent.date)
        elif screen.picture and fresh and self._gone_ahead.get(queue.chat) != screen.picture:
            headline = Screen(Html(screen.text.partition("\n")[0]))
            await self._photo(queue, screen.picture, headline, place)
            self._gone_ahead[queue.chat] = screen.picture
        try:
            sent = await self.send_text(queue, place, screen)
        except PERMANENT:
            self._no_photos.end(queue.chat)  # it is not photos that are forbidden
            raise
        self._gone_ahead.pop(queue.chat, None)
        return self._posted(sent.id, None, screen, sent.date)

    async def send_text(
        self, queue: ChatQueue, place: Place, screen: Screen, reply_to: int | None = None
    ) -> Sent:
        def send(form: Screen) -> Awaitable[Sent]:
            quoted = reply_to if reply_to and form is screen else place.root
            return calls.send_text(self._bot, place, form, quoted)

        sent = await self._whole_or_plain(queue, send, screen, MessageLimit.MAX_TEXT_LENGTH)
        self._newest.put(place, sent.id)
        return sent

    async def edit_text(self, queue: ChatQueue, message_id: int, screen: Screen) -> Sent:
        edit = partial(calls.edit_text, self._bot, queue.chat, message_id)
        return await self._whole_or_plain(queue, edit, screen, MessageLimit.MAX_TEXT_LENGTH)

    async def edit_caption(self, queue: ChatQueue, message_id: int, screen: Screen) -> Sent:
        edit = partial(calls.edit_caption, self._bot, queue.chat, message_id)
        return await self._whole_or_plain(queue, edit, screen, MessageLimit.CAPTION_LENGTH)

    async def _whole_or_plain(
        self, queue: ChatQueue, call: Callable[[Screen], Awaitable[T]], screen: Screen, most: int
    ) -> T:
        await queue.spend()
        try:
            return await call(screen)
        except BadRequest as error:
            if not is_about_form(error):
                raise
            log.warning("Chat %d refused a message's form: %s", queue.chat, error)
            self.on_form_refused(error.message)
        await queue.spend()
        return await call(screen.plain(most))

    async def _photo(
        self, queue: ChatQueue, picture: Picture, screen: Screen, target: Place | int
    ) -> Sent | None:
        """Post it in a place, or in place of a message. None if it has to be text."""
        if self._no_photos.left(queue.chat) or queue.failures >= FAILURES_BEFORE_TEXT:
            return None
        key = digest(picture)
        if (photo := await self._photos.fetch(picture, key)) is None:
            return None
        if isinstance(target, Place):
            put = partial(calls.send_photo, self._bot, target, photo)
        else:
            put = partial(calls.edit_photo, self._bot, queue.chat, target, photo)
        try:
            sent = await self._whole_or_plain(queue, put, screen, MessageLimit.CAPTION_LENGTH)
        except BadRequest as error:
            if says(error, "not modified"):
                raise
            log.info("Chat %d refused a picture: %s", queue.chat, error)
            if isinstance(photo, str) and says(error, "file"):
                self._photos.forget(key)
                return await self._photo(queue, picture, screen, target)
            if says(error, "send photos", "media_forbidden", "photos_forbidden"):
                self._no_photos.start(queue.chat)
            return None
        self._photos.remember(key, sent.file_id)
        return sent

    def _posted(self, id: int, picture: str | None, screen: Screen, date: int | None) -> Posted:
        """An edit that changed nothing has no date, so our own clock stands in."""
        second = date or int(self._clock.now())
        trace = None if screen.trace is None else len(unmarked(screen.trace))
        return Posted(id, picture, screen.keep, any(screen.rows), second, trace)
