"""Commands and moves as people type them, in any of the bot's languages."""

import re
from functools import cache, lru_cache
from typing import NamedTuple

import regex

from games.sessions.yurdon.typed_moves import TypedMove, Word
from handlers.text.amounts import amount, is_number
from handlers.text.translator import languages, translator

_COMMAND = re.compile(r"(/?)([^\W\d]+)(\d*)(?:@(\w+))?(.*)", re.DOTALL)
_MOVE = re.compile(r"(\D*?)[\s:,]*([-+−–]?\d.*)?", re.DOTALL)
_QUESTION = re.compile("[?？❓❔⁉🤔]")
# Matched from the end.
_TRIMMINGS = regex.compile(
    r"(?ri)(?:[\s.,!()\p{Extended_Pictographic}\p{Emoji_Modifier}\ufe0f\u200d]"
    r"|please|pls|пожалуйста|плиз)+\Z"
)


class TypedCommand(NamedTuple):
    slash: bool
    name: str
    addressee: str
    argument: str

    def is_for(self, username: str) -> bool:
        return self.addressee in ("", username.lower())


@lru_cache(maxsize=16)  # every command's handler asks
def read_command(text: str) -> TypedCommand | None:
    """`/bet35` is `/bet 35`, and `Бура!` is `/bura`."""
    if found := _COMMAND.fullmatch(text.strip()):
        slash, word, digits, addressee, rest = found.groups("")
        name = _names("commands").get(_fold(word), word.lower())
        return TypedCommand(bool(slash), name, addressee.lower(), (digits + rest).strip())
    return None


def read_move(text: str) -> TypedMove | None:
    """A number, or a move's name with or without one. Anything more is talk."""
    if is_question(text):
        return None
    text = _TRIMMINGS.sub("", text)
    if is_number(text):
        return TypedMove(Word.BET, amount(text))
    found = _MOVE.fullmatch(text.strip())
    if not found or (found[2] and not is_number(found[2])):
        return None
    word = _names("moves").get(_fold(found[1]))
    return TypedMove(Word(word), amount(found[2]) if found[2] else None) if word else None


def read_switch(text: str) -> bool | None:
    word = _names("switch").get(_fold(_TRIMMINGS.sub("", text)))
    return word == "on" if word else None


def is_question(text: str) -> bool:
    return _QUESTION.search(text) is not None


@cache
def _names(section: str) -> dict[str, str]:
    prefix = f"typed.{section}."
    return {
        _fold(spelling): key.removeprefix(prefix)
        for language in languages()
        for key, spellings in translator(language).messages.items()
        if key.startswith(prefix)
        for spelling in spellings.split(",")
    }


def _fold(words: str) -> str:
    return re.sub(r"[\s-]", "", words.casefold().replace("ё", "е"))
