"""A group that books a night a few minutes ahead, so that it opens among the kills."""

import asyncio
from datetime import UTC, datetime

from tests.support.owner import told
from tests.support.shell import rows

AHEAD_SECONDS = 300
LOOK_EVERY, RETYPE_EVERY = 0.1, 3  # seconds


class Night:
    def __init__(self, crowd):
        self._crowd, self._admin = crowd, crowd.box.user("Booker")
        self._chat = crowd.box.group("Night", admins=[self._admin])

    async def play(self):
        at = datetime.fromtimestamp(self._crowd.box.now() + AHEAD_SECONDS, UTC)
        await self._type_until(f"/night {at:%A %H:%M} UTC", "night.booked")
        while not (self._crowd.going_home and told(self._chat, "night.nobody")):  # noqa: ASYNC110
            await asyncio.sleep(LOOK_EVERY)
        await self._type_until("/close", "tournament.called_off")

    def faults(self, database):
        opened = len(rows(database, f"SELECT id FROM sessions WHERE chat = {self._chat.id}"))
        return [] if opened == 1 else [f"It opened {opened} times"]

    async def _type_until(self, text, key):
        while not told(self._chat, key):
            self._crowd.say(self._admin, self._chat, text)
            await asyncio.sleep(RETYPE_EVERY)
