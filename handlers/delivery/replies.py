"""Answers to commands. When calls are short they share a message, or ride on a table's redraw."""

import logging
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field, replace
from functools import partial

from telegram.constants import MessageLimit
from telegram.error import ChatMigrated

from games.sessions.core.clock import Clock
from handlers.delivery.chat_queue import ChatQueue, Job, Priority
from handlers.delivery.errors import PERMANENT, is_bug
from handlers.delivery.sender import Sender
from handlers.services.double_taps import DoubleTaps
from handlers.text.markup import Html, escape, paragraphs, quote, unmarked
from handlers.views.screen import Screen
from storage import outbox
from storage.database import Unavailable
from storage.sessions import Place

log = logging.getLogger(__name__)

NOBODY = 0  # has asked for a notice of the bot's own, so no cap applies to it
NOTICES_LAST = 10**12  # in the order of replies, so that no command waits behind many mentions
MOST_WAITING = 100
MOST_EACH_IN_GROUP, MOST_EACH_IN_PRIVATE = 5, 15
LONGEST_SHARED = MessageLimit.MAX_TEXT_LENGTH // 2  # which keeps clear of the limit on entities
TOO_LONG_TO_REPEAT = 300  # in a shared message, so it is given once under all their names
LONGEST_AT_FOOT = 120
RIDE_SECONDS = 20  # for which later redraws keep a reply in view

Then = Callable[[int], Awaitable[object]]  # called with the id of a message that has been posted


@dataclass(frozen=True, slots=True)
class Reply:
    """Two that are equal, such as the answers to a retyped command, are sent once."""

    place: Place
    person: int
    text: Html = field(repr=False)
    screen: Screen = field(compare=False)
    name: str = field(default="", compare=False, repr=False)  # for when it shares a message
    quoting: int | None = field(default=None, compare=False)
    then: Then | None = field(default=None, compare=False)  # it does not outlive a restart
    instead: "Reply | None" = field(default=None, compare=False)  # if its chat refuses it
    # The rows of the outbox that it stands for, whatever becomes of it on the way.
    stored: tuple[outbox.Key, ...] = field(default=(), compare=False, repr=False)

    @property
    def can_share(self) -> bool:
        nameless = self.quoting and not self.name  # so only the quote says whose it is
        plain = self.screen.markup is None or self.screen.spare_buttons
        return self.then is None and plain and not (nameless or self.screen.rings)

    @property
    def can_ride(self) -> bool:
        return self.can_share and "<blockquote" not in self.text  # quotes cannot be nested

    @property
    def addressed(self) -> Html:
        return Html(f"💬 <b>{escape(self.name)}</b>\n{self.text}") if self.name else self.text


