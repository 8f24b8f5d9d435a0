"""Makes a double tap one tap, without asking when either half was made.

Nobody is shown a new button until a moment after their last tap. The second half then lands on
the old button, whose turn is over however late it arrives. That leaves a button which undoes or
confirms itself, and so the same button rests for that moment too.
"""

from games.sessions.core.clock import Clock
from games.sessions.yurdon.tables import CONFIRM_WITHIN
from handlers import buttons
from handlers.buttons import ButtonData
from handlers.services.cooldown import Cooldown
from handlers.views.screen import Screen
from storage.sessions import Place


class DoubleTaps:
    def __init__(self, clock: Clock, seconds: float) -> None:
        self.seconds = seconds
        self._tapped, self._resting = Cooldown(clock, seconds), Cooldown(clock, seconds)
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
            self._resting.start((person, button.identity))
            self._used.start((person, button.identity))

    def is_resting(self, person: int, button: ButtonData) -> bool:
        return self._resting.left((person, button.identity)) > 0

    def may_confirm(self, person: int, button: ButtonData) -> bool:
        return self._used.left((person, button.identity)) > 0
