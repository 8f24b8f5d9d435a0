"""A Yurdon table: who sits where, and the hand being played. No storage, no chips moved."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Self

from games.cards import Card
from games.fair import Draw
from games.sessions.core.codec import Codec
from games.sessions.core.transaction import Style
from games.sessions.yurdon.closing import Closing
from games.sessions.yurdon.venues import MOST_WITH_COMPUTERS, Friends, Group, Solo
from games.yurdon import betting
from games.yurdon.deck import deal
from games.yurdon.hand import ORIGINAL, PASS, Action, Hand, Move, Rules, Seat, start
from games.yurdon.tournament import MOST_ENTRIES, Tournament

YURDON = "yurdon"
TOURNAMENT = "tournament"  # as a game in the history
TIMEOUTS_ALLOWED = 2  # in a row. The last of them costs the seat
ENTERING, CLOSING, QUITTING = _OF_A_TOURNAMENT = "enter", "close", "leave"  # confirmations


def is_computer(player: int) -> bool:
    """People go by their Telegram id, and computers by -1, -2 and so on."""
    return player < 0


@dataclass(frozen=True, slots=True, order=True)
class Player:
    order: int  # of joining. It is never given out again
    id: int
    timeouts: int = 0  # in a row


@dataclass(frozen=True, slots=True)
class Confirmation:
    """A costly tap that waits for a second one."""

    person: int
    what: str
    at: float


@dataclass(frozen=True, slots=True)
class LastHand:
    """As much of it as the next one shows."""

    winners: dict[int, int]  # of the main pot, with their nets
    seats: int


@dataclass(frozen=True, slots=True)
class TableHand:
    """A hand with the players in its seats."""

    number: int
    players: tuple[Player, ...]  # by seat
    hand: Hand
    left: tuple[int, ...] = ()  # those who left the table during the hand
    timed_out: tuple[int, ...] = ()
    unseated: tuple[int, ...] = ()  # those of them for whom it was once too often
    kicked: tuple[int, ...] = ()  # during the hand, so they cannot join until it is over
    passing: tuple[int, ...] = field(default=(), repr=False)  # in advance, which is a secret
    autopassed: tuple[int, ...] = field(default=(), repr=False)  # it gives away their score
    draw: Draw | None = None  # against computers in private
    late_step: int | None = None  # the last at which a friend's time was up

    @property
    def ids(self) -> list[int]:
        return [player.id for player in self.players]

    @property
    def to_act(self) -> int | None:
        return None if self.hand.turn is None else self.players[self.hand.turn].id

    @property
    def overdue(self) -> bool:
        """Whether the player to act may be skipped."""
        return self.late_step == len(self.hand.log)

    @property
    def in_play(self) -> dict[int, int]:
        """The stack of each person who can still win."""
        return {
            player: seat.stack
            for player, seat in zip(self.ids, self.hand.seats, strict=True)
            if not seat.passed and not is_computer(player)
        }

    def seat_of(self, player: int) -> Seat:
        return self.hand.seats[self.ids.index(player)]

    def can_bet(self, player: int) -> bool:
        return player in self.ids and self.seat_of(player).can_bet

    @property
    def only_rival_is_leaving(self) -> bool:
        """Then a match costs what a show does, and wins."""
        rivals = [p for p in self.ids if p != self.to_act and self.can_bet(p)]
        return len(rivals) == 1 and rivals[0] in self.left

    def offers(self) -> list[Move]:
        moves = betting.offers(self.hand)
        return [m for m in moves if not (m.action is Action.SHOW and self.only_rival_is_leaving)]

    def seen_by(self, viewer: int | None) -> Self:
        """Without the cards that the viewer may not see. None is the whole group."""
        opened = self.hand.opened
        seats = tuple(
            seat if index in opened or player == viewer else replace(seat, cards=())
            for index, (player, seat) in enumerate(zip(self.ids, self.hand.seats, strict=True))
        )
        draw = self.draw if self.hand.over else None
        own = tuple(player for player in self.autopassed if player == viewer)
        hand = replace(self.hand, seats=seats)
        return replace(self, hand=hand, passing=(), autopassed=own, draw=draw)


@dataclass(frozen=True, slots=True)
class Table:
    ante: int
    opener: int
    opener_language: str
    style: Style
    venue: Group | Solo | Friends
    tournament: Tournament | None = None
    players: tuple[Player, ...] = ()
    joins: int = 0  # so far
    dealer_order: int | None = None
    played: int = 0  # finished hands
    current: TableHand | None = None
    confirmations: tuple[Confirmation, ...] = ()
    closing: Closing | None = None  # it takes effect between hands
    ante_changed: bool = False  # since the last deal
    rules_changed: bool = False
    totals: dict[int, int] = field(default_factory=dict)  # each player's net since it opened
    kicked: tuple[int, ...] = ()  # ever. They may sit down again, but never as its host
    unseated: tuple[int, ...] = ()  # by the clock, until they sit down again
    last_hand: LastHand | None = None

    @property
    def ids(self) -> list[int]:
        return [player.id for player in self.players]

    @property
    def computers(self) -> list[int]:
        return [player for player in self.ids if is_computer(player)]

    @property
    def playing(self) -> set[int]:
        """Those with a seat, or with a hand that can still win."""
        return {*self.ids, *(self.current.in_play if self.current else ())}

    @property
    def entrants(self) -> list[int]:
        return [*self.tournament.paid] if self.tournament else []

    @property
    def away(self) -> tuple[int, ...]:
        return self.tournament.away if self.tournament else ()

    @property
    def closed(self) -> bool:
        return self.closing is not None and self.current is None

    @property
    def turn(self) -> str | None:
        return turn_name(self.current.number, len(self.current.hand.log)) if self.current else None

    @property
    def in_tournament(self) -> bool:
        return self.tournament is not None and self.tournament.started

    @property
    def present(self) -> list[int]:
        """The people at the table who are not away."""
        return [p for p in self.ids if not is_computer(p) and p not in self.away]

    @property
    def paused(self) -> bool:
        return self.tournament is not None and self.tournament.paused

    @property
    def deals_itself(self) -> bool:
        """Whether it is a tournament whose next hand is coming."""
        return self.in_tournament and bool(self.present) and not (self.current or self.paused)

    @property
    def at_own_pace(self) -> bool:
        """Whether a turn goes on waiting when its time is up."""
        return isinstance(self.venue, Friends) and self.tournament is None

    def may_skip(self, person: int) -> bool:
        current = self.current
        return bool(current and current.overdue and person in self.playing - {current.to_act})

    def hosted_by(self, person: int) -> bool:
        """While the opener is not playing, the first seat stands in. With none, anyone does."""
        if self.in_tournament:
            return False
        here = [player for player in self.present if player not in self.kicked]
        if person == self.opener and person not in self.kicked:
            return True
        if self.opener < 0 or self.opener in here:
            return False
        return not here or person == here[0]

    def seat(self, player: int) -> Self:
        players = (*self.players, Player(self.joins, player))
        unseated = _without(self.unseated, player)
        return replace(self, players=players, joins=self.joins + 1, unseated=unseated)

    def unseat(self, player: int) -> Self:
        """From the next hand. Before a tournament starts, that takes back their entry."""
        players = tuple(seated for seated in self.players if seated.id != player)
        tournament = self.tournament.withdraw(player) if self.tournament else None
        return replace(self, players=players, tournament=tournament)

    def kick(self, player: int) -> Self:
        current = self.current and replace(self.current, kicked=(*self.current.kicked, player))
        kicked = (*_without(self.kicked, player), player)
        return replace(self.unseat(player), current=current, kicked=kicked)

    def leave(self, player: int) -> Self:
        """They pass when their turn comes. In a tournament they keep their seat, and are away."""
        table, current = self, self.current
        if current and player in current.in_play and player not in current.left:
            table = replace(self, current=replace(current, left=(*current.left, player)))
        if self.tournament and self.tournament.started:
            return replace(table, tournament=self.tournament.step_away(player)).with_timeouts(
                player, 0
            )
        return table.unseat(player)

    def come_back(self, player: int) -> Self:
        """Undo their leaving. It saves the hand if their turn has not come meanwhile."""
        table, current = self, self.current
        if current and player not in self.ids:
            seated = current.players[current.ids.index(player)]
            table = replace(table, players=tuple(sorted((*self.players, seated))))
        if current:
            table = replace(table, current=replace(current, left=_without(current.left, player)))
            table = table.passing(player, False)
        return table

    def without_spare_computers(self) -> Self:
        """They give up their seats to people, between hands."""
        table = self
        while not table.current and table.computers and len(table.players) > MOST_WITH_COMPUTERS:
            table = table.unseat(table.computers[-1])
        return table

    def passing(self, player: int, will_pass: bool) -> Self:
        assert self.current
        passing = _without(self.current.passing, player) + (player,) * will_pass
        return replace(self, current=replace(self.current, passing=passing))

    def without_confirmation(self, player: int) -> Self:
        return replace(
            self, confirmations=tuple(c for c in self.confirmations if c.person != player)
        )

    def timeouts(self, player: int) -> int:
        return sum(seated.timeouts for seated in self.players if seated.id == player)

    def seat_at_stake(self, player: int) -> bool:
        return self.timeouts(player) + 1 >= TIMEOUTS_ALLOWED

    def may_enter_again(self, player: int) -> bool:
        """Whether they are knocked out, and their free second entry is open."""
        tournament = self.tournament
        if self.closing or not (tournament and tournament.takes_entries):
            return False
        entrant = tournament.entrant(player)
        return entrant is not None and not entrant.chips and entrant.entries < MOST_ENTRIES

    def with_timeouts(self, player: int, count: int) -> Self:
        if count == self.timeouts(player):
            return self
        players = (replace(p, timeouts=count) if p.id == player else p for p in self.players)
        return replace(self, players=tuple(players))

    def with_time_up(self) -> Self:
        assert self.current
        return replace(self, current=replace(self.current, late_step=len(self.current.hand.log)))

    def with_timeout(self) -> Self:
        """The player to act passes, and loses their seat if it is once too often."""
        assert self.current
        player = self.current.to_act
        assert player is not None
        current = replace(self.current, timed_out=(*self.current.timed_out, player))
        if not self.seat_at_stake(player):
            count = self.timeouts(player) + 1
            return replace(self, current=current).with_move(PASS).with_timeouts(player, count)
        current = replace(current, unseated=(*current.unseated, player))
        unseated = self.unseated if self.tournament else (*self.unseated, player)
        return replace(self, current=current, unseated=unseated).with_move(PASS).leave(player)

    def deal(
        self,
        stacks: Mapping[int, int],
        shuffled: Sequence[Card],
        rules: Rules = ORIGINAL,
        draw: Draw | None = None,
    ) -> Self:
        """Deal in the players who have a stack."""
        order = self._turn_order(stacks)
        hand = start(self.ante, [stacks[p.id] for p in order], deal(shuffled, len(order)), rules)
        current = TableHand(self.played + 1, order, hand, left=self.away, draw=draw)
        return replace(
            self,
            dealer_order=order[-1].order,
            current=current,
            # A tournament deals itself, perhaps while someone reads what they are to confirm.
            confirmations=tuple(c for c in self.confirmations if c.what in _OF_A_TOURNAMENT),
            ante_changed=False,
            rules_changed=False,
        )

    def with_tournament(self, **changes: Any) -> Self:
        assert self.tournament
        return replace(self, tournament=replace(self.tournament, **changes))

    def with_hand(self, hand: Hand) -> Self:
        assert self.current
        return replace(self, current=replace(self.current, hand=hand))

    def with_move(self, move: Move) -> Self:
        assert self.current
        if move.action is Action.SHOW and self.current.only_rival_is_leaving:
            move = Move(Action.MATCH, move.chips)
        return self.with_hand(betting.play(self.current.hand, move))

    def _turn_order(self, dealt_in: Collection[int]) -> tuple[Player, ...]:
        players = [player for player in self.players if player.id in dealt_in]
        if self.dealer_order is None:
            return tuple(players)
        later = (index for index, p in enumerate(players) if p.order > self.dealer_order)
        first = next(later, 0) + 1
        return (*players[first:], *players[:first])


def _without(players: tuple[int, ...], player: int) -> tuple[int, ...]:
    return tuple(other for other in players if other != player)


def turn_name(number: int, step: int) -> str:
    return f"turn {number}.{step}"


TABLE = Codec(Table)
