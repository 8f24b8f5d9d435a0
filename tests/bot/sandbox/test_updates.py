import asyncio

import pytest


def texts(updates):
    return [update["message"]["text"] for update in updates]


@pytest.fixture
def park(box, api):
    async def start():
        poll = asyncio.create_task(api.reply("getUpdates", timeout=30))
        await box.until(lambda: box.listening)
        return poll

    return start


async def test_an_update_is_served_until_it_is_confirmed(box, api, ann, group):
    box.say(ann, group, "/a")
    box.say(ann, group, "/b")
    (first,) = await api("getUpdates", limit=1)
    assert texts(await api("getUpdates", offset=10**9)) == ["/a", "/b"]
    assert texts(await api("getUpdates", offset=first["update_id"] + 1)) == ["/b"]
    assert not box.quiet
    assert await api("getUpdates", offset=first["update_id"] + 2) == []
    assert box.quiet


async def test_a_long_poll_is_quiet_and_wakes(box, park, ann, group):
    poll = await park()
    assert box.quiet
    box.say(ann, group, "/a")
    assert texts((await poll)["result"]) == ["/a"]


async def test_a_long_poll_times_out_on_the_given_clock(box, park, clock):
    poll = await park()
    await clock.advance(29)
    assert (box.polling, box.polls, box.held) == (True, 1, 0)
    await clock.advance(1)
    assert not box.polling
    assert (await poll)["result"] == []


async def test_a_poll_stops_counting_as_parked_the_moment_an_update_comes(box, park, ann, group):
    poll = await park()
    box.say(ann, group, "/a")
    assert not box.polling
    await poll


@pytest.fixture
async def parked(park):
    return await park()


@pytest.fixture
def said_outside_the_loop(box, parked, ann, group):
    return box.say(ann, group, "/a")


async def test_a_synchronous_fixture_can_wake_a_poll(parked, said_outside_the_loop):
    assert texts((await parked)["result"]) == [said_outside_the_loop.text]


async def test_the_older_poll_gets_the_conflict(api, park):
    poll = await park()
    await api("getUpdates", offset=1)
    assert (await poll)["description"].startswith("Conflict: terminated by other getUpdates")


async def test_a_repeated_conflict_is_answered_three_seconds_late(box, api, park, clock):
    async def displace():
        poll = await park()
        await api("getUpdates", offset=1)
        return poll

    assert (await (await displace()))["error_code"] == 409
    second = await displace()
    await box.until(lambda: box.polling)
    await clock.advance(2)
    assert (box.polling, second.done()) == (True, False)
    await clock.advance(1)
    assert ((await second)["error_code"], box.polling) == (409, False)
    assert (await (await displace()))["error_code"] == 409


async def test_a_poll_that_repeats_its_offset_waits_three_seconds(box, api, clock):
    await api("getUpdates")
    await clock.advance(2)
    poll = asyncio.create_task(api("getUpdates"))
    await box.until(lambda: box.polling)
    await clock.advance(2)
    assert box.polling
    await clock.advance(1)
    assert await poll == []
    assert await api("getUpdates") == []


async def test_a_poll_repeated_within_half_a_second_gets_one_update(box, api, ann, group, clock):
    box.say(ann, group, "/a")
    box.say(ann, group, "/b")
    assert texts(await api("getUpdates")) == ["/a", "/b"]
    assert texts(await api("getUpdates")) == ["/a"]
    await clock.advance(0.5)
    assert texts(await api("getUpdates")) == ["/a", "/b"]


async def test_another_server_answers_every_empty_poll_at_once(box, api, park):
    poll = await park()
    box.answers_polls_at_once = True
    assert (await poll)["result"] == []
    assert [await api("getUpdates", timeout=30) for _ in range(3)] == [[], [], []]
    assert box.polls == 4


async def test_a_poll_ends_with_its_client(box, park):
    (await park()).cancel()
    await box.until(lambda: not box.listening)


async def test_revoking_the_token_ends_the_poll(box, park):
    poll = await park()
    box.revoke_token()
    assert (await poll)["error_code"] == 401


async def test_allowed_updates_are_remembered(box, api, ann, group):
    await api("getUpdates", allowed_updates=["edited_message"])
    await api("getUpdates", offset=1)
    box.edit(box.say(ann, group, "/bet 1"), "/bet 2")
    assert [update["edited_message"]["text"] for update in await api.updates()] == ["/bet 2"]


async def test_privacy_mode(box, api, ann, group):
    table = await api.send(group)
    for text in ("chatter", "see /a", "/a@other_bot", "/a", f"/b@{box.username}"):
        box.say(ann, group, text)
    box.say(ann, group, "20", reply_to=table)
    box.say(ann, box.private(ann), "hello")
    assert texts(await api.updates()) == ["/a", f"/b@{box.username}", "20", "hello"]
    box.promote(box.bot, group)
    box.say(ann, group, "chatter")
    assert texts((await api.updates())[1:]) == ["chatter"]


async def test_shared_senders(box, api, ann, group):
    box.say(ann, group, "/a", anonymous=True)
    box.say(ann, group, "/a", as_channel=True)
    messages = [update["message"] for update in await api.updates()]
    senders = [(message["from"]["id"], message["sender_chat"]["type"]) for message in messages]
    assert senders == [(1087968824, "group"), (136817688, "channel")]


async def test_a_repeat_is_the_same_tap(box, api, ann, group):
    box.repeat(box.tap_data(ann, await api.send(group), "x"))
    first, second = await api.updates()
    assert first["callback_query"] == second["callback_query"]


async def test_a_tap_on_a_deleted_message_is_inaccessible(box, api, ann, group):
    box.delete(message := await api.send(group))
    box.tap_data(ann, message, "x")
    shown = (await api.updates())[0]["callback_query"]["message"]
    assert (shown.keys(), shown["date"]) == ({"message_id", "chat", "date"}, 0)


async def test_taps_expire_before_messages(box, api, ann, group, clock):
    box.tap_data(ann, await api.send(group), "x")
    box.say(ann, group, "/a")
    clock.now += 151
    assert texts(await api("getUpdates", limit=1)) == ["/a"]


async def test_a_chat_wakes_only_its_own_waiters(box, api, group):
    other = box.group("Other")
    woken, asleep = (asyncio.create_task(chat.changed()) for chat in (group, other))
    await api.send(group)
    await woken
    assert not asleep.done()
    asleep.cancel()


async def test_an_update_can_be_512_kib_and_no_more(box, api, ann, group):
    for size in (511, 512):
        box.say(ann, group, "/a " + "x" * size * 1024)
    assert [len(text) // 1024 for text in texts(await api.updates())] == [511]


async def test_each_update_shows_the_person_as_they_were_then(box, api, ann, group):
    message = box.say(ann, box.private(ann), "/a")
    ann.first_name, ann.language_code = "Anna", None
    box.tap_data(ann, message, "x")
    before, after = await api.updates()
    assert before["message"]["from"].items() >= {"first_name": "Ann", "language_code": "en"}.items()
    assert after["callback_query"]["from"] == {"id": ann.id, "is_bot": False, "first_name": "Anna"}
    assert after["callback_query"]["message"]["chat"]["first_name"] == "Anna"
