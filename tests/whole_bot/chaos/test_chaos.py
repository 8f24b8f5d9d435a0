"""Many games at once, while the process is killed and the network misbehaves.

CHAOS_KILLS is the number of kills in all. CHAOS_RUNS shares them among runs that have a sandbox, a
database and a seed each, and so can go side by side. CHAOS_SEED is the first seed. It fixes the
players' whims, the faults and the kills, but not the cards or the machine's timing.
"""

import asyncio
import os
from math import ceil

import pytest

from games.sessions.bura.state import BURA
from games.sessions.bura_round.state import ROUND
from games.sessions.yurdon.state import TOURNAMENT, YURDON
from storage.sessions import NO_CHAT
from tests.support import stored
from tests.support.checks import assert_none
from tests.support.shell import Owner, rows
from tests.whole_bot.chaos import results, rounds, tournaments
from tests.whole_bot.chaos.crowd import Crowd
from tests.whole_bot.chaos.lives import SETTINGS, STARTING_CHIPS, TURN_SECONDS, Lives
from tests.whole_bot.chaos.moves import Moves
from tests.whole_bot.chaos.network import Network

RUNS = int(os.environ.get("CHAOS_RUNS") or 1)
KILLS = ceil(int(os.environ.get("CHAOS_KILLS") or 5) / RUNS)  # in each
FIRST_SEED = int(os.environ.get("CHAOS_SEED") or 1)

# The run goes on for up to so many more kills, until it has met with all of these.
SPARE_KILLS = 20
IN_ANY_RUN = [
    "answered moves",
    "typed moves",
    "Yurdon hands",
    "hands among friends",
    "moves at several tables",
    "skips",
    "Bura hands",
    "Bura rounds",
    "buy-ins",
    "timeouts",
    "double taps",
    "meant moves checked",
    "retyped with the bot down",
    "retyped under a 429",
    "faults injected",
    "updates repeated",
]
IN_A_LONG_RUN = ["side pots", "tournaments won across kills", "429s from the flood limits"]
WANTED = IN_ANY_RUN + IN_A_LONG_RUN * (KILLS >= 40)


@pytest.fixture
async def owner(tmp_path):
    async with Network() as box:
        owner = Owner(box, tmp_path)
        yield owner
        await owner.kill_all()


@pytest.mark.parametrize("seed", range(FIRST_SEED, FIRST_SEED + RUNS))
async def test_no_move_or_chip_is_lost_or_made_unseen_whenever_the_bot_is_killed(owner, seed):
    box = owner.box
    crowd, faults = Crowd(box, seed), box.spoil(seed)
    lives = Lives(owner, crowd, seed)

    def missing():
        counts = tally(owner, crowd, lives, faults)
        return [name for name in WANTED if not counts.get(name)]

    async with asyncio.TaskGroup() as group:
        playing = group.create_task(crowd.play())
        while crowd.kills < KILLS or (crowd.kills < KILLS + SPARE_KILLS and missing()):
            await lives.live_and_die(long=crowd.kills >= KILLS)
        never_happened, killing_took = missing(), lives.seconds
        await lives.finish_every_game(playing)
        stuck = [[g.screen for g in crowd.games if not g.over]] if playing.cancel() else []

    counts = ", ".join(f"{n} {name}" for name, n in tally(owner, crowd, lives, faults).items())
    times = f"{killing_took:.0f} s and {lives.seconds - killing_took:.0f} s to finish"
    print(f"\nChaos, seed {seed}: {crowd.kills} kills in {times}, {counts}")
    history = stored.history(owner.database)
    moves, audit = Moves(crowd, history, owner.database), await owner.command("audit", **SETTINGS)
    assert_none(
        {
            "lives that logged an error": lambda: filter(has_error, lives.logs),
            "lives that ended wrongly": lambda: lives.bad_endings,
            "chats still in play": lambda: stored.chats_in_play(owner.database),
            "players still waiting": lambda: stuck,
            "moves lost": moves.lost,
            "moves doubled": moves.doubled,
            "turns forgotten": moves.forgotten,
            "moves that nobody asked for": moves.unasked,
            "moves refused though in time": lambda: moves.refused(TURN_SECONDS),
            "double taps that moved twice": lambda: filter(moved_twice, crowd.double_taps),
            "timeouts on an unseen turn": lambda: lives.timeouts.unseen(TURN_SECONDS),
            "hands misjudged": lambda: results.misjudged(history),
            "results not posted": lambda: results.unposted(box, history),
            "faults in tournaments": lambda: tournaments.faults(crowd, owner.database, history),
            "faults in rounds": lambda: rounds.faults(crowd, history),
            "faults in the night": lambda: crowd.night.faults(owner.database),
            "faults in the audit": lambda: [audit] if audit.status else [],
            "wrong balances": lambda: wrong_balances(owner.database),
            "things that never happened": lambda: never_happened,
        }
    )


def has_error(log):
    return "Traceback" in log or " ERROR " in log


def moved_twice(taps):
    return all(ask.accepted and ask.turn for ask in taps)


def wrong_balances(database):
    """A wallet holds its first chips and what it has won, and a game holds nothing."""
    wallets = dict(rows(database, "SELECT id, balance FROM accounts WHERE id > 0"))
    nets = dict(rows(database, "SELECT person, sum(net) FROM plays GROUP BY person"))
    for person in wallets | nets:
        if wallets.get(person) != STARTING_CHIPS + nets.get(person, 0):
            yield person, wallets.get(person)
    yield from rows(database, "SELECT id, balance FROM accounts WHERE id < 0 AND balance != 0")


def tally(owner, crowd, lives, faults):
    history = stored.history(owner.database)
    hands, moves = (
        [each.record for each in history if each.game == YURDON],
        Moves(crowd, history, owner.database),
    )
    return {
        "answered moves": sum(ask.accepted for ask in crowd.asks),
        "typed moves": moves.typed(),
        "meant moves checked": moves.meant(),
        "Yurdon hands": len(hands),
        "hands among friends": sum(each.chat == NO_CHAT for each in history),
        "skips": sum(len(each.record.played.timed_out) for each in history if each.chat == NO_CHAT),
        "side pots": sum(len(hand.pots) - 1 for hand in hands),
        "Bura hands": sum(each.game == BURA for each in history),
        "Bura rounds": sum(each.game == ROUND for each in history),
        "tournaments": sum(each.game == TOURNAMENT for each in history),
        "tournament hands": sum(hand.tournament for hand in hands),
        "buy-ins": sum(map(len, stored.payments(owner.database, "buy-in").values())),
        "timeouts": len(lives.timeouts.noticed),
        "double taps": len(crowd.double_taps),
        **dict(sorted(crowd.counts.items())),
        "faults injected": sum(fault.hits for fault in faults),
        "429s from the flood limits": crowd.box.floods,
    }
