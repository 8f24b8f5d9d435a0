"""Buttons that the first release left in chats. Their data and message ids go with `1.sql`."""

import sqlite3
from contextlib import closing

import pytest

from bot.sandbox.keyboards import Button
from bot.sandbox.model import Content
from bot.sandbox.photos import Photo
from tests.support.messages import is_hand
from tests.support.play import draw_button, results, ticked, to_act
from tests.support.released_databases.databases import cast, restore
from tests.support.text import label, says

PICTURE = Photo("released", 1, 1, "image/jpeg", b"")

# Bob's session, as that release stored it after a tap on the button that changes the stakes.
OFFER = """
UPDATE sessions
SET version = 3, shown = 3, message_id = 4, copy = 3, picture = NULL, keep = 'offer 1',
    state = json_set(state, '$.copy', 3, '$.on_result', json('false'))
WHERE id = 1
"""


@pytest.fixture
def change():
    """SQL to run on the stored database before the bot meets it."""
    return ""


@pytest.fixture
async def old(casino, change):
    await casino.stop()
    casino.path = casino.path.with_name("stored.db")
    restore(casino.path)
    with closing(sqlite3.connect(casino.path)) as db:
        db.executescript(change)
    people = cast(casino.box)
    for user in (people.bob, people.eve, people.fay):
        casino.box.private(user).presence = "member"
    return people


@pytest.fixture
def standing(casino):
    """Leaves a message of the released bot in a chat, and starts today's bot."""

    async def standing(chat, id, *data, picture=None):
        chat.last_id = id - 1
        rows = [[Button(one, one)] for one in data]
        box = casino.box
        message = box.post(chat, box.bot, Content("Old"), buttons=rows, picture=picture)
        box.start_ids_after(1000)
        await casino.start()
        await casino.wait(1)
        return message

    return standing


async def test_a_running_table_shows_cards_and_takes_a_move(casino, old, standing):
    table = await standing(old.club, 2, "cards:2", "move:2:1:3:100:1", "join:2", "leave:2")
    assert "5♠ 5♦ 5♣" in (await casino.tap_data(old.bob, table, "cards:2")).text
    await casino.tap_data(old.cat, table, "join:2")
    assert says(table, "table.next_hand", names="Cat")
    assert old.club.bot_messages == [table]
    await casino.tap_data(old.ann, table, "move:2:1:3:100:1")
    assert [casino.chips(old.ann), casino.chips(old.bob)] == [(1110, 0), (300, 0)]
    assert old.club.bot_messages == results(old.club) == [casino.live(old.club)]


async def test_a_private_table_takes_a_move(casino, old, standing):
    table = await standing(casino.box.private(old.eve), 2, "cards:4", "move:4:1:0:0:0")
    await casino.tap_data(old.eve, table, "move:4:1:0:0:0")
    assert casino.chips(old.eve) == (990, 0)
    assert len(results(table.chat)) == 1


async def test_a_result_deals_the_next_hand_and_stays(casino, old, standing):
    result = await standing(old.porch, 5, "deal:3:1", "join:3", "leave:3", "add:3", picture=PICTURE)
    await casino.tap_data(old.cat, result, "deal:3:1")
    table = casino.live(old.porch)
    assert is_hand(table, 2, 25)
    assert to_act(table) == old.dan.id
    assert old.porch.bot_messages == [result, table]
    assert not result.buttons


async def test_a_result_seats_a_newcomer(casino, old, standing):
    result = await standing(old.porch, 5, "deal:3:1", "join:3", "leave:3", "add:3", picture=PICTURE)
    await casino.tap_data(old.eve, result, "join:3")
    assert says(casino.live(old.porch), "table.seated")["names"].startswith("Cat, Dan, Eve")


