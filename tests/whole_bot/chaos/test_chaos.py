"""Many games at once, while the process is killed and the network misbehaves.

CHAOS_KILLS sets the length of the run. CHAOS_SEED fixes the players' whims, the faults and the
kills, but not the cards or the machine's timing.
"""

import asyncio
import os

import pytest

from games.sessions.bura.state import BURA
from games.sessions.bura_round.state import ROUND
from games.sessions.yurdon.state import TOURNAMENT, YURDON
from storage.sessions import NO_CHAT
from tests.support import stored
from tests.support.shell import Owner, rows
from tests.whole_bot.chaos import results, rounds, tournaments
from tests.whole_bot.chaos.crowd import Crowd
from tests.whole_bot.chaos.lives import SETTINGS, STARTING_CHIPS, TURN_SECONDS, Lives
from tests.whole_bot.chaos.moves import Moves
from tests.whole_bot.chaos.network import Network

KILLS = int(os.environ.get("CHAOS_KILLS") or 5)
SEED = int(os.environ.get("CHAOS_SEED") or 1)

# The run goes on for up to so many more kills, until it has met with all of these.
SPARE_KILLS = 20
IN_ANY_RUN = [
    "answered moves",
    "typed moves",
    "Yurdon hands",
    "hands among friends",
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


async def test_no_move_or_chip_is_lost_or_made_unseen_whenever_the_bot_is_killed(owner):
    box = owner.box
    crowd, faults = Crowd(box, SEED), box.spoil(SEED)
    lives = Lives(owner, crowd, SEED)

    def missing():
        counts = tally(owner, crowd, lives, faults)
        return [name for name in WANTED if not counts.get(name)]

    async with asyncio.TaskGroup() as group:
        playing = group.create_task(crowd.play())
        while crowd.kills < KILLS or (crowd.kills < KILLS + SPARE_KILLS and missing()):
            await lives.live_and_die(long=crowd.kills >= KILLS)
        never_happened, killing_took = missing(), lives.seconds
        await lives.finish_every_game(playing)
        stuck = playing.cancel()

    counts = ", ".join(f"{n} {name}" for name, n in tally(owner, crowd, lives, faults).items())
    times = f"{killing_took:.0f} s and {lives.seconds - killing_took:.0f} s to finish"
    print(f"\nChaos, seed {SEED}: {crowd.kills} kills in {times}, {counts}")
    with_errors = [log for log in lives.logs if "Traceback" in log or " ERROR " in log]
    print(*with_errors, sep="\n")  # an assertion would cut them short
    assert with_errors == []
    assert stored.chats_in_play(owner.database) == set()
    assert not stuck, [game.screen for game in crowd.games if not game.over]
    history = stored.history(owner.database)
    check_moves(crowd, history)
    assert lives.timeouts.unseen(TURN_SECONDS) == []
    assert results.misjudged(history) == []
    assert results.unposted(box, history) == []
    assert list(tournaments.faults(crowd, owner.database, history)) == []
    assert list(rounds.faults(crowd, history)) == []
    assert crowd.night.openings(owner.database) == 1
    await check_books(owner)
    assert never_happened == []


def check_moves(crowd, history):
    moves = Moves(crowd, history)
    assert moves.lost() == []
    assert moves.doubled() == []
    assert moves.forgotten() == []
    assert moves.unasked() == []
    assert moves.refused(TURN_SECONDS) == []
    assert [
        taps for taps in crowd.double_taps if all(ask.accepted and ask.turn for ask in taps)
    ] == []


async def check_books(owner):
    audit = await owner.command("audit", **SETTINGS)
    assert audit.status == 0, audit.out
    wallets = dict(rows(owner.database, "SELECT id, balance FROM accounts WHERE id > 0"))
    nets = dict(rows(owner.database, "SELECT person, sum(net) FROM plays GROUP BY person"))
    assert wallets == {person: STARTING_CHIPS + nets.get(person, 0) for person in wallets | nets}
    assert rows(owner.database, "SELECT id FROM accounts WHERE id < 0 AND balance != 0") == []


def tally(owner, crowd, lives, faults):
    history = stored.history(owner.database)
    hands, moves = [each.record for each in history if each.game == YURDON], Moves(crowd, history)
    return {
        "answered moves": sum(ask.accepted for ask in crowd.asks),
        "typed moves": moves.typed(),
        "meant moves checked": moves.meant(),
        "Yurdon hands": len(hands),
        "hands among friends": sum(each.chat == NO_CHAT for each in history),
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
