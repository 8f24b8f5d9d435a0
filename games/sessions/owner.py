"""What the bot's owner can do to its games: grant chips, ban, and call hands off."""

from sqlite3 import Connection

from games.sessions import chat_settings, wallet
from games.sessions.registry import KINDS
from games.sessions.snapshots import DELIVERY
from games.sessions.transaction import Refused, Transaction
from games.sessions.yurdon import seating, tables
from games.sessions.yurdon.state import TABLE, YURDON
from storage import access, chats, facts, ledger, people, sessions

MOST_GRANTED = 10**9
FIRST_SUPERGROUP = -(10**12)  # an ordinary group's id is above this


def grant(tx: Transaction, person: int, chips: int) -> int:
    """Or take them, if negative. Returns the person's free chips."""
    if not 0 < abs(chips) <= MOST_GRANTED or person <= 0:
        raise Refused("grant_usage", most=MOST_GRANTED)
    if not is_known(tx, person):
        raise Refused("unknown_person")
    free = wallet.free_chips(tx, person)
    if free + chips < 0:
        raise Refused("grant_too_much", free=free)
    wallet.pay(tx, "grant", ledger.HOUSE, {person: chips})
    return free + chips


def is_known(tx: Transaction, who: int) -> bool:
    """Whether that person or group has ever written to the bot."""
    has_wallet = who > 0 and ledger.balance(tx.db, who) is not None
    return has_wallet or chats.language(tx.db, who) is not None


def bans(tx: Transaction) -> list[int]:
    return access.bans(tx.db)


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


def former_owners(tx: Transaction) -> set[int]:
    """Those who were owners at the last start, and are not now."""
    before = (facts.get(tx.db, "owners") or "").split()
    facts.put(tx.db, "owners", " ".join(map(str, tx.limits.owner_ids)))
    return set(map(int, before)) - tx.limits.owner_ids


def may_play(tx: Transaction, group: int) -> bool:
    """A group and the supergroup that it became are one, whichever of their ids is named."""
    group, allowed = access.present_id(tx.db, group), tx.limits.allowed_chats
    if access.is_banned(tx.db, group):
        return False
    return not allowed or group in allowed or access.earlier_id(tx.db, group) in allowed


def groups_to_ask_about(tx: Transaction, chat: int) -> list[int]:
    """The ordinary groups whose upgrade, if it has gone unheard, could change `may_play`."""
    if access.is_banned(tx.db, chat) or access.earlier_id(tx.db, chat):
        return []
    if chat > FIRST_SUPERGROUP:
        named = [] if may_play(tx, chat) else [chat]
    else:
        named = access.banned_groups(tx.db) if may_play(tx, chat) else [*tx.limits.allowed_chats]
    return [g for g in named if g > FIRST_SUPERGROUP and access.present_id(tx.db, g) == g]


def groups_to_leave(tx: Transaction) -> list[int]:
    """The bot may have left some of them already."""
    known = {*sessions.groups_in_play(tx.db), *access.banned_groups(tx.db)}
    return [chat for chat in known if not may_play(tx, chat)]


def close_games(tx: Transaction, chat: int) -> bool:
    """Returns whether any has yet to end."""
    tables.close_all(tx, chat)
    return has_games(tx, chat)


def is_away(tx: Transaction, chat: int, session_id: int, person: int) -> bool:
    """From a tournament in which they still have chips."""
    table = TABLE.load(tx.tapped(YURDON, chat, session_id).state)
    return person in table.away and person in table.ids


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
    facts.put(tx.db, "restored_at", tx.now)
    return called_off


def bans_and_forgotten(db: Connection) -> tuple[list[int], list[int]]:
    """What a restore must not turn back."""
    return access.bans(db), people.forgotten(db)


def carry_over(tx: Transaction, banned: list[int], forgotten: list[int]) -> None:
    for who in banned:
        ban(tx, who)
    for person in forgotten:
        chat_settings.forget(tx, person)


def restored_at(tx: Transaction) -> float:
    """0 if the database has never been restored."""
    return float(facts.get(tx.db, "restored_at") or 0)


def is_lost_message(tx: Transaction, chat: int, session_id: int, message_id: int) -> bool:
    """A restore frees the numbers of sessions and hands, so a lost game's buttons fit new ones.

    If it is below the game that does have that number, the game is shown again.
    """
    session = sessions.by_id(tx.db, session_id)
    if not (session and session.open and session.place.chat == chat):
        return False  # which the button's own handler refuses
    delivery = DELIVERY.load(session.delivery)
    if message_id in delivery.messages:
        return False
    if message_id > (delivery.message_id or 0):
        tx.repost(session)
    return True
