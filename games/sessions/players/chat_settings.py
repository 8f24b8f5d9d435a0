"""What people decide outside a game: a chat's settings, and being forgotten."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from games.sessions.core.transaction import Transaction
from games.sessions.yurdon.tables import (
    announce_rules,
    default_ante,
    find,
    follow_antes,
    is_open,
    max_ante,
)
from games.sessions.yurdon.transitions import house_rules
from storage import nights, outbox, people, preferences, seeds
from storage.sessions import Place

Value = str | int | None

ANTES = (1, 5, 10, 25, 100)
MAX_ANTES = (10, 50, 100)
CIRCLES = (3, 5, 10, 0)  # 0 is no limit
TURN_SECONDS = (30, 60, 120, 300)


class Menu(NamedTuple):
    """What a chat may choose, and what holds now, by the name of the preference."""

    language: str
    private: bool
    choices: dict[str, Sequence[Value]]
    current: dict[str, Value]
    table_ante: int | None  # of the table that is open here, if it was opened at another


def menu(tx: Transaction, place: Place, spoken: str, languages: Sequence[str]) -> Menu:
    chosen, style = preferences.load(tx.db, place.chat), tx.style(place, spoken)
    rows: dict[str, tuple[Sequence[Value], Value]] = {}
    rows["language"] = (*languages, None), chosen.language
    if not place.private:
        rows["ante"] = [a for a in ANTES if a <= max_ante(tx, place)], default_ante(tx, place)
        lower = [ante for ante in MAX_ANTES if ante < tx.limits.yurdon_max_ante]
        rows["max_ante"] = (*lower, None), chosen.max_ante
        rows["circles"] = CIRCLES, house_rules(tx, place.chat).circles or 0
        rows["turn_seconds"] = TURN_SECONDS, style.turn_seconds
    if tx.limits.pictures:
        rows["pictures"] = (True, False), style.pictures
    choices = {name: values for name, (values, _) in rows.items()}
    current = {name: value for name, (_, value) in rows.items()}
    table = find(tx, place)[1] if is_open(tx, place) and not place.private else None
    other = table.ante if table and not table.tournament and table.ante != current["ante"] else None
    return Menu(style.language, place.private, choices, current, other)


def choose(tx: Transaction, place: Place, change: dict[str, Any]) -> None:
    preferences.save(tx.db, place.chat, preferences.load(tx.db, place.chat)._replace(**change))
    if change.keys() & {"ante", "max_ante"}:
        follow_antes(tx, place.chat, change.get("ante"))
    if change.keys() & {"circles", "turn_seconds"}:
        announce_rules(tx, place.chat)


def forget(tx: Transaction, person: int) -> bool:
    """False if the name may be in a reply that has yet to be sent. It is wiped after that."""
    people.forget_name(tx.db, person)
    nights.forget(tx.db, person)
    held = seeds.load(tx.db, person)
    if held.own:
        seeds.save(tx.db, person, held._replace(own=None))
    outbox.ask_for_wipe(tx.db, tx.now)
    return outbox.tidy(tx.db, tx.now)


def set_autopass(tx: Transaction, person: int, on: bool | None) -> bool:
    """None switches it. Returns how it stands."""
    on = not preferences.load(tx.db, person).autopass if on is None else on
    choose(tx, Place(person), {"autopass": on})
    return on
