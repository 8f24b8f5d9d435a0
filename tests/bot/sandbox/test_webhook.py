import asyncio
from types import SimpleNamespace

import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer as Server

from bot.sandbox.errors import ApiError


@pytest.fixture
async def hook():
    hook = SimpleNamespace(seen=[], failures=0)

    async def receive(request):
        secret = request.headers.get("X-Telegram-Bot-Api-Secret-Token")
        update = await request.json()
        tap = update.get("callback_query")
        hook.seen.append((tap["data"] if tap else update["message"]["text"], secret))
        hook.failures -= 1
        return web.Response(status=500 if hook.failures >= 0 else 200)

    app = web.Application(client_max_size=400_000)
    app.router.add_post("/hook", receive)
    async with Server(app) as server:
        hook.url = str(server.make_url("/hook"))
        yield hook


async def test_delivery_is_retried_in_order_with_the_secret(box, api, hook, ann, group):
    hook.failures, box.webhook.retry_delay = 2, 0
    box.say(ann, group, "/a")
    await api("setWebhook", url=hook.url, secret_token="s3cret")
    box.say(ann, group, "/b")
    await box.until(lambda: box.quiet)
    assert hook.seen == [("/a", "s3cret")] * 3 + [("/b", "s3cret")]


async def test_retries_back_off_on_the_given_clock(box, api, hook, ann, group, clock):
    hook.failures = 4
    await api("setWebhook", url=hook.url)
    box.say(ann, group, "/a")
    for tries, pause in ((2, 2), (3, 4), (4, 8)):
        assert box.webhook_busy
        await box.until(lambda: not box.webhook_busy)
        await clock.advance(pause - 1)
        assert (len(hook.seen), box.webhook_busy) == (tries, False)
        await clock.advance(1)
    await box.until(lambda: box.quiet)
    assert (len(hook.seen), box.webhook_busy) == (5, False)


async def test_one_persons_taps_back_off_while_the_others_flow(box, api, hook, ann, group, clock):
    table = await api.send(group)
    await api("setWebhook", url=hook.url)
    box.fail_deliveries(ann)
    box.tap_data(ann, table, "first")
    box.tap_data(ann, table, "second")
    box.tap_data(box.user("Bob"), table, "Bob's")
    await box.until(lambda: not box.webhook_busy)
    info = await api("getWebhookInfo")
    assert (info["pending_update_count"], info["last_error_date"]) == (2, clock.now)
    assert info["last_error_message"] == "Connection timed out"
    await clock.advance(2)
    await box.until(lambda: box.quiet)
    assert [data for data, _ in hook.seen] == ["Bob's", "first", "second"]


async def test_a_refused_update_blocks_its_chat_for_a_day(box, api, hook, ann, group, clock):
    await api("setWebhook", url=hook.url)
    box.say(ann, group, "/big " + "x" * 500_000)
    box.say(ann, group, "/behind")
    box.say(ann, box.private(ann), "/elsewhere")
    await box.until(lambda: not box.webhook_busy)
    assert "413" in (await api("getWebhookInfo"))["last_error_message"]
    await clock.advance(60)
    await box.until(lambda: not box.webhook_busy)
    box.say(ann, group, "/later")
    assert hook.seen == [("/elsewhere", None)]
    await clock.advance(24 * 60 * 60 - 1)
    await box.until(lambda: box.quiet)
    assert hook.seen[1:] == [("/later", None)]


async def test_a_webhook_excludes_polling_and_hands_back_its_queue(
    box, api, hook, ann, group, clock
):
    poll = asyncio.create_task(api.refusal("getUpdates", timeout=30))
    await box.until(lambda: box.listening)
    await api("setWebhook", url=hook.url)
    assert await poll == "409 Conflict: terminated by setWebhook request"
    await clock.advance(3)
    assert "while webhook is active" in await api.refusal("getUpdates")
    hook.failures = 99
    box.say(ann, group, "/a")
    await box.until(lambda: len(hook.seen) == 2)
    assert "500" in (await api("getWebhookInfo"))["last_error_message"]
    await api("deleteWebhook")
    assert len(await api.updates()) == 1


@pytest.mark.parametrize(
    "url",
    ["https://bot.invalid/", "http://127.0.0.1.invalid/", "http://localhost:80@bot.invalid/"],
)
async def test_only_loopback_is_accepted(box, url):
    # The check alone, so that nothing is sent anywhere even if it breaks.
    with pytest.raises(ApiError, match="loopback"):
        box.webhook.check(url, "")
