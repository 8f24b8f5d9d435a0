"""Commands are answered at tables that could use every call of their group."""

import pytest

from tests.support.delivery import busiest, crowd, floods, writes
from tests.support.tournaments import stored
from tests.whole_bot.delivery.brisk import Commands, Table, old_buttons, run

pytestmark = pytest.mark.settings(pacing=True, double_tap_ms=500)

PLAIN = ["/daily", "/balance", "/stats", "/top", "/help"]
WITH_BUTTONS = ["/rules", "/settings"]
SECONDS = 200


@pytest.fixture
def forum(casino):
    casino.box.edit_delay = 0.2
    return casino.box.group("Forum", forum=True)


async def open_tables(casino, forum, count, every=0):
    tables = []
    for number in range(count):
        players, topic = crowd(casino, forum, 2, f"Player {number}"), casino.box.open_topic(forum)
        tables.append(await Table(casino, forum, players, topic, every).open())
    await casino.skip(60)
    return tables


def keeps_to_the_budget(casino):
    return busiest(writes(casino), 60) <= 20 and not floods(casino)


def answered_in_time(commands):
    return len(commands.waits) >= SECONDS // 15 and max(commands.waits) < 20


@pytest.mark.parametrize(("every", "first_after"), [(0, 0), (0, 9), (2, 5)])
async def test_plain_replies_redraws_and_tidying_all_keep_up(casino, forum, every, first_after):
    [table] = await open_tables(casino, forum, 1, every)
    commands = Commands(casino, forum, PLAIN, table.thread, first_after=first_after)
    most_with_old_buttons = await run(casino, SECONDS, table, commands)
    assert answered_in_time(commands)
    assert max(table.waits) < 4
    assert keeps_to_the_budget(casino)
    assert stored(casino, forum, table.thread).played >= 8
    assert most_with_old_buttons <= 2


@pytest.mark.parametrize("first_after", [0, 9, 17])
@pytest.mark.parametrize("texts", [WITH_BUTTONS, PLAIN + WITH_BUTTONS], ids=["only", "among"])
async def test_replies_with_buttons_keep_up_and_tidying_follows_in_a_lull(
    casino, forum, texts, first_after
):
    """Fifteen redraws and four such replies a minute leave too little for the tidying."""
    [table] = await open_tables(casino, forum, 1)
    commands = Commands(casino, forum, texts, table.thread, first_after=first_after)
    await run(casino, SECONDS, table, commands)
    assert answered_in_time(commands)
    assert max(table.waits) < 4
    await casino.skip(56)
    assert old_buttons(forum) == 0
    assert keeps_to_the_budget(casino)


async def test_commands_in_a_topic_with_no_table_are_answered_too(casino, forum):
    [table] = await open_tables(casino, forum, 1)
    commands = Commands(casino, forum, PLAIN)
    await run(casino, SECONDS, table, commands)
    assert answered_in_time(commands)
    assert max(table.waits) < 4
    assert keeps_to_the_budget(casino)


@pytest.mark.parametrize(
    ("every", "texts", "latest_redraw"),
    [(8, PLAIN, 5), (8, WITH_BUTTONS, 5), (5, PLAIN, 8), (5, WITH_BUTTONS, 12)],
    ids=["8 s, plain", "8 s, buttons", "5 s, plain", "5 s, buttons"],
)
async def test_two_tables_in_a_forum_leave_no_command_waiting(
    casino, forum, every, texts, latest_redraw
):
    tables = await open_tables(casino, forum, 2, every)
    commands = Commands(casino, forum, texts, tables[0].thread)
    await run(casino, SECONDS, *tables, commands)
    assert answered_in_time(commands)
    assert max(max(table.waits) for table in tables) < latest_redraw
    assert keeps_to_the_budget(casino)


async def test_five_tables_in_a_forum_take_turns_at_a_call_every_four_seconds(casino, forum):
    tables = await open_tables(casino, forum, 5)
    await run(casino, 120, *tables)
    assert max(max(table.waits) for table in tables) < 5 * 4
    moves = [len(table.waits) for table in tables]
    assert max(moves) - min(moves) <= 1
    assert keeps_to_the_budget(casino)
