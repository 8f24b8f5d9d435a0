import pytest

from tests.support.delivery import deal_to_win, has_a_whole_turn, results, to_act, with_buttons
from tests.support.messages import player_to_act
from tests.support.tables import settings_page
from tests.support.text import label, says


def unannounced(box, group):
    moved = box.migrate(group)
    box.updates.pending.clear()
    return moved


def heard_twice(box, group):
    moved = box.migrate(group)
    box.repeat(group.messages[-1])
    box.repeat(moved.messages[0])
    return moved


MIGRATIONS = {
    "old chat first": lambda box, group: box.migrate(group),
    "new chat first": lambda box, group: box.migrate(group, new_first=True),
    "heard twice": heard_twice,
    "found by a failed send": unannounced,
}


@pytest.mark.parametrize("how", MIGRATIONS)
async def test_table_pot_settings_and_rankings_move_once(casino, club, ann, bob, cat, how):
    menu = await settings_page(casino, cat, club, "pictures")
    await casino.tap(cat, menu, label("settings.pictures.off"))
    await casino.deal(club, ann, bob)
    for player, button in ((ann, "Pass"), (ann, "Deal"), (bob, "Bet 10")):
        await casino.play(player, club, button)
    [ranked] = await casino.say(ann, club, "/top")
    held = casino.chips(ann), casino.chips(bob)

    moved = MIGRATIONS[how](casino.box, club)
    await casino.wait(21 if how == "found by a failed send" else 0)

    [table] = moved.bot_messages
    assert says(table, "table.pot", pot=30)
    assert (casino.chips(ann), casino.chips(bob)) == held
    assert says(ranked, "top.row", name="Bob", net="+10")
    assert (await casino.say(ann, moved, "/top"))[0].text == ranked.text
    [menu] = await casino.say(ann, moved, "/settings")
    assert says(menu, "settings.pictures.line", value=label("settings.pictures.off"))
    await casino.tap(ann, table, "Pass")
    assert casino.chips(bob) == (1020, 0)


async def test_the_turn_starts_afresh_in_the_supergroup(casino, club, ann, bob):
    await casino.deal(club, ann, bob)
    await casino.skip(50)
    assert await has_a_whole_turn(casino, casino.box.migrate(club), ann)


async def test_the_buttons_left_behind_make_no_move(casino, club, ann, bob):
    old = await casino.deal(club, ann, bob)
    moved = casino.box.migrate(club)
    await casino.settle()
    await casino.tap(ann, old, "Pass")
    assert to_act(moved) is ann


async def test_a_migration_while_the_bot_is_down_posts_one_table(casino, club, ann, bob):
    await casino.deal(club, ann, bob)
    await casino.stop()
    moved = casino.box.migrate(club)
    await casino.restart(down_for=100)
    assert len(moved.bot_messages) == 1
    assert to_act(moved) is ann


async def test_a_message_id_from_the_old_chat_is_never_used_in_the_new(casino, club, ann, bob):
    await casino.deal(club, ann, bob)
    slow = casino.box.faults.hang(after=True, chat=club)
    await casino.say(ann, club, "/yurdon")
    moved = casino.box.migrate(club)
    await casino.settle()
    [table] = moved.bot_messages
    slow.release()
    await casino.wait(1)
    await casino.tap(ann, table, "Bet 10")
    assert moved.bot_messages == [table]
    assert says(table, "move.bet", name="Ann", chips=10)


async def test_a_result_not_yet_posted_follows_the_group(casino, club, ann, bob):
    table = await casino.deal(club, ann, bob)
    casino.box.faults.flood(30, chat=club)
    await casino.tap(ann, table, "Pass")
    moved = casino.box.migrate(club)
    await casino.skip(35)
    [result] = results(moved)
    assert says(result, "result.winner", name="Bob", chips=20)


async def test_a_table_opened_before_the_news_gives_way_to_the_hand(casino, club, ann, bob, cat):
    await deal_to_win(casino, club, ann, bob)
    moved = unannounced(casino.box, club)
    await casino.say(cat, moved, "/yurdon")
    casino.box.repeat(moved.messages[0])
    await casino.settle()
    [table] = with_buttons(moved)
    assert player_to_act(table) is ann


async def test_a_reply_that_follows_the_group_outlives_a_restart_and_goes_once(casino, club, ann):
    casino.box.faults.flood(6, chat=club)
    await casino.say(ann, club, "/balance")
    moved = casino.box.migrate(club)
    casino.box.faults.flood(60, chat=moved)
    await casino.wait(8)
    for _ in range(2):
        await casino.restart()
    assert sum(bool(says(message, "chips.balance")) for message in moved.bot_messages) == 1
