"""The two ways of loading a bot: at full speed, and at a steady rate."""

import asyncio
import time
from collections import Counter, deque
from math import ceil
from statistics import median
from typing import NamedTuple

from bench.game import Game
from bench.process import Child
from bench.testbed import Testbed

WARM_UP_SECONDS = 3.0
RUN_SECONDS = 2
RUN_UP = 0.5  # seconds before each run, in which the players fall out of step
STEADY_GAMES = 20  # of each kind: few enough that whole hands are played


class Throughput(NamedTuple):
    rate: float
    bura_share: float
    upload_share: float  # of moves
    bot_cpu: float  # in cores
    driver_cpu: float


async def full_speed(
    testbed: Testbed, child: Child, seconds: float, warm_up: float = WARM_UP_SECONDS
) -> Throughput:
    """Each player moves at Yurdon and at Bura by turns, or the cheaper game would take over.

    A game is played through to its next deal, then swapped for the one idle longest. Whole
    hands keep the mix of cheap and dear moves the same, however many games there are.
    """
    moves: Counter[bool] = Counter()
    idle = deque(testbed.yurdon_games), deque(testbed.bura_games)
    playing = True

    async def play(kind: int) -> None:
        held = [games.popleft() for games in idle]
        while playing:
            if made := await held[kind].move():
                moves[held[kind].private] += 1
            if not made or made.dealt:
                idle[kind].append(held[kind])
                held[kind] = idle[kind].popleft()
            kind = 1 - kind

    def readings() -> tuple[float, ...]:
        return (
            time.monotonic(),
            moves.total(),
            moves[True],
            len(testbed.uploads.sizes),
            child.cpu_seconds(),
            time.process_time(),
        )

    players = [asyncio.create_task(play(count % 2)) for count in range(testbed.options.players)]
    try:
        await asyncio.sleep(warm_up)
        before = readings()
        await asyncio.sleep(seconds)
        changes = (b - a for a, b in zip(before, readings(), strict=True))
        took, made, bura, uploads, bot, driver = changes
        playing = False
        await asyncio.gather(*players)
    finally:
        for player in players:
            player.cancel()
    if not made:
        raise child.failure("The bot made no moves.")
    return Throughput(made / took, bura / made, uploads / made, bot / took, driver / took)


async def by_turns(bots: list[tuple[Testbed, Child]], seconds: float) -> list[list[Throughput]]:
    """Each bot's short runs. They take turns, so a machine whose speed drifts slows them alike."""
    runs: list[list[Throughput]] = [[] for _ in bots]
    for _ in range(ceil(seconds / RUN_SECONDS)):
        for (testbed, child), own in zip(bots, runs, strict=True):
            own.append(await full_speed(testbed, child, RUN_SECONDS, RUN_UP))
    return runs


def usual(runs: list[Throughput]) -> Throughput:
    return Throughput(*map(median, zip(*runs, strict=True)))


async def steady(testbed: Testbed, per_second: int, seconds: float) -> list[float]:
    """Seconds to each answer from when its tap was due, so that a backlog counts in full."""
    waits: list[float] = []
    queues: list[asyncio.Queue[Game]] = []
    for games in (testbed.yurdon_games, testbed.bura_games):
        queues.append(asyncio.Queue())
        for game in games[:STEADY_GAMES]:
            queues[-1].put_nowait(game)

    async def tap(idle: asyncio.Queue[Game], due: float) -> None:
        game = await idle.get()
        made = await game.move()
        idle.put_nowait(game)
        if due >= start + WARM_UP_SECONDS:
            waits.append((made.answered_at if made else time.monotonic()) - due)

    start = time.monotonic()
    async with asyncio.TaskGroup() as taps:
        for count in range(int((WARM_UP_SECONDS + seconds) * per_second)):
            due = start + count / per_second
            await asyncio.sleep(due - time.monotonic())
            taps.create_task(tap(queues[count % 2], due))
    return waits
