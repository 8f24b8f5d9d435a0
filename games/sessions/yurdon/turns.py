"""Dealing and playing a hand at a Yurdon table, by its buttons."""

from games.cards import Cards
from games.sessions.transaction import Person, Refused, Stale, Transaction
from games.sessions.wallet import Short
from games.sessions.yurdon.bankroll import bankroll_of, shortage_at
from games.sessions.yurdon.seating import Address, confirmed, find, restyled
from games.sessions.yurdon.state import Table, TableHand, is_computer
from games.sessions.yurdon.transitions import commit
from games.yurdon import betting
from games.yurdon.deck import MIN_PLAYERS, deck_for
from games.yurdon.hand import MIN_STACK_ANTES, Action, Move
from storage import seen
from storage.sessions import Session


def deal(tx: Transaction, address: Address, person: Person, played: int) -> None:
    session, table = find(tx, address)
    if table.current or played != table.played:
        raise Stale("already_dealt")
    if person.id not in table.ids:
        raise Refused("not_seated")
    if len(table.players) < MIN_PLAYERS:
        raise Refused("needs_computer" if session.place.private else "needs_two")
    stacks = bankroll_of(table).stacks(tx, table)
    if len(stacks) < MIN_PLAYERS or all(map(is_computer, stacks)):
        if person.id in stacks:
            raise Refused("short_table", least=MIN_STACK_ANTES * table.ante)
        raise Short("short_seat", shortage_at(tx, table, person.id))
    shuffled = tx.randomness.shuffled(deck_for(len(stacks)))
    commit(tx, session, table, restyled(tx, session, table, person).deal(stacks, shuffled))


def tap_move(
    tx: Transaction, address: Address, person: int, turn: str, chips: int, show: bool, tap: str
) -> Move | None:
    """Make a move from its button. An all-in is returned unmade, to wait for a second tap."""
    session, table = find(tx, address)
    if turn != table.turn:
        to_act = table.current.to_act if table.current else None
        raise Stale("hand_over" if to_act is None else "moved_on" if to_act != person else "yours")
    hand = on_turn(table, person).hand
    for move in betting.offers(hand):
        if (move.chips, move.action is Action.SHOW) == (chips, show):
            break
    else:
        raise Refused("unknown_button")
    assert hand.turn is not None
    if move.chips == hand.seats[hand.turn].left:
        new_tap = seen.first_time(tx.db, tap, tx.now)  # a repeated update is no second tap
        if not (new_tap and confirmed(tx, session, table, person, f"all-in at {turn}")):
            return move
    make(tx, session, table, person, move)
    return None


def own_cards(tx: Transaction, address: Address, person: int) -> Cards:
    _, table = find(tx, address)
    return _dealt_in(table, person).seat_of(person).cards


def make(tx: Transaction, session: Session, table: Table, person: int, move: Move) -> None:
    commit(tx, session, table, table.with_move(move).with_timeouts(person, 0))


def on_turn(table: Table, person: int) -> TableHand:
    current = can_bet(table, person)
    if current.to_act != person:
        raise Refused("not_your_turn")
    return current


def can_bet(table: Table, person: int) -> TableHand:
    current = _dealt_in(table, person)
    if not (seat := current.seat_of(person)).can_bet:
        raise Refused("passed" if seat.passed else "all_in")
    return current


def _dealt_in(table: Table, person: int) -> TableHand:
    if table.current is None:
        raise Refused("no_hand")
    if person not in table.current.ids:
        raise Refused("not_dealt_in" if person in table.ids else "not_playing")
    return table.current
