import pytest

from bot.link import CHECK_EVERY, Hearing, Link
from bot.sandbox import Sandbox
from bot.transport import Transport
from handlers.api import Api
from tests.process.owner import free_port
from tests.rig.clock import FakeClock


@pytest.fixture
async def parts():
    """A link whose webhook points at a port where nothing listens."""
    clock = FakeClock()
    async with Sandbox(now=clock.now) as box, Api(box.token, box.url, Transport(None)) as api:
        link = Link(api, clock, {"url": f"http://127.0.0.1:{free_port()}/", "secret_token": "s"})
        await link.connect()
        yield box, api, clock, link


async def test_a_webhook_that_another_program_removed_is_set_again(parts, caplog):
    box, api, clock, link = parts
    ours = box.webhook.url
    await api.call("deleteWebhook")
    clock.jump(CHECK_EVERY + 1)
    assert await link.hearing(matters=False) is Hearing.LOST
    assert box.webhook.url == ours
    assert "changed the webhook" in caplog.text


async def test_updates_that_cannot_be_delivered_hold_the_timers_and_are_logged(parts, caplog):
    box, _, clock, link = parts
    ann = box.user("Ann")
    box.say(ann, box.private(ann), "/start")
    for _ in range(3):
        clock.jump(2)
        assert await link.hearing(matters=True) is Hearing.LOST
    assert caplog.text.count("updates are not arriving") == 1
