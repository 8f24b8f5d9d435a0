import asyncio
import sqlite3
from contextlib import closing
from types import SimpleNamespace

import pytest

from storage import schema
from tests.support.challenge import answer
from tests.support.messages import is_hand
from tests.support.play import (
    cards_in,
    check_payload,
    open_newest,
    ticked,
)
from tests.support.released_databases import make
from tests.support.released_databases.databases import BOB, cast, later_cast, restore, versions
from tests.support.tables import settings_page
from tests.support.text import label, says, says_each
from tests.support.tournaments import all_in, next_hand, wallets
from tests.support.tournaments import league as standings

since_version_2 = pytest.mark.parametrize("old", [*versions()[1:], None], indirect=True)


def layout(path):
    with closing(schema.read_only(path)) as db:
        return schema.version(db), set(db.execute("SELECT type, name, sql FROM sqlite_master"))


@pytest.fixture(scope="module")
def made_today(tmp_path_factory):
    """What `make.py` would store now."""
    path = tmp_path_factory.mktemp("made") / "chips.db"
    asyncio.run(make.make(path))
    return make.dump(path)


@pytest.fixture(params=[*versions(), None], ids=lambda version: f"version {version or 'today'}")
async def old(request, made_today, casino):
    """The people and groups of a stored database, on which the bot has just started."""
    await casino.stop()
    fresh = layout(casino.path)
    casino.path = casino.path.with_name("stored.db")
    if request.param:
        restore(casino.path, request.param)
    else:
        with closing(sqlite3.connect(casino.path)) as db:
            db.executescript(made_today)
    with closing(sqlite3.connect(casino.path)) as db:
        [promised] = db.execute("SELECT secret FROM seeds WHERE person = ?", (BOB,)).fetchone()
    casino.box.start_ids_after(1000)
    people, later = cast(casino.box), later_cast(casino.box)
    await casino.start()
    return SimpleNamespace(fresh=fresh, promised=promised, later=later, **people._asdict())


def test_every_schema_version_has_a_stored_database():
    assert versions() == list(range(1, schema.VERSION + 1))


@pytest.mark.parametrize("version", versions())
def test_a_stored_database_is_of_the_version_that_names_it(version, tmp_path):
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
    assert says(result, "result.main_pot", chips=300, takers="Bob")
    assert says(result, "result.side_pot", chips=120, takers="Ann")
    assert (casino.chips(old.ann), casino.chips(old.bob)) == ((1200 - 210 + 120, 0), (300, 0))


async def test_a_table_between_hands_keeps_its_ante_its_clock_and_its_dealer(casino, old):
    await casino.say(old.cat, old.porch, "/yurdon")
    await casino.play(old.cat, old.porch, "Deal")
    table = casino.live(old.porch)
    assert is_hand(table, 2, 25)
    assert says(table, "table.countdown", seconds=120)
    await casino.play(old.dan, old.porch, "Pass")
    assert (casino.chips(old.cat), casino.chips(old.dan)) == ((1075, 0), (925, 0))


async def test_a_private_table_plays_on(casino, old):
    table = await casino.ask(old.eve, "/yurdon")
    assert "5♥ 4♠ 3♦" in table.text
    await casino.tap(old.eve, table, "Pass")
    assert casino.chips(old.eve) == (990, 0)


async def test_a_private_table_keeps_no_clock_and_its_old_hand_has_a_review(casino, old):
    chat = (await casino.ask(old.eve, "/yurdon")).chat
    await casino.wait(100)
    await casino.play(old.eve, chat, "Pass")
    await casino.play(old.eve, chat, next(t for t in casino.live(chat).labels if "Review" in t))
    assert says(chat.bot_messages[-1], "review.title")


async def test_old_hands_of_bura_count_among_the_latest(casino, old):
    stats = await casino.ask(old.bob, "/stats")
    assert says(stats, "stats.mistakes.bura", made=1, hands=1)
    assert not says(stats, "stats.split.yurdon")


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
        assert net in hand.split()
        assert net in (await casino.ask(user, "/stats")).text
    [top] = await casino.say(old.dan, old.porch, "/top")
    assert says(top, "top.row", name="Cat", net="+50")
    assert says(await casino.ask(old.ann, "/daily"), "refused.daily_spent")
    assert casino.chips(old.ann) == (700, 500)
    answers = await casino.say(old.bob, casino.box.private(old.bob), "/daily")
    assert any(says(answer, "chips.daily", chips=200) for answer in answers)


