"""The simulated bot, with the things that people do in a test."""

from contextlib import closing

from games.sessions.owner.audit import faults
from games.sessions.players import chat_settings
from storage import ledger, schema
from storage.sessions import Place
from tests.support.messages import button_at, is_live, place_of
from tests.support.simulation import Simulation

COARSE_STEP = 4  # seconds; a longer jump would be taken for an outage


class Casino(Simulation):
    """Each act returns once the bot has done all it can do without time passing."""

    async def start(self, **settings):
        """Pacing and the guard against double taps are off unless asked for."""
        await super().start(**{"pacing": False, "double_tap_ms": 0} | settings)
        await self.pause()

    async def pause(self):
        """Long enough for the next tap not to be half of a double tap."""
        if seconds := self.app.services.double_taps.seconds:
            await self.wait(seconds + 0.01)

    async def restart(self, down_for=0, **settings):
        await self.stop()
        self.clock.jump(down_for)
        await self.start(**settings)

    async def wait(self, seconds):
        """Let time pass: alarm by alarm for up to two minutes, in coarse steps for longer."""
        await (super().wait(seconds) if seconds <= 120 else self.skip(seconds))

    async def skip(self, seconds):
        """Let time pass in coarse steps, where the moment of each call does not matter."""
        for step in (*[COARSE_STEP] * int(seconds // COARSE_STEP), seconds % COARSE_STEP):
            await self.settle()
            self.clock.jump(step)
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
        await self.read(user, message, message.button(label).data)
        return await self._answered(self.box.tap(user, message, label))

    async def read(self, user, message, data):
        if wait := self.reading_time(user, message, data):
            await self.wait(wait)

    async def tap_twice(self, user, chat, label, *gaps):
        """Each later tap lands on whatever is in that place by then. Returns all the taps."""
        message = self.live(chat)
        await self.read(user, message, message.button(label).data)
        taps, place = [self.box.tap(user, message, label)], place_of(message, label)
        for gap in gaps:
            await self.wait(gap)
            if button := button_at(self.live(chat), place):
                taps.append(self.box.tap_data(user, self.live(chat), button.data))
        await self.settle()
        return taps

    async def tap_data(self, user, message, data):
        await self.read(user, message, data)
        return await self._answered(self.box.tap_data(user, message, data))

    async def play(self, user, chat, label, thread=None):
        """Tap a button of the chat's live message."""
        return await self.tap(user, self.live(chat, thread), label)

    def live(self, chat, thread=None):
        """The newest message with buttons, but for a closed table's."""
        return [m for m in chat.bot_messages if is_live(m) and m.thread == thread][-1]

    async def seat(self, chat, opener, *others, ante="", thread=None):
        await self.say(opener, chat, f"/yurdon {ante}", thread=thread)
        for other in others:
            await self.play(other, chat, "Join", thread)
        if others:
            await self.pause()

    async def deal(self, chat, opener, *others, cards=(), ante="", thread=None):
        """Open an English table and deal its first hand. The opener acts first."""
        await self.seat(chat, opener, *others, ante=ante, thread=thread)
        if self.app.services.outbox.budget:  # so that the deal and one move are drawn at once
            await self.skip(12)
        if cards:
            self.randomness.next_yurdon(*cards)
        await self.play(opener, chat, "Deal", thread)
        await self.pause()
        return self.live(chat, thread)

    async def set_circles(self, chat, circles):
        write = self.app.services.manager.write
        await write(chat_settings.choose, Place(chat.id), {"circles": circles})

    async def lift_circle_limit(self, chat):
        await self.set_circles(chat, 0)

    def chips(self, user):
        """Free and in play."""
        with closing(schema.read_only(self.path)) as db:
            return ledger.balance(db, user.id), ledger.in_play(db, user.id)

    def faults(self):
        with closing(schema.read_only(self.path)) as db:
            return list(faults(db))

    async def _answered(self, tap):
        await self.settle()
        assert tap.answer, "every tap is answered"
        return tap.answer
