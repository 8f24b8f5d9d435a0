"""/top, /stats and /history."""

from games.sessions import records
from handlers.screen import Screen
from handlers.views import records as view
from handlers.visits import Command, Tap, Visit


async def top(command: Command) -> None:
    rankings = await command.manager.look_back(records.rankings, command.place, command.person.id)
    command.say(view.top(await command.words(), rankings, command.place.private))


async def stats(command: Command) -> None:
    totals = await command.manager.look_back(records.totals, command.person.id)
    command.say(view.stats(await command.words(), totals, command.place.private))


async def history(command: Command) -> None:
    command.say(await _page(command, 0))


async def tap_page(tap: Tap, page: int) -> None:
    tap.turn_page(await _page(tap, page))


async def tap_hand(tap: Tap, hand: int, page: int) -> None:
    past, names = await tap.manager.look_back(records.past, tap.person.id, hand)
    tap.turn_page(view.past_hand(await tap.words(), past, names, page))


async def _page(visit: Visit, page: int) -> Screen:
    hands, more = await visit.manager.look_back(records.page, visit.person.id, page)
    return view.history(await visit.words(), hands, page, more)
