"""Makes a double tap one tap, without asking when either half was made.

Nobody is shown a new button until a moment after their last tap. The second half then lands on
the old button, whose turn is over however late it arrives. That leaves a button which undoes or
confirms itself, and so the same button rests for that moment too.
"""

from contextvars import ContextVar

from games.sessions.core.clock import Clock
from games.sessions.yurdon.tables import CONFIRM_WITHIN
from handlers import buttons
from handlers.buttons import ButtonData
from handlers.services.cooldown import Cooldown
from handlers.views.screen import Screen
from storage.sessions import Place

# The tick since which the update being handled may have been waiting for the bot.
WAITING_SINCE: ContextVar[float] = ContextVar("waiting_since")


class DoubleTaps:
    def __init__(self, clock: Clock, seconds: float) -> None:
        self.seconds = seconds
        self._clock, self._tapped = clock, Cooldown(clock, seconds)
        self._used = Cooldown(clock, CONFIRM_WITHIN)
        self._tapped.start("before the start")

    def note(self, place: Place, person: int) -> None:
        """They have tapped, or typed a move."""
        self._tapped.start((place.chat, place.thread, person))
        self._tapped.start((place.chat, place.thread, None))

    def delay(self, place: Place, screen: Screen, person: int | None) -> float:
        """How long a screen must wait, if its new buttons are that person's, or else anyone's."""
        keys = "before the start", (place.chat, place.thread, person)
        if not (wait := max(map(self._tapped.left, keys))):
            return 0
        drawn = (buttons.parse(button.callback_data) for row in screen.rows for button in row)
        return wait if any(data and not data.changes_nothing for data in drawn) else 0

    def used(self, person: int, button: ButtonData) -> None:
        if self.seconds:
            self._used.start((person, button.identity))

    def is_resting(self, person: int, button: ButtonData) -> bool:
        left, waited = (
            self._used.left((person, button.identity)),
            self._clock.ticks() - WAITING_SINCE.get(),
        )
        return left > 0 and CONFIRM_WITHIN - left - waited < self.seconds

    def is_confirmation(self, person: int, button: ButtonData) -> bool:
        return button.may_ask_twice and self._used.left((person, button.identity)) > 0
