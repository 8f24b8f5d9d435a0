"""The demo: the real bot, pointed at the sandbox and its chat page."""

import os
from contextlib import AsyncExitStack
from pathlib import Path

from bot import logs, settings
from bot.app import App
from bot.failure import Failure
from bot.sandbox import Sandbox
from bot.sandbox.box import HOST
from bot.sandbox.cast import populate
from games.sessions.core.randomness import Randomness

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
        populate(box, restarted=restarted)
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
        await App(chosen, randomness=randomness).run()


def _check_database() -> bool:
    """Returns whether an earlier run left one."""
    if settings.load(settings.StorageSettings).database_path.resolve() == DATABASE.resolve():
        raise Failure(f"DATABASE_PATH is {DATABASE}, which the demo keeps for itself.")
    return DATABASE.exists()
