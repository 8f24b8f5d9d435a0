"""Keeps a tap from doing what its finger did not mean, without asking when it was made.

Nobody is shown a new button until a moment after their last tap. The second half of a double tap
then lands on the old button, whose turn is over however late it arrives. That leaves a button
which undoes or confirms itself, and so the same button rests for that moment too.

Somebody else's change cannot be held back, nor can a late one be foreseen. But a tap was made
no later than it arrived, so one that arrives just after its button appeared was aimed at
whatever was there before.
"""

from collections.abc import Hashable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from math import inf
from typing import NamedTuple

from games.sessions.core.clock import Clock
from games.sessions.yurdon.tables import CONFIRM_WITHIN
from handlers import buttons
from handlers.buttons import ButtonData
from handlers.services.cooldown import Cooldown
from handlers.services.recent import Recent
from handlers.views.screen import Screen
from storage.sessions import Place

READING_SECONDS = 0.75
EXPECTED_WITHIN = 1  # second after the hold, for a person's own change to come as no surprise


class Arrival(NamedTuple):
    """In ticks."""

    at: float
    waiting_since: float  # at the earliest, as the bot may not have been asking for updates


ARRIVAL: ContextVar[Arrival] = ContextVar("arrival")  # of the update being handled


class _NewButton(NamedTuple):
    live_at: float
    by: frozenset[int]  # whose changes brought it
    expected_until: float
    below: int  # the message that it was posted afresh under, where it is not new


class DoubleTaps:
    def __init__(self, clock: Clock, seconds: float) -> None:
        self.seconds = seconds
        self._clock, self._tapped = clock, Cooldown(clock, seconds)
        self._used = Cooldown(clock, CONFIRM_WITHIN)
        self._tapped.start("before the start")
        self._on_screen: Recent[tuple[int, int], set[int]] = Recent()  # by chat and session
        self._newest_move: Recent[int, ButtonData] = Recent()  # by chat
        self._new: Recent[tuple[int, Hashable], _NewButton] = Recent()  # by chat and meaning

    def note(self, place: Place, person: int) -> None:
        """They have tapped, or typed a move."""
        self._tapped.start((place.chat, place.thread, person))
        self._tapped.start((place.chat, place.thread, None))

    def delay(self, place: Place, screen: Screen, person: int | None) -> float:
        """How long a screen must wait, if its new buttons are that person's, or else anyone's."""
        keys = "before the start", (place.chat, place.thread, person)
        wait = max(map(self._tapped.left, keys))
        return wait if wait and _acting_buttons(screen) else 0

    @contextmanager
    def drawing(
        self,
        chat: int,
        screen: Screen,
        caused_by: tuple[frozenset[int], float],
        session: int | None = None,
        below: int = 0,
        same_turn: bool = False,
    ) -> Iterator[None]:
        """Around the call that shows a screen. All of it is new, but for a game's in its place."""
        if not (self.seconds and (screen.rows or session)):
            yield
            return
        drawn, (by, at) = _acting_buttons(screen), caused_by
        unless_known = set(drawn) if same_turn else set()  # as after a restart
        before = self._on_screen.get((chat, session), unless_known) if session and not below else ()
        new = {(chat, _meaning(data)): data for look, data in drawn.items() if look not in before}
        for key, data in new.items():
            self._new.put(key, _NewButton(inf, by, at + self.seconds + EXPECTED_WITHIN, below))
            if isinstance(data, buttons.Move):
                self._newest_move.put(chat, data)
        try:
            yield
            if session:
                self._on_screen.put((chat, session), set(drawn))
        finally:
            for key in new:
                self._was_shown_by(key, self._clock.ticks())

    def unread_for(self, chat: int, message: int, person: int, tap: ButtonData, at: float) -> float:
        """For how long after that tick a button that is on the screen is still too new to tap."""
        self._was_shown_by(key := (chat, _meaning(tap)), at)  # Telegram may not have said so yet
        if (new := self._new.get(key)) is None or message <= new.below:
            return 0
        expected = new.by == {person} and new.live_at - READING_SECONDS <= new.expected_until
        return 0 if expected else max(0, new.live_at - at)

    def moves_are_unread(self, chat: int, message: int, person: int) -> bool:
        """Whether the message being handled arrived just as a table's moves changed."""
        move = self._newest_move.get(chat)
        return bool(move and self.unread_for(chat, message, person, move, ARRIVAL.get().at))

    def used(self, person: int, what: Hashable) -> None:
        """`what` is a button's identity, or names a command."""
        if self.seconds:
            self._used.start((person, what))

    def is_resting(self, person: int, what: Hashable) -> bool:
        left = self._used.left((person, what))
        waited = self._clock.ticks() - ARRIVAL.get().waiting_since
        return left > 0 and CONFIRM_WITHIN - left - waited < self.seconds

    def is_confirmation(self, person: int, button: ButtonData) -> bool:
        return button.may_ask_twice and self._used.left((person, button.identity)) > 0

    def _was_shown_by(self, key: tuple[int, Hashable], at: float) -> None:
        if new := self._new.get(key):
            self._new[key] = new._replace(live_at=min(new.live_at, at + READING_SECONDS))


def _acting_buttons(screen: Screen) -> dict[int, ButtonData]:
    """By all that a finger goes by: what a button says and does, and its place from the foot."""
    rows = [row for row in reversed(screen.rows) if row]
    return {
        hash((button.text, _meaning(data), up, across, len(row))): data
        for up, row in enumerate(rows)
        for across, button in enumerate(row)
        if (data := buttons.parse(button.callback_data)) and not data.changes_nothing
    }


def _meaning(data: ButtonData) -> Hashable:
    """Match 10 is the same button from one turn of a hand to the next."""
    if isinstance(data, buttons.Move):
        return data.session, data.hand, data.chips, data.show
    return data
