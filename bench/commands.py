"""Every command, timed on a small database and on a large one."""

import asyncio
import time
from collections import defaultdict
from collections.abc import Iterator
from itertools import product
from statistics import median

from bench import process, report, scale, seed_database
from bench.game import Game
from bench.options import Options
from bench.report import Row
from bench.seed_database import OpenGame, Size
from bench.testbed import Testbed, open_testbed, with_pictures

# A new command is one more line here. `{other}` is the id of another player.
IN_PRIVATE = [
    "/start",
    "/help",
    "/rules",
    "/id",
    "/balance",
    "/daily",
    "/autopass",
    "/top",
    "/stats",
    "/history",
    "/settings",
    "/forget",
    "/bura",
    "/verify",
    "/seed lucky",
    "/challenge",
    "/yurdon",
    "/tournament",
    "/friend",
    "/status",
    "/grant {other} 100",
    "/ban {other}",
    "/unban {other}",
]
IN_A_GROUP = [
    "/top",
    "/stats",
    "/settings",
    "/challenge",
    "/bura",
    "/yurdon",
    "/tournament",
    "/bet 10",
    "/pass",
    "/match",
    "/show",
    "/leave",
    "/kick",
    "/night",
    "/close",
]
ON_THE_COMMAND_LINE = [
    "status",
    "audit",
    "backup copy.db",
]

ASKERS = 25  # of each chat command, each in a chat of their own
RUNS = 3  # of each on the command line
SETTLE_SECONDS = 2  # for what the bot does after a start
PAUSE_SECONDS = 0.01  # for what it does after an answer
_CHATS = ASKERS * (max(len(IN_PRIVATE), len(IN_A_GROUP)) + 1)
SMALL = Size(wallets=8 * _CHATS, entries=10_000, games=2 * _CHATS)


def compare(options: Options) -> list[Row]:
    (small, small_mb), (large, large_mb) = (_measure(options, size) for size in (SMALL, scale.FULL))
    return [
        Row(
            f"{name}, on {small_mb:.0f} MB and {large_mb:.0f} MB",
            f"{report.ms(small[name])}, {report.ms(took)} ({took / small[name]:.1f}×)",
        )
        for name, took in large.items()
    ]


def _measure(options: Options, size: Size) -> tuple[dict[str, float], float]:
    """Each command's median seconds, and the database's megabytes."""
    seeded = seed_database.build(options.database, size, options.pictures[0])
    megabytes = options.database.stat().st_size / 1e6
    groups = [game for game in seeded if game.chat < 0][:_CHATS]
    private = [game for game in seeded if game.chat > 0][:_CHATS]
    return asyncio.run(_time_each(options, groups + private)), megabytes


async def _time_each(options: Options, seeded: list[OpenGame]) -> dict[str, float]:
    async with open_testbed(options, seeded) as testbed, testbed.bot("Commands", settings(testbed)):
        await asyncio.sleep(SETTLE_SECONDS)
        [times] = await time_in_chats(testbed)
        for command in ON_THE_COMMAND_LINE:
            waits = [await asyncio.to_thread(_in_shell, options, command) for _ in range(RUNS)]
            times[f"yurdon-bot {command.split()[0]}"] = median(waits)
    return times


def settings(testbed: Testbed) -> dict[str, str]:
    return with_pictures(testbed.options.pictures[0]) | {
        "BACKUPS": "off",
        "OWNER_IDS": ",".join(str(game.chat.id) for game in testbed.bura_games),
    }


async def time_in_chats(*testbeds: Testbed) -> list[dict[str, float]]:
    """Each command's median in each. They take turns, so a machine that drifts slows all alike."""
    waits: list[dict[str, list[float]]] = [defaultdict(list) for _ in testbeds]
    for asks in zip(*map(_asks, testbeds), strict=True):
        for testbed, own, (name, game, text) in zip(testbeds, waits, asks, strict=True):
            own[name].append(await _in_chat(testbed, game, text))
    return [{name: median(took) for name, took in own.items()} for own in waits]


def _asks(testbed: Testbed) -> Iterator[tuple[str, Game, str]]:
    # The first table takes the tap that shows that the bot is up.
    private, groups = testbed.bura_games, testbed.yurdon_games[1:]
    others = [group.people[-1].id for group in groups[-ASKERS:]]
    for where, commands, games in (
        ("in private", IN_PRIVATE, iter(private)),
        ("in a group", IN_A_GROUP, iter(groups)),
    ):
        for command, other in product(commands, others):
            yield f"{command.split()[0]} {where}", next(games), command.format(other=other)


async def _in_chat(testbed: Testbed, game: Game, text: str) -> float:
    """Seconds until the bot has posted or edited something in answer."""

    def shown() -> set[tuple[int, int]]:
        return {(message.id, message.edits) for message in game.chat.bot_messages}

    person, before, start = game.to_act, shown(), time.monotonic()
    testbed.box.say(person, game.chat, text)
    try:
        await game.chat.until(lambda: shown() - before)
    except TimeoutError:
        testbed.options.trouble["stalls"] += 1
    took = time.monotonic() - start
    await asyncio.sleep(PAUSE_SECONDS)
    return took


def _in_shell(options: Options, command: str) -> float:
    start = time.monotonic()
    process.command_line(options.database, *command.split())
    took = time.monotonic() - start
    (options.folder / "copy.db").unlink(missing_ok=True)
    return took
