"""What a player does in a round. Most of it shows only in the answer to their tap."""

from dataclasses import replace
from fractions import Fraction
from typing import NamedTuple

from games import fair_table
from games.bura.hand import choices
from games.cards import HAND_SIZE, Cards
from games.sessions.bura import hands, payouts
from games.sessions.bura.state import Wager, chips_needed, mark_of
from games.sessions.bura_round import offers
from games.sessions.bura_round.state import ROUND, ROUNDS, Dealt, Rounds
from games.sessions.bura_round.transitions import dealt, next_hash, settled, stored, unstaked
from games.sessions.core.transaction import Person, Refused, Stale, Transaction
from games.sessions.players.wallet import Short, free_chips
from storage import people, sessions
from storage.sessions import Session

Names = dict[int, str]


class Tapped(NamedTuple):
    """The round that a button was drawn for."""

    chat: int
    session: int
    number: int
    mark: int


class Chosen(NamedTuple):
    cards: Cards
    ante: int
    players: Names
    waiting: list[int]


class NoLead(Refused):
    def __init__(self, cards: Cards) -> None:
        super().__init__("unknown_button")
        self.cards = cards


def is_noted(tx: Transaction, tapped: Tapped, person: int) -> bool:
    state = ROUNDS.load(tx.tapped(ROUND, tapped.chat, tapped.session).state)
    return person in state.tapped or person in state.in_play


def note(tx: Transaction, tapped: Tapped, person: int) -> None:
    """They have tapped something, so the next deals wait for them."""
    session = tx.tapped(ROUND, tapped.chat, tapped.session)
    state = ROUNDS.load(session.state)
    state = replace(state, tapped=(*state.tapped, person))
    sessions.save(tx.db, session._replace(state=ROUNDS.dump(state)))


def stake(tx: Transaction, tapped: Tapped, person: Person, ante: int, bonus: int) -> Names | None:
    """Or change the bonus bet. Returns who is in, or None if a new hash has to be shown first."""
    session, state = _before_deal(tx, tapped)
    if (shown := next_hash(tx, session)) is None:
        tx.repost(stored(tx, session, unstaked(tx, session, state)))
        return None
    if mark_of(shown) != tapped.mark or ante != state.ante:
        raise _too_late(tx, tapped, "round_changed")
    hands.check_limits(offers.limits_in(tx, session.chat), ante, bonus)
    if person.id in state.stakes:
        payouts.give_back(tx, session.id, {person.id: state.in_play[person.id]})
    elif len(state.stakes) >= fair_table.SEATS:
        raise Refused("round_full", most=fair_table.SEATS)
    free_chips(tx, person.id)
    if short := hands.shortage_for(tx, person.id, ante, bonus):
        raise Short("bura_short", short)
    payouts.set_aside(tx, session.id, person.id, chips_needed(ante, bonus))
    people.set_name(tx.db, person.id, person.name)
    stakes = state.stakes | {person.id: bonus}
    _gather(
        tx, session, state, replace(state, stakes=stakes, called_by=state.called_by or person.id)
    )
    return names(tx, list(stakes))


def sit_out(tx: Transaction, tapped: Tapped, person: int) -> bool:
    """No deal waits for them until they tap again. Returns whether they took back a stake."""
    session = tx.tapped(ROUND, tapped.chat, tapped.session)
    state = ROUNDS.load(session.state)
    if staked := person in state.in_play:
        _before_deal(tx, tapped)
        payouts.give_back(tx, session.id, {person: state.in_play[person]})
    if (after := state.without(person)) != state:
        _gather(tx, session, state, after)
    return staked


def choose(tx: Transaction, tapped: Tapped, person: int, positions: int) -> Chosen:
    """`positions` has a bit for each card led, and none for a fold."""
    session, state, current, wager = in_round(tx, tapped, person)
    cards = tuple(wager.deal.player[at] for at in range(HAND_SIZE) if positions >> at & 1)
    if cards not in choices(wager.deal.player):
        raise NoLead(cards)
    current = replace(current, chosen=current.chosen | {person: cards})
    state = replace(state, dealt=current)
    if current.waiting:
        _save_unseen(tx, stored(tx, session, state))
    else:
        tx.save(stored(tx, session, settled(tx, session, state)))
    return Chosen(cards, wager.ante, names(tx, list(current.wagers)), current.waiting)


def hint(tx: Transaction, tapped: Tapped, person: int) -> list[tuple[Cards, Fraction]]:
    _, _, current, _ = in_round(tx, tapped, person)
    return current.worths(person)


def names(tx: Transaction, players: list[int]) -> Names:
    """In that order, and empty where one was forgotten."""
    return dict.fromkeys(players, "") | people.names(tx.db, players)


def _gather(tx: Transaction, session: Session, before: Rounds, state: Rounds) -> None:
    if state.all_are_in:
        tx.save(stored(tx, session, dealt(tx, session, state)))
    elif state.called_by != before.called_by:
        tx.save(stored(tx, session, state))
    else:
        _save_unseen(tx, stored(tx, session, state))


def _save_unseen(tx: Transaction, session: Session) -> None:
    """A tap is still a reason to try again a chat that could not be reached."""
    if session.unreachable_since is None:
        sessions.save(tx.db, session)
    else:
        tx.save(session)


def _before_deal(tx: Transaction, tapped: Tapped) -> tuple[Session, Rounds]:
    session = tx.tapped(ROUND, tapped.chat, tapped.session)
    state = ROUNDS.load(session.state)
    if state.dealt or tapped.number != state.played + 1:
        raise _too_late(tx, tapped, "round_dealt")
    return session, state


def in_round(tx: Transaction, tapped: Tapped, person: int) -> tuple[Session, Rounds, Dealt, Wager]:
    session = tx.tapped(ROUND, tapped.chat, tapped.session)
    state = ROUNDS.load(session.state)
    if not state.dealt or tapped.number != state.played + 1:
        raise _too_late(tx, tapped, "round_over")
    if (wager := state.dealt.wagers.get(person)) is None:
        raise Refused("not_in_round")
    if wager.mark != tapped.mark:
        raise _too_late(tx, tapped, "round_over")
    return session, state, state.dealt, wager


def _too_late(tx: Transaction, tapped: Tapped, reason: str) -> Refused:
    """Late taps are usual here, so one costs a call only if the chat has been out of reach."""
    lost = sessions.get(tx.db, tapped.session).unreachable_since is not None
    return Stale(reason) if lost else Refused(reason)
