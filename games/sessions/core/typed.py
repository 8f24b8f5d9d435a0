"""A typed message, as the router and the games see it."""

from enum import StrEnum
from typing import NamedTuple

from games.sessions.core.transaction import Person
from storage.sessions import Place


class Word(StrEnum):
    PASS = "pass"
    BET = "bet"  # or any other amount
    MATCH = "match"
    RAISE = "raise"
    SHOW = "show"
    ALL_IN = "all_in"


class TypedMove(NamedTuple):
    word: Word
    chips: int | None = None
    on_top: bool = False  # of the stake, as in "raise by 20"


class Quoted(NamedTuple):
    """A message that is replied to."""

    id: int
    shows: tuple[int, str | None] | None = None  # the session and turn that its buttons are for


class Typed(NamedTuple):
    place: Place
    person: Person
    move: TypedMove | None  # or else it is talk
    quoted: Quoted | None
    shown_by: int  # the last second in which a turn may have been shown, for this to answer it
    typing_seconds: float  # for which they may not have looked at the chat
    command: bool  # it is a move's command, such as /bet
    names_a_move: bool  # though it may be talk: "/call me", or "pass" said to nobody
    names_cards: bool  # by position, as in "1+2"
    asked_at: str | None  # the turn at which they were last asked how much

    @property
    def passes(self) -> bool:
        return self.move is not None and self.move.word is Word.PASS
