"""What Telegram says of people is not always there, and it changes."""

import pytest

from tests.support.tables import settings_page
from tests.support.text import label, says


async def test_admins_are_known_in_a_group_that_hides_its_members(casino, club, ann, bob, cat):
    deputy = casino.box.user("Dan")
    casino.box.promote(deputy, club)
    casino.box.hide_members(club)
    page = await settings_page(casino, bob, club, "ante")
    assert says(await casino.tap(bob, page, "Ante 25"), "refused.not_admin")
    assert says(await casino.tap(cat, page, "Ante 25"), "settings.saved")
    assert says(await casino.tap(deputy, page, "Ante 5"), "settings.saved")
    await casino.seat(club, ann)
    await casino.play(cat, club, "Add computer")
    assert says(casino.live(club), "names.computer")
    [closed] = await casino.say(cat, club, "/close")
    assert says(closed, "table.closed.asked")


async def test_an_admin_who_cannot_be_checked_is_not_told_that_they_are_none(casino, club, cat):
    page = await settings_page(casino, cat, club, "ante")
    casino.box.hide_members(club)
    casino.box.faults.server_error(method="getChatAdministrators", rate=1)
    tap = casino.box.tap(cat, page, "Ante 25")
    await casino.wait(5.1)
    assert says(tap.answer, "refused.try_again")


@pytest.mark.parametrize("language", ["en", "ru"])
async def test_a_persons_last_language_stands_in_for_a_missing_one(casino, club, language):
    person = casino.box.user("Dan", language)
    await casino.ask(person, "/help")
    person.language_code = None
    await casino.restart()
    assert says(await casino.ask(person, "/balance"), "chips.balance", language)
    [table] = await casino.say(person, club, "/yurdon")
    assert says(table, "table.title", language)


@pytest.mark.parametrize("language", ["en", "ru"])
@pytest.mark.parametrize("anonymous", [False, True])
async def test_a_groups_last_language_stands_in_for_a_strangers(casino, club, language, anonymous):
    await casino.say(casino.box.user("Dan", language), club, "/help")
    await casino.restart()
    stranger = casino.box.user("Eve", None)
    [table] = await casino.say(stranger, club, "/yurdon", anonymous=anonymous)
    assert says(table, "table.title", language)
    joined = await casino.tap(casino.box.user("Fay", None), table, label("button.join", language))
    assert says(joined, "seat.taken", language)


async def test_a_groups_language_is_remembered_in_its_supergroup(casino, club, ann):
    await casino.say(ann, club, "/help")
    ann.language_code = None
    moved = casino.box.migrate(club, new_first=True)
    await casino.settle()
    [table] = await casino.say(casino.box.user("Eve", None), moved, "/yurdon")
    assert says(table, "table.title")


async def test_a_new_name_shows_with_the_players_next_move(casino, club, ann, bob):
    table = await casino.deal(club, ann, bob)
    ann.first_name = "Annette"
    await casino.tap(ann, table, "Bet 10")
    assert says(table, "move.bet", name="Annette", chips=10)


@pytest.mark.parametrize("how", ["a tap", "a command", "a private message"])
async def test_a_new_name_is_learnt_from_whatever_they_send(casino, club, ann, bob, how):
    table = await casino.deal(club, ann, bob)
    bob.first_name = "Robert"
    if how == "a tap":
        await casino.tap(bob, table, "My cards")
    else:
        await casino.say(bob, club if how == "a command" else casino.box.private(bob), "/balance")
    await casino.tap(ann, table, "Pass")
    table = casino.live(club)
    assert says(table, "result.winner", name="Robert")
    assert "Bob" not in table.text
    [ranking] = await casino.say(ann, club, "/top")
    assert says(ranking, "top.row", name="Robert")
