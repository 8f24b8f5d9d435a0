"""Polling, beside other programs that have the token and on servers unlike Telegram's."""

import pytest

from bot.app import make_bot
from bot.transport import Transport
from tests.support.casino import Casino
from tests.support.delivery import has_a_whole_turn, to_act
from tests.support.shell import free_port
from tests.support.text import says


@pytest.fixture
def receiving():
    return {}


@pytest.fixture
async def rival(casino, tmp_path):
    """A second copy with the same token and its own database, not yet started."""
    rival = Casino(casino.box, casino.clock, casino.randomness, tmp_path / "rival.db")
    yield rival
    await rival.stop()


async def run_both(casino, rival, seconds):
    for _ in range(seconds * 4):
        await rival.settle()
        await casino.wait(0.25)


async def test_two_copies_on_one_token_each_say_so_and_time_nobody_out(
    casino, rival, club, ann, bob, caplog
):
    caplog.set_level("INFO", "bot")
    await casino.deal(club, ann, bob)
    await rival.start()
    await run_both(casino, rival, 50)
    warnings = [r for r in caplog.records if "Another copy" in r.message]
    assert [warning.levelname for warning in warnings] == ["WARNING"] * 2
    await run_both(casino, rival, 25)
    assert "arriving again" not in caplog.text
    assert to_act(club) is ann


async def test_play_goes_on_once_the_other_copy_has_stopped(casino, rival, club, ann, bob):
    await casino.deal(club, ann, bob)
    await rival.start()
    await run_both(casino, rival, 10)
    await rival.stop()
    await casino.wait(75)
    assert to_act(club) is ann
    await casino.wait(25)
    assert says(casino.live(club), "move.timeout", name="Ann")


@pytest.mark.parametrize("times", [1, 3])
async def test_a_webhook_that_another_program_sets_is_removed(casino, ann, caplog, times):
    box, chat = casino.box, casino.box.private(ann)
    async with make_bot(casino.settings(), Transport(None)) as other:
        for replies in range(1, times + 1):
            await other.set_webhook(f"http://127.0.0.1:{free_port()}/")
            box.say(ann, chat, "/balance")
            await casino.wait(5)
            assert box.webhook.url == ""
            assert len(chat.bot_messages) == replies
    assert "set a webhook" in caplog.text


async def test_a_server_that_answers_empty_polls_at_once_is_not_hammered(casino, club, ann, bob):
    await casino.deal(club, ann, bob)
    casino.box.answers_polls_at_once = True
    before = casino.box.polls
    await casino.wait(10)
    assert casino.box.polls - before <= 41
    casino.box.tap(ann, casino.live(club), "Bet 10")
    await casino.wait(0.3)
    assert to_act(club) is bob
    assert await has_a_whole_turn(casino, club, bob)


async def test_polls_that_fail_at_once_are_not_hammered(casino):
    casino.box.faults.server_error(method="getUpdates", rate=1)
    casino.box.updates.end_poll()
    before = casino.box.polls
    await casino.wait(30)
    assert casino.box.polls - before <= 12
