"""`yurdon-bot run`."""

import argparse
import asyncio
import gc
import logging
import signal
import sys
from collections.abc import Coroutine
from contextlib import suppress
from typing import Any

from bot.failure import Failure
from storage.schema import Unusable

if sys.platform == "win32":
    from asyncio import run
else:
    from uvloop import run  # which serves a tenth more moves

log = logging.getLogger(__name__)


def main(args: argparse.Namespace) -> int:
    from bot import logs, settings
    from bot.app import App

    chosen = settings.load(settings.Settings)
    logs.configure(chosen.log_level, chosen.secrets)
    return run_until_stopped(App(chosen).run())


def run_until_stopped(program: Coroutine[Any, Any, None]) -> int:
    """SIGTERM and Ctrl-C both stop it cleanly. Returns the exit status."""

    async def stoppable() -> None:
        task = asyncio.create_task(program)
        loop = asyncio.get_running_loop()

        def stop(*_: object) -> None:
            if not task.done():
                loop.call_soon_threadsafe(lambda: task.cancelling() or task.cancel())

        signal.signal(signal.SIGTERM, stop)  # Windows has no `loop.add_signal_handler`
        with suppress(asyncio.CancelledError):
            await task
        log.info("Stopped")

    # The default has the collector walk every imported object many times a second under load.
    gc.freeze()
    gc.set_threshold(20_000)
    sys.setswitchinterval(0.001)  # or a thread that prices a hand keeps the event loop for 5 ms
    try:
        run(stoppable())
    except KeyboardInterrupt:
        pass
    except (Failure, Unusable):
        raise
    except Exception:
        log.exception("The bot has crashed")  # through the log, which hides the token
        return 1
    return 0
