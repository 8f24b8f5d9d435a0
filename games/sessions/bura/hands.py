"""Staking, dealing and settling Bura hands."""

from dataclasses import astuple, replace
from fractions import Fraction

from games.bura import pay
from games.bura.hand import arranged, choices
from games.cards import Cards
from games.sessions.bura import payouts
from games.sessions.bura.state import (
    BURA,
    BURA_RECORD,
    BURA_STATE,
    BuraRecord,
    BuraState,
    Wager,
    chips_needed,
)
from games.sessions.core import commitments
from games.sessions.core.transaction import (
    CALLED_OFF,
    DEFAULT_ANTE,
    Limits,
    Person,
    Refused,
    Stale,
    Transaction,
)
from games.sessions.players.wallet import Short, Shortage, free_chips, shortage
from storage import ledger, sessions
from storage.sessions import Place, Session

FINISH_FIRST = "finish_first"  # a notice: new stakes were asked for in mid-hand
BONUS_PAID = "called_off_bonus"  # another: a hand was called off, and its bonus paid

_ANTES = (2, 10, 20, 50, 100, 200)
_BONUSES = (0, 1, 5, 10)


def antes_offered(limits: Limits) -> list[int]:
    return [ante for ante in _ANTES if ante <= limits.bura_max_ante]


def bonuses_offered(limits: Limits) -> list[int]:
    return [bonus for bonus in _BONUSES if bonus <= limits.bura_max_bonus]


def shortage_for(tx: Transaction, person: int, ante: int, bonus: int) -> Shortage | None:
    needed, free = chips_needed(ante, bonus), ledger.balance(tx.db, person) or 0
    if free >= needed:
        return None
    affordable = free // chips_needed(pay.MIN_ANTE, 0) * pay.MIN_ANTE  # with no bonus
    return shortage(tx, person, needed, min(affordable, ante))


def start(tx: Transaction, place: Place, person: Person, stakes: tuple[int, int] | None) -> None:
    """Show the unfinished hand if there is one. Otherwise deal, or offer the stakes."""
    if stakes:
        check_limits(tx.limits, *stakes)
    session, state = _open(tx, place, person)
    if state.wager or not stakes:
        _repost(tx, session, state, person, FINISH_FIRST if stakes else None)
    elif shortage_for(tx, person.id, *stakes):  # the offer says what will work
        _repost(tx, session, replace(state, ante=stakes[0], bonus=stakes[1]), person)
    else:
        _deal(tx, session, state, person, *stakes, hash_in_view=False)


def type_ante(tx: Transaction, place: Place, person: Person, ante: int | None) -> None:
    """A number typed under the game only chooses the ante. It takes a tap to stake it."""
    session, state = _open(tx, place, person)
    if ante is not None and not state.wager:
        check_limits(tx.limits, ante, 0)
        state = replace(state, ante=ante)
    _repost(tx, session, state, person, FINISH_FIRST if state.wager and ante else None)


def lower_stakes(tx: Transaction, person: Person, session_id: int, played: int, ante: int) -> None:
    session, state = _between_hands(tx, person, session_id, played)
    _repost(tx, session, replace(state, ante=ante, bonus=0), person)


def change_stakes(tx: Transaction, person: Person, session_id: int, played: int) -> None:
    _repost(tx, *_between_hands(tx, person, session_id, played), person)


def choose_stakes(
    tx: Transaction,
    person: Person,
    session_id: int,
    played: int,
    ante: int | None = None,
    bonus: int | None = None,
) -> None:
    session, state = _between_hands(tx, person, session_id, played)
    chosen = (state.ante if ante is None else ante, state.bonus if bonus is None else bonus)
    check_limits(tx.limits, *chosen)
    if chosen != (state.ante, state.bonus):
        tx.save(_with(session, replace(state, ante=chosen[0], bonus=chosen[1])))


def tap_deal(
    tx: Transaction, person: Person, session_id: int, played: int, ante: int, bonus: int
) -> bool:
    """False if the promised secret was lost in a restore: a new hash is offered instead."""
    session, state = _between_hands(tx, person, session_id, played)
    # The button may have been drawn before their latest choice. Both are limits.
    if state.ante > ante or state.bonus > bonus:
        raise Stale("stakes_changed")
    ante, bonus = state.ante, state.bonus
    check_limits(tx.limits, ante, bonus)
    if commitments.next_hash(tx, person.id) is None:
        _repost(tx, session, state, person)
        return False
    _deal(tx, session, state, person, ante, bonus, hash_in_view=True)
    return True


