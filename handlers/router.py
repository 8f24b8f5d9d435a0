"""Turns each update into a visit, hands it to its handler, and answers for whatever goes wrong."""

import logging
from collections.abc import Awaitable
from dataclasses import replace
from typing import Any, TypeVar

from telegram import CallbackQuery, Chat, Message, Update, User
from telegram.error import RetryAfter, TelegramError

from games.sessions import showing
from games.sessions.manager import Manager, Repeated
from games.sessions.work import Person, Refused, Stale
from handlers import membership
from handlers.amounts import is_number
from handlers.api import PERMANENT, Api
from handlers.buttons import Verb, unpack
from handlers.commands import guide, yurdon
from handlers.delivery.courier import Courier
from handlers.delivery.lane import backoff, retry_seconds
from handlers.routes import COMMANDS, TAPS, Needs
from handlers.views.guide import to_private
from handlers.visits import Answer, Command, Tap, Visit
from handlers.words import Words, language_for, words_in
from storage.database import Unavailable
from storage.sessions import Place

log = logging.getLogger(__name__)

V = TypeVar("V", bound=Visit)

UPDATE_KINDS = ["message", "callback_query", "my_chat_member"]
ANSWER_ATTEMPTS = 3
LONGEST_ANSWER_WAIT = 5  # a tap can only be answered for some 15 seconds

# Refusals that take some reading, or that say what to do next.
_POPUPS = {"bura_short", "bura_stakes", "short_seat", "short_table", "needs_two", "try_again"}


class Router:
    def __init__(self, api: Api, manager: Manager, courier: Courier) -> None:
        self._api, self._manager, self._courier = api, manager, courier

    async def handle(self, update: Update) -> None:
        if update.callback_query:
            await self._on_tap(update.callback_query)
        elif update.message:
            await self._on_message(update.message)
        elif change := update.my_chat_member:
            visit = self._visit(Visit, Place(change.chat.id), change.from_user, None, 0, "")
            await membership.bot_changed(visit, change)

    async def _on_message(self, message: Message) -> None:
        if message.from_user is None or message.is_automatic_forward:
            return
        key = f"{message.chat.id}:{message.message_id}"
        sender = (message.from_user, message.sender_chat)
        command = self._visit(
            Command, _place(message), *sender, message.message_id, key, message.text or ""
        )
        if message.text is None:
            await membership.chat_changed(command, message)
            return
        try:
            await self._obey(command, message)
        except Repeated:
            pass
        except Exception as error:
            words, refusal = await _words_anyhow(command, command.words()), _refusal(error)
            command.say(words(f"refused.{refusal.reason}", **refusal.details))

    async def _obey(self, command: Command, message: Message) -> None:
        private = command.place.private
        if not command.text.startswith("/"):
            await self._hear(command, message)
            return
        word, *rest = command.text.split(maxsplit=1)
        name, _, addressee = word[1:].lower().partition("@")
        text = "".join(rest)
        if addressee not in ("", self._api.username.lower()) or message.forward_origin:
            return
        if name == "start" and text and not private:
            return  # sent by the add-to-group link, which is greeted as the bot joins
        if name == "start" and text in COMMANDS and COMMANDS[text].needs is Needs.PRIVATE:
            name, text = text, ""
        if (route := COMMANDS.get(name)) is None:
            if private or addressee:
                await guide.puzzled(command)
        elif route.needs is Needs.PRIVATE and not private:
            command.say(to_private(await command.words(), self._api.username, name))
        elif route.needs is Needs.PERSON and command.person.id < 0:
            raise Refused("anonymous")
        else:
            await route.handle(replace(command, text=text))

    async def _hear(self, command: Command, message: Message) -> None:
        """Talk that is not a command. In a group only a number sent to the table counts."""
        quoted = message.reply_to_message
        ours = quoted and quoted.from_user and quoted.from_user.id == self._api.id
        if quoted and ours and is_number(command.text):
            await yurdon.bet_by_reply(command, quoted.message_id, _table_named(quoted))
        elif command.place.private:
            await guide.puzzled(command)

    async def _on_tap(self, query: CallbackQuery) -> None:
        answer = None
        if message := query.message:
            place = _place(message) if isinstance(message, Message) else Place(message.chat.id)
            tap = self._visit(Tap, place, query.from_user, None, message.message_id, query.id)
            answer = await self._press(tap, query)
        await self._answer(query.id, answer or Answer())

    async def _press(self, tap: Tap, query: CallbackQuery) -> Answer | None:
        verb, numbers = unpack(query.data)
        route = TAPS.get(verb)
        try:
            if route is None or route.numbers != len(numbers):
                raise Refused("unknown_button")
            if route.needs is Needs.PRIVATE and tap.place.chat != tap.person.id:
                raise Refused("unknown_button")
            try:
                return await route.handle(tap, *numbers)
            except Stale:
                await self._mend(tap, query, numbers[0])
                raise
        except Repeated:
            return await tap.answer("refused.repeated")
        except Exception as error:
            words, refusal = await _words_anyhow(tap, tap.own_words()), _refusal(error)
            text = words.plain(f"refused.{refusal.reason}", **refusal.details)
            return Answer(text, popup=refusal.reason in _POPUPS)

    async def _mend(self, tap: Tap, query: CallbackQuery, session: int) -> None:
        """If Telegram's own copy still has the stale button, the chat is behind."""
        if query.data in _button_data(query.message) and await self._manager.act(
            showing.superseded, tap.place.chat, session, tap.message_id
        ):
            self._courier.take_buttons(tap.place.chat, tap.message_id, tap.person.id)

    async def _answer(self, query_id: str, answer: Answer) -> None:
        for attempt in range(ANSWER_ATTEMPTS):
            try:
                await self._api.call(
                    "answerCallbackQuery",
                    callback_query_id=query_id,
                    text=answer.text or None,
                    show_alert=answer.popup or None,
                )
            except PERMANENT as error:
                log.info("A tap could not be answered: %s", error)
            except TelegramError as error:
                wait = retry_seconds(error) if isinstance(error, RetryAfter) else backoff(attempt)
                await self._manager.clock.sleep(min(wait, LONGEST_ANSWER_WAIT))
                continue
            return

    def _visit(self, kind: type[V], place: Place, user: User, alias: Chat | None, *rest: Any) -> V:
        language = language_for(user.language_code, self._manager.house.default_language)
        person = Person(alias.id if alias else user.id, user.first_name, language)
        return kind(self._api, self._manager, self._courier, place, person, *rest)


def _place(message: Message) -> Place:
    # A reply chain has a thread id too, and is no topic.
    return Place(message.chat.id, (message.is_topic_message and message.message_thread_id) or 0)


def _button_data(message: object) -> list[str]:
    markup = message.reply_markup if isinstance(message, Message) else None
    return [str(b.callback_data) for row in markup.inline_keyboard for b in row] if markup else []


def _table_named(message: Message) -> int | None:
    found = (unpack(data) for data in _button_data(message))
    return next((numbers[0] for verb, numbers in found if verb == Verb.MY_CARDS), None)


def _refusal(error: Exception) -> Refused:
    if isinstance(error, Refused):
        return error
    if isinstance(error, Unavailable | TelegramError):
        log.error("An update failed: %s", error)
    else:
        log.error("An update failed", exc_info=error)
    return Refused("try_again")


async def _words_anyhow(visit: Visit, chosen: Awaitable[Words]) -> Words:
    try:
        return await chosen
    except Unavailable:
        return words_in(visit.person.language)
