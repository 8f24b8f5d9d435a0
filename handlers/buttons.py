"""Buttons, and the data they carry: a verb and a few whole numbers. Never a card."""

import re
from enum import StrEnum
from typing import Literal, NamedTuple

Colour = Literal["primary", "success", "danger"]


class Verb(StrEnum):
    JOIN = "join"
    LEAVE = "leave"
    DEAL = "deal"
    MOVE = "move"
    MY_CARDS = "cards"
    ADD_COMPUTER = "add"
    REMOVE_COMPUTER = "remove"
    ANTE = "ante"
    BONUS = "bonus"
    STAKES = "stakes"
    BURA_DEAL = "bura"
    CHOICE = "choice"
    HINT = "hint"
    RULES = "rules"
    HISTORY = "history"
    PAST = "past"
    SET = "set"
    FORGET = "forget"


class Button(NamedTuple):
    text: str
    callback_data: str | None = None
    style: Colour | None = None
    url: str | None = None


_DATA = re.compile(r"([a-z]+)((?::\d{1,15})*)", re.ASCII)


def button(text: str, verb: Verb, *numbers: int, colour: Colour | None = None) -> Button:
    return Button(text, ":".join([verb, *(str(int(number)) for number in numbers)]), colour)


def ticked(text: str, chosen: bool, verb: Verb, *numbers: int) -> Button:
    return button(f"✓ {text}" if chosen else text, verb, *numbers)


def link(text: str, username: str, query: str) -> Button:
    return Button(text, url=f"https://t.me/{username}?{query}")


def unpack(data: str | None) -> tuple[str, list[int]]:
    """The verb is empty if the data is not of our making."""
    found = _DATA.fullmatch(data or "")
    return (found[1], [*map(int, found[2].split(":")[1:])]) if found else ("", [])


def in_rows(buttons: list[Button], width: int) -> list[list[Button]]:
    """On a phone, three to a row leaves room for about 11 letters each."""
    return [buttons[start : start + width] for start in range(0, len(buttons), width)]
