"""A command that lacked a usable amount is a question, and the person's next number answers it."""

from games.sessions.core.transaction import Transaction
from games.sessions.yurdon import tables
from storage import questions
from storage.questions import Question
from storage.sessions import Place

OPEN_SECONDS = 300


def ask(tx: Transaction, place: Place, person: int, command: str, for_turn: bool) -> None:
    turn = tables.turn_at(tx, place) if for_turn else None
    questions.save(tx.db, place.chat, person, Question(command, turn, tx.now))


def waiting(tx: Transaction, place: Place, person: int) -> str | None:
    """The command that their answer would be for."""
    if (asked := questions.load(tx.db, place.chat, person)) is None:
        return None
    if asked.turn:
        return asked.command if asked.turn == tables.turn_at(tx, place) else None
    return asked.command if tx.now - asked.at <= OPEN_SECONDS else None


def close(tx: Transaction, place: Place, person: int) -> None:
    questions.close(tx.db, place.chat, person)
