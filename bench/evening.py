"""Game night on simulated time: its pace, its length, and how much of the chat it takes."""

import asyncio
from itertools import chain
from statistics import fmean, median
from sys import maxsize

from bench import lengths, pacing
from bench.default_bot import DefaultBot, default_bot
from bench.friends import Friends, InAdvance
from bench.options import Options
from bench.process import BenchmarkError
from bench.report import Row
from bench.testbed import progress
from games.yurdon.tournament import Length
from tests.support.recording import OVER

HOUR = 3600
# The groups play side by side, which takes a small part of the bot's overall budget.
EVENINGS, TOURNAMENTS = 4, 5  # of each kind
AT_A_TABLE = 6, 12
BURIED_UNDER, MOST_BURIED = 3, 0.2
MODEL_ERROR = 0.15  # of a median. Five tournaments tell it no more closely
FULL_TABLE = 12
MOST_MESSAGES_LEFT, MOST_LINES_LEFT, MOST_LINES_WITH_TWO_LEFT = 15, 250, 12
TIDYING = 60  # seconds after a podium, before what is left is counted


def measure(options: Options) -> list[Row]:
    parts = _evenings, _tournaments, _two_left, pacing.calls_in_a_hand
    return [row for part in parts for row in asyncio.run(part(options))]


async def _evenings(options: Options) -> list[Row]:
    progress("Evenings")
    async with default_bot(options) as bot:
        played = {
            (seats, how): [Friends(bot, seats, seed, how) for seed in range(EVENINGS)]
            for seats in AT_A_TABLE
            for how in InAdvance
        }
        everyone = list(chain(*played.values()))
        for group in everyone:
            bot.spawn(group.play_at_a_table())
        await bot.wait(HOUR)
    options.trouble["warnings"] += len(bot.log.buffer)
    hands = {key: fmean(g.table().played for g in groups) for key, groups in played.items()}
    rows = [
        Row(
            f"Hands an hour for {seats}, {how.value}",
            f"{hands[seats, how]:.1f}, {hands[seats, how] / hands[seats, InAdvance.NEVER]:.2f}×",
        )
        for seats, how in played
    ]
    return [*rows, _buried(bot, everyone), _rings(bot, everyone)]


def _buried(bot: DefaultBot, groups: list[Friends]) -> Row:
    sessions = {group.session for group in groups}
    turns = [turn for turn in bot.box.shown if turn.session in sessions and turn.step != OVER]
    share = fmean(bot.box.shown[turn].under >= BURIED_UNDER for turn in turns)
    return Row(
        f"Turns that begin under {BURIED_UNDER} or more messages",
        f"{share:.1%} of {len(turns):,}",
        f"≤ {MOST_BURIED:.0%}",
        share <= MOST_BURIED,
    )


def _rings(bot: DefaultBot, groups: list[Friends]) -> Row:
    chats, sessions = {group.chat for group in groups}, {group.session for group in groups}
    posted = [message for message in bot.box.posted if message.chat in chats]
    rings = sum(not message.silent for message in posted)
    reminders = sum(turn.session in sessions for turn in bot.box.reminded)
    each = len(groups)
    return Row(
        "Messages an hour that ring",
        f"{rings / each:.1f} of {len(posted) / each:.0f}, with {reminders / each:.1f} reminders",
        "only a new table and reminders",
        rings <= each + reminders,
    )


async def _tournaments(options: Options) -> list[Row]:
    progress("Tournaments")
    async with default_bot(options, keep_messages=maxsize) as bot:
        played = {
            length: [
                Friends(bot, FULL_TABLE, seed, InAdvance.SCORELESS) for seed in range(TOURNAMENTS)
            ]
            for length in Length
        }
        for length, groups in played.items():
            for group in groups:
                bot.spawn(group.play_a_tournament(length))
        everyone = list(chain(*played.values()))
        await bot.wait_until(lambda: all(group.minutes for group in everyone), 4 * HOUR)
        await bot.wait(TIDYING)
    options.trouble["warnings"] += len(bot.log.buffer)
    return [
        *(_length(length, groups) for length, groups in played.items()),
        *(_left_in_the_chat(length, played[length]) for length in Length),
    ]


def _length(length: Length, groups: list[Friends]) -> Row:
    """The whole bot, as a check on the model that `lengths` uses."""
    minutes = [group.minutes for group in groups if group.minutes]
    if len(minutes) < len(groups):
        raise BenchmarkError(f"A {length} tournament did not end.")
    hands = median(group.table().played for group in groups)
    models = lengths.played(lengths.ORDINARY, FULL_TABLE, length)
    modelled = median(model.minutes for model in models)
    return Row(
        f"A {length} tournament for {FULL_TABLE} ordinary people, through the whole bot",
        f"median {median(minutes):.1f} min and {hands:.0f} hands, "
        f"from {min(minutes):.0f} to {max(minutes):.0f} min in {len(minutes)}",
        f"within {MODEL_ERROR:.0%} of the model's {modelled:.1f} min "
        f"({median(model.hands for model in models):.0f} hands)",
        abs(median(minutes) / modelled - 1) <= MODEL_ERROR,
    )


def _left_in_the_chat(length: Length, groups: list[Friends]) -> Row:
    left = [group.chat.bot_messages for group in groups]
    messages = [len(kept) for kept in left]
    lines = [sum(len(message.text.splitlines()) for message in kept) for kept in left]
    return Row(
        f"Messages and lines that a {length} tournament for {FULL_TABLE} leaves",
        f"median {median(messages):.0f} and {median(lines):.0f}, "
        f"at most {max(messages)} and {max(lines)} in {len(groups)}",
        f"≤ {MOST_MESSAGES_LEFT} and {MOST_LINES_LEFT}",
        max(messages) <= MOST_MESSAGES_LEFT and max(lines) <= MOST_LINES_LEFT,
    )


async def _two_left(options: Options) -> list[Row]:
    """Everyone is a newcomer, so the table has its tips."""
    async with default_bot(options) as bot:
        table, contest = (Friends(bot, FULL_TABLE, seed, InAdvance.NEVER) for seed in range(2))
        bot.spawn(table.play_down_to_two(in_a_tournament=False))
        bot.spawn(contest.play_down_to_two(in_a_tournament=True))
        await bot.wait_until(lambda: bool(table.with_two_left and contest.with_two_left), HOUR)
    options.trouble["warnings"] += len(bot.log.buffer)
    return [_lines("at an ordinary table", table), _lines("in a tournament", contest)]


def _lines(where: str, group: Friends) -> Row:
    if not group.with_two_left:
        raise BenchmarkError(f"A hand {where} did not end.")
    table, result = (len(text.splitlines()) for text in group.with_two_left)
    return Row(
        f"Lines of the table and its result, with two of {FULL_TABLE} left {where}",
        f"{table} and {result}",
        f"≤ {MOST_LINES_WITH_TWO_LEFT} each",
        max(table, result) <= MOST_LINES_WITH_TWO_LEFT,
    )
