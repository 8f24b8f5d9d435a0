"""A tournament in private, against computers."""

from contextlib import closing
from random import Random

import pytest

from games.sessions.yurdon import transitions
from games.yurdon.hand import Action, Move
from storage import schema, sessions
from tests.support.messages import is_result, is_running
from tests.support.text import label, says, says_each
from tests.support.tournaments import (
    all_in,
    favour,
    move_buttons,
    next_hand,
    pay_most,
    stored,
    wallets,
)

pytestmark = pytest.mark.settings(pictures=False)


@pytest.fixture
def chat(casino, ann):
    return casino.box.private(ann)


def computers_play(monkeypatch, *moves):
    moves = iter(moves)
    monkeypatch.setattr(transitions, "choose", lambda *_: next(moves))


def timers(casino):
    with closing(schema.read_only(casino.path)) as db:
        return [session.timer for session in sessions.every(db)]


async def start(casino, ann, chat, best):
    entries = await casino.ask(ann, "/tournament")
    favour(casino, chat, best)
    await casino.tap(ann, entries, "Start")


@pytest.mark.parametrize("language", ["en", "ru"])
async def test_it_is_against_five_computers_with_names_of_their_own(casino, language):
    entries = await casino.ask(casino.box.user("Eve", language), "/tournament")
    names = label("names.computers", language).split()
    assert len(set(names)) == 5
    assert max(map(len, names)) <= 8
    assert all(f"🤖 {name}" in entries.text for name in names)
    assert says(entries, "tournament.entered", language, taken=6)
    assert label("button.join", language) not in entries.labels


async def test_it_has_no_buy_in(casino, ann):
    assert says(await casino.ask(ann, "/tournament 50"), "refused.buy_in_private")


async def test_it_has_no_clock(casino, ann, chat):
    entries = await casino.ask(ann, "/tournament")
    assert timers(casino) == [None]
    await casino.tap(ann, entries, "Start")
    assert timers(casino) == [None]
    assert not says(casino.live(chat), "table.countdown")
    await casino.tap(ann, await all_in(casino, chat), label("button.pause"))
    assert says(casino.live(chat), "tournament.paused_private")
    assert timers(casino) == [None]


async def test_a_winner_has_no_prize_and_no_points(casino, ann, chat, monkeypatch):
    computers_play(monkeypatch, *[Move(Action.MATCH, 490)] * 4, Move(Action.SHOW, 490))
    await start(casino, ann, chat, best=ann)
    ending = await all_in(casino, chat, ann)
    assert says(ending, "tournament.champion", name="Ann")
    assert not says(ending, "tournament.prize")
    assert not says(ending, "tournament.points")
    assert wallets(casino, ann) == [(1000, 0)]
    stats = await casino.ask(ann, "/stats")
    assert says(stats, "stats.solo_places", played=1, wins=1, places="1/6")
    assert not says(stats, "stats.places")
    assert says(await casino.ask(ann, "/top"), "top.none_private")


async def test_it_ends_when_the_person_is_out(casino, ann, chat, monkeypatch):
    computers_play(monkeypatch, Move(Action.MATCH, 490), *[Move(Action.PASS)] * 4)
    await start(casino, ann, chat, best=-1)
    ending = await all_in(casino, chat, ann)
    assert says(ending, "tournament.solo_out", rank=6, among=6)
    assert [m["chips"].split()[-1] for m in says_each(ending, "tournament.had")] == [
        "1040",
        *["490"] * 4,
    ]
    assert says(await casino.ask(ann, "/stats"), "stats.solo_places", wins=0, places="6/6")
    await casino.tap(ann, ending, label("button.another"))
    assert says(casino.live(chat), "tournament.ready_private")


async def test_leaving_takes_a_second_tap_and_ends_it(casino, ann, chat):
    await start(casino, ann, chat, best=ann)
    result = await all_in(casino, chat)
    warning = await casino.tap(ann, result, "Leave")
    assert warning.show_alert
    assert not says(warning, "seat.confirm_leave")  # it is more than a hand that she gives up
    assert not stored(casino, chat).closed
    await casino.tap(ann, result, "Leave")
    assert says(casino.live(chat), "tournament.ended_early")


async def test_it_takes_the_place_of_a_private_table(casino, ann, chat):
    await casino.ask(ann, "/yurdon")
    await casino.say(ann, chat, "/tournament")
    assert says(casino.live(chat), "tournament.ready_private")


@pytest.mark.parametrize("seed", range(6))
async def test_the_real_computers_play_one_to_its_end(casino, ann, chat, seed):
    source = Random(seed)
    casino.randomness.source.seed(seed)
    entries = await casino.ask(ann, "/tournament")
    for button in (label("length.quick"), "Start"):
        await casino.tap(ann, entries, button)
    while not (state := stored(casino, chat)).closed:
        assert sum(state.tournament.chips.values()) == 3000
        if not is_running(table := casino.live(chat)):
            await next_hand(casino, chat)
        elif source.random() < 0.05:
            await pay_most(casino, ann, table)
        else:
            await casino.tap(ann, table, source.choice(list(move_buttons(table).values())[:2]))
    place = state.tournament.ranks()[ann.id]
    assert says(await casino.ask(ann, "/stats"), "stats.solo_places", places=f"{place}/6")
    assert wallets(casino, ann) == [(1000, 0)]


async def test_the_computers_play_on_when_the_person_has_passed(casino, ann, chat):
    await start(casino, ann, chat, best=ann)
    await casino.play(ann, chat, "Pass")
    result = casino.live(chat)
    assert is_result(result)
    assert not says(result, "result.computers_only")


async def test_asking_for_one_in_mid_hand_shows_that_hand(casino, ann):
    await casino.tap(ann, await casino.ask(ann, "/yurdon"), "Deal")
    table = await casino.ask(ann, "/tournament")
    assert says(table, "tournament.after_this_hand")
    assert "Pass" in table.labels
