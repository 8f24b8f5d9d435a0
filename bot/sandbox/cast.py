"""The people of the demo."""

import time
from dataclasses import dataclass

from bot.sandbox.box import Sandbox
from bot.sandbox.model import Chat, User

# Fixed ids let a demo database carry over from one run to the next.
GROUP_ID = -1001000000100
PLAYERS = ((101, "Alice", "en"), (102, "Борис", "ru"), (103, "Вера", "ru"), (104, "Dan", "en"))


@dataclass(frozen=True)
class DemoPeople:
    players: list[User]
    group: Chat


def populate(box: Sandbox, *, restarted: bool = False) -> DemoPeople:
    """Four players, their private chats, and a group in which the first is the admin.

    `restarted` says that the bot has a database from an earlier run, which the page then explains.
    """
    box.restarted = restarted
    box.bot.first_name = "Yurdon"
    # That database remembers the ids it has handled, so each run counts on from the clock.
    box.start_ids_after(time.time_ns() // 1_000_000)
    players = [box.user(name, language, id) for id, name, language in PLAYERS]
    group = box.group("Card Club", *players, admins=players[:1], supergroup=True, id=GROUP_ID)
    for player in players:
        # They may have started the bot in an earlier run.
        box.private(player).presence = "member"
    return DemoPeople(players, group)
