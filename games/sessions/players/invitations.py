"""Mentions that people ask for: once at their group's next game, or before each of its nights."""

from collections.abc import Sequence

from games.sessions.core.transaction import Person, Refused, Transaction
from storage import invitations, nights, people

MOST_ASKING = 50  # on each of a group's two lists


def toggle(tx: Transaction, chat: int, person: Person) -> bool:
    waiting = invitations.waiting(tx.db, chat)
    if person.id in waiting:
        invitations.remove(tx.db, chat, [person.id])
        return False
    admit(tx, person, waiting)
    invitations.add(tx.db, chat, person.id)
    return True


def admit(tx: Transaction, person: Person, others: list[int]) -> None:
    """To a list that those others are on."""
    if len(others) >= MOST_ASKING:
        raise Refused("reminders_full", most=MOST_ASKING)
    people.set_name(tx.db, person.id, person.name, unless_forgotten=True)


def due(tx: Transaction, chat: int, opener: int) -> dict[int, str]:
    """Whom to mention now, with their names where they are known."""
    invitations.remove(tx.db, chat, [opener])
    return _named(tx, invitations.waiting(tx.db, chat))


def due_tonight(tx: Transaction, chat: int) -> dict[int, str]:
    return _named(tx, invitations.waiting(tx.db, chat) + nights.reminded(tx.db, chat))


def sent(tx: Transaction, chat: int, mentioned: Sequence[int]) -> None:
    invitations.remove(tx.db, chat, mentioned)


def _named(tx: Transaction, asked: list[int]) -> dict[int, str]:
    return dict.fromkeys(asked, "") | people.names(tx.db, asked)