def choose(
    tx: Transaction, person: int, session_id: int, number: int, index: int, mark: int
) -> None:
    """Fold or lead, by the choice's index in the hand's list."""
    session, state, wager = _in_hand(tx, person, session_id, number)
    if mark != wager.mark:
        raise Stale("old_button")
    legal = choices(wager.deal.player)
    if index >= len(legal):
        raise Refused("unknown_button")
    record = BuraRecord.of(wager, legal[index])
    payouts.settle(tx, session.id, number, {person: record}, BURA_RECORD.dump(record))
    commitments.next_seeds(tx, person)
    tx.save(_with(session, replace(state, played=number, wager=None)))


def hint(
    tx: Transaction, person: int, session_id: int, number: int
) -> list[tuple[Cards, Fraction]]:
    """Each choice with the chips that it wins on average, best first."""
    return _in_hand(tx, person, session_id, number)[2].worths


def call_off(tx: Transaction, session: Session, state: BuraState, wager: Wager) -> None:
    person = session.chat
    won = payouts.call_off(tx, session.id, {person: wager})
    commitments.next_seeds(tx, person)
    tx.repost(_with(session, replace(state, wager=None)), BONUS_PAID if won else CALLED_OFF)


def _open(tx: Transaction, place: Place, person: Person) -> tuple[Session, BuraState]:
    for session in sessions.open_in(tx.db, BURA, person.id):  # it follows them from topic to topic
        if tx.display(session, person.id).place != place:
            tx.bring_down(session, place)
        return session, BURA_STATE.load(session.state)
    free_chips(tx, person.id)
    state = BuraState(tx.style(place, person.language), DEFAULT_ANTE)
    return tx.create(BURA, place, BURA_STATE.dump(state)), state


def _between_hands(
    tx: Transaction, person: Person, session_id: int, played: int
) -> tuple[Session, BuraState]:
    session = tx.tapped(BURA, person.id, session_id)
    state = BURA_STATE.load(session.state)
    if state.wager:
        raise Stale("bura_running")
    if played != state.played:
        raise Stale("old_button")
    return session, state


def _in_hand(
    tx: Transaction, person: int, session_id: int, number: int
) -> tuple[Session, BuraState, Wager]:
    session = tx.tapped(BURA, person, session_id)
    state = BURA_STATE.load(session.state)
    if not state.wager or state.wager.number != number:
        raise Stale("hand_over")
    return session, state, state.wager


def largest_ante(limits: Limits) -> int:
    return limits.bura_max_ante // 2 * 2  # the setting may be odd


def check_limits(limits: Limits, ante: int, bonus: int) -> None:
    most_ante, most_bonus = largest_ante(limits), limits.bura_max_bonus
    if ante % 2 or not (pay.MIN_ANTE <= ante <= most_ante and 0 <= bonus <= most_bonus):
        raise Refused("bura_stakes", least=pay.MIN_ANTE, most=most_ante, bonus=most_bonus)


def _repost(
    tx: Transaction, session: Session, state: BuraState, person: Person, notice: str | None = None
) -> None:
    if not state.wager:
        commitments.next_seeds(tx, person.id)
    state = replace(
        state,
        style=tx.style(Place(session.chat), person.language),
        ante=min(state.ante, largest_ante(tx.limits)),
        bonus=min(state.bonus, tx.limits.bura_max_bonus),
        offered=state.wager is None,
    )
    tx.repost(_with(session, state), notice)


def _deal(
    tx: Transaction,
    session: Session,
    state: BuraState,
    person: Person,
    ante: int,
    bonus: int,
    hash_in_view: bool,
) -> None:
    if short := shortage_for(tx, person.id, ante, bonus):
        raise Short("bura_short", short)
    secret, seed, promised = astuple(commitments.spend(tx, person.id, person.id, hash_in_view))
    deal = arranged(tx.randomness.bura_deal(secret, seed))
    payouts.set_aside(tx, session.id, person.id, chips_needed(ante, bonus))
    wager = Wager(state.played + 1, ante, bonus, deal, secret, seed, promised)
    style = tx.style(Place(session.chat), person.language)
    tx.save(_with(session, BuraState(style, ante, bonus, state.played, wager)))


def _with(session: Session, state: BuraState) -> Session:
    return session._replace(state=BURA_STATE.dump(state))
