"""Dealing and playing a hand at a Yurdon table, by its buttons."""

from games.sessions.core.transaction import Person, Refused, Stale, Transaction
from games.sessions.players.wallet import Short
from games.sessions.yurdon.bankroll import bankroll_of, shortage_at
from games.sessions.yurdon.state import Table, TableHand, is_computer, turn_name
from games.sessions.yurdon.tables import Address, confirmed, find
from games.sessions.yurdon.transitions import advance, commit, dealt, save_unseen
from games.sessions.yurdon.venues import Solo
from games.yurdon import betting
from games.yurdon.deck import MIN_PLAYERS
from games.yurdon.hand import MIN_STACK_ANTES, PASS, Action, Move
from storage import seen
from storage.sessions import Session


def deal(tx: Transaction, address: Address, person: Person, played: int, ante: int) -> bool:
    """`ante` is the one that the button was drawn under, or 0 if it does not say.

    False if the promised secret was lost in a restore: a new hash is shown instead.
    """
    session, stored = find(tx, address)
    table = stored.without_spare_computers()
    if table.current or played != table.played:
        raise Stale("already_dealt")
    if ante != table.ante and (ante or table.ante_changed):
        raise Stale("ante_changed", ante=table.ante)
    if person.id not in table.ids:
        raise Refused("not_seated")
    if len(table.players) < MIN_PLAYERS:
        raise Refused("needs_computer" if isinstance(table.venue, Solo) else "needs_two")
    stacks = bankroll_of(table).stacks(tx, table)
    if len(stacks) < MIN_PLAYERS or all(map(is_computer, stacks)):
        if person.id in stacks:
            raise Refused("short_table", least=MIN_STACK_ANTES * table.ante)
        raise Short("short_seat", shortage_at(tx, table, person.id))
    if table.venue.has_lost_its_secret(tx, session):
        tx.repost(advance(tx, session, stored, table))
        return False
    commit(tx, session, stored, dealt(tx, session, table, person.language))
    return True


def tap_pass(tx: Transaction, address: Address, person: int, number: int, step: int) -> bool | None:
    """Out of turn it is a pass in advance, or takes one back. Returns which, if it was either."""
    session, table = find(tx, address)
    current = table.current
    if not (current and current.number == number):
        raise Stale("hand_over")
    seat = can_bet(table, person).ids.index(person)
    if any(line.seat == seat for line in current.hand.log[step:]):  # they have moved since
        _check_turn(table, person, turn_name(number, step))
    if current.to_act == person:
        make(tx, session, table, person, PASS)
        return None
    will_pass = person not in current.passing
    save_unseen(tx, session, table.passing(person, will_pass))
    return will_pass


def tap_move(
    tx: Transaction, address: Address, person: int, turn: str, chips: int, show: bool, tap: str
) -> Move | None:
    """Make a move from its button. An all-in is returned unmade, to wait for a second tap."""
    session, table = find(tx, address)
    _check_turn(table, person, turn)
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


def skip(tx: Transaction, address: Address, person: int, turn: str) -> None:
    session, table = find(tx, address)
    _check_turn(table, person, turn)
    if not table.may_skip(person):
        raise Stale("outdated")
    commit(tx, session, table, table.with_timeout())


def own_hand(tx: Transaction, address: Address, person: int) -> TableHand:
    return _dealt_in(find(tx, address)[1], person).seen_by(person)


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


def _check_turn(table: Table, person: int, turn: str) -> None:
    if turn != table.turn:
        to_act = table.current.to_act if table.current else None
        raise Stale("hand_over" if to_act is None else "moved_on" if to_act != person else "yours")


def _dealt_in(table: Table, person: int) -> TableHand:
    if table.current is None:
        raise Refused("between_hands" if table.tournament else "no_hand")
    if table.tournament and person not in (*table.ids, *table.current.ids):
        raise Refused("not_in_tournament")
    if person not in table.current.ids:
        raise Refused("not_dealt_in" if person in table.ids else "not_playing")
    return table.current
