"""A group that books a night a few minutes ahead, so that it opens among the kills."""

import asyncio
from datetime import UTC, datetime

from tests.support.owner import told
from tests.support.shell import rows
from tests.support.text import label

AHEAD_SECONDS = 300
LOOK_EVERY, RETYPE_EVERY = 0.1, 3  # seconds


class Night:
    def __init__(self, crowd):
        self._crowd, self._admin = crowd, crowd.box.user("Booker")
        self._chat = crowd.box.group("Night", admins=[self._admin])

    async def play(self):
        at = datetime.fromtimestamp(self._crowd.box.now() + AHEAD_SECONDS, UTC)
        await self._type_until(f"/night {at:%A %I:%M %p} UTC", "night.draft")
        # A kill may lose the edit that says "Booked", but not the entries, which open at once.
        while not (told(self._chat, "night.booked") or told(self._chat, "night.nobody")):
            self._tap_towards_booking()
            await asyncio.sleep(RETYPE_EVERY)
        while not (self._crowd.going_home and told(self._chat, "night.nobody")):  # noqa: ASYNC110
            await asyncio.sleep(LOOK_EVERY)
        await self._type_until("/close", "tournament.called_off")

    def faults(self, database):
        opened = len(rows(database, f"SELECT id FROM sessions WHERE chat = {self._chat.id}"))
        return [] if opened == 1 else [f"It opened {opened} times"]

    def _tap_towards_booking(self):
        """Book, or just after midnight the first of the two days that it may mean."""
        shown = self._chat.bot_messages[-1]
        drawn = [button for row in shown.buttons for button in row]
        book = (button for button in drawn if button.text == label("night.button.book"))
        self._crowd.tap(self._admin, shown, next(book, drawn[0]))

    async def _type_until(self, text, key):
        while not told(self._chat, key):
            self._crowd.say(self._admin, self._chat, text)
            await asyncio.sleep(RETYPE_EVERY)
