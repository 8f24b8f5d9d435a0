import pytest

from tests.play.helpers import BEST, FAIR, deal_bura, last, moves, play_bura, reply, results


async def test_an_admin_is_checked_when_they_tap(casino, club, ann, cat):
    menu = await reply(casino, cat, club, "/settings")
    assert "Only the group’s admins" in (await casino.tap(ann, menu, "Ante 25")).text
    casino.box.demote(cat, club)
    casino.box.promote(ann, club)
    assert "Only the group’s admins" in (await casino.tap(cat, menu, "Ante 25")).text
    assert "✓ Ante 10" in menu.labels
    await casino.tap(ann, menu, "Ante 25")
    assert "✓ Ante 25" in menu.labels


async def test_the_default_ante_is_for_new_tables_of_that_group(casino, club, ann, cat):
    await casino.tap(cat, await reply(casino, cat, club, "/settings"), "Ante 25")
    assert "ante 25" in (await reply(casino, ann, club, "/yurdon")).text
    assert "ante 10" in (await reply(casino, ann, casino.box.group("Other"), "/yurdon")).text


async def test_a_groups_changes_apply_from_the_next_hand(casino, club, ann, bob, cat):
    menu = await reply(casino, cat, club, "/settings")
    table = await casino.deal(club, ann, bob, cards=(BEST, FAIR))
    for label in ("30 s", "Text only", "Русский"):
        await casino.tap(cat, menu, label)
    await casino.play(ann, club, "Bet 10")
    assert "out in 60 s" in table.text
    await casino.play(bob, club, "Show 10")
    assert last(club).photo
    await casino.play(ann, club, "Deal")
    assert "через 30 с" in last(club).text
    await moves(casino, club, (bob, "Ставка 10"), (ann, "Вскрыться за 10"))
    assert last(club).photo is None
    await casino.play(ann, club, "Раздать")
    await casino.wait(31)
    assert len(results(club)) == 3


async def test_in_private_the_settings_are_language_and_pictures_from_the_next_hand(casino, ann):
    menu = await casino.ask(ann, "/settings")
    assert menu.labels == ["Русский", "English", "✓ Automatic", "✓ Pictures", "Text only"]
    hand = await deal_bura(casino, ann)
    for label in ("Text only", "Русский"):
        await casino.tap(ann, menu, label)
    await casino.tap(ann, hand, "Fold")
    assert hand.photo
    assert last(hand.chat).photo
    await casino.play(ann, hand.chat, "Again")
    assert "Козырь" in last(hand.chat).text
    assert last(hand.chat).photo is None


async def test_a_value_that_was_never_offered_is_refused(casino, club, cat):
    menu = await reply(casino, cat, club, "/settings")
    before = menu.text
    for data in ("set:0:3", "set:1:2", "set:2:0", "set:2:9999", "set:3:1", "set:4:0"):
        assert "does nothing" in (await casino.tap_data(cat, menu, data)).text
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
    assert menu.labels == ["Русский", "English", "✓ Automatic"]
    await casino.tap_data(ann, menu, "set:1:1")
    assert (await deal_bura(casino, ann)).photo is None
