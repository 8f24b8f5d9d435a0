"""A Yurdon table: who sits where, and the hand being played. No storage, no chips moved."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import NamedTuple

from games.cards import Card
from games.sessions.codec import Codec
from games.sessions.work import Style
from games.yurdon.deck import deal
from games.yurdon.hand import Hand, Move, start


def is_computer(player: int) -> bool:
    """People go by their Telegram id, and computers by -1, -2 and so on."""
    return player < 0


class Sitter(NamedTuple):
    place: int  # in order of joining, and never given out again
    player: int
    timeouts: int = 0  # in a row


class Notice(StrEnum):
    """Why the table was posted again."""

    REMINDER = "reminder"
    ALREADY_OPEN = "already_open"


class Closing(StrEnum):
    ASKED = "asked"
    IDLE = "idle"
    UNREACHABLE = "unreachable"


@dataclass(frozen=True, slots=True)
class Dealt:
    """A hand with the players in its seats. Once over, it is the hand's record."""

    number: int
    sitters: tuple[Sitter, ...]  # by seat
    hand: Hand
    left: tuple[int, ...] = ()  # players who gave up their place during the hand
    timed_out: tuple[int, ...] = ()
    unseated: tuple[int, ...] = ()  # those of them for whom it was once too often

    @property
    def players(self) -> list[int]:
        return [sitter.player for sitter in self.sitters]

    @property
    def to_act(self) -> int | None:
        return None if self.hand.turn is None else self.sitters[self.hand.turn].player

    @property
    def in_play(self) -> dict[int, int]:
        """The stack of each person who can still win."""
        return {
            player: seat.stack
            for player, seat in zip(self.players, self.hand.seats, strict=True)
            if not seat.passed and not is_computer(player)
        }

    @property
    def held(self) -> int:
        """What the table's account holds: those who passed have taken the rest back."""
        return sum(seat.paid if seat.passed else seat.stack for seat in self.hand.seats)

    def seen_by(self, viewer: int | None) -> "Dealt":
        """Without the cards that the viewer may not see. None is the whole group."""
        opened = self.hand.opened
        seats = tuple(
            seat if index in opened or player == viewer else replace(seat, cards=())
            for index, (player, seat) in enumerate(zip(self.players, self.hand.seats, strict=True))
        )
        return replace(self, hand=replace(self.hand, seats=seats))


@dataclass(frozen=True, slots=True)
class Table:
    ante: int
    opener: int
    opener_language: str
    style: Style
    sitters: tuple[Sitter, ...] = ()
    places: int = 0  # how many have been given out
    dealer_place: int | None = None
    played: int = 0  # finished hands
    dealt: Dealt | None = None
    reminded: bool = False  # about the present turn
    armed: Move | None = None  # an all-in that waits for its second tap
    closing: Closing | None = None  # it takes effect between hands
    copy: int = 0  # goes up whenever the table needs a new message
    on_result: bool = False  # that message is the last hand's result
    notice: Notice | None = None

    @property
    def players(self) -> list[int]:
        return [sitter.player for sitter in self.sitters]

    @property
    def computers(self) -> list[int]:
        return [player for player in self.players if is_computer(player)]

    @property
    def closed(self) -> bool:
        return self.closing is not None and self.dealt is None

    def hosted_by(self, person: int) -> bool:
        """Once the opener has left, the first seat stands in; at an empty table, anyone does."""
        if person == self.opener or self.opener < 0 or self.opener in self.players:
            return person == self.opener
        return (
            next((player for player in self.players if not is_computer(player)), person) == person
        )

    def seat(self, player: int) -> "Table":
        sitters = (*self.sitters, Sitter(self.places, player))
        return replace(self, sitters=sitters, places=self.places + 1)

    def unseat(self, player: int) -> "Table":
        dealt = self.dealt
        if dealt and player in dealt.players and player not in dealt.left:
            dealt = replace(dealt, left=(*dealt.left, player))
        sitters = tuple(sitter for sitter in self.sitters if sitter.player != player)
        return replace(self, sitters=sitters, dealt=dealt)

    def timeouts(self, player: int) -> int:
        return sum(sitter.timeouts for sitter in self.sitters if sitter.player == player)

    def with_timeouts(self, player: int, count: int) -> "Table":
        if count == self.timeouts(player):
            return self
        sitters = (s._replace(timeouts=count) if s.player == player else s for s in self.sitters)
        return replace(self, sitters=tuple(sitters))

    def posted_again(self, notice: Notice | None) -> "Table":
        return replace(self, copy=self.copy + 1, on_result=False, notice=notice)

    def deal(self, stacks: Mapping[int, int], shuffled: Sequence[Card]) -> "Table":
        """Deal in the players who have a stack."""
        order = self._turn_order(stacks)
        hand = start(self.ante, [stacks[s.player] for s in order], deal(shuffled, len(order)))
        table = self.posted_again(None) if self.on_result else self
        dealt = Dealt(self.played + 1, order, hand)
        return replace(table, dealer_place=order[-1].place, dealt=dealt)

    def _turn_order(self, dealt_in: Collection[int]) -> tuple[Sitter, ...]:
        sitters = [sitter for sitter in self.sitters if sitter.player in dealt_in]
        if self.dealer_place is None:
            return tuple(sitters)
        later = (index for index, s in enumerate(sitters) if s.place > self.dealer_place)
        first = next(later, 0) + 1
        return (*sitters[first:], *sitters[:first])


TABLE = Codec(Table)
DEALT = Codec(Dealt)
