"""What a restored backup needs before it can be played on."""

from sqlite3 import Connection
from typing import NamedTuple

from games.sessions.core import delivery_state
from games.sessions.core.delivery import DELIVERY
from games.sessions.core.transaction import Transaction
from games.sessions.owner.bans import ban, unban
from games.sessions.players import chat_settings
from games.sessions.registry import KINDS
from storage import access, displays, facts, identity, people, sessions


def call_off_hands(tx: Transaction) -> int:
    """After a restore, when their cards may have been shown. Returns how many there were."""
    called_off = 0
    for session_id in [session.id for session in sessions.every(tx.db) if session.open]:
        session = sessions.get(tx.db, session_id)
        kind = KINDS[session.kind]
        state = kind.load(session)
        called_off += state.turn is not None
        kind.call_off(tx, session, state)
    facts.put(tx.db, "restored_at", tx.now)
    return called_off


class Since(NamedTuple):
    """What has happened since a backup, and must not be turned back with it."""

    upgrades: list[tuple[int, int]]
    banned: set[int]
    unbanned: set[int]
    forgotten: list[int]


def since(copy: Connection, replaced: Connection) -> Since:
    now = set(access.bans(replaced))
    then = {access.present_id(replaced, who) for who in access.bans(copy)}
    return Since(
        access.upgrades(replaced),
        banned=now - then,
        # Another database, such as one started after a loss, never had these bans to lift.
        unbanned=then - now if identity.is_copy_of(copy, replaced) else set(),
        forgotten=people.forgotten(replaced),
    )


def carry_over(tx: Transaction, changes: Since) -> None:
    for old, new in changes.upgrades:
        delivery_state.migrate(tx, old, new)
    for who in changes.unbanned:
        unban(tx, who)
    for who in changes.banned:
        ban(tx, who)
    for person in changes.forgotten:
        chat_settings.forget(tx, person)


def restored_at(tx: Transaction) -> float:
    """0 if the database has never been restored."""
    return float(facts.get(tx.db, "restored_at") or 0)


def is_lost_message(tx: Transaction, chat: int, session_id: int, message_id: int) -> bool:
    """A restore frees the numbers of sessions and hands, so a lost game's buttons fit new ones.

    If it is below the game that does have that number, the game is shown again.
    """
    display = displays.find(tx.db, session_id, chat)
    if not (display and display.open):
        return False  # which the button's own handler refuses
    delivery = DELIVERY.load(display.delivery)
    if message_id in delivery.messages:
        return False
    if message_id > (delivery.message_id or 0):
        delivery_state.bring_down(tx, chat, session_id)
    return True
