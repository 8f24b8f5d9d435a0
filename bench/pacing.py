"""How well Telegram's budget is spent: late redraws, late replies, and the calls in a hand."""

import asyncio
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Callable
from functools import partial
from math import inf
from random import Random
from typing import NamedTuple

from bench.default_bot import DefaultBot, default_bot
from bench.options import Options
from bench.report import Row, percentile
from bench.testbed import progress
from bench.timed_play import Commands, Pace, TimedGame, Wait
from bot.sandbox.calls import Call
from bot.sandbox.flood import GROUP_CALLS, GROUP_SECONDS
from tests.support.timeouts import Timeouts

GAMES, TOO_MANY_GAMES = 235, 360
THINK = 5
FORUM_PACE = Pace(every=8)
COMMAND_EVERY = 15  # seconds, in one group
EACH_GAME_ASKS_EVERY = 180  # among many
ABSENT = 0.03  # under overload, or no clock would run out
LONGEST_REDRAW, LONGEST_REPLY, LONGEST_REPLY_OVERLOADED = 4, 20, 60
PROMPT_SHARE = 0.99
MOST_CALLS_IN_A_HAND = 9.1  # of Yurdon for three, to one decimal place

OPENING, WARM_UP = 30, 60  # seconds. The games open at random moments of the first
FEW_GAMES_SECONDS, MANY_GAMES_SECONDS = 900, 120
LONGEST_WAIT = 120  # the load goes on for up to this long, until all that was measured is over
LOOK_EVERY = 0.25  # for timeouts


class Load(NamedTuple):
    name: str
    seat: Callable[[DefaultBot], list[TimedGame]]
    pace: Pace
    command_every: float
    seconds: int


class Outcome(NamedTuple):
    redraws: list[float]
    replies: list[float]
    calls: int
    busiest_minute: int  # of any group
    floods: int
    timeouts: int
    unseen_timeouts: int
    warned: bool

    @property
    def prompt_share(self) -> float:
        return sum(late <= LONGEST_REDRAW for late in self.redraws) / len(self.redraws)


def measure(options: Options) -> list[Row]:
    return [
        *_one_table(options),
        *_forum_tables(options, 2),
        *_forum_tables(options, 5),
        *_many_games(options),
        *_overload(options),
    ]


def _one_table(options: Options) -> list[Row]:
    load = Load("One table flat out", _table, Pace(), COMMAND_EVERY, FEW_GAMES_SECONDS)
    got = asyncio.run(run(options, load))
    prompt, within = got.prompt_share == 1, got.busiest_minute <= GROUP_CALLS
    return [
        _replies(load, got, LONGEST_REPLY),
        _redraws(load, got)._replace(target=f"all within {LONGEST_REDRAW} s", met=prompt),
        Row(f"{load.name}: most calls in a minute", f"{got.busiest_minute}", "≤ 20", within),
    ]


def _forum_tables(options: Options, count: int) -> list[Row]:
    name = f"{count} forum tables, a move every {FORUM_PACE.every} s"
    load = Load(name, partial(_forum, count), FORUM_PACE, COMMAND_EVERY, FEW_GAMES_SECONDS)
    got = asyncio.run(run(options, load))
    return [_replies(load, got, LONGEST_REPLY), _redraws(load, got)]


def _many_games(options: Options) -> list[Row]:
    load = crowded(GAMES, Pace(THINK))
    got = asyncio.run(run(options, load))
    options.trouble["warnings"] -= got.warned  # rightly, as this load takes the whole budget
    target = f"{PROMPT_SHARE:.0%} within {LONGEST_REDRAW} s"
    met = got.prompt_share >= PROMPT_SHARE
    moves, calls = len(got.redraws) / load.seconds, got.calls / load.seconds
    return [
        _replies(load, got, LONGEST_REPLY),
        _redraws(load, got)._replace(target=target, met=met),
        Row(f"{load.name}: moves and calls a second", f"{moves:.1f}, {calls:.1f}"),
        Row(f"{load.name}: warned in the log", "yes" if got.warned else "no"),
    ]


def _overload(options: Options) -> list[Row]:
    load = crowded(TOO_MANY_GAMES, Pace(THINK, absent=ABSENT))
    got = asyncio.run(run(options, load))
    options.trouble["warnings"] -= got.warned
    unseen = f"{got.unseen_timeouts} of {got.timeouts}"
    return [
        _replies(load, got, LONGEST_REPLY_OVERLOADED),
        _redraws(load, got),
        Row(f"{load.name}: 429s", f"{got.floods}", "none", not got.floods),
        Row(f"{load.name}: timeouts unseen", unseen, "none", not got.unseen_timeouts),
        Row(f"{load.name}: warned in the log", "yes" if got.warned else "no", "yes", got.warned),
    ]


