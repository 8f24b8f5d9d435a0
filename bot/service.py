"""The running bot: wires the parts together, and takes them down in order."""

import asyncio
import gc
import logging
import signal
from collections.abc import Awaitable, Callable, Coroutine
from contextlib import AsyncExitStack, suppress
from functools import partial
from pathlib import Path
from typing import Any

from telegram.error import BadRequest, InvalidToken, TelegramError

from bot import polling, webhook
from bot.failure import Failure
from bot.housekeeping import keep_house
from bot.intake import Intake
from bot.link import Link
from bot.settings import TELEGRAM, Settings
from bot.transport import Transport, proxy_for
from bot.watch import Watch
from games.odds import values
from games.sessions.chance import Chance
from games.sessions.clock import Clock
from games.sessions.manager import Manager
from games.sessions.work import Redraw
from handlers.api import Api
from handlers.delivery.courier import Courier
from handlers.retries import backoff, pause_after
from handlers.router import Router
from handlers.routes import register_menus
from handlers.updates import KINDS
from storage import database
from storage.schema import Unusable

log = logging.getLogger(__name__)

Job = Callable[[], Coroutine[Any, Any, None]]

FINISH_SECONDS = 3.0  # for updates in hand, and again for messages on their way


async def serve(settings: Settings, clock: Clock, chance: Chance) -> None:
    """Runs until it is cancelled."""
    async with AsyncExitStack() as stack:
        path = settings.database_path
        fate = "its chips in" if _holds_data(path) else "a new, empty database at"
        db = await stack.enter_async_context(database.opened(path))
        token, server = settings.bot_token.get_secret_value(), settings.server
        api = Api(token, server, Transport(proxy_for(server)))
        stack.push_async_callback(api.shutdown)

        def wake(redraw: Redraw) -> None:
            courier.wake(redraw)

        manager = Manager(db, settings.house, clock, chance, wake)
        courier = Courier(api, manager, settings.messages_per_second if settings.pacing else None)
        stack.push_async_callback(courier.close, FINISH_SECONDS)
        hook = _webhook(settings)
        link = Link(api, clock, hook)
        intake = Intake(Router(api, manager, courier), db, link)
        stack.push_async_callback(intake.finish, FINISH_SECONDS)

        values.warm_up()
        await _insist(api.initialize, clock, server)
        jobs: list[Job] = [
            Watch(manager, courier, link).run,
            partial(keep_house, db, clock),
            partial(_register_menus, api, settings, clock),
            partial(_fail_when_revoked, api),
        ]
        if hook:
            address = settings.webhook_host, settings.webhook_port
            await stack.enter_async_context(
                webhook.listening(intake, *address, hook["secret_token"])
            )
        else:
            jobs.append(partial(polling.poll, api, intake, link, clock))
        await _insist(link.connect, clock, server)
        log.info("@%s is dealing, with %s %s", api.username, fate, path)
        await _run_all(jobs)


def run_until_stopped(main: Coroutine[Any, Any, None]) -> int:
    """SIGTERM and Ctrl-C both stop it cleanly. Returns the exit status."""

    async def stoppable() -> None:
        task = asyncio.create_task(main)
        asyncio.get_running_loop().add_signal_handler(
            signal.SIGTERM, lambda: task.cancelling() or task.cancel()
        )
        with suppress(asyncio.CancelledError):
            await task
        log.info("Stopped")

    # The default has the collector walk every imported object many times a second under load.
    gc.freeze()
    gc.set_threshold(20_000)
    try:
        asyncio.run(stoppable())
    except KeyboardInterrupt:
        pass
    except (Failure, Unusable):
        raise
    except Exception:
        log.exception("The bot has crashed")  # through the log, which hides the token
        return 1
    return 0


def _holds_data(path: Path) -> bool:
    return path.is_file() and path.stat().st_size > 0


def _webhook(settings: Settings) -> dict[str, Any] | None:
    if not (settings.webhook_url and settings.webhook_secret):
        return None
    secret = settings.webhook_secret.get_secret_value()
    return {"url": str(settings.webhook_url), "secret_token": secret, "allowed_updates": KINDS}


async def _run_all(jobs: list[Job]) -> None:
    try:
        async with asyncio.TaskGroup() as group:
            for job in jobs:
                group.create_task(job())
    except ExceptionGroup as failures:
        raise failures.exceptions[0] from None


async def _insist(call: Callable[[], Awaitable[object]], clock: Clock, server: str) -> None:
    """The network may come up after the bot does, so start-up waits for it."""
    failures = 0
    while True:
        try:
            await call()
        except InvalidToken:
            where = "" if server == TELEGRAM else f", and that BOT_API_URL ({server}) is the root"
            raise Failure(f"The token was refused. Check BOT_TOKEN{where}.") from None
        except BadRequest as error:
            raise Failure(f"Telegram refused the bot's set-up: {error}.") from None
        except TelegramError as error:
            failures += 1
            wait = pause_after(error, backoff(failures))
            log.warning("Cannot reach %s, trying again in %.0f s: %s", server, wait, error)
            await clock.sleep(wait)
        else:
            return


async def _register_menus(api: Api, settings: Settings, clock: Clock) -> None:
    try:
        call = partial(register_menus, api, settings.default_language)
        await _insist(call, clock, settings.server)
    except Failure as failure:  # the games work without menus
        log.warning("The command menus are not registered. %s", failure)


async def _fail_when_revoked(api: Api) -> None:
    await api.revoked.wait()
    raise Failure("The token has been revoked. Put the new one from @BotFather in BOT_TOKEN.")
