"""Typed text as numbers and words of known kinds, for `moves.py` and `arguments.py` to read."""

import unicodedata
from typing import NamedTuple

import regex

from handlers.text.amounts import is_thousand
from handlers.text.vocabulary import fold, meanings

NUMBER, CLOCK, MENTION = "number", "clock", "mention"
QUESTION, WORD, UNKNOWN = "question", "word", "unknown"

# A number takes in whatever clings to it, so that `25x` or `1.5` is unreadable and never 25 or 1.
_TOKEN = regex.compile(
    r"(?P<question>[?❓❔🤔])"
    r"|(?P<mention>@\w+)"
    r"|(?P<clock>\d+(?::\d+)+)"
    r"|(?P<number>(?:[-+−–] ?|\.)?\d(?:[.,'^/–-]?\w| \d{3}(?!\d))*)"
    r"|(?P<word>#?\p{L}\w*(?:['’-]\p{L}+)*)"
    r"|[\s.,!():;=—–\p{Extended_Pictographic}\p{Emoji_Modifier}\ufe0f-]"
    r"|(?P<unknown>.)"
)


class Token(NamedTuple):
    kind: str  # one of the above, or a key of [typed.moves] or [typed.words]
    text: str


def read(text: str) -> list[Token]:
    """Without punctuation and emoji."""
    tokens: list[Token] = []
    for found in _TOKEN.finditer(_plain(text)):
        if not found.lastgroup:
            continue
        token, last = Token(found.lastgroup, found[0]), tokens[-1] if tokens else None
        if token.kind != WORD:
            tokens.append(token)
        elif last and last.kind == NUMBER and is_thousand(token.text):
            tokens[-1] = Token(NUMBER, f"{last.text} {token.text}")
        elif last and (phrase := _word(f"{last.text} {token.text}")).kind != WORD:  # "all in"
            tokens[-1] = phrase
        else:
            tokens.append(_word(token.text))
    return tokens


def is_question(text: str) -> bool:
    return any(token.kind == QUESTION for token in read(text))


def _word(text: str) -> Token:
    folded = fold(text)
    return Token(meanings("moves").get(folded) or meanings("words").get(folded, WORD), text)


def _plain(text: str) -> str:
    # NFKC would turn the ² of 10², or a ½, into ordinary digits.
    kinds = ((char, unicodedata.category(char)) for char in text)
    visible = "".join("0^0" if kind == "No" else char for char, kind in kinds if kind != "Cf")
    signed = unicodedata.normalize("NFKC", visible).replace("➕", "+").replace("➖", "-")
    return " ".join(signed.lower().split())
