import threading
from dataclasses import replace

import pytest

from bot.sandbox.entities import utf16_length
from games.cards import read
from games.sessions.yurdon.state import YURDON
from handlers.delivery import photo_cache
from handlers.delivery.photo_cache import digest
from handlers.pictures.canvas import Canvas
from handlers.pictures.specs import OpenedHand, Showdown
from handlers.text.markup import Html
from handlers.views.registry import SCREENS
from tests.support.delivery import (
    crowd,
    deal_bura,
    deal_to_win,
    methods,
    results,
    show_down,
    with_buttons,
    writes,
)
from tests.support.play import set_chips
from tests.support.text import says


@pytest.fixture
def drawn_on(monkeypatch):
    """The thread that encoded each picture."""
    threads, encode = [], Canvas.jpeg

    def noted(canvas):
        threads.append(threading.current_thread())
        return encode(canvas)

    monkeypatch.setattr(Canvas, "jpeg", noted)
    return threads


def photos(chat):
    return [message for message in chat.bot_messages if message.photo]


async def all_in_but_one(casino, chat):
    """Sixteen long names and side pots, one call short of a showdown too long for a caption."""
    players = crowd(casino, chat, 16, name="Maximiliana Wolf")
    stacks = range(300, 460, 10)
    for player, stack in zip(players, stacks, strict=True):
        set_chips(casino, player, stack)
    await casino.deal(chat, *players)
    for player, stack in zip(players[:-1], stacks, strict=False):
        await casino.say(player, chat, f"/bet {stack - 10}")
    casino.box.clear_calls()
    return players[-1]


async def test_a_running_table_is_text_and_a_showdown_is_a_picture(casino, club, ann, bob):
    table = await deal_to_win(casino, club, ann, bob)
    assert not table.photo
    await show_down(casino, club, ann, bob)
    assert photos(club) == club.bot_messages == [table]
    assert "5♥" in casino.live(club).text


async def test_a_repeated_picture_is_sent_by_its_file_id(casino, ann, bob, drawn_on):
    first, second = await deal_bura(casino, ann), await deal_bura(casino, bob)
    upload, reuse = writes(casino)
    assert "photo" not in upload.params
    assert reuse.params["photo"] == first.picture.file_id == second.picture.file_id
    assert len(drawn_on) == 1


async def test_another_language_gets_its_own_picture(casino, ann):
    english = await deal_bura(casino, ann)
    russian = await deal_bura(casino, casino.box.user("Вера", "ru"))
    assert english.photo != russian.photo


async def test_a_join_under_a_showdown_changes_only_the_caption(casino, club, ann, bob, cat):
    await deal_to_win(casino, club, ann, bob)
    await show_down(casino, club, ann, bob)
    casino.box.clear_calls()
    await casino.play(cat, club, "Join")
    assert methods(casino, club) == ["editMessageCaption"]


async def test_a_file_id_that_telegram_has_forgotten_is_not_used_again(casino, ann, bob, cat):
    await deal_bura(casino, ann)
    casino.box.photos.by_id.clear()
    assert "A♥" in (await deal_bura(casino, bob)).text
    assert (await deal_bura(casino, cat)).photo
    assert [call.status for call in writes(casino)].count(400) == 1


async def test_a_result_too_long_for_a_caption_follows_its_picture_as_text(casino, club):
    await casino.say(await all_in_but_one(casino, club), club, "/bet 430")
    picture, result = club.bot_messages
    assert picture.photo
    assert len(result.text) > 1024
    assert with_buttons(club) == [result]
    assert {call.status for call in writes(casino)} == {200}


@pytest.mark.parametrize("fault", ["flood", "server_error"])
async def test_retrying_a_long_result_does_not_repeat_its_picture(casino, club, fault):
    last = await all_in_but_one(casino, club)
    getattr(casino.box.faults, fault)(method="sendMessage", times=2)
    await casino.say(last, club, "/bet 430")
    await casino.wait(5)
    assert "Deal" in casino.live(club).labels
    assert len(photos(club)) == 1


