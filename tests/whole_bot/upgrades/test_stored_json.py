import json
from contextlib import closing
from dataclasses import fields

import pytest

from games.sessions.core.delivery import Delivery
from storage import schema
from tests.support.play import deal_bura, moves, play_bura, text_only
from tests.support.released_databases.databases import restore

pytestmark = text_only()

# Lists of like things, whose items need no names. Any other list must hold objects.
CARDS = {"cards", "player", "dealer", "choice", "best", "lead", "answer"}
NUMBERS = {"left", "timed_out", "unseated", "nets", "contenders", "points", "card_points"}
NUMBERS |= {"copies", "prompts", "blocked_by"}
BOOKKEEPING = {field.name for field in fields(Delivery)} | {"copy", "notice", "reminded", "shown"}
BOOKKEEPING -= {"turn"}  # a hand has one of its own: the seat to act


def column(db, name, table):
    return [json.loads(text) for [text] in db.execute(f"SELECT {name} FROM {table}")]


def members(value):
    """Every name and value, at any depth."""
    if isinstance(value, dict):
        yield from value.items()
        value = list(value.values())
    if isinstance(value, list):
        for item in value:
            yield from members(item)


@pytest.fixture(params=["played", "migrated"])
async def db(request, casino, club, ann, bob, cat, tmp_path):
    """It holds a hand in progress and a finished one, of both games."""
    path = casino.path
    if request.param == "migrated":
        restore(path := tmp_path / "released.db")
    else:
        await casino.deal(club, ann, bob, cat)
        await moves(casino, club, (ann, "Bet 10"), (bob, "Pass"), (cat, "Show 10"), (ann, "Deal"))
        await moves(casino, club, (bob, "Bet 10"), (ann, "Leave"))
        await play_bura(casino, ann, "Lead 10♥ Q♥", stakes="20 5")
        await deal_bura(casino, ann)
    with closing(schema.up_to_date(path)) as db:
        yield db


async def test_no_stored_field_is_known_only_by_its_position(db):
    stored = column(db, "state", "sessions") + column(db, "delivery", "displays")
    stored += column(db, "record", "hands")
    assert {type(value) for value in stored} == {dict}
    lists = [(name, value) for name, value in members(stored) if isinstance(value, list)]
    assert {name for name, value in lists if value} >= {"players", "log", "seats", "pots", "choice"}
    for name, items in lists:
        kind = str if name in CARDS else int if name in NUMBERS else dict
        assert {type(item) for item in items} <= {kind}, name


async def test_game_state_holds_nothing_about_messages(db):
    stored = column(db, "state", "sessions") + column(db, "record", "hands")
    names = {name for name, _ in members(stored)}
    assert names >= {"current", "wager", "language"}
    assert names & BOOKKEEPING == set()
    assert all(delivery["message_id"] for delivery in column(db, "delivery", "displays"))


async def test_showing_a_game_again_leaves_its_state_as_it_was(casino, club, ann, bob):
    await casino.deal(club, ann, bob)
    await deal_bura(casino, ann)
    with closing(schema.read_only(casino.path)) as db:
        state, delivery = column(db, "state", "sessions"), column(db, "delivery", "displays")
        await casino.say(bob, club, "/yurdon 25")
        await casino.ask(ann, "/bura 100")
        await casino.wait(21)  # for the reminder
        assert column(db, "state", "sessions") == state
        assert all(new not in delivery for new in column(db, "delivery", "displays"))
