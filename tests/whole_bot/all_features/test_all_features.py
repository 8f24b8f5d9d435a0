"""A few people do anything at all, in every feature at once, while things go wrong around them.

WALK_SEEDS is how many seeds are tried under each set of settings, and WALK_SEED the first of them.
A seed fixes the people's whims, the cards and the faults, but not the order in which two calls made
at once reach the sandbox. So a failure prints the steps that led to it.
"""

import os

import pytest

from storage.sessions import NO_CHAT
from tests.conftest import describe
from tests.support.casino import Casino
from tests.support.checks import assert_none
from tests.support.randomness import RiggedRandomness
from tests.support.shell import rows
from tests.support.simulation import FakeClock
from tests.whole_bot.all_features.walk import Walk, moves_on
from tests.whole_bot.all_features.witness import Witness

SEEDS = int(os.environ.get("WALK_SEEDS") or 1)
FIRST_SEED = int(os.environ.get("WALK_SEED") or 1)
SETTINGS = {
    "shipped": {"pacing": True, "double_tap_ms": 500, "pictures": True},
    "unpaced": {"pacing": False, "double_tap_ms": 0, "pictures": False},
}

# Each game, and the condition on a finished hand and its session that shows it was played.
_HAS = "EXISTS (SELECT 1 FROM json_tree(state) WHERE key = '{}' AND type != 'null')"
_IN_TOURNAMENT = "game = 'yurdon' AND json_extract(record, '$.tournament')"
GAMES = {
    "yurdon in a group": f"game = 'yurdon' AND chat < 0 AND NOT ({_IN_TOURNAMENT} IS 1)",
    "yurdon in private": "game = 'yurdon' AND chat > 0",
    "tournament 20 in a group": f"{_IN_TOURNAMENT} AND chat < 0 AND NOT {_HAS.format('night')}",
    "night": f"{_IN_TOURNAMENT} AND {_HAS.format('night')}",
    "friend in private": f"chat = {NO_CHAT}",
    "friend 5 in private": f"chat = {NO_CHAT} AND json_array_length(record, '$.played.timed_out')"
    " AND json_extract(record, '$.played.late_step') IS NOT NULL",  # with a skip
    "bura in a group": "kind = 'round'",
    "bura in private": "kind = 'bura'",
}
ALSO_PROPOSED = ["tournament in private", "challenge in private"]
STEPS_A_GAME = 30
SPARE_GAMES = 30  # a run goes on for up to so many more, until it has met with everything


@pytest.fixture
async def walk(settings, seed, tmp_path, caplog):
    clock, chosen = FakeClock(), SETTINGS[settings]
    async with Witness(
        now=clock.true_time, sleep=clock.sleep, flood_limits=chosen["pacing"]
    ) as box:
        describe(box)
        box.faults.seed(seed)
        casino = Casino(box, clock, RiggedRandomness(seed), tmp_path / "chips.db")
        walk = Walk(casino, chosen, seed, caplog)
        yield walk
        print(f"The steps of WALK_SEED={seed}, {settings}:", *walk.steps, sep="\n")
        box.faults.clear()
        await casino.stop()


@pytest.mark.parametrize("seed", range(FIRST_SEED, FIRST_SEED + SEEDS))
@pytest.mark.parametrize("settings", SETTINGS)
async def test_whatever_people_do_they_are_answered_and_every_game_ends(walk):
    await walk.begin()
    games = [*GAMES, *ALSO_PROPOSED]
    for game in walk.random.sample(games, len(games)):
        await walk.play(game, STEPS_A_GAME)
    for _ in range(SPARE_GAMES):
        if missing := never_happened(walk):
            await walk.play(
                missing[0] if missing[0] in GAMES else "friend 7 in private", STEPS_A_GAME
            )
    await walk.go_home()

    database = walk.casino.path
    # Nothing can be edited in a group that has become a supergroup.
    chats = [chat for chat in walk.box.chats.values() if not chat.migrated_to]
    assert_none(
        {
            "faults in the audit": walk.casino.faults,
            "chips in play": lambda: rows(database, "SELECT * FROM holdings WHERE chips"),
            "move buttons left": lambda: [
                (chat, message)
                for chat in chats
                for message in chat.bot_messages
                if moves_on(message)
            ],
            "things that never happened": lambda: never_happened(walk),
        }
    )


def never_happened(walk):
    hands = "SELECT count(*) FROM hands JOIN sessions ON sessions.id = session WHERE "
    counts = {game: rows(walk.casino.path, hands + test)[0][0] for game, test in GAMES.items()}
    counts["restarts"], counts["upgrades"] = walk.restarts, walk.upgrades
    counts["several tables of friends"] = walk.most_tables > 1
    counts["faults"] = sum(call.injected for call in walk.box.calls)
    return [name for name, count in counts.items() if not count]
