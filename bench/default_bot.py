"""The bot with the settings that ship, on simulated time, against Telegram's flood limits."""

import asyncio
import logging
import shutil
from collections.abc import AsyncIterator, Callable, Coroutine, Sequence
from contextlib import asynccontextmanager, closing
from logging.handlers import BufferingHandler
from random import Random
from sys import maxsize
from typing import Any, Protocol, TypeVar

from bench.options import Options
from bench.process import BenchmarkError
from bot.sandbox.calls import Call
from bot.sandbox.methods import PACED
from bot.sandbox.model import Message, User
from games import fair
from games.sessions.core.randomness import Randomness
from games.sessions.owner.audit import faults
from handlers.buttons import ButtonData
from storage import backup, database, schema
from tests.support.recording import RecordingSandbox
from tests.support.simulation import FakeClock, Simulation

EDIT_DELAY = 0.2
BUDGET = 30  # calls a second
TIDY_SECONDS = 30
BETWEEN_TAPS = 0.6  # seconds. Nobody means a second tap sooner, and the bot would refuse it


class SeededRandomness(Randomness):
    def secret(self) -> str:
        return self.source.randbytes(fair.SECRET_LENGTH // 2).hex()


class DefaultBot(Simulation):
    box: RecordingSandbox

    def __init__(self, box: RecordingSandbox, clock: FakeClock, options: Options, seed: int):
        super().__init__(box, clock, SeededRandomness(Random(seed)), options.database)
        self.trouble = options.trouble
        self.log = BufferingHandler(maxsize)
        self.log.setLevel(logging.WARNING)
        self.people: list[asyncio.Task[None]] = []
        self._free_to_tap: dict[User, float] = {}

    @property
    def paced_calls(self) -> list[Call]:
        """Those that count against Telegram's limits."""
        return [call for call in self.box.calls if call.method in PACED]

    def spawn(self, acts: Coroutine[Any, Any, None]) -> None:
        self.people.append(asyncio.create_task(acts))

    async def wait_until(self, done: Callable[[], bool], most_seconds: int) -> None:
        for _ in range(most_seconds):
            if not done():
                await self.wait(1)

    async def ready_to_tap(self, person: User) -> None:
        if (wait := self._free_to_tap.get(person, 0) - self.box.now()) > 0:
            await self.clock.sleep(wait)

    async def tap(self, person: User, message: Message, data: ButtonData) -> str:
        """Returns the answer, which for a move that was made is empty."""
        await self.ready_to_tap(person)
        if wait := self.reading_time(person, message, data.pack()):
            await self.clock.sleep(wait)
        answer = await self.box.tap_data(person, message, data.pack()).answered(None)
        self._free_to_tap[person] = self.box.now() + BETWEEN_TAPS
        return answer.text


@asynccontextmanager
async def default_bot(
    options: Options, seed: int = 0, keep_messages: int = 100
) -> AsyncIterator[DefaultBot]:
    for old in database.files_of(options.database):
        old.unlink(missing_ok=True)
    shutil.rmtree(backup.folder_for(options.database), ignore_errors=True)
    clock = FakeClock()
    box = RecordingSandbox(
        now=clock.true_time,
        sleep=clock.sleep,
        flood_limits=True,
        edit_delay=EDIT_DELAY,
        keep_calls=maxsize,
        keep_messages=keep_messages,
        keep_photos=False,
    )
    async with box:
        bot = DefaultBot(box, clock, options, seed)
        logging.root.addHandler(bot.log)
        try:
            await bot.start()
            yield bot
        finally:
            for task in bot.people:
                task.cancel()
            ends = await asyncio.gather(*bot.people, return_exceptions=True)
            logging.root.removeHandler(bot.log)
            box.edit_delay = 0
            await bot.stop()
    for end in ends:
        if isinstance(end, Exception):
            raise end
    with closing(schema.read_only(options.database)) as db:
        if found := list(faults(db)):
            raise BenchmarkError("\n".join(["The audit failed.", *found]))


class Party(Protocol):
    seconds: float  # that it played for, once it has finished

    async def play(self) -> None: ...


P = TypeVar("P", bound=Party)


async def side_by_side(
    options: Options, party: Callable[[DefaultBot, int], P], sizes: Sequence[int], most_seconds: int
) -> list[P]:
    """A party of each size plays to its end, and the bot tidies up after them."""
    async with default_bot(options) as bot:
        parties = [party(bot, size) for size in sizes]
        for each in parties:
            bot.spawn(each.play())
        await bot.wait_until(lambda: all(each.seconds for each in parties), most_seconds)
        await bot.wait(TIDY_SECONDS)
    options.trouble["warnings"] += len(bot.log.buffer)
    options.trouble["stalls"] += sum(not each.seconds for each in parties)
    return parties
