"""Buttons, and the data they carry: a verb and a few numbers or names. Never a card.

Buttons stay in chats from one release to the next, so a verb's fields keep their order, and a
new field has a default.
"""

import re
from dataclasses import MISSING, dataclass, fields, replace
from functools import cache, lru_cache
from typing import Any, ClassVar, Literal, Self

from telegram import InlineKeyboardButton, Message, Update

from games.sessions.yurdon.state import turn_name

Colour = Literal["primary", "success", "danger"]
Row = list[InlineKeyboardButton]

_FIELDS: dict[Any, str] = {int: r"[0-9]{1,16}", bool: "[01]", str: "[a-z][a-z_-]{0,19}|[0-9]{1,9}"}
_BY_VERB: dict[str, type["ButtonData"]] = {}


@dataclass(frozen=True)
class ButtonData:
    verb: ClassVar[str]
    changes_nothing: ClassVar[bool] = False  # so a double tap can do no harm
    open_to_banned: ClassVar[bool] = False  # who may play out a hand, and be forgotten

    def __init_subclass__(cls, verb: str = "") -> None:
        if verb:
            cls.verb, _BY_VERB[verb] = verb, cls

    @classmethod
    @cache
    def pattern(cls) -> str:
        parts = (
            f"(?::(?:{_FIELDS[f.type]})){'?' * (f.default is not MISSING)}" for f in fields(cls)
        )
        return "".join([cls.verb, *parts, r"\Z"])

    @classmethod
    def of(cls, update: Update) -> Self:
        """The data of a tap that matched `pattern`."""
        assert update.callback_query
        data = parse(update.callback_query.data)
        assert isinstance(data, cls)
        return data

    def pack(self) -> str:
        values = (value for field in fields(self) if (value := getattr(self, field.name)) != "")
        return ":".join([self.verb, *(v if isinstance(v, str) else str(int(v)) for v in values)])

    @property
    def may_ask_twice(self) -> bool:
        return isinstance(self, Leave | Enter) or (isinstance(self, Move) and self.chips > 0)

    @property
    def identity(self) -> "ButtonData":
        """The same for what a person takes to be one button."""
        return self

    def stands_for(self, drawn: "ButtonData | None") -> bool:
        """Whether a tap with this data counts on a message that has that button."""
        return self == drawn

    def button(self, text: str, colour: Colour | None = None) -> InlineKeyboardButton:
        return _button(text, self.pack(), colour)

    def ticked(self, text: str, chosen: bool) -> InlineKeyboardButton:
        return self.button(f"✓ {text}" if chosen else text)


@lru_cache(maxsize=4096)  # a tap's own data is read at several steps
def parse(data: object) -> ButtonData | None:
    """None if the data is not of our making."""
    verb, *values = str(data).split(":")
    kind = _BY_VERB.get(verb)
    if kind is None or not re.match(kind.pattern(), str(data)):
        return None
    read: dict[Any, Any] = {int: int, bool: "1".__eq__, str: str}
    return kind(*(read[f.type](value) for f, value in zip(fields(kind), values, strict=False)))


@lru_cache(maxsize=1024)  # most of a keyboard stays the same from move to move
def _button(text: str, data: str, colour: Colour | None) -> InlineKeyboardButton:
    return InlineKeyboardButton(text, callback_data=data, style=colour)


def on(message: Message) -> list[ButtonData | None]:
    """The data of a message's buttons, as Telegram holds it."""
    rows = message.reply_markup.inline_keyboard if message.reply_markup else ()
    return [parse(button.callback_data) for row in rows for button in row]


def turn_on(message: Message) -> tuple[int, str | None] | None:
    """The session that a message's buttons play, and the turn if they are a table's moves."""
    own = [b for b in on(message) if isinstance(b, GameButton) and not isinstance(b, Resume)]
    turns = (turn_name(b.hand, b.step) for b in own if isinstance(b, Move))
    return (own[0].session, next(turns, None)) if own else None


def link(text: str, username: str, query: str) -> InlineKeyboardButton:
    return InlineKeyboardButton(text, url=f"https://t.me/{username}?{query}")


def in_rows(buttons: Row, width: int) -> list[Row]:
    """On a phone, three to a row leaves room for about 11 letters each."""
    return [buttons[start : start + width] for start in range(0, len(buttons), width)]


@dataclass(frozen=True)
class GameButton(ButtonData):
    session: int


# Yurdon


class Join(GameButton, verb="join"):
    pass


class Leave(GameButton, verb="leave"):
    open_to_banned = True


class MyCards(GameButton, verb="cards"):
    changes_nothing = open_to_banned = True


class AddComputer(GameButton, verb="add"):
    pass


class RemoveComputer(GameButton, verb="remove"):
    pass


@dataclass(frozen=True)
class Deal(GameButton, verb="deal"):
    played: int
    ante: int = 0


@dataclass(frozen=True)
class Move(GameButton, verb="move"):
    open_to_banned = True
    hand: int
    step: int
    chips: int  # none for a pass
    show: bool

    @property
    def identity(self) -> ButtonData:
        return self if self.chips else replace(self, step=0)

    def stands_for(self, drawn: ButtonData | None) -> bool:
        """A pass in advance is still meant when somebody else has moved meanwhile."""
        if isinstance(drawn, Move) and not self.chips and self.step <= drawn.step:
            return self.identity == drawn.identity
        return self == drawn


