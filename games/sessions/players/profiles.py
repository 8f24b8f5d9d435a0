"""What an update says of its sender, and what is remembered for when it says less."""

from typing import NamedTuple

from games.sessions.core.transaction import Transaction
from games.sessions.owner.bans import may_play
from games.sessions.owner.restore import restored_at
from games.sessions.players import questions
from storage import access, chats, people, preferences
from storage.questions import Question
from storage.sessions import Place


class Sender(NamedTuple):
    id: int
    name: str
    language: str | None  # Telegram does not always say
    speaks_for: tuple[int, ...]  # the chats, their own among them, whose language this shows


class Profile(NamedTuple):
    spoken: str
    chat_language: str
    own_language: str
    chosen: bool  # the chat's language is from its settings
    outdated: bool  # `remember` has something to store
    banned: bool = False
    shut_out: bool = False  # the group may not play
    restored_at: float = 0
    moved_to: int | None = None  # the supergroup that the chat has become
    question: Question | None = None  # that they may be answering


def profile(tx: Transaction, place: Place, sender: Sender, otherwise: str) -> Profile:
    spoken = sender.language or chats.language(tx.db, sender.id)
    spoken = spoken or chats.language(tx.db, place.chat) or otherwise
    chosen = preferences.load(tx.db, place.chat).language
    own = chosen if place.chat == sender.id else preferences.load(tx.db, sender.id).language
    return Profile(
        spoken,
        tx.language(place, chosen, spoken),
        tx.language(Place(sender.id), own, spoken),
        chosen=chosen is not None,
        outdated=_renamed(tx, sender) or bool(_speaking_otherwise(tx, sender)),
        banned=sender.id not in tx.limits.owner_ids and access.is_banned(tx.db, sender.id),
        shut_out=not (place.private or may_play(tx, place.chat)),
        restored_at=restored_at(tx),
        moved_to=None if place.private else access.later_id(tx.db, place.chat),
        question=questions.waiting(tx, place, sender.id),
    )


def chat_language(tx: Transaction, place: Place, otherwise: str) -> str:
    """For a message that answers nobody."""
    return tx.style(place, chats.language(tx.db, place.chat) or otherwise).language


def remember(tx: Transaction, sender: Sender) -> None:
    if _renamed(tx, sender):
        people.set_name(tx.db, sender.id, sender.name)
    for chat in _speaking_otherwise(tx, sender):
        assert sender.language
        chats.set_language(tx.db, chat, sender.language)


def _renamed(tx: Transaction, sender: Sender) -> bool:
    return people.names(tx.db, [sender.id]).get(sender.id, sender.name) != sender.name


def _speaking_otherwise(tx: Transaction, sender: Sender) -> list[int]:
    if sender.language is None:
        return []
    return [chat for chat in sender.speaks_for if chats.language(tx.db, chat) != sender.language]