async def test_the_week_and_all_time_rankings_are_kept(casino, old):
    [top] = await casino.say(old.dan, old.porch, "/top")
    for name, net in (("Cat", "+50"), ("Dan", "−50")):
        assert len(says_each(top, "top.row", name=name, net=net)) == 1
    assert not says(top, "top.week")  # which is left out only if it is the same list
    own = await casino.ask(old.dan, "/top")
    assert len(says_each(own, "top.own", rank=2, among=2, net="−50")) == 1
    assert not says(own, "top.week")


async def test_settings_are_kept(casino, old):
    menu = await settings_page(casino, old.cat, old.porch, "ante")
    assert ticked("settings.ante.button", value=25) in menu.labels
    menu = await settings_page(casino, old.cat, old.porch, "turn_seconds")
    assert ticked("settings.turn_seconds.value", value=120) in menu.labels
    assert ticked("settings.pictures.off") in (await casino.ask(old.fay, "/settings")).labels


async def test_a_secret_that_was_promised_deals_the_next_hand(casino, old):
    await casino.say(old.bob, casino.box.private(old.bob), "/daily")
    await casino.ask(old.bob, "/bura 2")
    await casino.play(old.bob, casino.box.private(old.bob), "Fold")
    proof = await casino.ask(old.bob, "/verify")
    assert says(proof, "verify.draw", secret=old.promised, seed=old.bob.id)
    assert says(proof, "verify.same")
    assert not says(proof, "verify.proves_less")


async def test_the_page_of_an_old_yurdon_hand_opens(casino, old):
    page = await open_newest(casino, old.dan)
    assert says(page, "result.winner", name="Cat", net="+50")
    assert says(page, "result.lost", name="Dan", net="−50")
    assert says(page, "result.opened", cards="5♥ 4♥ 3♠", score=29)
    assert says(page, "result.opened", cards="5♠ 4♦ 3♣", score=0)
    assert says(page, "log.show", name="Dan", chips=25)


async def test_the_page_of_an_old_bura_hand_opens(casino, old):
    page = await open_newest(casino, old.bob)
    assert says(page, "bura.lost", chips=900)
    assert cards_in(page.text) == cards_in("6♠ 7♦ 8♣ A♥ 9♠ 2♦")
    assert says(page, "bura.on_ante", chips=300, paid=label("bura.loses", net="−300"))
    assert says(page, "bura.on_bet", chips=600, paid=label("bura.loses", net="−600"))
    check = await casino.ask(old.bob, f"/start {check_payload(page)}")
    assert says(check, "verify.draw", seed=old.bob.id)


async def test_the_clock_of_a_hand_in_progress_runs_on(casino, old):
    await casino.wait(62)
    assert casino.chips(old.ann) == (1200 - 110, 0)
    assert casino.chips(old.bob) == (300, 0)


@since_version_2
async def test_a_tournament_plays_on_to_its_prize_and_the_league_is_kept(casino, old):
    league, gus, hal, ivy = old.later
    assert wallets(casino, gus, hal, ivy) == [(950, 50)] * 3
    [table] = await casino.say(hal, league, "/tournament")
    await casino.tap(hal, table, "Match 10")
    assert says(table, "table.passed", names="Ivy")
    await all_in(casino, league, gus, hal)
    await next_hand(casino, league, gus)
    await all_in(casino, league, gus, ivy)
    assert wallets(casino, gus, hal, ivy) == [(1100, 0), (950, 0), (950, 0)]
    [top] = await casino.say(hal, league, "/top")
    assert len(says_each(top, "top.champion", name="Gus", among=3)) == 2
    assert standings(top) == [("Gus", 12, 2), ("Hal", 3, 0), ("Ivy", 3, 0)]
    menu = await settings_page(casino, gus, league, "circles")
    assert ticked("settings.circles.value", value=3) in menu.labels


@since_version_2
async def test_a_challenge_plays_on_and_is_ranked_against_a_stored_score(casino, old):
    _, _, hal, _ = old.later
    message = await casino.ask(hal, "/challenge")
    await answer(casino, hal, message, [0] * 7)
    assert says(message, "challenge.score", right=9, hands=10)
    assert says(message, "challenge.rank", rank=1, among=2)
