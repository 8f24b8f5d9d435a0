"""How a tournament ends, what it pays, and where it is remembered."""

import sqlite3
from contextlib import closing

import pytest

from handlers.delivery import photo_cache
from handlers.pictures.specs import Finisher, Podium
from storage import schema
from tests.support.text import label, says
from tests.support.tournaments import (
    all_in,
    close,
    crowd,
    next_hand,
    play_through,
    showing,
    start,
    stored,
    wallets,
)

pytestmark = pytest.mark.settings(pictures=False)

ANOTHER = label("button.another")


@pytest.mark.settings(pictures=True)
async def test_the_end_is_a_podium_with_places_and_prizes(casino, monkeypatch):
    drawn, draw = [], photo_cache.draw
    monkeypatch.setattr(photo_cache, "draw", lambda spec: drawn.append(spec) or draw(spec))
    group, people = crowd(casino, 5)
    ending = await play_through(casino, group, *people, buy_in=33)
    prizes = [116, 49, 0, 0, 0]
    assert ending.photo
    assert drawn[-1] == Podium(
        label("picture.tournament"),
        tuple(Finisher(rank, f"P{rank}", prize) for rank, prize in enumerate(prizes, 1)),
    )
    assert says(ending, "tournament.champion", name="P1")
    *_, first, second, third, _, fifth = ending.text.splitlines()
    assert says(first, "tournament.prize", chips=116)
    assert says(second, "tournament.prize", chips=49)
    assert not says(third, "tournament.prize")
    assert fifth.startswith("5. P5")
    assert wallets(casino, *people) == [(967 + prize, 0) for prize in prizes]
    assert says(group.bot_messages[-2], "tournament.out", name="P2", rank=2)


async def test_equals_share_their_prize_and_the_winner_has_the_odd_chips(casino):
    group, people = crowd(casino, 5)
    await start(casino, group, *people, buy_in=33)
    await all_in(casino, group, *people)
    assert wallets(casino, *people) == [(967 + 117, 0)] + [(967 + 12, 0)] * 4


@pytest.mark.settings(pictures=True)
async def test_sixteen_long_names_fit_every_message(casino):
    group, people = crowd(casino, 16, name="{} Wolfeschlegelsteinhausen")
    await start(casino, group, *people, buy_in=1000)
    await all_in(casino, group, *people[:8])
    await next_hand(casino, group, people[0])
    ending = await all_in(casino, group, *people)
    assert says(ending, "tournament.champion")
    assert ending.text.count("Wolfe") == 17
    assert [call.error for call in casino.box.calls if call.error] == []


async def test_buy_ins_and_prizes_are_all_that_the_ledger_holds(casino, club, ann, bob):
    await play_through(casino, club, ann, bob, buy_in=50)
    with closing(schema.read_only(casino.path)) as db:
        query = """SELECT reason, account, chips FROM entries JOIN transactions ON txn = id
            WHERE account > 0 AND reason != 'welcome' ORDER BY txn"""
        assert db.execute(query).fetchall() == [
            ("buy-in", ann.id, -50),
            ("buy-in", bob.id, -50),
            ("prize", ann.id, 100),
        ]


async def test_another_keeps_the_length_and_enters_whoever_asked(casino, club, ann, bob):
    await casino.say(ann, club, "/tournament")
    for person, button in ((ann, label("length.long")), (bob, "Join"), (ann, "Start")):
        await casino.play(person, club, button)
    for person in (ann, bob):
        await casino.say(person, club, "/close")
    ending = await all_in(casino, club)
    await casino.tap(bob, ending, ANOTHER)
    await casino.tap(ann, ending, ANOTHER)
    [entries] = showing(club, "tournament.length", length=label("length.long"))
    assert says(entries, "tournament.entered", taken=1)
    assert stored(casino, club).opener == bob.id


async def test_another_keeps_the_buy_in_but_charges_nobody_for_a_tap(casino, club, ann, bob):
    await casino.tap(bob, await play_through(casino, club, ann, bob, buy_in=50), ANOTHER)
    assert says(casino.live(club), "tournament.buy_in", buy_in=50, pool=0)
    assert wallets(casino, bob) == [(950, 0)]