async def calls_in_a_hand(options: Options) -> list[Row]:
    """With nothing else in the chat, from a game's first deal to its last."""
    async with default_bot(options) as bot:
        games = _games(10, bot)
        _start(bot, games, Pace(THINK))
        await bot.wait(FEW_GAMES_SECONDS)
    rows, times = [], _times_by_chat(bot.paced_calls)
    for name, alike, most in (
        ("a three-player hand", games[::2], MOST_CALLS_IN_A_HAND),
        ("a Bura hand", games[1::2], None),
    ):
        hands = calls = moves = 0
        for game in alike:
            first, last = game.deals[0], game.deals[-1]
            hands += len(game.deals) - 1
            calls += sum(first <= at < last for at in times[game.chat.id])
            moves += sum(first <= move.since < last for move in game.redraws)
        result = f"{calls / hands:.1f}, for {moves / hands:.1f} moves with the deal ({hands} hands)"
        row = Row(f"Calls in {name}", result)
        if most:
            row = row._replace(target=f"≤ {most}", met=round(calls / hands, 1) <= most)
        rows.append(row)
    return rows


def crowded(games: int, pace: Pace) -> Load:
    every = EACH_GAME_ASKS_EVERY / games
    return Load(f"{games} games", partial(_games, games), pace, every, MANY_GAMES_SECONDS)


async def run(options: Options, load: Load) -> Outcome:
    progress(load.name)
    async with default_bot(options) as bot:
        games = load.seat(bot)
        commands, timeouts = Commands(bot, games, Random(0)), Timeouts(bot.box, bot.path)
        _start(bot, games, load.pace)
        bot.spawn(commands.keep_asking(load.command_every))
        if load.pace.absent:
            bot.spawn(_keep_looking(bot, timeouts))
        start = bot.box.now() + WARM_UP
        await bot.wait(WARM_UP + load.seconds)
        end = bot.box.now()
        redraws = [wait for game in games for wait in game.redraws if wait.since >= start]
        replies = [wait for wait in commands.replies if wait.since >= start]
        await bot.wait_until(lambda: max(_seconds(redraws + replies)) < inf, LONGEST_WAIT)
    logged = [record.getMessage() for record in bot.log.buffer]
    saturated = [line for line in logged if "saturated" in line]
    options.trouble["warnings"] += len(logged) - len(saturated) + bool(saturated)
    groups = [times for chat, times in _times_by_chat(bot.paced_calls).items() if chat < 0]
    return Outcome(
        _seconds(redraws),
        _seconds(replies),
        calls=sum(start <= call.time < end for call in bot.paced_calls),
        busiest_minute=max(map(_most_in_a_minute, groups)),
        floods=sum(call.status == 429 for call in bot.box.calls),
        timeouts=len(timeouts.noticed),
        unseen_timeouts=len(timeouts.unseen(bot.settings().turn_seconds)),
        warned=bool(saturated),
    )


def _start(bot: DefaultBot, games: list[TimedGame], pace: Pace) -> None:
    for rng, game in zip(map(Random, range(len(games))), games, strict=True):
        bot.spawn(game.play(pace, rng, start_in=rng.uniform(0, OPENING)))


async def _keep_looking(bot: DefaultBot, timeouts: Timeouts) -> None:
    while True:
        await bot.clock.sleep(LOOK_EVERY)
        timeouts.look()


def _table(bot: DefaultBot) -> list[TimedGame]:
    return _games(1, bot)


def _games(count: int, bot: DefaultBot) -> list[TimedGame]:
    """Yurdon for three and Bura, by turns."""
    box, games = bot.box, []
    for index in range(count):
        people = [box.user(f"Player{len(box.users):05}") for _ in range(1 if index % 2 else 3)]
        chat = box.private(people[0]) if index % 2 else box.group("Club", *people, supergroup=True)
        games.append(TimedGame(bot, chat, people))
    return games


def _forum(tables: int, bot: DefaultBot) -> list[TimedGame]:
    box = bot.box
    people = [box.user(f"Player{number:05}") for number in range(3 * tables)]
    chat = box.group("Club", *people, forum=True)
    return [
        TimedGame(bot, chat, people[index::tables], box.open_topic(chat, f"Table {index}"))
        for index in range(tables)
    ]


def _replies(load: Load, got: Outcome, longest: int) -> Row:
    met = max(got.replies) <= longest
    return Row(f"{load.name}: replies", _spread(got.replies), f"all within {longest} s", met)


def _redraws(load: Load, got: Outcome) -> Row:
    prompt = f"{got.prompt_share:.1%} within {LONGEST_REDRAW} s"
    return Row(f"{load.name}: redraws", f"{prompt}; {_spread(got.redraws)}")


def _spread(waits: list[float]) -> str:
    p50, p95 = percentile(waits, 50), percentile(waits, 95)
    return f"p50 {p50:.1f} s, p95 {p95:.1f} s, worst {max(waits):.1f} s of {len(waits):,}"


def _seconds(waits: list[Wait]) -> list[float]:
    """To the millisecond, as each simulated alarm rings a microsecond late."""
    return [round(wait.seconds, 3) for wait in waits]


def _times_by_chat(calls: list[Call]) -> dict[int, list[float]]:
    times = defaultdict(list)
    for call in calls:
        times[call.chat_id or 0].append(call.time)
    return times


def _most_in_a_minute(times: list[float]) -> int:
    return max(bisect_left(times, at + GROUP_SECONDS) - index for index, at in enumerate(times))
