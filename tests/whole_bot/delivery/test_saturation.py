"""More tables than the bot's overall budget can serve."""

import pytest

from tests.support.delivery import busiest, crowd, methods, writes
from tests.whole_bot.delivery.brisk import Table, old_buttons, run

pytestmark = pytest.mark.settings(pacing=True, double_tap_ms=500, messages_per_second=1)

TIDYING = {"editMessageReplyMarkup", "deleteMessages"}


async def open_tables(casino, count):
    """Each would take a call every four seconds, and its hands are three calls long."""
    tables = []
    for number in range(count):
        group = casino.box.group(f"Group {number}")
        players = crowd(casino, group, 2, f"Player {number}")
        tables.append(await Table(casino, group, players, bets=1).open())
    casino.box.clear_calls()
    return tables


class PrivateDaily:
    """A newcomer claims their chips every ten seconds."""

    def __init__(self, casino):
        self.casino, self.waits, self._asked = casino, [], {}
        self._next_at = casino.clock.ticks()

    def step(self, playing):
        box, now = self.casino.box, self.casino.clock.ticks()
        for chat in [chat for chat in self._asked if chat.bot_messages]:
            self.waits.append(now - self._asked.pop(chat))
        if playing and now >= self._next_at:
            person = box.user("Newcomer")
            self._asked[box.say(person, box.private(person), "/daily").chat] = now
            self._next_at += 10

    @property
    def behind(self):
        return bool(self._asked)


async def test_tidying_is_shed_first_and_made_up_afterwards(casino):
    tables = await open_tables(casino, 6)
    await run(casino, 70, *tables, finish=False)
    assert len(writes(casino)) >= 65
    assert not TIDYING & {call.method for call in writes(casino)}
    assert all(old_buttons(table.chat) >= 2 for table in tables)
    await casino.wait(45)
    assert [old_buttons(table.chat) for table in tables] == [0] * 6
    assert busiest(writes(casino), 1) == 1


async def test_a_reply_gains_on_the_redraws_as_it_waits(casino):
    tables, daily = await open_tables(casino, 10), PrivateDaily(casino)
    await run(casino, 80, *tables, daily)
    slowest_redraw = max(max(table.waits) for table in tables)
    assert len(daily.waits) == 8
    assert slowest_redraw < max(daily.waits) < min(20, slowest_redraw + 7)


async def test_the_log_says_once_a_minute_that_the_bot_is_saturated(casino, caplog):
    await run(casino, 80, *await open_tables(casino, 10), finish=False)
    assert [r.levelname for r in caplog.records if "saturated" in r.message] == ["WARNING"] * 2


async def test_a_bot_that_keeps_up_tidies_as_it_goes_and_warns_of_nothing(casino, caplog):
    tables = await open_tables(casino, 2)
    await run(casino, 60, *tables)
    assert all(TIDYING & {*methods(casino, table.chat)} for table in tables)
    assert "saturated" not in caplog.text


async def test_work_that_needs_no_call_or_fails_gives_its_share_back(casino, club, ann, bob):
    table = await casino.deal(club, ann, bob)
    casino.box.faults.error(403, "Forbidden: no", chat=club, rate=1)
    await casino.tap(ann, table, "Bet 10")
    casino.box.migrate(club)  # what waits for the old chat now has nothing to draw
    await casino.wait(5)
    casino.box.clear_calls()
    for person in crowd(casino, club, 5):
        casino.box.say(person, casino.box.private(person), "/help")
    await casino.wait(5.5)
    assert [call.status for call in writes(casino)] == [200] * 5
