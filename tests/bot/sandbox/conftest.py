import asyncio
import io
import json

import aiohttp
import pytest
from PIL import Image

from bot.sandbox import Sandbox


class Client:
    """Calls the sandbox the way python-telegram-bot does: forms, with JSON inside."""

    def __init__(self, box, http):
        self.box, self.http = box, http

    async def reply(self, method, **params):
        form = aiohttp.FormData()
        for name, value in params.items():
            if isinstance(value, bytes):
                form.add_field(name, value, filename="upload")
            else:
                form.add_field(name, value if isinstance(value, str) else json.dumps(value))
        url = f"{self.box.url}/bot{self.box.token}/{method}"
        async with self.http.post(url, data=form) as response:
            body = await response.json()
        assert response.status == body.get("error_code", 200)
        return body

    async def __call__(self, method, **params):
        body = await self.reply(method, **params)
        assert body["ok"], body
        return body["result"]

    async def refusal(self, method, **params):
        body = await self.reply(method, **params)
        assert not body["ok"], body
        return f"{body['error_code']} {body['description']}"

    async def send(self, chat, text="hi", **params):
        sent = await self("sendMessage", chat_id=chat.id, text=text, **params)
        return chat.by_id[sent["message_id"]]

    async def updates(self):
        """Fetch and confirm everything that waits."""
        self.box.answers_polls_at_once = True
        if updates := await self("getUpdates"):
            await self("getUpdates", offset=updates[-1]["update_id"] + 1)
        self.box.answers_polls_at_once = False
        return updates


class Clock:
    def __init__(self):
        self.now = 1_800_000_000.0
        self._alarms = []

    async def sleep(self, seconds):
        alarm = asyncio.get_running_loop().create_future()
        self._alarms.append((self.now + seconds, alarm))
        await alarm

    async def advance(self, seconds):
        self.now += seconds
        for due, alarm in self._alarms:
            if due <= self.now and not alarm.done():
                alarm.set_result(None)
        await asyncio.sleep(0)


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
def flood_limits():
    return False


@pytest.fixture
async def box(clock, flood_limits):
    async with Sandbox(now=lambda: clock.now, sleep=clock.sleep, flood_limits=flood_limits) as box:
        yield box


@pytest.fixture
async def http():
    async with aiohttp.ClientSession() as http:
        yield http


@pytest.fixture
def api(box, http):
    return Client(box, http)


@pytest.fixture
def ann(box):
    return box.user("Ann")


@pytest.fixture
def group(box, ann):
    return box.group("Club", admins=[ann])


@pytest.fixture
def png():
    def draw(colour="red", size=(40, 30)):
        file = io.BytesIO()
        Image.new("RGB", size, colour).save(file, "PNG")
        return file.getvalue()

    return draw
