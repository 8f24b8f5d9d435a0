"""The library's callback context, with what every handler here needs."""

import logging
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, replace
from functools import cached_property, partial
from typing import Any, Concatenate, ParamSpec, Self, TypeVar

from telegram import Bot, Message, Update
from telegram.ext import Application, ApplicationHandlerStop, BaseHandler, CallbackContext

from games.sessions import router
from games.sessions.core import delivery_state
from games.sessions.core.manager import Manager
from games.sessions.core.transaction import Person, Refused, Transaction
from games.sessions.core.typed import Quoted
from games.sessions.players import profiles, questions
from games.sessions.players.profiles import Profile, Sender
from games.sessions.players.wallet import Shortage
from games.sessions.yurdon import tables
from games.sessions.yurdon.typed_moves import NeedsAmount, NotAMove
from handlers import buttons
from handlers.delivery import stored_replies
from handlers.delivery.outbox import Outbox
from handlers.delivery.replies import Reply, Then
from handlers.services.admin_check import AdminCheck
from handlers.services.alerts import Alerts
from handlers.services.barred_groups import BarredGroups
from handlers.services.cooldown import Cooldown
from handlers.services.double_taps import DoubleTaps
from handlers.services.menus import Menus
from handlers.text.labels import inert, tidy
from handlers.text.markup import Html, lines
from handlers.text.translator import Translator, language_for, translator
from handlers.views import chips
from handlers.views.screen import Screen
from storage import rings, seen
from storage.database import Unavailable, savepoint
from storage.sessions import Place

log = logging.getLogger(__name__)

P = ParamSpec("P")
T = TypeVar("T")
Data = dict[str, Any]

LONGEST_TOAST = 64  # a longer answer takes some reading, so it stays until it is dismissed
_BAD_STAKES = ("bura_stakes", "yurdon_ante", "friend_ante", "buy_in")
_LABELS = ("join", "leave", "deal", "pass", "start", "add_computer")


@dataclass(frozen=True, slots=True)
class Services:
    manager: Manager
    outbox: Outbox
    admin_check: AdminCheck
    menus: Menus
    barred_groups: BarredGroups
    alerts: Alerts
    double_taps: DoubleTaps
    greeted: Cooldown
    look_for_outage: Callable[[], Awaitable[None]]


class Repeated(Refused):
    """This very update has been acted on before."""


