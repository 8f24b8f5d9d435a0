"""Whether someone is an admin of a group. Rights come and go unannounced, so Telegram is asked."""

import asyncio
import logging
from functools import partial

from telegram import Bot, ChatMember

from games.sessions.core.clock import Clock, expire
from games.sessions.core.transaction import Refused
from handlers.delivery.errors import PERMANENT, retried
from storage.sessions import Place

log = logging.getLogger(__name__)

ANSWER_WITHIN = 5  # seconds, which leaves time to answer the tap
REST_SECONDS = 2  # before a chat whose check ran out of time is asked about again


class AdminCheck:
    def __init__(self, bot: Bot, clock: Clock) -> None:
        self._bot, self._clock = bot, clock
        self._asking: set[asyncio.Timeout] = set()
        self._slow: set[int] = set()

    async def includes(self, place: Place, person: int) -> bool:
        if place.private or person < 0:  # an anonymous admin posts as the group itself
            return person == place.chat
        if place.chat in self._slow:
            raise Refused("try_again")
        try:
            async with self._clock.timeout(ANSWER_WITHIN) as limit:
                self._asking.add(limit)
                try:
                    return await retried(self._clock, partial(self._ask, place.chat, person))
                finally:
                    self._asking.discard(limit)
        except PERMANENT as error:
            log.warning("Chat %d would not name its admins: %s", place.chat, error)
            raise Refused("try_again") from None
        except TimeoutError:
            log.warning("Chat %d: Telegram was too slow to name its admins", place.chat)
            self._slow.add(place.chat)
            self._clock.call_later(REST_SECONDS, lambda: self._slow.discard(place.chat))
            raise Refused("try_again") from None

    def give_up(self) -> None:
        """Stop waiting for Telegram, because other chats' updates are held up behind."""
        for limit in self._asking:
            expire(limit)

    async def _ask(self, chat: int, person: int) -> bool:
        try:
            member = await self._bot.get_chat_member(chat, person)
        except PERMANENT as error:  # it is promised only to a bot that is an admin itself
            log.debug("Chat %d would not say who is a member: %s", chat, error)
            admins = await self._bot.get_chat_administrators(chat)
            return any(admin.user.id == person for admin in admins)
        return member.status in (ChatMember.OWNER, ChatMember.ADMINISTRATOR)
