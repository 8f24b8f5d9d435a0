"""Builds a database of a given size, with every open game freshly dealt by the bot's own code."""

import os
import sqlite3
import time
from contextlib import closing
from itertools import cycle
from pathlib import Path
from random import Random
from typing import NamedTuple

from bench import past
from bench.past import Club
from games.sessions import bura, frames, promises, seating, showing, turns
from games.sessions.chance import Chance
from games.sessions.sitting import SITTING
from games.sessions.wallet import free_chips
from games.sessions.work import BURA, DEFAULT_ANTE, House, Person, Work
from handlers.screen import Screen
from handlers.views import screen_of
from storage import people, schema, sessions
from storage.sessions import Place

CHIPS = 10**7  # so that nobody runs out
TURN_SECONDS = 3600  # clocks run, but a table that waits for the driver is not timed out
FIRST_MESSAGE = 1


class Size(NamedTuple):
    wallets: int
    entries: int
    games: int


class Shown(NamedTuple):
    """An open game, and the message that its chat holds."""

    chat: int
    members: tuple[int, ...]
    screen: Screen


def name(person: int) -> str:
    return f"Player {person % 1000}"


def build(path: Path, size: Size, pictures: bool) -> list[Shown]:
    rng = Random(size.wallets)
    house = House(CHIPS, TURN_SECONDS, DEFAULT_ANTE, DEFAULT_ANTE, 0, None, pictures)
    with closing(sqlite3.connect(path, isolation_level=None)) as db:
        db.executescript("PRAGMA journal_mode = OFF; PRAGMA cache_size = -300000;")
        schema.migrate(db)
        db.execute("BEGIN")
        work = Work(db, time.time(), house, Chance(rng))
        everyone = rng.sample(range(10**6, 10**9), size.wallets)
        for person in everyone:
            free_chips(work, person)
            people.set_name(db, person, name(person))
        clubs = _clubs(everyone)
        past.fill(work, clubs, size.entries, rng)
        playing = rng.sample(clubs, size.games)
        shown = [_deal_yurdon(work, club) for club in playing[::2]]
        shown += [_deal_bura(work, club.members[0]) for club in playing[1::2]]
        db.execute("COMMIT")
        db.execute("PRAGMA journal_mode = WAL")
    with path.open("rb") as file:
        os.fsync(file)  # or the bot's first commits would wait for all of this
    return shown


def _clubs(everyone: list[int]) -> list[Club]:
    clubs: list[Club] = []
    taken, sizes = 0, cycle((3, 4))
    while taken + (size := next(sizes)) <= len(everyone):
        clubs.append(Club(-(10**12) - everyone[taken], tuple(everyone[taken : taken + size])))
        taken += size
    return clubs


def _deal_yurdon(work: Work, club: Club) -> Shown:
    place = Place(club.chat)
    opener, *others = map(_person, club.members)
    seating.open_table(work, place, opener, DEFAULT_ANTE)
    for person in others:
        seating.join(work, place, person)
    turns.deal(work, place, opener, 0)
    return Shown(club.chat, club.members, _show(work))


def _deal_bura(work: Work, person: int) -> Shown:
    session = sessions.open_at(work.db, BURA, Place(person))
    assert session
    promises.next_seeds(work, person)
    played = SITTING.load(session.state).played
    bura.tap_deal(work, _person(person), session.id, played, DEFAULT_ANTE, 0)
    return Shown(person, (person,), _show(work))


def _show(work: Work) -> Screen:
    """Record the game that changed last as delivered, which starts its clock."""
    frame = frames.next_frame(work, work.redraws[-1].session)
    assert frame
    showing.shown(work, frame, frame.after._replace(message_id=FIRST_MESSAGE))
    return screen_of(frame)


def _person(person: int) -> Person:
    return Person(person, name(person), "en")
