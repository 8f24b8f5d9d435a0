"""What the bot's owner can do to its games: grant chips, ban, and call hands off."""

from games.sessions import wallet
from games.sessions.registry import KINDS
from games.sessions.transaction import Refused, Transaction
from games.sessions.yurdon import seating, tables
from storage import access, chats, ledger, sessions

MOST_GRANTED = 10**9


def grant(tx: Transaction, person: int, chips: int) -> int:
    """Or take them, if negative. Returns the person's free chips."""
    if not 0 < abs(chips) <= MOST_GRANTED or person <= 0:
        raise Refused("grant_usage", most=MOST_GRANTED)
    if ledger.balance(tx.db, person) is None and chats.language(tx.db, person) is None:
        raise Refused("unknown_person")
    free = wallet.free_chips(tx, person)
    if free + chips < 0:
        raise Refused("grant_too_much", free=free)
    wallet.pay(tx, "grant", ledger.HOUSE, {person: chips})
    return free + chips


def ban(tx: Transaction, who: int) -> int:
    """Hands in progress are played out. Returns the id banned: a group's may have changed."""
    who = access.present_id(tx.db, who)
    access.ban(tx.db, who)
    if who > 0:
        seating.unseat_everywhere(tx, who)
    else:
        tables.close_all(tx, who)
    return who


def unban(tx: Transaction, who: int) -> bool:
    return access.unban(tx.db, access.present_id(tx.db, who))


def may_play(tx: Transaction, group: int) -> bool:
    allowed = tx.limits.allowed_chats
    if access.is_banned(tx.db, group):
        return False
    return not allowed or group in allowed or access.earlier_id(tx.db, group) in allowed


def shut_groups_in_play(tx: Transaction) -> list[int]:
    return [chat for chat in sessions.groups_in_play(tx.db) if not may_play(tx, chat)]


def has_games(tx: Transaction, chat: int) -> bool:
    """Whether any is still open there, or has a last message that can be posted."""
    return any(s.open or s.unreachable_since is None for s in sessions.live_in(tx.db, chat))


def call_off_hands(tx: Transaction) -> int:
    """After a restore, when their cards may have been shown. Returns how many there were."""
    called_off = 0
    for session_id in [session.id for session in sessions.every(tx.db) if session.open]:
        session = sessions.by_id(tx.db, session_id)  # calling one off may have changed another
        assert session
        kind = KINDS[session.kind]
        state = kind.load(session)
        called_off += state.turn is not None
        kind.call_off(tx, session, state)
    return called_off
