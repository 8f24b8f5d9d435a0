"""What follows a command. Talk is dropped, but never an amount, a length or a time."""

from dataclasses import dataclass, field

from games.yurdon.tournament import Length
from handlers.text import times, tokens
from handlers.text.amounts import UNREADABLE, amount, apart
from handlers.text.tokens import CLOCK, MENTION, NUMBER, QUESTION, UNKNOWN, WORD, Token
from handlers.text.vocabulary import fold, meanings

_LABELS = ("stake", "bet", "bonus", "for", "by", "to")  # what follows one is meant as chips
_NOTHING = Token("", "")


@dataclass(slots=True)
class Argument:
    numbers: list[str] = field(default_factory=list)  # of chips
    bonus: str | None = None  # a number that was called so
    length: Length | None = None
    timed: bool = False  # it names a time, another day, or a while
    mentions: bool = False
    unclear: bool = False  # something may be meant as an amount, and is not plainly one
    talk: bool = False

    @property
    def chips(self) -> int | None:
        """For a command that takes one amount."""
        if self.unclear or self.bonus or len(self.numbers) > 1:
            return UNREADABLE
        return amount(self.numbers[0]) if self.numbers else None

    @property
    def ante_and_bonus(self) -> tuple[int, int] | None:
        parts = [part for number in self.numbers for part in apart(number)]
        if self.unclear or len(parts) + bool(self.bonus) > 2 or (self.bonus and not parts):
            return UNREADABLE, 0
        ante, bonus, *_ = [*parts, self.bonus or "0", "0"]
        return (amount(ante), amount(bonus)) if parts else None


def read(text: str) -> Argument:
    said, argument = tokens.read(text), Argument()
    chatter = False  # after it, a number may be about anything
    for before, token, after in zip([_NOTHING, *said], said, [*said[1:], _NOTHING], strict=False):
        meaning = times.meaning(token.text)
        if token.kind == NUMBER:
            _put_number(argument, before, token, after, chatter)
        elif isinstance(meaning, Length):
            argument.unclear |= argument.length not in (None, meaning)
            argument.length = meaning
        elif token.kind in (CLOCK, "later") or (
            isinstance(meaning, int) and meaning != times.TODAY
        ):
            argument.timed = True
        elif token.kind == MENTION:
            argument.mentions = argument.talk = True
        elif token.kind not in (*_LABELS, "chips", QUESTION):
            argument.talk = True
            unknown = token.kind in (WORD, UNKNOWN) and meaning is None
            chatter |= unknown
            # One strange word, and nothing else, stands in the amount's place.
            argument.unclear |= token.kind == "numeral" or (unknown and text.isalpha())
            argument.unclear |= unknown and before.kind == "stake"
    return argument


def read_switch(text: str) -> bool | None:
    """On, off, or None if nothing is said. Raises ValueError if it cannot tell which."""
    said = tokens.read(text)
    named = {meanings("switch").get(fold(token.text)) for token in said} - {None}
    if len(named) == 1:
        return named == {"on"}
    if named or any(token.kind not in ("filler", MENTION) for token in said):
        raise ValueError(text)
    return None


def _put_number(
    argument: Argument, before: Token, number: Token, after: Token, chatter: bool
) -> None:
    unit = number.text.lstrip("0123456789") or after.text  # "8pm" or "8 pm"
    if meanings("words").get(fold(unit)) == "time" or times.meaning(before.text) == "at":
        argument.timed = True
    elif after.kind == "people":
        argument.talk = True
    elif before.kind == "bonus" and not argument.bonus:
        argument.bonus = number.text
    else:
        argument.numbers.append(number.text)
        argument.unclear |= chatter and before.kind not in _LABELS and after.kind != "chips"
        # In "1 к чёрту" the letter may be a thousand, or a word.
        argument.unclear |= number.text[-2:-1] == " " and after.kind == WORD
