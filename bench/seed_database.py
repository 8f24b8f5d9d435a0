"""Builds a database of a given size, with every open game freshly dealt by the bot's own code."""

import os
import shutil
import sqlite3
import time
from contextlib import closing
from functools import cache
from itertools import cycle
from pathlib import Path
from random import Random
from typing import NamedTuple

from bench import seed_history
from bench.seed_history import Group
from games.sessions.bura import hands
from games.sessions.bura.state import BURA, BURA_STATE
from games.sessions.core import commitments, delivery_state, snapshots
from games.sessions.core.delivery import Posted
from games.sessions.core.randomness import Randomness
from games.sessions.core.transaction import DEFAULT_ANTE, Limits, Person, Transaction
from games.sessions.players.wallet import free_chips
from games.sessions.yurdon import friends, seating, tables, transitions, turns
from games.sessions.yurdon.venues import Friends
from handlers.views.registry import screen_of
from handlers.views.screen import Screen
from storage import database, displays, ledger, people, schema, sessions
from storage.displays import Display
from storage.sessions import Place, Session

CHIPS = 10**7  # so that nobody runs out
TURN_SECONDS = 3600  # clocks run, but a table that waits for the driver is not timed out
FIRST_MESSAGE = 1
FIRST_FRIEND = 5 * 10**9  # above every other id


class Size(NamedTuple):
    wallets: int
    entries: int
    games: int


class OpenGame(NamedTuple):
    """With the message that its chat holds."""

    chat: int
    members: tuple[int, ...]
    screen: Screen


def name(person: int) -> str:
    return f"Player {person % 1000}"


def build(path: Path, size: Size, pictures: bool) -> list[OpenGame]:
    """It takes the place of any database at that path. Each kind is made once, then copied."""
    original, games = _original(path.parent, size, pictures)
    for old in database.files_of(path):
        old.unlink(missing_ok=True)
    shutil.copyfile(original, path)
    with path.open("rb") as file:
        os.fsync(file)  # or the bot's first commits would wait for all of this
    return games


@cache
def _original(folder: Path, size: Size, pictures: bool) -> tuple[Path, list[OpenGame]]:
    path = folder / f"seed-{size.wallets}-{size.entries}-{size.games}-{pictures}.db"
    rng = Random(size.wallets)
    limits = Limits(CHIPS, TURN_SECONDS, DEFAULT_ANTE, DEFAULT_ANTE, 0, None, pictures)
    with closing(sqlite3.connect(path, isolation_level=None)) as db:
        db.executescript("PRAGMA journal_mode = OFF; PRAGMA cache_size = -300000;")
        schema.migrate(db)
        db.execute("BEGIN")
        tx = Transaction(db, time.time(), limits, Randomness(rng))
        everyone = rng.sample(range(10**6, 10**9), size.wallets)
        for person in everyone:
            free_chips(tx, person)
            people.set_name(db, person, name(person))
        groups = _groups(everyone)
        seed_history.fill(tx, groups, size.entries, rng)
        playing = rng.sample(groups, size.games)
        games = [_deal_yurdon(tx, group) for group in playing[::2]]
        games += [_deal_bura(tx, group.members[0]) for group in playing[1::2]]
        db.execute("COMMIT")
        db.execute("PRAGMA journal_mode = WAL")
    return path, games


def add_waiting_tables(path: Path, count: int) -> None:
    """Tables of two friends, each with a turn whose time is up.

    The bot's own code makes the first. The rest are its copies, for other people, as that is quick.
    """
    limits = Limits(CHIPS, TURN_SECONDS, DEFAULT_ANTE, DEFAULT_ANTE, 0, None, False)
    pairs = [(person, person + 1) for person in range(FIRST_FRIEND, FIRST_FRIEND + 2 * count, 2)]
    with closing(sqlite3.connect(path, isolation_level=None)) as db:
        db.execute("BEGIN")
        tx = Transaction(db, time.time(), limits, Randomness(Random(count)))
        first = _leave_waiting(tx, pairs[0])
        shown, stacks = displays.of(db, first.id), ledger.holdings(db)[first.id]
        for pair in pairs[1:]:
            _copy_table(tx, first, shown, stacks, dict(zip(pairs[0], pair, strict=True)))
        db.execute("COMMIT")


def _leave_waiting(tx: Transaction, pair: tuple[int, int]) -> Session:
    opener, guest = map(_person, pair)
    friends.open_table(tx, Place(opener.id), opener, DEFAULT_ANTE)
    address = opener.id, tx.redraws[-1].session
    venue = tables.find(tx, address)[1].venue
    assert isinstance(venue, Friends)
    friends.join(tx, Place(guest.id), guest, venue.link)
    turns.deal(tx, address, opener, 0, DEFAULT_ANTE)
    session, table = tables.find(tx, address)
    transitions.commit(tx, session, table, table.with_time_up())
    for _ in pair:
        _show(tx)
        tx.redraws.pop()
    return sessions.get(tx.db, session.id)


def _copy_table(
    tx: Transaction,
    original: Session,
    shown: list[Display],
    stacks: dict[int, int],
    instead: dict[int, int],
) -> None:
    state = original.state
    for old, new in instead.items():
        state = state.replace(str(old), str(new))
        free_chips(tx, new)
        people.set_name(tx.db, new, name(new))
    made = sessions.create(tx.db, original.kind, original.chat, state).id
    assert original.timer
    timer = original.timer._replace(chat=instead[original.acts_in])
    sessions.save(tx.db, original._replace(id=made, state=state, timer=timer))
    for display in shown:
        place = Place(instead[display.place.chat])
        displays.create(tx.db, display._replace(session=made, place=place))
    held = {instead[person]: chips for person, chips in stacks.items()}
    paid = {person: -chips for person, chips in held.items()}
    ledger.post(tx.db, tx.now, "deal", ledger.session_account(made), paid)
    ledger.hold(tx.db, made, {}, held)


def _groups(everyone: list[int]) -> list[Group]:
    groups: list[Group] = []
    taken, sizes = 0, cycle((3, 4))
    while taken + (size := next(sizes)) <= len(everyone):
        groups.append(Group(-(10**12) - everyone[taken], tuple(everyone[taken : taken + size])))
        taken += size
    return groups


def _deal_yurdon(tx: Transaction, group: Group) -> OpenGame:
    place = Place(group.chat)
    opener, *others = map(_person, group.members)
    seating.open_table(tx, place, opener, DEFAULT_ANTE)
    for person in others:
        seating.join(tx, place, person)
    turns.deal(tx, place, opener, 0, DEFAULT_ANTE)
    return OpenGame(group.chat, group.members, _show(tx))


def _deal_bura(tx: Transaction, person: int) -> OpenGame:
    session = sessions.open_at(tx.db, BURA, Place(person))
    assert session
    commitments.next_seeds(tx, person)
    played = BURA_STATE.load(session.state).played
    hands.tap_deal(tx, _person(person), session.id, played, DEFAULT_ANTE, 0)
    return OpenGame(person, (person,), _show(tx))


def _show(tx: Transaction) -> Screen:
    """Record the game that changed last as delivered, which starts its clock."""
    snapshot = snapshots.next_snapshot(
        tx, tx.redraws[-1].session, tx.redraws[-1].chat, "sandbox_bot"
    )
    assert snapshot
    screen = screen_of(snapshot)
    posted = Posted(FIRST_MESSAGE, None, screen.keep, True, int(tx.now))
    delivery_state.shown(tx, snapshot, posted)
    return screen


def _person(person: int) -> Person:
    return Person(person, name(person), "en")
