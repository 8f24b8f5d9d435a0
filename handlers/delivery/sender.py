"""Puts one screen into a chat: by an edit if it can, with a picture if it can."""

import logging
from collections.abc import Awaitable, Callable
from datetime import datetime
from functools import partial
from typing import TypeVar

from telegram import Bot, InputFile, InputMediaPhoto, LinkPreviewOptions, Message, ReplyParameters
from telegram.constants import MessageLimit, ParseMode
from telegram.error import BadRequest

from games.sessions.core.clock import Clock
from games.sessions.core.delivery import Delivery, Posted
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
        date = edited.edit_date if isinstance(edited, Message) else None
        return self._posted(old.message_id, key, screen, date)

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
    ) -> Message:
        def send(form: Screen) -> Awaitable[Message]:
            return self._bot.send_message(
                place.chat,
                form.text,
                ParseMode.HTML,
                reply_markup=form.markup,
                link_preview_options=_preview(form),
                message_thread_id=place.thread or None,
                reply_parameters=_quoting(reply_to if reply_to and form is screen else place.root),
                disable_notification=not form.rings,
            )

        sent = await self._whole_or_plain(queue, send, screen, MessageLimit.MAX_TEXT_LENGTH)
        self._newest.put(place, sent.id)
        return sent

    async def edit_text(self, queue: ChatQueue, message_id: int, screen: Screen) -> Message | bool:
        def edit(screen: Screen) -> Awaitable[Message | bool]:
            return self._bot.edit_message_text(
                screen.text,
                queue.chat,
                message_id,
                parse_mode=ParseMode.HTML,
                reply_markup=screen.keyboard,
                link_preview_options=_preview(screen),
            )

        return await self._whole_or_plain(queue, edit, screen, MessageLimit.MAX_TEXT_LENGTH)

    async def edit_caption(
        self, queue: ChatQueue, message_id: int, screen: Screen
    ) -> Message | bool:
        def edit(screen: Screen) -> Awaitable[Message | bool]:
            return self._bot.edit_message_caption(
                queue.chat,
                message_id,
                caption=screen.text,
                parse_mode=ParseMode.HTML,
                reply_markup=screen.keyboard,
            )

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
    ) -> Message | None:
        """Post it in a place, or in place of a message. None if it has to be text."""
        if self._no_photos.left(queue.chat) or queue.failures >= FAILURES_BEFORE_TEXT:
            return None
        key = digest(picture)
        if (photo := await self._photos.fetch(picture, key)) is None:
            return None
        try:
            put = partial(self._put_photo, queue.chat, photo, target)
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
        self._photos.remember(key, sent.photo[-1].file_id)
        return sent

    async def _put_photo(
        self, chat: int, photo: str | bytes, target: Place | int, screen: Screen
    ) -> Message:
        if isinstance(target, Place):
            return await self._bot.send_photo(
                target.chat,
                photo if isinstance(photo, str) else InputFile(photo, "cards.jpg"),
                screen.text,
                parse_mode=ParseMode.HTML,
                reply_markup=screen.keyboard,
                message_thread_id=target.thread or None,
                reply_parameters=_quoting(target.root),
                disable_notification=not screen.rings,
            )
        media = InputMediaPhoto(photo, screen.text, ParseMode.HTML, filename="cards.jpg")
        edited = await self._bot.edit_message_media(
            media, chat, target, reply_markup=screen.keyboard
        )
        assert isinstance(edited, Message)
        return edited

    def _posted(
        self, id: int, picture: str | None, screen: Screen, date: datetime | None
    ) -> Posted:
        """An edit that changed nothing has no date, so our own clock stands in."""
        second = int(date.timestamp() if date else self._clock.now())
        trace = None if screen.trace is None else len(unmarked(screen.trace))
        return Posted(id, picture, screen.keep, any(screen.rows), second, trace)


def _quoting(message_id: int) -> ReplyParameters | None:
    return ReplyParameters(message_id, allow_sending_without_reply=True) if message_id else None


def _preview(screen: Screen) -> LinkPreviewOptions | None:
    return LinkPreviewOptions(is_disabled=True) if "https://" in screen.text else None
