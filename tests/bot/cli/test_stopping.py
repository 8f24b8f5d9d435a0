import asyncio
import signal

import pytest

from tests.support.shell import PATIENCE, free_port, rows, webhook
from tests.support.text import says


@pytest.fixture(autouse=True)
def _ctrl_c_is_heard():
    """A shell starts a background job deaf to SIGINT, and the job's children inherit that."""
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    yield
    signal.signal(signal.SIGINT, before)


@pytest.mark.parametrize("how", [signal.SIGTERM, signal.SIGINT], ids=lambda how: how.name)
async def test_a_signal_stops_the_bot_cleanly(owner, box, people, ann, how):
    bot = await owner.start()
    await people.bura(ann)
    ended = await bot.stop(how)
    assert ended.status == 0
    assert [line for line in ended.err.splitlines() if " INFO " not in line] == []
    assert not box.updates.pending, "the last updates would come again"
    assert "yurdon.db-wal" not in owner.files(), "the one file holds everything"


async def test_a_call_that_never_returns_does_not_hold_up_the_stop(owner, box, people, ann):
    bot = await owner.start()
    hand = await people.bura(ann)
    hang = box.faults.hang(method="answerCallbackQuery")
    box.tap(ann, hand, "Fold")
    await box.until(lambda: hang.hits, PATIENCE)
    assert (await bot.stop()).status == 0
    assert rows(owner.database, "SELECT net FROM plays") == [(-20,)]


async def test_a_bot_that_is_still_waiting_for_the_network_stops_cleanly(owner, box):
    box.faults.server_error(502, rate=1)
    bot = await owner.launch("run")
    await bot.prints("Cannot reach")
    assert (await bot.stop()).status == 0


async def test_a_wrong_token_gets_one_line(owner):
    ended = await owner.command("run", BOT_TOKEN="4242424242:not-the-right-one")
    assert "BOT_TOKEN" in ended.complaint
    assert "not-the-right-one" not in ended.out + ended.err


@pytest.mark.parametrize("mode", ["polling", "webhook"])
async def test_a_revoked_token_stops_the_bot_with_one_line(owner, box, people, ann, mode):
    bot = await owner.start(**webhook(free_port()) if mode == "webhook" else {})
    await people.chips(ann)
    box.revoke_token()
    box.say(ann, box.private(ann), "/balance")
    ended = await bot.ended()
    assert "revoked" in ended.complaint
    assert box.token.partition(":")[2] not in ended.out + ended.err


async def test_a_second_copy_is_turned_away_and_the_first_plays_on(owner, people, ann):
    await owner.start()
    await people.bura(ann)
    (owner.folder / "alias.db").symlink_to(owner.database)
    for name in ("yurdon.db", "alias.db"):
        assert "Another copy" in (await owner.command("run", DATABASE_PATH=name)).complaint
    await people.fold(ann)
    assert await people.chips(ann) == (980, 0)


async def test_a_kill_loses_no_reply_that_was_waiting(owner, box, ann):
    bot, chat = await owner.start(), box.private(ann)
    box.faults.flood(600, chat=chat)
    box.say(ann, chat, "/daily")
    stored = "SELECT 1 FROM outbox"
    async with asyncio.timeout(PATIENCE):
        while not rows(owner.database, stored):  # noqa: ASYNC110 (another process writes it)
            await asyncio.sleep(0)
    await bot.stop(signal.SIGKILL)
    box.faults.clear()
    await owner.start()
    await chat.until(lambda: chat.bot_messages, PATIENCE)
    assert says(chat.bot_messages[0], "chips.daily", chips=200)
