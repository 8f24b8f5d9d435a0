"""Turns each update into a visit, hands it to its handler, and answers for whatever goes wrong."""

import logging
from collections.abc import Awaitable
from dataclasses import replace
from typing import Any, TypeVar

from telegram.error import TelegramError

from games.sessions import showing
from games.sessions.manager import Manager, Repeated
from games.sessions.work import Refused, Stale
from handlers import membership
from handlers.amounts import is_number
from handlers.api import PERMANENT, Api
from handlers.buttons import unpack
from handlers.commands import guide, yurdon
from handlers.delivery.courier import Courier
from handlers.retries import backoff, pause_after
from handlers.routes import COMMANDS, TAPS, Needs
from handlers.updates import Json, asks_for_amount, button_data, place_of, read_command, sender_of
from handlers.views.guide import to_private
from handlers.visits import Answer, Command, Tap, Visit
from handlers.words import Words, words_in
from storage.database import Unavailable
from storage.sessions import Place

log = logging.getLogger(__name__)

V = TypeVar("V", bound=Visit)

ANSWER_ATTEMPTS = 3
LONGEST_ANSWER_WAIT = 5  # a tap can only be answered for some 15 seconds

# Refusals that take some reading, or that say what to do next.
_POPUPS = {"bura_short", "bura_stakes", "short_seat", "short_table", "needs_two", "try_again"}


class Router:
    def __init__(self, api: Api, manager: Manager, courier: Courier) -> None:
        self._api, self._manager, self._courier = api, manager, courier

    async def handle(self, update: Json) -> None:
        match update:
            case {"callback_query": query}:
                await self._on_tap(query)
            case {"message": {"from": _} as message} if "is_automatic_forward" not in message:
                await self._on_message(message)
            case {"my_chat_member": change}:
                visit = self._visit(Visit, place_of(change), change, 0, "")
                await membership.bot_changed(visit, change)

    async def _on_message(self, message: Json) -> None:
        place, number, text = place_of(message), message["message_id"], message.get("text", "")
        command = self._visit(Command, place, message, number, f"{place.chat}:{number}", text)
        if not text:
            await membership.chat_changed(command, message)
            return
        try:
            await self._obey(command, message)
        except Repeated:
            pass
        except Exception as error:
            words, refusal = await _words_anyhow(command, command.words()), _refusal(error)
            command.say(words(f"refused.{refusal.reason}", **refusal.details))

    async def _obey(self, command: Command, message: Json) -> None:
        private = command.place.private
        if not command.text.startswith("/"):
            await self._hear(command, message)
            return
        name, addressee, text = read_command(command.text)
        if addressee not in ("", self._api.username.lower()) or "forward_origin" in message:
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

    async def _hear(self, command: Command, message: Json) -> None:
        """Talk that is not a command. In a group only a number sent to the table counts."""
        quoted, private = message.get("reply_to_message", {}), command.place.private
        if is_number(command.text) and (
            private or quoted.get("from", {}).get("id") == self._api.id
        ):
            replying_to = None if private or asks_for_amount(quoted) else quoted["message_id"]
            if await yurdon.bet_by_number(command, replying_to):
                return
        if private:
            await guide.puzzled(command)

    async def _on_tap(self, query: Json) -> None:
        answer = None
        if message := query.get("message"):
            tap = self._visit(Tap, place_of(message), query, message["message_id"], query["id"])
            answer = await self._press(tap, query)
        await self._answer(query["id"], answer or Answer())

    async def _press(self, tap: Tap, query: Json) -> Answer | None:
        verb, numbers = unpack(query.get("data"))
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

    async def _mend(self, tap: Tap, query: Json, session: int) -> None:
        """If Telegram's own copy still has the stale button, the chat is behind."""
        if query["data"] in button_data(query["message"]) and await self._manager.act(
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
                wait = pause_after(error, backoff(attempt))
                await self._manager.clock.sleep(min(wait, LONGEST_ANSWER_WAIT))
                continue
            return

    def _visit(self, kind: type[V], place: Place, event: Json, *rest: Any) -> V:
        person = sender_of(event, self._manager.house.default_language)
        return kind(self._api, self._manager, self._courier, place, person, *rest)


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
