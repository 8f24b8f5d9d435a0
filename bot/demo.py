"""The demo: the real bot, pointed at the sandbox and its chat page."""

import asyncio
import os
from contextlib import AsyncExitStack
from pathlib import Path

from bot import logs, settings
from bot.app import App
from bot.failure import Failure
from bot.sandbox import Sandbox
from bot.sandbox.box import HOST
from bot.sandbox.cast import DemoPeople, populate
from games.sessions.core import delivery_state
from games.sessions.core.randomness import Randomness
from games.sessions.core.transaction import Transaction
from storage import displays, preferences
from storage.sessions import Place

DATABASE = Path("yurdon-demo.db")
OWNER = 101  # Alice


async def demo(port: int, randomness: Randomness | None = None) -> None:
    restarted = _check_database()
    os.environ["no_proxy"] = HOST
    async with AsyncExitStack() as stack:
        try:
            box = await stack.enter_async_context(Sandbox(port=port, username="yurdon_demo_bot"))
        except (OSError, OverflowError):
            raise Failure(f"Cannot listen on port {port}. Choose another with --port.") from None
        people = populate(box, restarted=restarted)
        chosen = settings.load(
            settings.Settings,
            bot_token=box.token,
            bot_api_url=box.url,
            database_path=DATABASE,
            webhook_url=None,
            pacing=False,
            proxy_url=None,
            owner_ids=[OWNER],
            allowed_chats=[],
            backups=0,
        )
        logs.configure(chosen.log_level, chosen.secrets)
        print(f"Open {box.url} in a browser. Ctrl-C stops the demo.", flush=True)
        app = App(chosen, randomness=randomness)
        if restarted:
            stack.callback(asyncio.create_task(_furnish(app, people)).cancel)
        await app.run()


async def _furnish(app: App, people: DemoPeople) -> None:
    """Telegram would have kept each chat's menu and its games' messages. The sandbox has not."""
    await app.started.wait()
    for chat in (people.group.id, *(player.id for player in people.players)):
        if language := await app.services.manager.write_retrying(_show_games, chat):
            app.services.menus.follow(Place(chat), language)


def _show_games(tx: Transaction, chat: int) -> str | None:
    """Returns the language that the chat has chosen."""
    for display in displays.live_in(tx.db, chat):
        delivery_state.bring_down(tx, chat, display.session)
    return preferences.load(tx.db, chat).language


def _check_database() -> bool:
    """Returns whether an earlier run left one."""
    if settings.load(settings.StorageSettings).database_path.resolve() == DATABASE.resolve():
        raise Failure(f"DATABASE_PATH is {DATABASE}, which the demo keeps for itself.")
    return DATABASE.exists()
