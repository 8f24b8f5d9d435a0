"""A sandbox full of games, and a bot that is run against it."""

import asyncio
import gc
import sys
import time
from collections import Counter
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from pathlib import Path
from random import Random

from bench import process, stock
from bench.game import Game
from bench.process import Child
from bot.sandbox.box import Sandbox

STOP_SECONDS = 15
MOST_LOG_LINES = 10


@dataclass(frozen=True)
class Plan:
    folder: Path
    seconds: float
    players: int
    pictures: list[bool]
    wrap: list[str]
    trouble: Counter[str] = field(default_factory=Counter)

    @property
    def database(self) -> Path:
        return self.folder / "bench.db"

    def stocked(self, size: stock.Size, pictures: bool) -> list[stock.Shown]:
        for old in self.folder.glob(f"{self.database.name}*"):
            old.unlink()
        return stock.build(self.database, size, pictures)


def progress(line: str) -> None:
    print(line, file=sys.stderr, flush=True)


class Stage:
    def __init__(self, plan: Plan, box: Sandbox, shown: list[stock.Shown]) -> None:
        self.plan, self.box = plan, box
        rng = Random(0)
        games = [Game(box, one, rng, plan.trouble) for one in shown]
        rng.shuffle(games)
        self.tables = [game for game in games if not game.private]
        self.sittings = [game for game in games if game.private]

    @asynccontextmanager
    async def bot(
        self, label: str, pictures: bool, baseline: bool = False
    ) -> AsyncIterator[tuple[Child, float]]:
        """The running bot, and the seconds from its launch to its answer to a waiting tap."""
        settings = {
            "BOT_TOKEN": self.box.token,
            "BOT_API_URL": self.box.url,
            "DATABASE_PATH": str(self.plan.database),
            "PACING": "off",
            "PICTURES": "on" if pictures else "off",
            "TURN_SECONDS": str(stock.TURN_SECONDS),
            "LOG_LEVEL": "warning",
        }
        command = process.BASELINE if baseline else [*process.BOT, "run"]
        wrap = [] if baseline else self.plan.wrap
        with process.started(command, self.plan.folder, settings, wrap) as child:
            if not (first := await self.tables[0].move()):
                raise child.failure("The bot did not make its first move.")
            progress(f"{label}: pid {child.pid}")
            yield child, first.answered_at - child.launched
            await _stop(child)
            for line in child.log[:MOST_LOG_LINES]:
                progress(f"  {line}")
            logged = sum(" WARNING " in line or " ERROR " in line for line in child.log)
            self.plan.trouble["warnings"] += logged


@asynccontextmanager
async def staged(plan: Plan, shown: list[stock.Shown]) -> AsyncIterator[Stage]:
    async with Sandbox(keep_calls=0, keep_messages=4, keep_photos=False) as box:
        stage = Stage(plan, box, shown)
        # Otherwise the driver's own collector would slow it more, the more chats there are.
        gc.collect()
        gc.freeze()
        try:
            yield stage
        finally:
            gc.unfreeze()


async def _stop(child: Child) -> None:
    """Waits without blocking, as the bot calls the sandbox on its way out."""
    child.terminate()
    deadline = time.monotonic() + STOP_SECONDS
    while child.running and time.monotonic() < deadline:  # noqa: ASYNC110
        await asyncio.sleep(0.05)
