"""The library's callback context, with what every handler here needs."""

import logging
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Any, Concatenate, ParamSpec, Self, TypeVar

from telegram import Bot, Message, Update
from telegram.ext import Application, BaseHandler, CallbackContext

from games.sessions import chat_settings
from games.sessions.manager import Manager
from games.sessions.transaction import Person, Refused, Transaction
from handlers.admins import Admins
from handlers.delivery.outbox import Outbox
from handlers.screen import Screen
from handlers.text.markup import Html
from handlers.text.translator import Translator, language_for, translator
from storage.database import Unavailable
from storage.sessions import Place

log = logging.getLogger(__name__)

P = ParamSpec("P")
T = TypeVar("T")
Data = dict[str, Any]


@dataclass(frozen=True, slots=True)
class Services:
    manager: Manager
    outbox: Outbox
    admins: Admins


class Context(CallbackContext[Bot, Data, Data, Data]):
    incoming: Update
    tr: Translator  # for the chat
    own_tr: Translator  # for the sender alone, in the answer to a tap

    @classmethod
    def from_update(
        cls, update: object, application: Application[Any, Any, Any, Any, Any, Any]
    ) -> Self:
        context = super().from_update(update, application)
        assert isinstance(update, Update)
        context.incoming = update
        return context

    @property
    def services(self) -> Services:
        services: Services = self.bot_data["services"]
        return services

    @property
    def manager(self) -> Manager:
        return self.services.manager

    @property
    def message(self) -> Message:
        """The one that was sent, or whose button was tapped."""
        assert self.incoming.effective_message
        return self.incoming.effective_message

    @property
    def place(self) -> Place:
        assert self.incoming.effective_chat
        chat, message = self.incoming.effective_chat.id, self.incoming.effective_message
        if message and message.is_topic_message:  # a reply chain has a thread id too
            return Place(chat, message.message_thread_id or 0)
        return Place(chat)

    @property
    def sender(self) -> Person:
        """Someone who posts as a group or a channel goes by that chat's id, which is negative."""
        user, message = self.incoming.effective_user, self.incoming.message
        assert user
        language = language_for(user.language_code, self.manager.limits.default_language)
        speaker = message.sender_chat if message and message.sender_chat else user
        return Person(speaker.id, user.first_name, language)

    @property
    def person(self) -> Person:
        """The sender, who must be someone who can have a wallet."""
        if (sender := self.sender).id < 0:
            raise Refused("anonymous")
        return sender

    @property
    def private_person(self) -> Person:
        """The sender, who must be in their own chat with the bot."""
        if self.sender.id != self.place.chat:
            raise Refused("unknown_button")
        return self.sender

    @property
    def argument(self) -> str:
        """What follows the command."""
        return (self.message.text or "")[self.message.entities[0].length :].strip()

    @property
    def key(self) -> str:
        """Names this update, so that a repeat of it is known."""
        query = self.incoming.callback_query
        return query.id if query else f"{self.place.chat}:{self.message.id}"

    async def load_languages(self) -> None:
        sender = self.sender
        try:
            chosen = await self.manager.read(chat_settings.languages, self.place, sender)
        except Unavailable as error:
            log.warning("A chat's language cannot be read: %s", error)
            chosen = sender.language, sender.language
        self.tr, self.own_tr = map(translator, chosen)

    async def write_once(
        self, action: Callable[Concatenate[Transaction, P], T], /, *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """Run the action, unless this update has come before."""
        return await self.manager.write_once(self.key, action, *args, **kwargs)

    async def is_admin(self) -> bool:
        return await self.services.admins.includes(self.place, self.sender.id)

    def reply(
        self, message: Screen | Html, then: Callable[[], Awaitable[object]] | None = None
    ) -> None:
        """Queue a message to the chat. `then` is called once it has been posted."""
        screen = message if isinstance(message, Screen) else Screen(message)
        quoted = self.incoming.effective_message
        reply_to = quoted.id if quoted and not self.place.private else None
        self.services.outbox.reply(self.place, self.sender.id, screen, reply_to, then)

    def answer(self, text: str | None = None, popup: bool = False) -> None:
        """Answer the tap. Every handler of a button does, even with nothing to say."""
        assert self.incoming.callback_query
        self.services.outbox.answer(self.incoming.callback_query.id, text, popup)

    def turn_page(self, screen: Screen) -> None:
        """Replace the message whose button was tapped."""
        self.services.outbox.turn_page(self.place.chat, self.sender.id, self.message.id, screen)


Handlers = list[BaseHandler[Update, Context, None]]
