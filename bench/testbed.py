"""A sandbox full of games, and a bot that is run against it."""

import asyncio
import gc
import sys
import time
from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager
from random import Random

from bench import process, seed_database
from bench.game import Game
from bench.options import Options
from bench.process import Child
from bench.uploads import Uploads
from bot.sandbox.box import Sandbox

STOP_SECONDS = 15
MOST_LOG_LINES = 10


def progress(line: str) -> None:
    print(line, file=sys.stderr, flush=True)


def with_pictures(pictures: bool) -> dict[str, str]:
    return {"PICTURES": "on" if pictures else "off"}


class Testbed:
    def __init__(
        self, options: Options, box: Sandbox, seeded: list[seed_database.OpenGame]
    ) -> None:
        self.options, self.box = options, box
        self.uploads = box.photos = Uploads()
        rng = Random(0)
        games = [Game(box, one, rng, options.trouble) for one in seeded]
        rng.shuffle(games)
        self.yurdon_games = [game for game in games if not game.private]
        self.bura_games = [game for game in games if game.private]

    @asynccontextmanager
    async def bot(
        self, label: str, settings: Mapping[str, str], baseline: bool = False
    ) -> AsyncIterator[tuple[Child, float]]:
        """The running bot, and the seconds from its launch to its answer to a waiting tap."""
        settings = {
            "BOT_TOKEN": self.box.token,
            "BOT_API_URL": self.box.url,
            "DATABASE_PATH": str(self.options.database),
            "PACING": "off",
            "DOUBLE_TAP_MS": "0",
            "TURN_SECONDS": str(seed_database.TURN_SECONDS),
            "LOG_LEVEL": "warning",
            **settings,
        }
        command = process.BASELINE if baseline else [*process.BOT, "run"]
        wrap = [] if baseline else self.options.wrap
        folder = self.options.folder / ("baseline" if baseline else "bot")  # both may be running
        with process.started(command, folder, settings, wrap) as child:
            if not (first := await self.yurdon_games[0].move()):
                raise child.failure("The bot did not make its first move.")
            progress(f"{label}: pid {child.pid}")
            yield child, first.answered_at - child.launched
            await _stop(child)
            for line in child.log[:MOST_LOG_LINES]:
                progress(f"  {line}")
            logged = sum(" WARNING " in line or " ERROR " in line for line in child.log)
            self.options.trouble["warnings"] += logged


@asynccontextmanager
async def open_testbed(
    options: Options, seeded: list[seed_database.OpenGame]
) -> AsyncIterator[Testbed]:
    async with Sandbox(keep_calls=0, keep_messages=4) as box:
        testbed = Testbed(options, box, seeded)
        # Otherwise the driver's own collector would slow it more, the more chats there are.
        gc.collect()
        gc.freeze()
        try:
            yield testbed
        finally:
            gc.unfreeze()


async def _stop(child: Child) -> None:
    """Waits without blocking, as the bot calls the sandbox on its way out."""
    child.terminate()
    deadline = time.monotonic() + STOP_SECONDS
    while child.running and time.monotonic() < deadline:  # noqa: ASYNC110
        await asyncio.sleep(0.05)
