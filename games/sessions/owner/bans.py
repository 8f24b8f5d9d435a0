"""Who may play: bans, and the groups that are allowed."""

from games.sessions.bura_round import offers
from games.sessions.core.transaction import Transaction
from games.sessions.yurdon import seating, tables
from games.sessions.yurdon.state import TABLE, YURDON
from storage import access, displays, facts, sessions

FIRST_SUPERGROUP = -(10**12)  # an ordinary group's id is above this


def bans(tx: Transaction) -> list[int]:
    return access.bans(tx.db)


def ban(tx: Transaction, who: int) -> int:
    """Hands in progress are played out. Returns the id banned: a group's may have changed."""
    who = access.present_id(tx.db, who)
    access.ban(tx.db, who)
    if who > 0:
        seating.unseat_everywhere(tx, who)
    else:
        close_games(tx, who)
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
    offers.close_all(tx, chat)
    return has_games(tx, chat)


def is_away(tx: Transaction, chat: int, session_id: int, person: int) -> bool:
    """From a tournament in which they still have chips."""
    table = TABLE.load(tx.tapped(YURDON, chat, session_id).state)
    return person in table.away and person in table.ids


def has_games(tx: Transaction, chat: int) -> bool:
    """Whether any is still open there, or has a last message that can be posted."""
    return any(d.open or not d.unreachable for d in displays.live_in(tx.db, chat))
