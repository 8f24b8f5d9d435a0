"""The question that a person was last asked in a chat: how much to bet, or a night's zone."""

from games.sessions.core.transaction import Transaction
from storage import questions
from storage.questions import Question
from storage.sessions import Place

OPEN_SECONDS = 300  # unless it is for a turn, and ends with that


def ask(tx: Transaction, place: Place, person: int, about: str, turn: str | None = None) -> None:
    questions.save(tx.db, place.chat, person, Question(about, turn, tx.now))


def waiting(tx: Transaction, place: Place, person: int) -> Question | None:
    asked = questions.load(tx.db, place.chat, person)
    return asked if asked and (asked.turn or tx.now - asked.at <= OPEN_SECONDS) else None


def settle(tx: Transaction, place: Place, person: int, question: Question) -> None:
    """Close that question, but not one that has been asked since."""
    if questions.load(tx.db, place.chat, person) == question:
        close(tx, place, person)


def close(tx: Transaction, place: Place, person: int) -> None:
    questions.close(tx.db, place.chat, person)
