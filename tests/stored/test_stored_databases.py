import sqlite3
from contextlib import closing
from types import SimpleNamespace

import pytest

from storage import schema
from tests.stored.databases import cast, dump_of, restore

VERSIONS = range(1, schema.VERSION + 1)


def layout(path):
    with closing(schema.read_only(path)) as db:
        return schema.version(db), set(db.execute("SELECT type, name, sql FROM sqlite_master"))


@pytest.fixture(params=VERSIONS, ids="version {}".format)
async def old(request, casino):
    """The people and groups of a stored database, on which the bot has just started."""
    await casino.stop()
    fresh = layout(casino.path)
    casino.path = casino.path.with_name("stored.db")
    restore(casino.path, request.param)
    casino.box.start_ids_after(1000)
    ann, bob, cat, dan, eve, fay, club, porch = cast(casino.box)
    await casino.start()
    return SimpleNamespace(
        fresh=fresh, ann=ann, bob=bob, cat=cat, dan=dan, eve=eve, fay=fay, club=club, porch=porch
    )


@pytest.mark.parametrize("version", VERSIONS)
def test_every_schema_version_has_a_stored_database(version, tmp_path):
    assert dump_of(version).exists(), "run python -m tests.stored.make"
    restore(tmp_path / "stored.db", version)
    with closing(sqlite3.connect(tmp_path / "stored.db")) as db:
        assert schema.version(db) == version


async def test_it_opens_with_the_layout_of_a_new_one_and_every_chip_in_place(casino, old):
    assert layout(casino.path) == old.fresh
    assert casino.faults() == []
    everyone = (old.ann, old.bob, old.cat, old.dan, old.eve, old.fay)
    assert {user.first_name: casino.chips(user) for user in everyone} == {
        "Ann": (700, 500),
        "Bob": (0, 100),
        "Cat": (1050, 0),
        "Dan": (950, 0),
        "Eve": (500, 500),
        "Fay": (935, 65),
    }


async def test_a_hand_in_mid_betting_is_shown_again_and_pays_its_side_pot(casino, old):
    assert "5♥ 4♥ 3♠" in (await casino.play(old.ann, old.club, "My cards")).text
    await casino.play(old.ann, old.club, "Show 100")
    result = casino.live(old.club).text
    assert "Main pot 300 → Bob" in result
    assert "Side pot 120 → Ann" in result
    assert (casino.chips(old.ann), casino.chips(old.bob)) == ((1200 - 210 + 120, 0), (300, 0))


async def test_a_table_between_hands_keeps_its_ante_its_clock_and_its_dealer(casino, old):
    await casino.say(old.cat, old.porch, "/yurdon")
    await casino.play(old.cat, old.porch, "Deal")
    table = casino.live(old.porch).text
    assert "hand 2 · ante 25" in table
    assert "120 s" in table
    await casino.play(old.dan, old.porch, "Pass")
    assert (casino.chips(old.cat), casino.chips(old.dan)) == ((1075, 0), (925, 0))


async def test_a_private_table_plays_on(casino, old):
    table = await casino.ask(old.eve, "/yurdon")
    assert "5♥ 4♠ 3♦" in table.text
    await casino.tap(old.eve, table, "Pass")
    assert casino.chips(old.eve) == (990, 0)


async def test_a_bura_hand_plays_on_with_its_seed_and_in_text(casino, old):
    hand = await casino.ask(old.fay, "/bura")
    assert hand.photo is None
    await casino.tap(old.fay, hand, "Lead 10♥ Q♥")
    assert casino.chips(old.fay) == (1000 + 4 * 20 - 5, 0)
    assert "lucky seven" in (await casino.ask(old.fay, "/verify")).text


async def test_history_rankings_and_claims_are_kept(casino, old):
    for user, net in ((old.bob, "−900"), (old.cat, "+50")):
        page = await casino.ask(user, "/history")
        [hand] = page.labels
        assert hand.endswith(net)
        assert net in (await casino.ask(user, "/stats")).text
    [top] = await casino.say(old.dan, old.porch, "/top")
    assert "Cat +50" in top.text
    assert "had today’s chips" in (await casino.ask(old.ann, "/daily")).text
