import socket
from urllib.parse import urlsplit

import pytest

from bot.app import make_bot
from bot.sandbox import Sandbox
from bot.settings import Settings, Webhook
from bot.transport import Transport
from bot.updates.health import CHECK_EVERY, Health
from tests.support.shell import free_port
from tests.support.simulation import FakeClock


@pytest.fixture
async def parts():
    """The webhook points at a port where nothing listens."""
    clock, port = FakeClock(), free_port()
    async with Sandbox(now=clock.true_time, sleep=clock.sleep) as box:
        settings = Settings(_env_file=None, bot_token=box.token, bot_api_url=box.url)
        async with make_bot(settings, Transport(None)) as bot:
            health = Health(
                bot,
                clock,
                Webhook(f"http://127.0.0.1:{port}/", "s", "127.0.0.1", port),
                in_hand=lambda: 0,
            )
            await health.connect()
            yield box, bot, clock, health


async def test_a_webhook_that_another_program_removed_is_set_again(parts, caplog):
    box, bot, clock, health = parts
    ours = box.webhook.url
    await bot.delete_webhook()
    clock.jump(CHECK_EVERY + 1)
    assert await health.lag(matters=False) is None
    assert box.webhook.url == ours
    assert "changed the webhook" in caplog.text


async def test_updates_that_cannot_be_delivered_hold_the_timers_and_are_logged(parts, caplog):
    box, _, clock, health = parts
    ann = box.user("Ann")
    box.say(ann, box.private(ann), "/start")
    for _ in range(3):
        clock.jump(2)
        assert await health.lag(matters=True) is None
    assert caplog.text.count("updates are not arriving") == 1


@pytest.mark.parametrize(
    ("waiting", "arriving", "seconds", "caught_up"),
    [(100, 99, 20, False), (100, 100, 20, True), (1, 5, 3, False), (1, 5, 20, True)],
)
async def test_waiting_updates_delay_the_timers_until_as_many_have_come_and_a_slow_one_could(
    parts, waiting, arriving, seconds, caught_up
):
    box, _, clock, health = parts
    with socket.create_server(("127.0.0.1", urlsplit(box.webhook.url).port)):  # it never answers
        for number in range(waiting):
            person = box.user(f"P{number}")
            box.say(person, box.private(person), "/start")
        clock.jump(30)
        health.heard()
        assert await health.lag(matters=True) == 30
        clock.jump(seconds)
        for _ in range(arriving):
            health.heard()
        assert await health.lag(matters=True) == (seconds if caught_up else 30 + seconds)
