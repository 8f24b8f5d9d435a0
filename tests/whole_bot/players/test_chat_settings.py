import pytest

from tests.support.play import (
    BEST,
    FAIR,
    deal_bura,
    draw_button,
    last,
    moves,
    play_bura,
    reply,
    results,
    ticked,
)
from tests.support.tables import choose, settings_page
from tests.support.text import label, says

ANTE_25 = label("settings.ante.button", value=25)


async def test_an_admin_is_checked_when_they_tap(casino, club, ann, cat):
    menu = await settings_page(casino, cat, club, "ante")
    assert says(await casino.tap(ann, menu, ANTE_25), "refused.not_admin")
    casino.box.demote(cat, club)
    casino.box.promote(ann, club)
    assert says(await casino.tap(cat, menu, ANTE_25), "refused.not_admin")
    assert ticked("settings.ante.button", value=10) in menu.labels
    await casino.tap(ann, menu, ANTE_25)
    assert ticked("settings.ante.button", value=25) in menu.labels


async def test_the_default_ante_is_for_new_tables_of_that_group(casino, club, ann, cat):
    await casino.tap(cat, await settings_page(casino, cat, club, "ante"), ANTE_25)
    assert says(await reply(casino, ann, club, "/yurdon"), "table.title", ante=25)
    assert says(
        await reply(casino, ann, casino.box.group("Other"), "/yurdon"), "table.title", ante=10
    )


async def test_a_groups_changes_apply_from_the_next_hand(casino, club, ann, bob, cat):
    await casino.deal(club, ann, bob, cards=(BEST, FAIR))
    await choose(casino, cat, club, "turn_seconds.value", value=30)
    await choose(casino, cat, club, "pictures.off")
    menu = await settings_page(casino, cat, club, "language")
    await casino.tap(cat, menu, label("language.name", "ru"))
    casino.box.delete(menu)
    await casino.play(ann, club, "Bet 10")
    assert says(last(club), "table.countdown", seconds=60)
    await casino.play(bob, club, "Show 10")
    assert last(club).photo
    await casino.play(ann, club, "Deal")
    assert says(last(club), "table.countdown", "ru", seconds=30)
    await moves(
        casino,
        club,
        (bob, label("button.bet", "ru", chips=10)),
        (ann, label("button.show", "ru", chips=10)),
    )
    assert last(club).photo is None
    await casino.play(ann, club, label("button.deal", "ru"))
    await casino.wait(31)
    assert says(results(club)[-1], "result.hand", "ru", number=3)


async def test_in_private_the_settings_are_language_and_pictures_from_the_next_hand(casino, ann):
    menu = await casino.ask(ann, "/settings")
    assert menu.labels == [
        label("language.name", "ru"),
        label("language.name"),
        ticked("settings.language.auto"),
        ticked("settings.pictures.on"),
        label("settings.pictures.off"),
    ]
    hand = await deal_bura(casino, ann)
    for button in (label("settings.pictures.off"), label("language.name", "ru")):
        await casino.tap(ann, menu, button)
    await casino.tap(ann, hand, "Fold")
    assert hand.photo
    assert last(hand.chat).photo
    await casino.play(ann, hand.chat, "Again")
    assert says(last(hand.chat), "bura.trump", "ru")
    assert last(hand.chat).photo is None


async def test_a_button_names_its_language(casino, ann):
    menu = await casino.ask(ann, "/settings")
    for language in ("en", "ru"):
        assert menu.button(label("language.name", language)).data == f"set:language:{language}:en"


async def test_a_value_that_was_never_offered_is_refused(casino, club, cat):
    menu = await reply(casino, cat, club, "/settings")
    before = menu.text
    never = ("language:de", "pictures:2", "ante:0", "ante:9999", "turn_seconds:1", "chat:0", "4:0")
    for data in (f"set:{choice}" for choice in never):
        assert says(await casino.tap_data(cat, menu, data), "refused.outdated")
        assert says(await casino.tap(cat, menu, draw_button(menu, data)), "refused.outdated")
    assert (await reply(casino, cat, club, "/settings")).text == before


async def test_pictures_come_with_bura_and_the_showdown_but_a_running_table_is_text(
    casino, club, ann, bob
):
    assert (await casino.deal(club, ann, bob)).photo is None
    await moves(casino, club, (ann, "Bet 10"), (bob, "Show 10"))
    assert last(club).photo
    assert (await play_bura(casino, ann, "Lead 10♥ Q♥")).photo


@pytest.mark.settings(pictures=False)
async def test_pictures_turned_off_for_the_bot_cannot_be_turned_on_in_a_chat(casino, ann):
    menu = await casino.ask(ann, "/settings")
    assert menu.labels == [
        label("language.name", "ru"),
        label("language.name"),
        ticked("settings.language.auto"),
    ]
    await casino.tap(ann, menu, draw_button(menu, "set:pictures:on"))
    assert (await deal_bura(casino, ann)).photo is None


async def test_the_settings_name_the_open_tables_ante_if_it_is_another(casino, club, ann, cat):
    await choose(casino, cat, club, "ante.button", value=100)
    await casino.seat(club, ann, ante=10)
    menu = await settings_page(casino, cat, club, "ante")
    assert says(menu, "settings.table_ante", ante=10)
    await casino.tap(cat, menu, ticked("settings.ante.button", value=100))
    assert not says(menu, "settings.table_ante")
