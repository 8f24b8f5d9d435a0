"""A command or a tap, with everything its handler needs."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import NamedTuple

from telegram.constants import ChatMemberStatus

from games.sessions.manager import Manager
from games.sessions.work import Person, Refused, Work
from handlers.api import PERMANENT, Api
from handlers.delivery.courier import Courier
from handlers.screen import Screen
from handlers.words import Html, Words, words_in
from storage.sessions import Place

RIGHTS_WITHIN = 5  # seconds, which leaves time to answer the tap


class Answer(NamedTuple):
    text: str = ""
    popup: bool = False


@dataclass(frozen=True, slots=True)
class Visit:
    api: Api
    manager: Manager
    courier: Courier
    place: Place
    person: Person
    message_id: int
    key: str  # names this update, so that a repeat of it is known

    async def words(self) -> Words:
        """Those of the chat."""
        return words_in(await self.manager.look(Work.language, self.place, self.person.language))

    async def is_admin(self) -> bool:
        """Asked afresh each time: rights come and go without the bot being told."""
        if self.place.private or self.person.id < 0:
            return self.person.id == self.place.chat
        try:
            async with self.manager.clock.timeout(RIGHTS_WITHIN):
                member = await self.api.call(
                    "getChatMember", chat_id=self.place.chat, user_id=self.person.id
                )
        except PERMANENT:
            return False
        except TimeoutError:
            raise Refused("try_again") from None
        return member["status"] in (ChatMemberStatus.OWNER, ChatMemberStatus.ADMINISTRATOR)

    def say(
        self, message: Screen | Html, then: Callable[[], Awaitable[object]] | None = None
    ) -> None:
        screen = message if isinstance(message, Screen) else Screen(message)
        reply_to = None if self.place.private else self.message_id
        self.courier.say(self.place, self.person.id, screen, reply_to or None, then)


@dataclass(frozen=True, slots=True)
class Command(Visit):
    text: str  # what follows the command's name


@dataclass(frozen=True, slots=True)
class Tap(Visit):
    async def own_words(self) -> Words:
        """Those of the tapper, who alone sees the answer."""
        return words_in(await self.manager.look(Work.own_language, self.person))

    async def answer(self, key: str, /, popup: bool = False, **values: int | str) -> Answer:
        return Answer((await self.own_words()).plain(key, **values), popup)

    def turn_page(self, screen: Screen) -> None:
        self.courier.turn_page(self.place.chat, self.person.id, self.message_id, screen)