async def test_a_caption_that_outgrows_its_limit_becomes_text(
    casino, club, ann, bob, cat, monkeypatch
):
    draw, padding = SCREENS[YURDON], []

    def filled_to_the_limit(*given):
        """The first showdown just fits, however it is worded."""
        screen = draw(*given)
        if screen.picture and not padding:
            padding.append("." * (1024 - screen.length))
        return replace(screen, text=Html("".join([screen.text, *padding])))

    monkeypatch.setitem(SCREENS, YURDON, filled_to_the_limit)
    await deal_to_win(casino, club, ann, bob)
    await show_down(casino, club, ann, bob)
    assert casino.live(club).photo
    await casino.play(cat, club, "Join")
    [result] = results(club)
    assert not result.photo
    assert utf16_length(result.text) > 1024
    assert "Cat" in result.text


@pytest.mark.settings(pictures=False)
async def test_with_pictures_off_nothing_is_drawn(casino, club, ann, bob, drawn_on):
    await deal_to_win(casino, club, ann, bob)
    await show_down(casino, club, ann, bob)
    await casino.tap(ann, await deal_bura(casino, ann), "Fold")
    assert "5♥" in casino.live(club).text
    assert says(casino.live(casino.box.private(ann)), "trick.folded")
    assert drawn_on == []


async def test_a_group_that_forbids_photos_gets_text_and_is_asked_once(casino, club, ann, bob):
    casino.box.forbid_photos(club)
    await deal_to_win(casino, club, ann, bob)
    await show_down(casino, club, ann, bob)
    assert "5♥" in casino.live(club).text
    await casino.play(ann, club, "Deal")
    await show_down(casino, club, bob, ann)
    assert len(results(club)) == 2
    assert sum(method in ("sendPhoto", "editMessageMedia") for method in methods(casino, club)) == 1


async def test_a_showdown_refused_while_muted_gets_its_picture_afterwards(casino, club, ann, bob):
    table = await deal_to_win(casino, club, ann, bob)
    await casino.tap(ann, table, "Bet 10")
    casino.box.mute_bot(club)
    await casino.tap(bob, table, "Show 10")
    casino.box.unmute_bot(club)
    await casino.settle()
    [result] = results(club)
    assert result.photo


@pytest.mark.breaks_things
async def test_when_drawing_fails_the_game_goes_on_in_text(casino, ann, monkeypatch):
    chat, hand = casino.box.private(ann), await deal_bura(casino, ann)
    monkeypatch.setattr(photo_cache, "draw", lambda picture: 1 / 0)
    monkeypatch.setattr(photo_cache, "paint", lambda picture: 1 / 0)
    await casino.tap(ann, hand, "Fold")
    assert says(casino.live(chat), "trick.folded")
    await casino.play(ann, chat, "Again")
    assert says(casino.live(chat), "bura.trump")
    assert photos(chat) == [hand]
    assert casino.faults() == []


async def test_uploads_that_keep_failing_give_way_to_text(casino, ann):
    chat = casino.box.private(ann)
    casino.box.faults.drop(method="sendPhoto", rate=1)
    await casino.say(ann, chat, "/bura 10")
    await casino.wait(5)
    assert says(casino.live(chat), "bura.trump")


async def test_a_slow_encoding_holds_up_no_table(casino, club, ann, bob, cat, monkeypatch):
    table = await casino.deal(club, ann, bob)
    finish, encode = threading.Event(), Canvas.jpeg
    monkeypatch.setattr(Canvas, "jpeg", lambda canvas: finish.wait(10) and encode(canvas))
    chat = casino.box.private(cat)
    casino.box.say(cat, chat, "/bura 10")
    try:
        await casino.box.tap(ann, table, "Bet 10").answered()
        await club.until(lambda: says(table, "move.bet", name="Ann", chips=10))
        assert chat.bot_messages == []
    finally:
        finish.set()
    await casino.settle()
    assert casino.live(chat).photo


async def test_encoding_runs_off_the_event_loop(casino, ann, drawn_on):
    await deal_bura(casino, ann)
    [thread] = drawn_on
    assert thread is not threading.current_thread()


def test_pictures_that_differ_only_in_one_hands_cards_are_not_taken_for_each_other():
    def showdown(cards):
        return Showdown("JQKA", (OpenedHand(1, "Вера", read(cards), 29, 10, winner=True),))

    assert digest(showdown("5♥ 4♥ 3♠")) != digest(showdown("5♥ 4♥ 3♣"))
