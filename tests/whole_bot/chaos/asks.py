"""What a player asked for, and what they were told."""

from dataclasses import dataclass
from typing import NamedTuple

from bot.sandbox.taps import Tap
from handlers import buttons
from tests.support.people import CARD
from tests.support.recording import OVER, Turn, wording


class Pay(NamedTuple):
    """A move at Yurdon."""

    chips: int  # none for a pass
    show: bool


PASS = Pay(0, False)


@dataclass(eq=False, repr=False)
class Ask:
    """A tap, or a typed bet."""

    person: int
    sent_at: float
    turn: Turn | None  # that they were looking at. None unless it would deal or move
    move: tuple
    tap: Tap | None = None
    # After a kill or a repeat the bot may get a tap twice, and its refusal may be the second's.
    may_come_twice: bool = False
    date: int = 0  # of a typed message

    @property
    def answer(self):
        return self.tap.answer.text if self.tap and self.tap.answer else None

    @property
    def accepted(self):
        return self.answer == ""

    @property
    def refused(self):
        if not self.answer or self.may_come_twice:
            return False
        return not self.told("seat.will_pass", "seat.entered_paid")

    def told(self, *keys):
        return any(wording(key) in (self.answer or "") for key in keys)

    def is_for(self, move):
        """A typed amount is a show where nothing else costs that."""
        return self.move == move if self.tap else self.move.chips == move.chips

    def __repr__(self):
        how = f"tapped, told {self.answer!r}" if self.tap else "typed"
        how += ", perhaps twice" * self.may_come_twice
        return f"<{self.person} at {self.sent_at:.3f}: {self.turn} {self.move}, {how}>"


def meaning(button):
    """The turn that a button is for, and its move."""
    match buttons.parse(button.data):
        case buttons.Deal(session, played):
            return Turn(session, played, OVER), ()
        case buttons.Move(session, hand, step, chips, show):
            return Turn(session, hand, step), Pay(chips, show)
        case buttons.BuraDeal(session, played, ante, bonus):
            return Turn(session, played, OVER), (ante, bonus)
        case buttons.Choice(session, hand):
            return Turn(session, hand, 0), tuple(CARD.findall(button.text))
    return None, ()
