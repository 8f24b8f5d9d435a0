import json

import pytest

from bot.sandbox import Sandbox
from bot.sandbox.cast import populate


@pytest.fixture
def demo(box):
    return populate(box)


@pytest.fixture
def hello(demo):
    return {"user": demo.players[0].id, "chat": demo.group.id, "text": "/hello"}


@pytest.mark.parametrize("headers", [{"Origin": "http://site.invalid"}, {"Host": "site.invalid"}])
async def test_other_sites_are_refused(box, http, demo, hello, headers):
    async with http.post(f"{box.url}/page/say", json=hello, headers=headers) as response:
        assert response.status == 403
    async with http.get(f"{box.url}/page/events", headers=headers) as response:
        assert response.status == 403
    assert demo.group.messages == []


async def test_bad_requests_say_nothing(box, http, demo, hello):
    for body, status in [
        ({"data": hello}, 415),
        ({"json": []}, 400),
        ({"json": hello | {"text": " "}}, 400),
        ({"json": hello | {"chat": demo.players[1].id}}, 404),
    ]:
        async with http.post(f"{box.url}/page/say", **body) as response:
            assert response.status == status
    assert box.quiet


async def test_the_stream_follows_the_chat(box, http, hello):
    async with http.get(f"{box.url}/page/events") as stream:
        states = (json.loads(line[5:]) async for line in stream.content if line[:5] == b"data:")
        assert (await anext(states))["chats"][0]["messages"] == []
        (await http.post(f"{box.url}/page/say", json=hello)).release()
        assert (await anext(states))["chats"][0]["messages"][0]["text"] == "/hello"


def test_a_later_demo_has_the_same_people_and_new_ids(monkeypatch):
    def run(seconds):
        monkeypatch.setattr("time.time_ns", lambda: seconds * 10**9)
        demo = populate(box := Sandbox())
        message = box.say(demo.players[0], demo.group, "/a")
        tap = box.tap_data(demo.players[0], message, "x")
        people = [demo.group.id, *(player.id for player in demo.players)]
        return people, {message.id, int(tap.id), *box.updates.pending}

    (people, ids), (later_people, later_ids) = run(1_800_000_000), run(1_800_000_001)
    assert people == later_people
    assert max(ids) < min(later_ids)


async def test_a_link_that_cannot_be_followed_adds_nothing(box, http, demo):
    link = {"user": demo.players[1].id, "chat": demo.group.id}
    for wrong in ({"payload": "two words"}, {"admin": "pin_messages"}, {"chat": link["user"]}):
        async with http.post(f"{box.url}/page/add", json=link | wrong) as response:
            assert response.status == 400
    assert box.quiet
