"""The real bot in this process: real SQLite, real HTTP to the sandbox, and a clock we move."""

import asyncio
from collections import Counter
from contextlib import closing, suppress

from bot.service import serve
from bot.settings import Settings
from bot.transport import Transport
from games.sessions.audit import faults
from handlers.delivery.gallery import Gallery
from storage import database, ledger, schema

CALM_TURNS = 15  # of the event loop, in which nothing new may start
COARSE_STEP = 4  # seconds; a longer jump would be taken for an outage


class Casino:
    """Each act returns once the bot has done all it can do without time passing."""

    def __init__(self, box, clock, chance, path, monkeypatch):
        self.box, self.clock, self.chance, self.path = box, clock, chance, path
        self.task = None
        self._under_way = Counter()
        self._progress = asyncio.Event()
        for method in ("_connect", "run"):
            self._count(monkeypatch, database._Connection, method, lambda *_: "work")
        self._count(monkeypatch, Gallery, "fetch", lambda *_: "work")
        self._count(monkeypatch, Transport, "do_request", _kind_of_request)

    async def start(self, **settings):
        """Pacing is off unless asked for. Nothing is read from the environment."""
        defaults = {name: field.default for name, field in Settings.model_fields.items()}
        fixed = {"bot_token": self.box.token, "bot_api_url": self.box.url, "pacing": False}
        chosen = defaults | fixed | {"database_path": self.path} | settings
        self.task = asyncio.create_task(
            serve(Settings(_env_file=None, **chosen), self.clock, self.chance)
        )
        async with asyncio.timeout(10):
            while not self._under_way["poll"]:
                if self.task.done():
                    await self.task
                await self._breathe()
        await self.settle()

    async def stop(self):
        task, self.task = self.task, None
        if task and not task.done():
            task.cancel()
            with suppress(asyncio.CancelledError):
                await task

    async def restart(self, down_for=0, **settings):
        await self.stop()
        self.clock.jump(down_for)
        await self.start(**settings)

    async def settle(self):
        calm = 0
        async with asyncio.timeout(20):
            while calm < CALM_TURNS:
                await self._breathe()
                calm = calm + 1 if self._idle() else 0

    async def wait(self, seconds):
        """Let time pass: alarm by alarm for up to two minutes, in coarse steps for longer."""
        end = self.clock.ticks() + seconds
        while (left := end - self.clock.ticks()) > 1e-9:
            await self.settle()
            step = self.clock.until_next_alarm() if seconds <= 120 else COARSE_STEP
            self.clock.jump(min(step, left))
        await self.settle()

    async def say(self, user, chat, text, **options):
        """Returns the bot's new messages in that chat."""
        said = self.box.say(user, chat, text, **options)
        await self.settle()
        return [message for message in chat.bot_messages if message.id > said.id]

    async def ask(self, user, text):
        """Write in private, and get the bot's one reply."""
        [reply] = await self.say(user, self.box.private(user), text)
        return reply

    async def tap(self, user, message, label):
        return await self._answered(self.box.tap(user, message, label))

    async def tap_data(self, user, message, data):
        return await self._answered(self.box.tap_data(user, message, data))

    async def play(self, user, chat, label, thread=None):
        """Tap a button of the chat's live message."""
        return await self.tap(user, self.live(chat, thread), label)

    def live(self, chat, thread=None):
        """The newest message with buttons."""
        return [m for m in chat.bot_messages if m.buttons and m.thread == thread][-1]

    async def seat(self, chat, opener, *others, ante="", thread=None):
        await self.say(opener, chat, f"/yurdon {ante}", thread=thread)
        for other in others:
            await self.play(other, chat, "Join", thread)

    async def deal(self, chat, opener, *others, cards=(), ante="", thread=None):
        """Open an English table and deal its first hand. The opener acts first."""
        await self.seat(chat, opener, *others, ante=ante, thread=thread)
        if cards:
            self.chance.next_yurdon(*cards)
        await self.play(opener, chat, "Deal", thread)
        return self.live(chat, thread)

    def chips(self, user):
        """Free and in play."""
        with closing(schema.read_only(self.path)) as db:
            return ledger.balance(db, user.id), ledger.in_play(db, user.id)

    def faults(self):
        with closing(schema.read_only(self.path)) as db:
            return list(faults(db))

    async def _breathe(self):
        # Spinning while a thread works would keep the interpreter's lock from it.
        self._progress.clear()
        await (self._progress.wait() if self._under_way["work"] else asyncio.sleep(0))

    async def _answered(self, tap):
        await self.settle()
        assert tap.answer, "every tap is answered"
        return tap.answer

    def _idle(self):
        calls = self._under_way["call"]
        hung = calls and sum(call.injected and call.status is None for call in self.box.calls)
        updates = self.box.updates
        poll_waits = not self._under_way["poll"] or (updates.polling and not updates.pending)
        return poll_waits and not self._under_way["work"] and calls <= hung

    def _count(self, monkeypatch, owner, name, kind_of):
        real = getattr(owner, name)

        async def counted(*args, **kwargs):
            kind = kind_of(kwargs)
            self._under_way[kind] += 1
            try:
                return await real(*args, **kwargs)
            finally:
                self._under_way[kind] -= 1
                self._progress.set()

        monkeypatch.setattr(owner, name, counted)


def _kind_of_request(arguments):
    return "poll" if arguments["url"].endswith("/getUpdates") else "call"
