"""Dealing and playing a hand at a Yurdon table."""

from dataclasses import replace

from games.cards import Cards
from games.sessions.snapshots import DELIVERY
from games.sessions.transaction import Person, Refused, Stale, Transaction
from games.sessions.yurdon.bankroll import bankroll_of
from games.sessions.yurdon.seating import Address, find, restyled
from games.sessions.yurdon.state import TABLE, YURDON, Table, TableHand, is_computer
from games.sessions.yurdon.transitions import commit, save_unseen
from games.yurdon import betting
from games.yurdon.deck import MIN_PLAYERS, deck_for
from games.yurdon.hand import MIN_STACK_ANTES, Action, Move
from storage import people, seen, sessions
from storage.sessions import Place, Session


def deal(tx: Transaction, address: Address, person: Person, played: int) -> None:
    session, table = find(tx, address)
    if table.current or played != table.played:
        raise Stale("already_dealt")
    if person.id not in table.ids:
        raise Refused("not_seated")
    if len(table.players) < MIN_PLAYERS:
        raise Refused("needs_two")
    stacks = bankroll_of(table).stacks(tx, table)
    if len(stacks) < MIN_PLAYERS or all(map(is_computer, stacks)):
        least = MIN_STACK_ANTES * table.ante
        raise Refused("short_table" if person.id in stacks else "short_seat", least=least)
    people.rename(tx.db, person.id, person.name)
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
    hand = _on_turn(table, person).hand
    for move in betting.offers(hand):
        if (move.chips, move.action is Action.SHOW) == (chips, show):
            break
    else:
        raise Refused("unknown_button")
    assert hand.turn is not None
    if move.chips == hand.seats[hand.turn].left:
        new_tap = seen.first_time(tx.db, tap, tx.now)  # a repeated update is no second tap
        if not (new_tap and table.confirming == move.chips):
            save_unseen(tx, session, replace(table, confirming=move.chips))
            return move
    _make(tx, session, table, person, move)
    return None


def bet(tx: Transaction, place: Place, person: int, chips: int) -> None:
    session, table = find(tx, place)
    hand = _on_turn(table, person).hand
    try:
        move = betting.paying(hand, chips)
    except betting.IllegalMove:
        paid = betting.options(hand)[1:]
        least, most = min(option.least for option in paid), max(option.most for option in paid)
        raise Refused("bet_range" if least < most else "bet_only", least=least, most=most) from None
    _make(tx, session, table, person, move)


def bet_by_number(
    tx: Transaction, place: Place, person: int, chips: int, replying_to: int | None
) -> bool:
    """A number is a bet only from the player to act. Returns whether it was one.

    `replying_to` is the message it answers, unless that is known to ask for an amount.
    """
    session = sessions.open_at(tx.db, YURDON, place)
    if session and replying_to in (None, DELIVERY.load(session.delivery).message_id):
        current = TABLE.load(session.state).current
        if current and current.to_act == person:
            bet(tx, place, person, chips)
            return True
    return False


def own_cards(tx: Transaction, address: Address, person: int) -> Cards:
    _, table = find(tx, address)
    current = _dealt_in(table, person)
    return current.hand.seats[current.ids.index(person)].cards


def _make(tx: Transaction, session: Session, table: Table, person: int, move: Move) -> None:
    commit(tx, session, table, table.with_move(move).with_timeouts(person, 0))


def _dealt_in(table: Table, person: int) -> TableHand:
    if table.current is None:
        raise Refused("no_hand")
    if person not in table.current.ids:
        raise Refused("not_dealt_in" if person in table.ids else "not_playing")
    return table.current


def _on_turn(table: Table, person: int) -> TableHand:
    current = _dealt_in(table, person)
    if current.to_act != person:
        raise Refused("not_your_turn" if person in current.in_play else "passed")
    return current
