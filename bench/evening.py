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
from games.yurdon.tournament import HANDS_PER_ANTE, Length
from handlers.views.tournament import MINUTES
from tests.support.recording import OVER

HOUR = 3600
# The groups play side by side, which takes a small part of the bot's overall budget.
EVENINGS, TOURNAMENTS = 8, 15  # of each kind
AT_A_TABLE, IN_A_TOURNAMENT = 8, 6
LEAST_GAIN = 1.25
BURIED_UNDER, MOST_BURIED = 3, 0.2
LEEWAY = 0.2  # in a tournament's median length


def measure(options: Options) -> list[Row]:
    return [*asyncio.run(_evenings(options)), *asyncio.run(_tournaments(options))]


async def _evenings(options: Options) -> list[Row]:
    progress("Evenings")
    async with default_bot(options) as bot:
        played = {
            how: [Friends(bot, AT_A_TABLE, seed, how) for seed in range(EVENINGS)]
            for how in InAdvance
        }
        for group in chain(*played.values()):
            bot.spawn(group.play_at_a_table())
        await bot.wait(HOUR)
    options.trouble["warnings"] += len(bot.log.buffer)
    hands = {how: fmean(group.table().played for group in played[how]) for how in InAdvance}
    return [
        *(_hands(how, hands[how], hands[InAdvance.NEVER]) for how in InAdvance),
        *(_buried(bot, played[how], how) for how in InAdvance),
        _rings(bot, played[InAdvance.WEAK]),
    ]


def _hands(how: InAdvance, hands: float, otherwise: float) -> Row:
    name, gain = f"Hands an hour for {AT_A_TABLE}, {how.value}", hands / otherwise
    if how is InAdvance.NEVER:
        return Row(name, f"{hands:.1f} ({EVENINGS} evenings)")
    return Row(name, f"{hands:.1f}, {gain:.2f}×", f"≥ {LEAST_GAIN}×", gain >= LEAST_GAIN)


def _buried(bot: DefaultBot, groups: list[Friends], how: InAdvance) -> Row:
    sessions = {group.session for group in groups}
    turns = [turn for turn in bot.box.shown if turn.session in sessions and turn.step != OVER]
    share = fmean(bot.box.shown[turn].under >= BURIED_UNDER for turn in turns)
    return Row(
        f"Turns that begin under {BURIED_UNDER} or more messages, {how.value}",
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
            length: [
                Friends(bot, IN_A_TOURNAMENT, seed, InAdvance.SCORELESS)
                for seed in range(TOURNAMENTS)
            ]
            for length in Length
        }
        for length, groups in played.items():
            for group in groups:
                bot.spawn(group.play_a_tournament(length))
        everyone = list(chain(*played.values()))
        await bot.wait_until(lambda: all(group.minutes for group in everyone), 4 * HOUR)
    options.trouble["warnings"] += len(bot.log.buffer)
    return [_length(length, groups) for length, groups in played.items()]


def _length(length: Length, groups: list[Friends]) -> Row:
    minutes = [group.minutes for group in groups if group.minutes]
    if len(minutes) < len(groups):
        raise BenchmarkError(f"A {length} tournament did not end.")
    hands = median(group.table().played for group in groups)
    return Row(
        f"A {length} tournament for {IN_A_TOURNAMENT}, {HANDS_PER_ANTE[length]} hands an ante",
        f"median {median(minutes):.1f} min and {hands:.0f} hands, "
        f"from {min(minutes):.0f} to {max(minutes):.0f} min in {len(minutes)}",
        f"{MINUTES[length]} min, within {LEEWAY:.0%}",
        abs(median(minutes) / MINUTES[length] - 1) <= LEEWAY,
    )
