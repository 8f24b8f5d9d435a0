"""Brings a session's chat up to date with what is stored."""

import logging
from functools import partial

from telegram.error import BadRequest, ChatMigrated, RetryAfter, TelegramError

from games.sessions import frames, showing
from games.sessions.frames import Frame
from games.sessions.manager import Manager
from handlers.api import PERMANENT, says
from handlers.delivery.lane import Errand, Lane
from handlers.delivery.poster import Poster
from handlers.views import screen_of
from storage.database import Unavailable
from storage.sessions import Posting

log = logging.getLogger(__name__)

FAILURES_BEFORE_PAUSE = 3
TIDY_WITHIN = 3600  # seconds, after which an old message is left where it is


class Redraws:
    def __init__(self, manager: Manager, poster: Poster) -> None:
        self._manager, self._poster = manager, poster
        # Posted but not yet written down. Starting over after a failed write would post it again.
        self._unrecorded: dict[int, tuple[Frame, Posting]] = {}

    def queue(self, lane: Lane, session: int, urgent: bool) -> None:
        lane.add(("redraw", session), Errand(partial(self._redraw, session)), urgent)

    def clear_away(self, lane: Lane, message_id: int, delete: bool, by: int | None = None) -> None:
        """Delete an old message, or only take its buttons."""
        expires = self._manager.clock.ticks() + TIDY_WITHIN
        errand = Errand(partial(_delete if delete else _strip, message_id), by, expires)
        lane.add(("delete" if delete else "strip", message_id), errand)

    async def _redraw(self, session: int, lane: Lane) -> None:
        try:
            await self._record(session)
            frame = await self._manager.look(frames.next_frame, session)
            if frame is None or frame.place.chat != lane.chat:
                return
            self._unrecorded[session] = frame, await self._show(lane, frame)
            await self._record(session)
            if not frame.live:
                self.queue(lane, session, urgent=True)
        except ChatMigrated as error:
            await self._manager.act(showing.migrate, lane.chat, error.new_chat_id)
        except (RetryAfter, Unavailable):
            raise
        except Exception as error:
            passing = isinstance(error, TelegramError) and not isinstance(error, PERMANENT)
            if not passing or lane.failures >= FAILURES_BEFORE_PAUSE:
                await self._manager.act(showing.unreachable, lane.chat, session)
            raise

    async def _show(self, lane: Lane, frame: Frame) -> Posting:
        screen, old, new = screen_of(frame), frame.before, frame.after
        if frame.may_stay and lane.littered and old.keep is None:
            new = new._replace(copy=old.copy)  # no more copies until the last ones are cleared
        if frame.live and old.message_id and old.copy == new.copy:
            edited = await self._poster.edit(lane, old, screen)
            if edited:
                return new._replace(picture=edited.picture, keep=screen.keep)
        sent = await self._poster.send(lane, frame.place.thread, screen, new.told > old.told)
        if not frame.live:
            return new
        if old.message_id:
            self.clear_away(lane, old.message_id, delete=old.keep in (None, screen.keep))
        return new._replace(message_id=sent.message_id, picture=sent.picture, keep=screen.keep)

    async def _record(self, session: int) -> None:
        if shown := self._unrecorded.get(session):
            await self._manager.act(showing.shown, *shown)
            del self._unrecorded[session]


async def _delete(message_id: int, lane: Lane) -> None:
    try:
        await lane.call("deleteMessage", message_id=message_id)
    except ChatMigrated:
        pass
    except BadRequest as error:
        if says(error, "can't be deleted"):  # it is over 48 hours old
            lane.add(("strip", message_id), Errand(partial(_strip, message_id)))


async def _strip(message_id: int, lane: Lane) -> None:
    try:
        await lane.call("editMessageReplyMarkup", message_id=message_id)
    except (ChatMigrated, BadRequest) as error:
        log.debug("Chat %d: an old message keeps its buttons: %s", lane.chat, error)
