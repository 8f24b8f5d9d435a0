from dataclasses import replace

import pytest
from telegram import InlineKeyboardButton

from games.sessions.bura.state import BURA
from games.sessions.yurdon.state import YURDON
from handlers.views.registry import SCREENS
from tests.support import friends
from tests.support.delivery import deal_bura, deal_to_win, has_a_whole_turn, results, to_act
from tests.support.logs import tracebacks
from tests.support.text import says
from tests.support.tournaments import stored

pytestmark = pytest.mark.breaks_things

HOURS = 2 * 3600


def raises(screen):
    raise ZeroDivisionError


def bad_button(screen):
    return replace(screen, rows=[[InlineKeyboardButton("Long", callback_data="x" * 65)]])


# What the traceback must name.
CAUSES = {raises: "ZeroDivisionError", bad_button: "data_invalid"}
any_bug = pytest.mark.parametrize("bug", CAUSES)


@pytest.fixture
def spoil(casino, monkeypatch):
    """Puts a bug into a game's view. Returns the function that mends it."""

    def spoil(kind, bug, when=lambda view: True):
        sound = SCREENS[kind]

        def spoilt(tr, snapshot, view):
            screen = sound(tr, snapshot, view)
            return bug(screen) if when(view) else screen

        monkeypatch.setitem(SCREENS, kind, spoilt)
        return lambda: monkeypatch.setitem(SCREENS, kind, sound)

    yield spoil
    assert casino.faults() == []


def apologies(chat):
    return [message for message in chat.bot_messages if says(message, "refused.cannot_draw")]


@any_bug
async def test_a_bug_in_a_view_is_logged_as_one_and_brings_an_apology(
    casino, club, ann, bob, spoil, caplog, bug
):
    table = await casino.deal(club, ann, bob)
    spoil(YURDON, bug)
    await casino.tap(ann, table, "Bet 10")
    [logged] = tracebacks(caplog)
    assert "bug" in logged.splitlines()[0]
    assert CAUSES[bug] in logged
    assert len(apologies(club)) == 1


@any_bug
async def test_a_turn_that_cannot_be_drawn_waits_for_hours_and_goes_on_once_mended(
    casino, club, ann, bob, spoil, bug
):
    table = await deal_to_win(casino, club, ann, bob)
    mend = spoil(YURDON, bug)
    await casino.tap(ann, table, "Bet 10")
    await casino.wait(HOURS)
    assert (casino.chips(ann), casino.chips(bob)) == ((500, 500), (500, 500))
    assert club.bot_messages == [table, *apologies(club)]
    assert len(apologies(club)) == 1
    mend()
    await casino.restart()  # as a new release would
    assert to_act(club) is bob
    await casino.play(bob, club, "Show 10")
    assert (casino.chips(ann), casino.chips(bob)) == ((1020, 0), (980, 0))


@pytest.mark.parametrize("seconds_in", [5, 30], ids=["before the reminder", "after it"])
async def test_a_clock_that_is_running_stops_with_the_apology(
    casino, club, ann, bob, cat, spoil, seconds_in
):
    await casino.deal(club, ann, bob)
    await casino.skip(seconds_in)
    mend = spoil(YURDON, raises)
    await casino.play(cat, club, "Join")
    assert apologies(club)
    await casino.wait(300)
    assert (casino.chips(ann), casino.chips(bob)) == ((500, 500), (500, 500))
    mend()
    await casino.restart()
    assert await has_a_whole_turn(casino, club, ann)


async def test_asking_for_the_table_brings_it_back_once_it_can_be_drawn(
    casino, club, ann, bob, spoil
):
    table = await casino.deal(club, ann, bob)
    mend = spoil(YURDON, raises)
    await casino.tap(ann, table, "Bet 10")
    await casino.wait(200)
    mend()
    await casino.say(bob, club, "/yurdon")
    assert await has_a_whole_turn(casino, club, bob)


@any_bug
async def test_a_bura_hand_that_cannot_be_drawn_keeps_its_stakes(casino, ann, spoil, bug):
    chat, mend = casino.box.private(ann), spoil(BURA, bug)
    await casino.say(ann, chat, "/bura 10")
    assert chat.bot_messages == apologies(chat) != []
    assert casino.chips(ann) == (970, 30)
    mend()
    await casino.tap(ann, await casino.ask(ann, "/bura"), "Fold")
    assert casino.chips(ann) == (990, 0)


@any_bug
async def test_a_result_that_cannot_be_drawn_does_not_block_the_next_hand(
    casino, club, ann, bob, spoil, bug
):
    table = await casino.deal(club, ann, bob)
    spoil(YURDON, bug, when=lambda view: view.result)
    await casino.tap(ann, table, "Pass")
    assert casino.chips(bob) == (1010, 0)
    assert (len(apologies(club)), results(club)) == (1, [])
    await casino.play(ann, club, "Deal")
    assert to_act(club) is bob


@any_bug
async def test_a_bura_result_that_cannot_be_drawn_does_not_block_the_next_hand(
    casino, ann, spoil, bug
):
    chat, hand = casino.box.private(ann), await deal_bura(casino, ann)
    spoil(BURA, bug, when=lambda view: view.result)
    await casino.tap(ann, hand, "Fold")
    assert casino.chips(ann) == (990, 0)
    assert len(apologies(chat)) == 1
    await casino.play(ann, chat, "Deal")
    assert "Fold" in casino.live(chat).labels
    assert casino.chips(ann) == (960, 30)


@pytest.mark.parametrize("spoilt_for", ["the player to act", "the other"])
async def test_among_friends_the_clock_follows_the_view_of_the_player_to_act(
    casino, ann, bob, spoil, spoilt_for
):
    await friends.deal(casino, ann, bob)
    blind = bob if spoilt_for == "the player to act" else ann
    spoil(YURDON, raises, when=lambda view: view.viewer == blind.id)
    await friends.press(casino, ann, "Bet 10")
    await casino.wait(100)
    assert casino.chips(bob) == (500, 500)
    assert stored(casino, casino.box.private(bob)).current.overdue == (blind is ann)