@dataclass(frozen=True)
class Skip(GameButton, verb="skip"):
    open_to_banned = True
    hand: int
    step: int


NOBODY = 0  # to unseat, which cancels


@dataclass(frozen=True)
class Unseat(ButtonData, verb="unseat"):
    session: int
    person: int


class InviteMe(ButtonData, verb="invite"):
    pass


@dataclass(frozen=True)
class TableAnte(GameButton, verb="tante"):
    chips: int


@dataclass(frozen=True)
class JoinFriends(ButtonData, verb="friend"):
    """The two parts of a table's link."""

    session: int
    secret: str


@dataclass(frozen=True)
class Rematch(ButtonData, verb="rematch"):
    session: int
    buy_in: int = 0


class NewTable(ButtonData, verb="newtable"):
    pass


@dataclass(frozen=True)
class ComeBack(ButtonData, verb="back"):
    session: int


@dataclass(frozen=True)
class Review(ButtonData, verb="review"):
    hand: int  # its id in the history


@dataclass(frozen=True)
class ReviewPage(ButtonData, verb="decision"):
    changes_nothing = True
    hand: int
    page: int


# Tournaments


class Enter(GameButton, verb="enter"):
    pass


class Start(GameButton, verb="start"):
    pass


@dataclass(frozen=True)
class TournamentLength(GameButton, verb="length"):
    length: str


@dataclass(frozen=True)
class Pause(GameButton, verb="pause"):
    paused: bool


@dataclass(frozen=True)
class AnotherTournament(ButtonData, verb="another"):
    buy_in: int
    length: str


# A booked night


@dataclass(frozen=True)
class NightDraft(ButtonData, verb="night"):
    """All that has been chosen so far, so that a tap books just what its message shows."""

    step: str  # the page that it leads to
    day: int = 0  # 1 to 7 from Monday, 8 on from today, or a date's ordinal. 0 until it is chosen
    time: int = 0  # the minute of the day, plus one
    zone: int = 0  # a zone's code
    length: str = "normal"
    buy_in: int = 0
    weekly: bool = True
    page: int = 0
    shown: int = 0  # on Book, a checksum of the preview


@dataclass(frozen=True)
class NightOff(ButtonData, verb="nightoff"):
    how: str
    at: int
    warned: bool = False  # that it calls off open entries


class RemindMe(ButtonData, verb="remind"):
    pass


# Bura


@dataclass(frozen=True)
class Ante(GameButton, verb="ante"):
    played: int
    chips: int


@dataclass(frozen=True)
class Bonus(GameButton, verb="bonus"):
    played: int
    chips: int


@dataclass(frozen=True)
class Stakes(GameButton, verb="stakes"):
    played: int


@dataclass(frozen=True)
class BuraDeal(GameButton, verb="bura"):
    played: int
    ante: int
    bonus: int


@dataclass(frozen=True)
class Choice(GameButton, verb="choice"):
    open_to_banned = True
    hand: int
    index: int
    mark: int


@dataclass(frozen=True)
class Hint(GameButton, verb="hint"):
    changes_nothing = open_to_banned = True
    hand: int


@dataclass(frozen=True)
class LowerStakes(GameButton, verb="lower"):
    played: int
    ante: int


# Bura in a group


@dataclass(frozen=True)
class RoundButton(GameButton):
    number: int
    mark: int


@dataclass(frozen=True)
class RoundPlay(RoundButton, verb="rplay"):
    ante: int
    bonus: int


class SitOut(RoundButton, verb="rout"):
    open_to_banned = True


@dataclass(frozen=True)
class RoundChoice(RoundButton, verb="rlead"):
    open_to_banned = True
    positions: int  # a bit for each card led


class RoundHint(RoundButton, verb="rhint"):
    changes_nothing = open_to_banned = True


class RoundTitle(RoundButton, verb="rtitle"):
    """Does nothing. It keeps the place where Play will be."""

    changes_nothing = open_to_banned = True


# The daily challenge


@dataclass(frozen=True)
class ChallengeChoice(GameButton, verb="answer"):
    day: int
    hand: int
    index: int


@dataclass(frozen=True)
class NextHand(GameButton, verb="next"):
    day: int
    hand: int


class PostScore(ButtonData, verb="post"):
    pass


# For someone short of chips


class Daily(ButtonData, verb="daily"):
    pass


class Resume(GameButton, verb="resume"):
    pass


# Pages


@dataclass(frozen=True)
class Rules(ButtonData, verb="rules"):
    changes_nothing = True
    page: int
    new_message: bool
    language: str = ""  # of the page, which others are reading too


@dataclass(frozen=True)
class Play(ButtonData, verb="play"):
    game: str


@dataclass(frozen=True)
class History(ButtonData, verb="history"):
    changes_nothing = True
    page: int


@dataclass(frozen=True)
class PastHand(ButtonData, verb="past"):
    changes_nothing = True
    hand: int
    page: int


@dataclass(frozen=True)
class Help(ButtonData, verb="help"):
    changes_nothing = True
    more: bool
    language: str


@dataclass(frozen=True)
class SettingsPage(ButtonData, verb="settings"):
    changes_nothing = True
    name: str  # of a setting, or else it is the overview
    language: str


@dataclass(frozen=True)
class Setting(ButtonData, verb="set"):
    name: str
    value: str
    language: str = ""


@dataclass(frozen=True)
class Forget(ButtonData, verb="forget"):
    open_to_banned = True
    confirmed: bool