async def test_closing_waits_for_the_hand_and_pays_what_the_chips_are_worth(
    casino, club, ann, bob, cat
):
    await start(casino, club, ann, bob, cat, buy_in=100)
    await close(casino, club, cat)
    ending = await all_in(casino, club, ann, bob)
    assert says(ending, "tournament.ended_early_paid")
    assert not showing(club, "tournament.champion")
    assert wallets(casino, ann, bob, cat) == [(900 + 202, 0), (900, 0), (900 + 98, 0)]
    [top] = await casino.say(ann, club, "/top")
    assert says(top, "top.none")
    stats = await casino.ask(ann, "/stats")
    assert not says(stats, "stats.places")
    assert says(stats, "stats.ended_early", played=1)
    assert says(stats, "stats.prizes", net="+102")
    assert not says(await casino.ask(bob, "/stats"), "stats.ended_early")  # he has his place
    assert label("tournament.unfinished") in (await casino.ask(ann, "/history")).labels[0]


async def test_a_hand_that_decides_it_makes_a_champion_even_after_close(casino, club, ann, bob):
    await start(casino, club, ann, bob, best=bob)
    await casino.say(ann, club, "/close")
    assert says(await all_in(casino, club, ann, bob), "tournament.champion", name="Bob")


async def test_stats_and_history_include_tournaments(casino, club, ann, bob, cat):
    await play_through(casino, club, ann, bob, cat, buy_in=50)
    await play_through(casino, club, bob, ann)
    stats = await casino.ask(ann, "/stats")
    assert says(stats, "stats.places", played=2, wins=1, places="2/2, 1/3")
    assert says(stats, "stats.prizes", net="+100")
    page = await casino.ask(ann, "/history")
    newer, older = (text for text in page.labels if "place" in text)
    assert says(newer, "history.tournament", cards=label("tournament.place", rank=2, among=2))
    assert says(older, "history.tournament", net="+100")
    await casino.tap(ann, page, older)
    assert says(page, "tournament.champion", name="Ann")
    assert says(page, "tournament.prize", chips=150)


async def test_tournament_chips_count_in_no_net_total(casino, club, ann, bob, cat):
    await play_through(casino, club, ann, bob, cat)
    assert wallets(casino, ann, bob, cat) == [(1000, 0)] * 3
    assert not says(await casino.ask(ann, "/stats"), "stats.totals")
    assert not says(await casino.ask(ann, "/top"), "top.title_private")
    assert not says((await casino.say(ann, club, "/top"))[0], "top.title")
    assert not showing(club, "table.totals")
    with closing(schema.read_only(casino.path)) as db:
        for table in ("plays", "stats", "standings"):
            assert db.execute(f"SELECT * FROM {table} WHERE net != 0").fetchall() == []


def damage(casino, statement):
    with closing(sqlite3.connect(casino.path)) as db, db:
        assert db.execute(statement).rowcount


def set_in_state(**values):
    pairs = ", ".join(f"'$.{path}', {value}" for path, value in values.items())
    return f"UPDATE sessions SET state = json_set(state, {pairs})"


@pytest.mark.breaks_things
@pytest.mark.parametrize(
    ("values", "fault"),
    [
        ({"tournament.entrants[0].chips": 501}, "has 1001 tournament chips"),
        ({"tournament.entrants[0].entries": 2}, "its entries brought 1500"),
        ({"current.hand.seats[0].stack": 501}, "a stack larger"),
        ({"tournament.buy_in": 60}, "holds 100 chips, but its state says 120"),
        (
            {"current": "null", "tournament.entrants[0].chips": -1}
            | {"tournament.entrants[1].chips": 1001},
            "below zero",
        ),
    ],
)
async def test_the_audit_notices_damage_to_a_running_tournament(
    casino, club, ann, bob, values, fault
):
    await start(casino, club, ann, bob, buy_in=50)
    assert casino.faults() == []
    damage(casino, set_in_state(**values))
    assert fault in "\n".join(casino.faults())


@pytest.mark.breaks_things
@pytest.mark.parametrize(
    ("statement", "fault"),
    [
        (
            "UPDATE hands SET record = json_set(record, '$.finishers[1].prize', 1)"
            " WHERE number = 0",
            "paid 101 in prizes, but took 100",
        ),
        (
            "UPDATE hands SET record = json_set(record, '$.finishers[1].paid', 1) WHERE number = 0",
            "buy-ins that differ",
        ),
        ("UPDATE hands SET record = '{}' WHERE number = 0", "cannot be read"),
        ("DELETE FROM hands WHERE number = 0", "no record"),
        (
            "DELETE FROM entries WHERE txn = (SELECT id FROM transactions WHERE reason = 'prize')",
            "its entries sum to 950",
        ),
    ],
    ids=["a prize", "a buy-in", "a garbled record", "a lost record", "a lost payment"],
)
async def test_the_audit_notices_damage_to_its_prizes(casino, club, ann, bob, statement, fault):
    await play_through(casino, club, ann, bob, buy_in=50)
    assert casino.faults() == []
    damage(casino, statement)
    assert fault in "\n".join(casino.faults())