class Replies:
    def __init__(
        self,
        clock: Clock,
        sender: Sender,
        double_taps: DoubleTaps,
        resend: Callable[[Reply], None],
        done: Callable[[Reply], None],
    ) -> None:
        self._clock, self._sender, self._double_taps = clock, sender, double_taps
        self._resend, self._done = resend, done
        self._riding: dict[Place, list[Reply]] = {}

    def add(self, queue: ChatQueue, reply: Reply) -> None:
        others = [w.person for w in waiting_in(queue) if w != reply and w.person != NOBODY]
        most = MOST_EACH_IN_PRIVATE if reply.place.private else MOST_EACH_IN_GROUP
        has_room = others.count(reply.person) < most and len(others) < MOST_WAITING
        if has_room or reply.person == NOBODY:
            rides = reply.can_ride and reply.place in queue.drawn_in
            job = Job(partial(self._send, reply), Priority.REPLY, rides, reply.screen.asks)
            job.by = frozenset([NOBODY if reply.screen.rings else reply.person])
            if reply.person == NOBODY:
                job.order += NOTICES_LAST
            else:
                job.expires_at = self._clock.ticks() + outbox.KEEP_SECONDS
            queue.add(reply, job)
        else:
            log.info("Chat %d has too many replies waiting, and one was dropped", queue.chat)
            self._done(reply)

    def turn_page(
        self, queue: ChatQueue, place: Place, person: int, message_id: int, screen: Screen
    ) -> None:
        async def turn(queue: ChatQueue) -> None:
            queue.put_off(self._double_taps.delay(place, screen, person))
            with self._double_taps.drawing(place.chat, screen, queue.caused_by):
                await self._sender.edit_text(queue, message_id, screen)

        queue.add(("page", message_id), Job(turn, Priority.REPLY, by=frozenset([person])))

    def with_riders(
        self, queue: ChatQueue, place: Place, screen: Screen
    ) -> tuple[Screen, list[Reply]]:
        """A table's screen with replies on it, and those of them that are new."""
        if place.private:
            return screen, []
        queue.drawn_in.add(place)
        waiting = [reply for reply in waiting_in(queue) if reply.can_ride and reply.place == place]
        tidying = len(queue.waiting(Priority.TIDY))
        if waiting and queue.has_room(1 + len(waiting) + tidying):
            waiting = []
        most = MessageLimit.CAPTION_LENGTH if screen.picture else LONGEST_SHARED
        riders: list[Reply] = []
        carrying = screen
        for reply in dict.fromkeys([*waiting, *reversed(self._riding.get(place, []))]):
            if (longer := _carrying(screen, [reply, *riders])).length <= most:
                carrying, riders = longer, [reply, *riders]
        return carrying, [rider for rider in riders if rider in waiting]

    def rode(self, queue: ChatQueue, replies: list[Reply]) -> None:
        for reply in replies:
            queue.drop(reply)
            self._done(reply)
            self._riding.setdefault(reply.place, []).append(reply)
            self._clock.call_later(RIDE_SECONDS, partial(self._stop_riding, reply))

    def _stop_riding(self, reply: Reply) -> None:
        self._riding[reply.place].remove(reply)
        if not self._riding[reply.place]:
            del self._riding[reply.place]

    async def _send(self, reply: Reply, queue: ChatQueue) -> None:
        queue.put_off(self._double_taps.delay(reply.place, reply.screen, reply.person))
        sharing = _sharing_with(reply, queue)
        screen = _together([reply, *sharing]) if sharing else reply.screen
        try:
            with self._double_taps.drawing(queue.chat, screen, queue.caused_by):
                sent = await self._sender.send_text(queue, reply.place, screen, reply.quoting)
        except ChatMigrated as error:
            self._resend(replace(reply, place=Place(error.new_chat_id), quoting=None))
            return
        except PERMANENT as error:
            if is_bug(error) and screen.rows:  # even its plain buttons were refused
                self._resend(replace(reply, screen=Screen(reply.text)))
            elif reply.instead:
                self._resend(replace(reply.instead, stored=reply.stored))
            else:
                self._done(reply)
            raise
        self._done(reply)
        for other in sharing:
            queue.drop(other)
            self._done(other)
        try:
            if reply.then:
                await reply.then(sent.id)
        except Unavailable as error:
            log.warning("Chat %d: a reply was sent but not recorded: %s", queue.chat, error)


def waiting_in(queue: ChatQueue) -> list[Reply]:
    return [key for key in queue.keys if isinstance(key, Reply)]


def _carrying(screen: Screen, riders: list[Reply]) -> Screen:
    """Long ones go on top, or a phone would show nothing of the table above its buttons."""
    told = quote(paragraphs(*(rider.addressed for rider in riders)))
    parts = (screen.text, told) if len(unmarked(told)) <= LONGEST_AT_FOOT else (told, screen.text)
    return replace(screen, text=paragraphs(*parts))


def _sharing_with(reply: Reply, queue: ChatQueue) -> list[Reply]:
    waiting, sharing = waiting_in(queue), list[Reply]()
    if reply.can_share and waiting and not queue.has_room(1 + len(waiting)):
        for other in waiting:
            fits = _together([reply, *sharing, other]).length <= LONGEST_SHARED
            if other.can_share and other.place == reply.place and fits:
                sharing.append(other)
    return sharing


def _together(replies: list[Reply]) -> Screen:
    merged: dict[object, Reply] = {}
    for reply in replies:
        key = reply.text if len(reply.text) > TOO_LONG_TO_REPEAT else reply
        same = merged.get(key)
        merged[key] = replace(same, name=f"{same.name}, {reply.name}") if same else reply
    return Screen(paragraphs(*(reply.addressed for reply in merged.values())))
