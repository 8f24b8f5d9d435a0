"""Amounts of chips, as people type them."""

import re
import unicodedata
from decimal import Decimal

UNREADABLE = -1  # outside every allowed range, so it is refused with that range

_THOUSAND = r"(?:k|к|тыс(?:яч[аиу]?)?|thousand)"
_GROUPED = re.compile(r"[1-9]\d{0,2}(?:[ ,'_]\d{3}){1,3}|\d{1,12}", re.ASCII)
_THOUSANDS = re.compile(rf"(\d{{1,9}}(?:[.,]\d{{1,3}})?) ?{_THOUSAND}", re.ASCII)
_CHIPS = re.compile(r" ?(?:chips?|фиш(?:ка|ки|ку|ек))$")
_NUMBER_LIKE = re.compile(rf"[-+−–]? ?\d[\d .,'_^]*{_THOUSAND}?")
_CANNOT_STAND_ALONE = re.compile(rf"0\d\d|{_THOUSAND}")
# Punctuation after the command, but no sign or decimal point, and a word such as "ante".
_LEAD_IN = re.compile(r"(?:[:=!?;]|[.,](?!\d)|\s)*(?:(?:ante|to|анте|на|по|до|за) )?")
_SMALL_TALK = re.compile(
    r"please|pls|go|now|again|anyone|every(?:one|body)|all|guys|folks|friends|today|tonight|time"
    r"|пожалуйста|плиз|го|давай(?:те)?|погнали|поехали|(?:сы|по)?играем|ещ[её]|снова|сейчас"
    r"|ребята?|народ|парни|девочки|мужики|друзья|господа|все|кто|сегодня|вечером",
    re.I,
)
_NOT_CHIPS = re.compile(r"min|hour|[ap]m\b|people|player|мин|час|челов|игрок")  # "на 30 минут"
_PART_OF_AMOUNT = re.compile(rf"[^@#]*\d.*|[-+−–]|{_THOUSAND}\W*")


def amount(text: str) -> int:
    typed = _plain(text).removeprefix("+")
    if _GROUPED.fullmatch(typed):
        return int(re.sub(r"\D", "", typed))
    if thousands := _THOUSANDS.fullmatch(typed):
        return int(Decimal(thousands[1].replace(",", ".")) * 1000)
    return UNREADABLE


def is_number(text: str) -> bool:
    """Whether it is meant as a number, usable or not, rather than as talk."""
    return _NUMBER_LIKE.fullmatch(_plain(text)) is not None


def without_talk(argument: str, is_move: bool = False) -> str:
    """The amounts at the start of what follows a command. Empty if it is all talk."""
    if argument.isalpha() and not _SMALL_TALK.fullmatch(argument):
        return argument  # one bare word, such as "сто", is meant as the amount
    words = _LEAD_IN.sub("", _plain(argument), count=1).split()
    count = next((i for i, word in enumerate(words) if not _PART_OF_AMOUNT.fullmatch(word)), None)
    amounts, talk = " ".join(words[:count]), words[len(words[:count]) :]
    if not re.search(r"\d", amounts):
        return ""
    if talk and _NOT_CHIPS.match(talk[0]):
        return argument if is_move else ""  # "/show 5 min" is no wish to pay
    # "100 or 200" and "1 к чёрту" could each mean two things, so they stay unreadable.
    if any(word[0].isdigit() for word in talk) or (talk and amounts.endswith(" к")):
        return argument
    return amounts.rstrip(".,!?;:)")


def ante_and_bonus(text: str) -> tuple[int, int]:
    """Two numbers are two amounts, unless the second makes no sense alone, as in `1 000`."""
    parts: list[str] = []
    for word in _plain(text).split():
        if parts and _CANNOT_STAND_ALONE.fullmatch(word):
            parts[-1] += f" {word}"
        else:
            parts.append(word)
    if len(parts) < 2:
        return amount("".join(parts)), 0
    return amount(" ".join(parts[:-1])), amount(parts[-1])


def _plain(text: str) -> str:
    # NFKC would turn the ² of 10², or a ½, into ordinary digits.
    kinds = ((char, unicodedata.category(char)) for char in text)
    visible = "".join("^0" if kind == "No" else char for char, kind in kinds if kind != "Cf")
    spaced = " ".join(unicodedata.normalize("NFKC", visible).lower().split())
    return _CHIPS.sub("", spaced.rstrip(".,!"))
