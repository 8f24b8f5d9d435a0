"""What people decide outside a game: a chat's settings, and being forgotten."""

from typing import Any, NamedTuple

from games.sessions.seating import default_ante, max_ante
from games.sessions.work import Refused, Style, Work
from storage import people, preferences, seeds
from storage.preferences import Preferences
from storage.sessions import Place

_ANTES = (1, 5, 10, 25, 100)
TURN_SECONDS = (30, 60, 120, 300)


class Menu(NamedTuple):
    chosen: Preferences
    style: Style
    ante: int
    antes: list[int]


def menu(work: Work, place: Place, spoken: str) -> Menu:
    antes = [ante for ante in _ANTES if ante <= max_ante(work, place)]
    chosen = preferences.load(work.db, place.chat)
    return Menu(chosen, work.style(place, spoken), default_ante(work, place), antes)


def choose(work: Work, place: Place, spoken: str, change: dict[str, Any]) -> Menu:
    before = menu(work, place, spoken)
    offered = {"ante": before.antes, "turn_seconds": TURN_SECONDS}
    for name in change.keys() & offered.keys():
        if place.private or change[name] not in offered[name]:
            raise Refused("unknown_button")
    preferences.save(work.db, place.chat, before.chosen._replace(**change))
    return menu(work, place, spoken)


def forget(work: Work, person: int) -> None:
    people.forget_name(work.db, person)
    held = seeds.load(work.db, person)
    if held.own:
        seeds.save(work.db, person, held._replace(own=None))
