"""Game night on simulated time: hands an hour, buried turns, rings, and tournaments' lengths."""

import asyncio
from itertools import chain
from statistics import fmean, median

from bench.default_bot import DefaultBot, default_bot
from bench.friends import Friends, InAdvance
from bench.options import Options
from bench.process import BenchmarkError
from bench.report import Row
from bench.testbed import progress
from games.yurdon import tournament
from games.yurdon.tournament import Length
from tests.support.recording import OVER

HOUR = 3600
# The groups play side by side, which takes a small part of the bot's overall budget.
EVENINGS, TOURNAMENTS = 4, 9  # of each kind
AT_A_TABLE, IN_A_TOURNAMENT = (6, 12), (4, 8, 12)
BURIED_UNDER, MOST_BURIED = 3, 0.2
MINUTES = {Length.QUICK: (12, 20), Length.NORMAL: (25, 38), Length.LONG: (50, 75)}


def measure(options: Options) -> list[Row]:
    return [*asyncio.run(_evenings(options)), *asyncio.run(_tournaments(options))]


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
    async with default_bot(options) as bot:
        played = {
            (length, people): [
                Friends(bot, people, seed, InAdvance.SCORELESS) for seed in range(TOURNAMENTS)
            ]
            for length in Length
            for people in IN_A_TOURNAMENT
        }
        for (length, _), groups in played.items():
            for group in groups:
                bot.spawn(group.play_a_tournament(length))
        everyone = list(chain(*played.values()))
        await bot.wait_until(lambda: all(group.minutes for group in everyone), 4 * HOUR)
    options.trouble["warnings"] += len(bot.log.buffer)
    return [_length(*kind, groups) for kind, groups in played.items()]


def _length(length: Length, people: int, groups: list[Friends]) -> Row:
    minutes = [group.minutes for group in groups if group.minutes]
    if len(minutes) < len(groups):
        raise BenchmarkError(f"A {length} tournament did not end.")
    hands = median(group.table().played for group in groups)
    return Row(
        f"A {length} tournament for {people}, said to be {tournament.minutes(length, people)} min",
        f"median {median(minutes):.1f} min and {hands:.0f} hands, "
        f"from {min(minutes):.0f} to {max(minutes):.0f} min in {len(minutes)}",
        "{} to {} min".format(*MINUTES[length]),
        MINUTES[length][0] <= median(minutes) <= MINUTES[length][1],
    )
