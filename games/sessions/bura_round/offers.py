"""Offering Bura in a group, and ending it. A chat or topic runs one game at a time."""

from dataclasses import replace

from games.bura import pay
from games.sessions.bura import hands
from games.sessions.bura_round.state import ROUND, ROUNDS, Rounds
from games.sessions.bura_round.transitions import stored
from games.sessions.core.delivery import DELIVERY
from games.sessions.core.transaction import DEFAULT_ANTE, Limits, Refused, Transaction
from games.sessions.yurdon.state import YURDON
from storage import displays, preferences, sessions
from storage.sessions import Place, Session

OTHER_STAKES = "other_stakes"  # a notice: new ones were asked for with chips on the table
RETURNED = "returned"  # another: it closed with stakes that had not been dealt to
ANTE_PER_BONUS = 10  # unless a bonus is named


def limits_in(tx: Transaction, chat: int) -> Limits:
    most = preferences.load(tx.db, chat).max_ante or tx.limits.bura_max_ante
    return replace(tx.limits, bura_max_ante=min(most, tx.limits.bura_max_ante))


def offer(
    tx: Transaction, place: Place, spoken: str, stakes: tuple[int, int | None] | None
) -> bool:
    """Or show the round in progress. False if Yurdon is being played there."""
    if sessions.open_at(tx.db, YURDON, place):
        return False
    limits = limits_in(tx, place.chat)
    if stakes:
        hands.check_limits(limits, stakes[0], stakes[1] or 0)
    session = sessions.open_at(tx.db, ROUND, place)
    usual = Rounds(tx.style(place, spoken), spoken, DEFAULT_ANTE, bonus=0)
    state = ROUNDS.load(session.state) if session else usual
    ante, bonus = stakes or (state.ante, state.bonus if session else None)
    session = session or tx.create(ROUND, place, ROUNDS.dump(state))
    if not state.in_play:
        ante = min(ante, hands.largest_ante(limits))
        usual_bonus = max(pay.MIN_BONUS, ante // ANTE_PER_BONUS)
        bonus = min(usual_bonus if bonus is None else bonus, limits.bura_max_bonus)
        state = replace(state, style=tx.style(place, state.spoken), ante=ante, bonus=bonus)
        session = stored(tx, session, state)
        sessions.save(tx.db, session)
    notice = OTHER_STAKES if stakes and stakes[0] != state.ante else None
    tx.bring_down(session, place, notice)
    return True


def is_open(tx: Transaction, place: Place) -> bool:
    return sessions.open_at(tx.db, ROUND, place) is not None


def is_in_play(tx: Transaction, place: Place) -> bool:
    session = sessions.open_at(tx.db, ROUND, place)
    return bool(session and ROUNDS.load(session.state).in_play)


def point_to_buttons(tx: Transaction, place: Place, person: int) -> None:
    """Refuses what a player has typed, if they have chips in a round there."""
    session = sessions.open_at(tx.db, ROUND, place)
    if session and person in ROUNDS.load(session.state).in_play:
        raise Refused("round_buttons")


def make_way(tx: Transaction, place: Place) -> None:
    """For another game, unless there are chips on the table."""
    if is_in_play(tx, place):
        raise Refused("round_running")
    wind_up(tx, place)


def wind_up(tx: Transaction, place: Place) -> bool:
    """Deal no more there. Returns whether a round has to end first."""
    session = sessions.open_at(tx.db, ROUND, place)
    return session is not None and close(tx, session, ROUNDS.load(session.state))


def close_as_asked(tx: Transaction, place: Place) -> str | None:
    """Returns what is left to say. Between rounds it says it itself, at the bottom of the chat."""
    if (session := sessions.open_at(tx.db, ROUND, place)) is None:
        return "closed"
    return "closing" if close(tx, session, ROUNDS.load(session.state), repost=True) else None


def close_all(tx: Transaction, chat: int) -> None:
    for session in sessions.open_in(tx.db, ROUND, chat):
        close(tx, session, ROUNDS.load(session.state))


def close(tx: Transaction, session: Session, state: Rounds, repost: bool = False) -> bool:
    """Returns whether a round has to end first."""
    if state.stakes:
        _take_down_countdown(tx, session)
    session = stored(tx, session, replace(state, closing=True))
    if session.open:
        sessions.save(tx.db, session)
    else:
        (tx.repost if repost else tx.save)(session, RETURNED if state.stakes else None)
    return session.open


def _take_down_countdown(tx: Transaction, session: Session) -> None:
    """A result that shows one is owed again, as it would promise cards for ever."""
    display = tx.display(session, session.chat)
    if (delivery := DELIVERY.load(display.delivery)).on_result:
        owed = replace(delivery, results=delivery.results - 1, on_result=False)
        displays.save(tx.db, display._replace(delivery=DELIVERY.dump(owed)))
