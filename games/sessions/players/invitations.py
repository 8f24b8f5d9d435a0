"""Mentions that people ask for: once, when their group next opens a table or a tournament."""

from games.sessions.core.transaction import Person, Transaction
from storage import invitations, people

MOST_MENTIONS = 50  # in a message; the rest wait for the next


def toggle(tx: Transaction, chat: int, person: Person) -> bool:
    people.set_name(tx.db, person.id, person.name, unless_forgotten=True)
    return invitations.toggle(tx.db, chat, person.id)


def due(tx: Transaction, chat: int, opener: int) -> dict[int, str]:
    """Whom to mention now, with their names where they are known."""
    invitations.remove(tx.db, chat, [opener])
    waiting = invitations.waiting(tx.db, chat, MOST_MENTIONS)
    return dict.fromkeys(waiting, "") | people.names(tx.db, waiting)


def sent(tx: Transaction, chat: int, mentioned: list[int]) -> None:
    invitations.remove(tx.db, chat, mentioned)
