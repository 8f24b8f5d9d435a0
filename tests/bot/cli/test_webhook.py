import asyncio
import json

import aiohttp

from tests.support.shell import SECRET, free_port, taken_port, webhook

HEADER = "X-Telegram-Bot-Api-Secret-Token"


async def post(box, body, secret=SECRET):
    headers = {} if secret is None else {HEADER: secret}
    async with (
        aiohttp.ClientSession() as session,
        session.post(box.webhook.url, data=body, headers=headers) as response,
    ):
        return response.status


def daily(user, padding=0):
    message = {
        "message_id": 10**6,
        "date": 1,
        "chat": {"id": user.id, "type": "private"},
        "from": {"id": user.id, "is_bot": False, "first_name": user.first_name},
        "text": "/daily",
        "entities": [{"type": "bot_command", "offset": 0, "length": 6}],
    }
    return json.dumps({"update_id": 10**6, "message": message}).encode() + b" " * padding


async def test_a_hand_begun_by_webhook_is_finished_by_polling(owner, box, people, club, ann, bob):
    hook = webhook(free_port())
    bot = await owner.start(**hook)
    assert box.webhook.url == hook["WEBHOOK_URL"]
    await people.deal(club, ann, bob)
    await people.move(ann, club, "Pass")
    result = await people.see(club, "result.winner", name="Bob", chips=20)
    assert await people.tap(bob, result, "Deal") == ""
    await people.move(bob, club, "Bet 10")
    assert not box.updates.polling
    assert (await bot.stop()).status == 0

    await owner.start()
    await people.move(ann, club, "Pass")
    assert await people.chips(bob) == (1020, 0)


async def test_only_a_whole_update_of_modest_size_with_the_secret_is_played(
    owner, box, people, ann
):
    bot = await owner.start(**webhook(free_port()))
    for wrong in (None, "", "guess", SECRET[:-1], SECRET + "s", SECRET.upper(), "пароль"):
        assert await post(box, daily(ann), wrong) == 403, wrong
    assert await post(box, daily(ann, padding=1024 * 1024)) == 413
    for malformed in (b"", daily(ann)[:-1], b"\xff\xfe\x00", b"[" * 100_000):
        assert await post(box, malformed) == 400, malformed[:20]
    for no_update in (b"null", b"[]", b"{}", b'{"update_id": 1, "callback_query": 2}'):
        assert await post(box, no_update) < 500, no_update
    assert await people.chips(ann) == (1000, 0)

    assert await post(box, daily(ann, padding=1000 * 1024)) == 200
    assert await people.chips(ann) == (1200, 0)
    assert (await bot.stop()).status == 0


async def test_a_webhook_is_not_set_without_a_secret_or_a_port(owner, box):
    with taken_port() as listener:
        port = listener.getsockname()[1]
        unguarded, busy = await asyncio.gather(
            owner.command("run", **webhook(port) | {"WEBHOOK_SECRET": None}),
            owner.command("run", **webhook(port)),
        )
    assert "WEBHOOK_SECRET" in unguarded.complaint
    assert f"Cannot listen on 127.0.0.1:{port}" in busy.complaint
    assert box.webhook.url == ""
