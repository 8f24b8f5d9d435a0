"""Which handler serves each command and each button, and where it may be used."""

import asyncio
from collections.abc import Awaitable, Callable
from enum import Enum, auto
from typing import NamedTuple

from handlers.api import Api
from handlers.buttons import Verb
from handlers.commands import bura, chips, guide, records, settings, yurdon
from handlers.visits import Answer, Command
from handlers.words import CATALOGUE_FOR, words_in


class Needs(Enum):
    NOTHING = auto()
    PERSON = auto()  # not someone posting as a group or a channel
    PRIVATE = auto()  # the person's own chat with the bot


class CommandRoute(NamedTuple):
    handle: Callable[[Command], Awaitable[None]]
    needs: Needs


class TapRoute(NamedTuple):
    handle: Callable[..., Awaitable[Answer | None]]
    numbers: int
    needs: Needs = Needs.PERSON


COMMANDS = {
    "yurdon": CommandRoute(yurdon.open_table, Needs.NOTHING),
    "bet": CommandRoute(yurdon.bet, Needs.PERSON),
    "leave": CommandRoute(yurdon.leave, Needs.PERSON),
    "close": CommandRoute(yurdon.close, Needs.NOTHING),
    "bura": CommandRoute(bura.play, Needs.PRIVATE),
    "verify": CommandRoute(bura.verify, Needs.PRIVATE),
    "seed": CommandRoute(bura.seed, Needs.PRIVATE),
    "balance": CommandRoute(chips.balance, Needs.PERSON),
    "daily": CommandRoute(chips.daily, Needs.PERSON),
    "top": CommandRoute(records.top, Needs.NOTHING),
    "stats": CommandRoute(records.stats, Needs.PERSON),
    "history": CommandRoute(records.history, Needs.PRIVATE),
    "settings": CommandRoute(settings.settings, Needs.NOTHING),
    "forget": CommandRoute(settings.forget, Needs.PRIVATE),
    "start": CommandRoute(guide.welcome, Needs.NOTHING),
    "help": CommandRoute(guide.list_commands, Needs.NOTHING),
    "rules": CommandRoute(guide.rules, Needs.NOTHING),
}

TAPS: dict[str, TapRoute] = {
    Verb.JOIN: TapRoute(yurdon.tap_join, 1),
    Verb.LEAVE: TapRoute(yurdon.tap_leave, 1),
    Verb.DEAL: TapRoute(yurdon.tap_deal, 2),
    Verb.MOVE: TapRoute(yurdon.tap_move, 5),
    Verb.MY_CARDS: TapRoute(yurdon.tap_my_cards, 1),
    Verb.ADD_COMPUTER: TapRoute(yurdon.tap_add_computer, 1),
    Verb.REMOVE_COMPUTER: TapRoute(yurdon.tap_remove_computer, 1),
    Verb.ANTE: TapRoute(bura.tap_ante, 3, Needs.PRIVATE),
    Verb.BONUS: TapRoute(bura.tap_bonus, 3, Needs.PRIVATE),
    Verb.STAKES: TapRoute(bura.tap_stakes, 2, Needs.PRIVATE),
    Verb.BURA_DEAL: TapRoute(bura.tap_deal, 4, Needs.PRIVATE),
    Verb.CHOICE: TapRoute(bura.tap_choice, 4, Needs.PRIVATE),
    Verb.HINT: TapRoute(bura.tap_hint, 2, Needs.PRIVATE),
    Verb.RULES: TapRoute(guide.tap_rules, 2),
    Verb.HISTORY: TapRoute(records.tap_page, 1, Needs.PRIVATE),
    Verb.PAST: TapRoute(records.tap_hand, 2, Needs.PRIVATE),
    Verb.SET: TapRoute(settings.tap_set, 2),
    Verb.FORGET: TapRoute(settings.tap_forget, 1, Needs.PRIVATE),
}

_MENUS = {
    "private": "bura yurdon balance daily rules stats top history verify settings forget help",
    "group": "yurdon bet leave close balance daily top stats rules bura settings help",
}


async def register_menus(api: Api, default_language: str | None) -> None:
    """One menu for each kind of chat and language, and one for every other language."""
    calls = []
    for code, language in (*CATALOGUE_FOR.items(), (None, default_language or "en")):
        words = words_in(language)
        for kind, names in _MENUS.items():
            commands = [
                {"command": name, "description": words.plain(f"menu.{kind}.{name}")}
                for name in names.split()
            ]
            scope = {"type": f"all_{kind}_chats"}
            calls.append(
                api.call("setMyCommands", commands=commands, scope=scope, language_code=code)
            )
    await asyncio.gather(*calls)