async def test_a_bura_hand_gives_its_hint_and_takes_its_lead(casino, old, standing):
    hand = await standing(casino.box.private(old.fay), 6, "choice:5:1:4:17942", "hint:5:1")
    hint = await casino.tap_data(old.fay, hand, "hint:5:1")
    assert says(hint, "bura.hint", choice="Lead 10♥ Q♥")
    await casino.tap_data(old.fay, hand, "choice:5:1:4:17942")
    assert casino.chips(old.fay) == (1075, 0)
    assert says(casino.live(hand.chat), "bura.won", chips=75)
    assert not hand.buttons


async def test_a_bura_result_offers_new_stakes(casino, old, standing):
    chat = casino.box.private(old.bob)
    result = await standing(chat, 3, "bura:1:1:300:0", "stakes:1:1", picture=PICTURE)
    again = await casino.tap_data(old.bob, result, "bura:1:1:300:0")
    assert says(again, "refused.bura_short", needed=900, free=0)
    await casino.tap_data(old.bob, result, "stakes:1:1")
    assert says(casino.live(chat), "bura.offer", ante=300)
    assert not result.deleted
    assert not result.buttons


@pytest.mark.parametrize("change", [OFFER], ids=["offer"])
async def test_an_offer_takes_stakes_and_deals(casino, old, standing):
    chat = casino.box.private(old.bob)
    offer = await standing(chat, 4, "ante:1:1:20", "bonus:1:1:5", "bura:1:1:300:0", "rules:3:1")
    await casino.say(old.bob, old.club, "/daily")
    for data in ("ante:1:1:20", "bonus:1:1:5"):
        await casino.tap_data(old.bob, offer, data)
    assert says(offer, "bura.offer", ante=20, bonus=5)
    await casino.tap_data(old.bob, offer, "rules:3:1")
    assert says(chat.bot_messages[-1], "rules.bura")
    await casino.tap_data(old.bob, offer, "bura:1:1:20:5")
    assert casino.chips(old.bob) == (200 - 65, 100 + 65)


async def test_a_rules_page_turns_to_the_pages_that_its_tabs_name(casino, old, standing):
    tabs = ("yurdon", "betting", "table", "bura", "payouts", "bonus")
    page = await standing(casino.box.private(old.bob), 6, *(f"rules:{n}:0" for n in range(6)))
    for number, tab in enumerate(tabs):
        await casino.tap(old.bob, page, draw_button(page, f"rules:{number}:0"))
        assert says(page, f"rules.{tab}")


async def test_a_history_page_opens_its_hand_and_comes_back(casino, old, standing):
    page = await standing(casino.box.private(old.bob), 8, "past:1:0")
    await casino.tap_data(old.bob, page, "past:1:0")
    assert says(page, "bura.lost", chips=900)
    await casino.tap_data(old.bob, page, "history:0")
    assert page.labels == [label("history.bura", day="Jan 9", cards="6♠ 8♣ 7♦", net="−900")]


@pytest.mark.parametrize("data", ["set:0:1", "set:1:0", "set:2:100", "set:3:30"])
async def test_a_settings_menu_brings_a_fresh_copy_that_works(casino, old, standing, data):
    menu = await standing(old.porch, 2, "set:0:1", "set:1:0", "set:2:100", "set:3:30")
    await casino.tap_data(old.cat, menu, data)
    chosen = []
    for page in menu.labels:
        await casino.tap(old.cat, menu, page)
        chosen += [button for button in menu.labels if button.startswith("✓")]
        await casino.tap(old.cat, menu, label("button.back"))
    assert chosen == [
        ticked("settings.language.auto"),
        ticked("settings.ante.button", value=25),
        ticked("settings.max_ante.auto"),
        ticked("settings.circles.value", value=10),
        ticked("settings.turn_seconds.value", value=120),
        ticked("settings.pictures.on"),
    ]
    await casino.tap(old.cat, menu, label("settings.language.page"))
    await casino.tap(old.cat, menu, label("language.name"))
    assert ticked("language.name") in menu.labels
