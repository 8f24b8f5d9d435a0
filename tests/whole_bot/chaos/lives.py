"""Starts the bot and kills it, again and again, and at last lets it finish every game."""

import asyncio
import signal
import time
from contextlib import asynccontextmanager
from pathlib import Path
from random import Random

from games.sessions.bura_round.transitions import GATHER_SECONDS
from tests.support.shell import PATIENCE
from tests.support.stored import chats_in_play, chats_owed_a_redraw
from tests.support.timeouts import Timeouts
from tests.whole_bot.chaos.players import at_most

STARTING_CHIPS = 600  # under 50 antes at most tables, so stacks differ and side pots form
TURN_SECONDS = 2  # of which a new button takes 0.75 to read
SETTINGS = {
    "STARTING_CHIPS": STARTING_CHIPS,
    "TURN_SECONDS": TURN_SECONDS,
    "PACING": None,
    "DOUBLE_TAP_MS": None,
    "PYTHONPATH": Path(__file__).parents[3],  # this copy of the code, whichever is installed
}
# In seconds. A start sets every clock back, so it takes a middling life for a turn to run out,
# and a long one for a tournament to deal its next hand, or a group its first round of Bura.
SHORT, MIDDLING, LONG = (0, 1), (2.3, 3.3), (GATHER_SECONDS + 2, GATHER_SECONDS + 4)
SECONDS_A_KILL = 2.7  # on average, starting included
LOOK_EVERY = 0.1  # seconds


class Lives:
    def __init__(self, owner, crowd, seed):
        self._owner, self._crowd, self._box, self._seed = owner, crowd, crowd.box, seed
        self.timeouts = Timeouts(self._box, owner.database)
        self.logs, self.bad_endings, self._began = [], [], time.monotonic()

    @property
    def seconds(self):
        return time.monotonic() - self._began

    async def live_and_die(self, long=False):
        """Most lives end in the thick of play, and some while the bot is starting."""
        random = Random(f"{self._seed} {self._crowd.kills}")
        long = long or self._is_time_for_a_long_life()
        bot = await self._owner.launch("run", **SETTINGS)
        if not long and random.random() < 0.15:
            await at_most(random.uniform(0, 2), bot.prints("is dealing"))
        else:
            seconds = LONG if long else MIDDLING if random.random() < 0.15 else SHORT
            async with self._dealing(bot):
                await asyncio.sleep(random.uniform(*seconds))
                await at_most(0.2, self._box.changes.next())
                await asyncio.sleep(random.choice([0, random.uniform(0, 0.03)]))
        ended = await bot.stop(signal.SIGKILL)
        self._crowd.note_kill()
        self._box.note_kill()
        self._note(ended, -signal.SIGKILL)

    async def finish_every_game(self, playing):
        self._box.mend()
        self._crowd.going_home = True
        bot = await self._owner.launch("run", **SETTINGS)
        async with self._dealing(bot):
            await at_most(3 * PATIENCE, self._play_out(playing))
        ended = await bot.stop()
        self.timeouts.look()
        self._note(ended, 0)

    def _note(self, ended, right_status):
        self.logs.append(ended.err)
        if ended.status != right_status:
            self.bad_endings.append(f"Status {ended.status}\n{ended.err}")

    def _is_time_for_a_long_life(self):
        """They take up whatever time is spare, and a slow machine still has a few."""
        kills = self._crowd.kills
        return kills % 30 == 3 or self.seconds + max(LONG) < kills * SECONDS_A_KILL

    async def _play_out(self, playing):
        await asyncio.shield(playing)
        database = self._owner.database
        while True:
            # A queued update may still deal a hand, after its player has left.
            await self._box.until(lambda: not self._box.updates.pending, None)
            chats = chats_in_play(database)
            if not (chats or chats_owed_a_redraw(database)):
                return
            games = [game for game in self._crowd.games if game.chat.id in chats and not game.over]
            await asyncio.gather(asyncio.sleep(LOOK_EVERY), *(game.play() for game in games))

    @asynccontextmanager
    async def _dealing(self, bot):
        """The database is watched only meanwhile, so that the bot is the one to recover it."""
        await bot.prints("is dealing")
        self._crowd.bot_is_up = True
        async with asyncio.TaskGroup() as group:
            watching = group.create_task(self._watch())
            yield
            watching.cancel()

    async def _watch(self):
        while True:
            self.timeouts.look()
            await asyncio.sleep(LOOK_EVERY)