class Context(CallbackContext[Bot, Data, Data, Data]):
    incoming: Update
    profile: Profile
    argument = ""  # what follows the command
    game = 0  # the session that a private message went to, for which a reply then speaks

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

    @cached_property
    def place(self) -> Place:
        assert self.incoming.effective_chat
        chat, message = self.incoming.effective_chat.id, self.incoming.effective_message
        if not (message and (thread := message.message_thread_id)):
            return Place(chat)
        if message.is_topic_message:
            return Place(chat, thread)
        # Comments hang from a channel's post. Deeper down, any reply chain looks the same.
        quoted = message.reply_to_message
        comment = quoted and (quoted.is_automatic_forward or quoted.id != thread)
        return Place(chat, root=thread if comment else 0)

    @property
    def left_behind(self) -> bool:
        """Whether the message is in a group that has since become this supergroup."""
        return self.message.chat_id != self.place.chat

    @property
    def tr(self) -> Translator:
        """For the chat."""
        return translator(self.profile.chat_language)

    @property
    def own_tr(self) -> Translator:
        """For the sender alone, in the answer to a tap."""
        return translator(self.profile.own_language)

    @cached_property
    def as_heard(self) -> Sender:
        """Someone who posts as a group or a channel goes by that chat's id, which is negative."""
        user, message, place = self.incoming.effective_user, self.incoming.message, self.place
        assert user
        speaker = message.sender_chat if message and message.sender_chat else user
        code, default = user.language_code, self.manager.limits.default_language
        speaks_for: tuple[int, ...] = (speaker.id,)
        if not (place.private or self.incoming.callback_query):
            # Nothing is kept about people who are only chatting.
            addressed = message is None or self.text.startswith("/")
            speaks_for = (speaker.id, place.chat) if addressed else ()
        language = language_for(code, default) if code else None
        return Sender(speaker.id, user.first_name, language, speaks_for)

    @property
    def sender(self) -> Person:
        heard = self.as_heard
        return Person(heard.id, heard.name, self.profile.spoken)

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
    def text(self) -> str:
        return self.message.text or self.message.caption or ""

    @property
    def shown_by(self) -> int:
        """The last second in which a turn may have been shown, for this message to answer it."""
        # Dates are in whole seconds. Only a program can answer a turn in the one that shows it.
        return int(self.message.date.timestamp()) - bool(self.services.double_taps.seconds)

    @property
    def quoted(self) -> Quoted | None:
        """The message that this one answers. In a topic, every message seems to answer one."""
        quoted = None if self.left_behind else self.message.reply_to_message
        if not quoted or quoted.id == self.place.thread:
            return None
        ours = quoted.from_user and quoted.from_user.id == self.bot.id
        # A restore frees the numbers of sessions and hands for others.
        current = ours and quoted.date.timestamp() >= self.profile.restored_at
        return Quoted(quoted.id, buttons.turn_on(quoted) if current else None)

    @property
    def key(self) -> str:
        """Names this update, so that a repeat of it is known."""
        query = self.incoming.callback_query
        return query.id if query else f"{self.message.chat_id}:{self.message.id}"

    async def load_profile(self) -> None:
        heard, otherwise = self.as_heard, language_for(None, self.manager.limits.default_language)
        try:
            self.profile = await self.manager.read(profiles.profile, self.place, heard, otherwise)
        except Unavailable as error:
            log.warning("A chat's language cannot be read: %s", error)
            spoken = heard.language or otherwise
            self.profile = Profile(spoken, spoken, spoken, chosen=False, outdated=False)

    def update_menu(self) -> None:
        """A chat has a menu of its own if it chose a language, or is an owner's."""
        own = self.profile.chosen or self.place.chat in self.manager.limits.owner_ids
        self.services.menus.follow(self.place, self.profile.chat_language if own else None)

    def table_labels(self, tx: Transaction, key: str) -> dict[str, str]:
        """The buttons that a message names, as the table has them. It may speak otherwise."""
        named = [name for name in _LABELS if f"{{{name}}}" in self.tr.messages[key]]
        language = tables.language(tx, self.place) if named else None
        tr = translator(language) if language else self.tr
        return {name: tr.plain(f"button.{name}") for name in named}

    async def write(
        self, action: Callable[Concatenate[Transaction, P], T], /, *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """For an action that names its turn, and so cannot happen twice."""

        def unless_ignored(tx: Transaction) -> T:
            if seen.before(tx.db, self.key):
                raise Repeated("repeated")
            return action(tx, *args, **kwargs)

        return await self.manager.write(self._play, unless_ignored)

    async def write_once(
        self, action: Callable[Concatenate[Transaction, P], T], /, *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """Run the action, unless this update has come before. A refused message is told why."""

        def once(tx: Transaction) -> T | Refused:
            if not seen.first_time(tx.db, self.key, tx.now):
                raise Repeated("repeated")
            try:
                with savepoint(tx.db):
                    return self._play(tx, lambda tx: action(tx, *args, **kwargs))
            except Refused as refusal:  # with the key kept: it must not succeed later
                tx.after_commit.clear()
                if self.incoming.message:
                    self.refuse_in(tx, refusal)
                return refusal

        outcome = await self.manager.write(once)
        if isinstance(outcome, Refused):
            raise ApplicationHandlerStop if self.incoming.message else outcome
        return outcome

    def _play(self, tx: Transaction, action: Callable[[Transaction], T]) -> T:
        tx.chat, tx.person = self.place.chat, self.sender.id
        result = action(tx)
        if self.place.private:
            rings.clear(tx.db, self.place.chat)
        # They have answered it, or played on. In a group it lapses with their turn.
        if self.profile.question and tx.redraws and self.place.private:
            questions.settle(tx, self.place, self.sender.id, self.profile.question)
        return result

    async def is_admin(self) -> bool:
        return await self.services.admin_check.includes(self.place, self.sender.id)

    async def reply(self, message: Screen | Html) -> None:
        """For a handler that writes nothing else."""
        if self.manager.write_failed:  # so that it does not wait for a locked database
            self.reply_from_memory(message)
            return
        try:
            await self.write_once(self.reply_in, message)
        except Unavailable as error:
            log.warning("Chat %d: a reply cannot be stored: %s", self.place.chat, error)
            self.reply_from_memory(message)

    def reply_in(self, tx: Transaction, message: Screen | Html, then: Then | None = None) -> None:
        """Store a reply with what it tells of, so that a crash keeps both or neither."""
        if self.game:
            then = then or self._note_answer
        self._store(tx, replace(self._addressed(message), then=then))

    async def _note_answer(self, sent: int) -> None:
        await self.manager.write(delivery_state.add_answer, self.place.chat, self.game, sent)

    def send_in(
        self, tx: Transaction, person: int, screen: Screen, instead: Html | None = None
    ) -> None:
        """Like `reply_in`, to a private chat. `instead` is said here if that chat is shut."""
        here = self._addressed(instead) if instead else None
        self._store(tx, Reply(Place(person), person, screen.text, screen, instead=here))

    def _store(self, tx: Transaction, reply: Reply) -> None:
        tx.after_commit.append(partial(self.services.outbox.reply, stored_replies.store(tx, reply)))

    def reply_from_memory(self, message: Screen | Html) -> None:
        self.services.outbox.reply(self._addressed(message))

    def refuse_in(self, tx: Transaction, refusal: Refused, preface: Html | None = None) -> None:
        key, place = self._for_here(f"refused.{refusal.reason}"), self.place
        text = self.tr(key, **refusal.details, **self.table_labels(tx, key))
        asks = isinstance(refusal, NeedsAmount | NotAMove)
        if asks and self.game:
            router.uncover(tx, place, self.game)
        if place.private and refusal.reason in _BAD_STAKES:
            router.put_tables_aside(tx, place)
        self.reply_in(tx, Screen(lines(preface, text), asks=asks and not place.private))

    def _for_here(self, key: str) -> str:
        """A message may have another wording for a private chat, which has no admins."""
        private = f"{key}_private"
        return private if self.place.private and private in self.tr.messages else key

    def _addressed(self, message: Screen | Html) -> Reply:
        screen = message if isinstance(message, Screen) else Screen(message)
        reply = Reply(self.place, self.sender.id, screen.text, screen)
        if not self.place.private and (quoted := self.incoming.effective_message):
            quoting = None if self.left_behind else quoted.id
            return replace(reply, name=inert(tidy(self.sender.name)), quoting=quoting)
        return reply

    def answer(self, text: str | None = None, popup: bool = False) -> None:
        """Answer the tap. Every handler of a button does, even with nothing to say."""
        assert self.incoming.callback_query
        self.services.outbox.answer(self.incoming.callback_query.id, text, popup)
        if not self.error:
            button = buttons.ButtonData.of(self.incoming)
            self.services.double_taps.used(self.sender.id, button.identity)

    async def tell(
        self, key: str, /, popup: bool = False, shortage: Shortage | None = None, **values: int
    ) -> None:
        """Answer the tap from the catalogue, with the step that helps if they are short."""
        if shortage:
            values |= {"needed": shortage.needed, "free": shortage.wallet.free}
        key = self._for_here(key)
        labels = await self.manager.read(self.table_labels, key)
        text = self.own_tr.unmarked(key, **values, **labels)
        if shortage:
            text = f"{text} {chips.advice(self.own_tr, shortage)}"
        self.answer(text, popup or len(text) > LONGEST_TOAST)

    def turn_page(self, screen: Screen) -> None:
        """Replace the message whose button was tapped."""
        if self.left_behind:
            self.reply_from_memory(screen)
        else:
            self.services.outbox.turn_page(self.place, self.sender.id, self.message.id, screen)


Handlers = list[BaseHandler[Update, Context, None]]
