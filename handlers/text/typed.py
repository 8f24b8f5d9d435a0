"""A command as people type it, in any of the bot's languages."""

import re
from functools import lru_cache
from typing import NamedTuple

from handlers.text.vocabulary import fold, meanings

_COMMAND = re.compile(r"(/?)([^\W\d]+)(\d*)(?:@(\w+))?(.*)", re.DOTALL)


class TypedCommand(NamedTuple):
    slash: bool
    name: str
    addressee: str
    argument: str

    def is_for(self, username: str) -> bool:
        return self.addressee in ("", username.lower())

    @property
    def names_a_move(self) -> bool:
        return self.slash and fold(self.name) in meanings("moves")


@lru_cache(maxsize=16)  # every command's handler asks
def read_command(text: str) -> TypedCommand | None:
    """`/bet35` is `/bet 35`, and `Бура!` is `/bura`."""
    if found := _COMMAND.fullmatch(text.strip()):
        slash, word, digits, addressee, rest = found.groups("")
        name = meanings("commands").get(fold(word), word.lower())
        return TypedCommand(bool(slash), name, addressee.lower(), (digits + rest).strip())
    return None


def without_slash(text: str) -> str:
    """`/raise@bot 30` says `raise 30`."""
    command = read_command(text)
    if command and command.slash:
        return f"{command.name} {command.argument}"
    return text.removeprefix("/")
