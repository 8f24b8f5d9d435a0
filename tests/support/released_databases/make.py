"""Stores a database of the present schema: `python -m tests.support.released_databases.make`.

Run it once for each new version. A released version's file is never made again.
"""

import asyncio
import sys
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest

from bot.sandbox import Sandbox
from games.sessions.yurdon import transitions
from games.yurdon.hand import Action, Move
from storage import schema
from tests.support.casino import Casino
from tests.support.challenge import answer, finish
from tests.support.randomness import RiggedRandomness
from tests.support.released_databases.databases import cast, dump_of, later_cast
from tests.support.simulation import FakeClock
from tests.support.tables import settings_page
from tests.support.text import label
from tests.support.tournaments import play_through, start


async def play(casino):
    ann, bob, cat, dan, eve, fay, club, porch = cast(casino.box)
    randomness = casino.randomness

    # Bob loses 900 at Bura, and Ann claims her 200.
    randomness.next_bura("♥", "6♠ 7♦ 8♣", "A♥ 9♠ 2♦")
    await casino.tap(bob, await casino.ask(bob, "/bura 300"), "Lead 6♠")
    await casino.ask(ann, "/daily")

    # In mid-betting: Bob is all-in, the computer has matched, and it is Ann's turn.
    await casino.seat(club, ann, bob)
    await casino.play(ann, club, "Add computer")
    randomness.next_yurdon("5♥ 4♥ 3♠", "5♠ 5♦ 5♣", "4♠ 4♦ 3♦")
    await casino.play(ann, club, "Deal")
    await casino.say(ann, club, "/bet 100")
    for _ in range(2):
        await casino.play(bob, club, "All-in 90")

    # Between hands, in a group with settings of its own. Cat has won 50.
    menu = await settings_page(casino, cat, porch, "ante")
    await casino.tap(cat, menu, label("settings.ante.button", value=25))
    await casino.tap(cat, menu, label("button.back"))
    await casino.tap(cat, menu, label("settings.turn_seconds.page"))
    await casino.tap(cat, menu, label("settings.turn_seconds.value", value=120))
    await casino.deal(porch, cat, dan, cards=["5♥ 4♥ 3♠", "5♠ 4♦ 3♣"])
    await casino.play(cat, porch, "Bet 25")
    await casino.play(dan, porch, "Show 25")

    # A private table, just dealt.
    randomness.next_yurdon("5♥ 4♠ 3♦", "5♠ 4♥ 3♥", "5♦ 4♦ 3♣")
    await casino.tap(eve, await casino.ask(eve, "/yurdon"), "Deal")

    # A Bura hand, in text only and with a seed of the player's own.
    await casino.tap(fay, await casino.ask(fay, "/settings"), label("settings.pictures.off"))
    await casino.ask(fay, "/seed lucky seven")
    randomness.next_bura("♥", "10♥ Q♥ J♠", "7♥ J♣ A♠")
    await casino.ask(fay, "/bura 20 5")


async def play_since_version_2(casino):
    league, gus, hal, ivy = later_cast(casino.box)

    # Gus has won a tournament. In the next, with a limit of 3 circles, Hal is to act.
    await play_through(casino, league, gus, hal, ivy)
    menu = await settings_page(casino, gus, league, "circles")
    await casino.tap(gus, menu, label("settings.circles.value", value=3))
    await start(casino, league, gus, hal, ivy, buy_in=50)
    await casino.play(gus, league, "Bet 10")
    await casino.play(ivy, league, "Pass")  # in advance

    # Gus has finished the day's challenge, and Hal has answered three hands of it.
    await finish(casino, gus, right=7)
    await answer(casino, hal, await casino.ask(hal, "/challenge"), [0, 0, 1])


async def make(path):
    clock = FakeClock()
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(transitions, "choose", lambda *_: Move(Action.MATCH, 100))
        async with Sandbox(now=clock.true_time, sleep=clock.sleep) as box:
            casino = Casino(box, clock, RiggedRandomness(), path)
            await casino.start()
            await play(casino)
            await play_since_version_2(casino)
            await casino.stop()


def dump(path):
    with closing(schema.read_only(path)) as db:
        lines = [
            f"PRAGMA application_id = {schema.APPLICATION_ID};",
            f"PRAGMA user_version = {schema.VERSION};",
            *db.iterdump(),
        ]
    return "\n".join(lines) + "\n"


def main():
    target = dump_of(schema.VERSION)
    if target.exists():
        sys.exit(f"{target.name} is stored already.")
    with TemporaryDirectory() as folder:
        path = Path(folder, "chips.db")
        asyncio.run(make(path))
        target.write_text(dump(path), "utf-8")


if __name__ == "__main__":
    main()
