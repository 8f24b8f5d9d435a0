"""/start, /help and /rules."""

from games.sessions.work import Refused
from handlers.views import guide
from handlers.visits import Command, Tap, Visit


async def welcome(visit: Visit) -> None:
    words, house = await visit.words(), visit.manager.house
    visit.say(guide.welcome(words, house, visit.api.username, visit.place.private))


async def list_commands(command: Command) -> None:
    command.say((await command.words())("help.private" if command.place.private else "help.group"))


async def rules(command: Command) -> None:
    command.say(guide.rules(await command.words(), command.manager.house, 0))


async def puzzled(command: Command) -> None:
    command.say((await command.words())("help.puzzled"))


async def tap_rules(tap: Tap, page: int, anew: int) -> None:
    if page >= len(guide.PAGES):
        raise Refused("unknown_button")
    screen = guide.rules(await tap.words(), tap.manager.house, page)
    if anew:
        tap.say(screen)
    else:
        tap.turn_page(screen)
