"""Stores a database of the present schema: `python -m tests.stored.make`.

Run it once for each new version. A released version's file is never made again.
"""

import asyncio
import sys
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest

from bot.sandbox import Sandbox
from games.sessions import croupier
from games.yurdon.hand import Action, Move
from storage import schema
from tests.rig.casino import Casino
from tests.rig.chance import RiggedChance
from tests.rig.clock import FakeClock
from tests.stored.databases import cast, dump_of


async def play(casino):
    ann, bob, cat, dan, eve, fay, club, porch = cast(casino.box)
    chance = casino.chance

    # Bob loses 900 at Bura, and Ann claims her 200.
    chance.next_bura("♥", "6♠ 7♦ 8♣", "A♥ 9♠ 2♦")
    await casino.tap(bob, await casino.ask(bob, "/bura 300"), "Lead 6♠")
    await casino.ask(ann, "/daily")

    # In mid-betting: Bob is all-in, the computer has matched, and it is Ann's turn.
    await casino.seat(club, ann, bob)
    await casino.play(ann, club, "Add computer")
    chance.next_yurdon("5♥ 4♥ 3♠", "5♠ 5♦ 5♣", "4♠ 4♦ 3♦")
    await casino.play(ann, club, "Deal")
    await casino.say(ann, club, "/bet 100")
    for _ in range(2):
        await casino.play(bob, club, "All-in 90")

    # Between hands, in a group with settings of its own. Cat has won 50.
    [menu] = await casino.say(cat, porch, "/settings")
    for label in ("25", "120 s"):
        await casino.tap(cat, menu, label)
    await casino.deal(porch, cat, dan, cards=["5♥ 4♥ 3♠", "5♠ 4♦ 3♣"])
    await casino.play(cat, porch, "Bet 25")
    await casino.play(dan, porch, "Show 25")

    # A private table, just dealt.
    chance.next_yurdon("5♥ 4♠ 3♦", "5♠ 4♥ 3♥", "5♦ 4♦ 3♣")
    await casino.tap(eve, await casino.ask(eve, "/yurdon"), "Deal")

    # A Bura hand, in text only and with a seed of the player's own.
    await casino.tap(fay, await casino.ask(fay, "/settings"), "Text only")
    await casino.ask(fay, "/seed lucky seven")
    chance.next_bura("♥", "10♥ Q♥ J♠", "7♥ J♣ A♠")
    await casino.ask(fay, "/bura 20 5")


async def make(path):
    clock = FakeClock()
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(croupier, "choose", lambda *_: Move(Action.MATCH, 100))
        async with Sandbox(now=clock.now) as box:
            casino = Casino(box, clock, RiggedChance(), path, patch)
            await casino.start()
            await play(casino)
            await casino.stop()


def main():
    target = dump_of(schema.VERSION)
    if target.exists():
        sys.exit(f"{target.name} is stored already.")
    with TemporaryDirectory() as folder:
        path = Path(folder, "chips.db")
        asyncio.run(make(path))
        with closing(schema.read_only(path)) as db:
            lines = [
                f"PRAGMA application_id = {schema.APPLICATION_ID};",
                f"PRAGMA user_version = {schema.VERSION};",
                *db.iterdump(),
            ]
    target.write_text("\n".join(lines) + "\n", "utf-8")


if __name__ == "__main__":
    main()
