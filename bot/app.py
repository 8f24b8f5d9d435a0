"""The running bot: builds the application, wires the parts, and takes them down in order."""

import asyncio
import logging
import sqlite3
from collections.abc import Awaitable, Callable, Coroutine
from contextlib import AsyncExitStack
from functools import partial
from pathlib import Path
from typing import Any

from telegram import Bot
from telegram.error import BadRequest, InvalidToken, TelegramError
from telegram.ext import Application, ContextTypes

from bot.failure import Failure
from bot.housekeeping import Housekeeping
from bot.settings import TELEGRAM, Settings
from bot.timers import Timers
from bot.transport import Transport
from bot.updates import webhook
from bot.updates.health import Health
from bot.updates.intake import Intake
from bot.updates.polling import Poller
from games.odds import values
from games.sessions.core import delivery_state
from games.sessions.core.clock import Clock
from games.sessions.core.manager import Manager
from games.sessions.core.randomness import Randomness
from games.sessions.owner import status
from games.sessions.players import profiles
from handlers.delivery.errors import backoff, pause_after, retried
from handlers.delivery.outbox import Outbox
from handlers.middleware.context import Context, Services
from handlers.registry import add_handlers, menu_keys
from handlers.services.admin_check import AdminCheck
from handlers.services.alerts import Alerts, RepeatedErrors
from handlers.services.barred_groups import BarredGroups
from handlers.services.cooldown import Cooldown
from handlers.services.description import describe
from handlers.services.double_taps import DoubleTaps
from handlers.services.menus import Menus
from storage import backup, database
from storage.sessions import Place

log = logging.getLogger(__name__)

Task = Callable[[], Coroutine[Any, Any, None]]

GREET_AGAIN_SECONDS = 15
FINISH_SECONDS = 3.0  # for updates in hand, and again for messages on their way


class App:
    """The clock, the shuffle and the HTTP layer are arguments so that a test can supply its own."""

    # Once it is running:
    services: Services
    intake: Intake

    def __init__(
        self,
        settings: Settings,
        clock: Clock | None = None,
        randomness: Randomness | None = None,
        transport: Transport | None = None,
    ) -> None:
        self._settings, self._clock = settings, clock or Clock()
        self._randomness = randomness or Randomness()
        self._transport = transport or Transport(settings.proxy)
        self._bot = make_bot(settings, self._transport)
        self.started = asyncio.Event()

    async def run(self) -> None:
        """Runs until it is cancelled."""
        settings, clock, path = self._settings, self._clock, self._settings.database_path
        backup.refuse_if_lost(path)
        fate = "its chips in" if _holds_data(path) else "a new, empty database at"
        async with AsyncExitStack() as stack:
            db = await stack.enter_async_context(
                database.opened(path, self._back_up_before_upgrade)
            )
            await db.write(partial(status.beat, heartbeat=None))  # the last run's says nothing now
            stack.push_async_callback(self._transport.shutdown)
            application = (
                Application.builder()
                .bot(self._bot)
                .updater(None)
                .job_queue(None)
                .context_types(ContextTypes(context=Context))
                .build()
            )
            add_handlers(application, settings.owner_ids)
            self.intake = Intake(application, clock)
            health = Health(self._bot, clock, settings.webhook, lambda: self.intake.in_hand)
            self.services = self._make_services(db, health, menu_keys(application))
            application.bot_data["services"] = self.services
            stack.push_async_callback(self.services.outbox.close, FINISH_SECONDS)
            stack.push_async_callback(self.services.barred_groups.close)
            errors = RepeatedErrors(self.services.manager, self.services.alerts)
            logging.root.addHandler(errors)
            stack.callback(logging.root.removeHandler, errors)

            values.warm_up()
            await self._keep_trying(application.initialize)
            if await self.services.manager.write_retrying(delivery_state.change_bot, self._bot.id):
                log.warning("This database was another bot's. Its games will be posted afresh")
            await self.services.outbox.resume()

            housekeeping = Housekeeping(settings, self.services, health)
            tasks: list[Task] = [
                Timers(self.services.manager, self.services.outbox, health, self.intake).run,
                housekeeping.run_chores,
                housekeeping.run_backups,
                self.services.barred_groups.resume,
                self._register_menus,
                self._describe,
                self._fail_when_revoked,
                *await self._receive_updates(stack, self.intake, health),
            ]
            await self._keep_trying(health.connect)
            log.info("@%s is dealing, with %s %s", self._bot.username, fate, path)
            self.started.set()
            await _run_all(tasks)

    def _make_services(self, db: database.Database, health: Health, listed: set[str]) -> Services:
        settings = self._settings
        manager = Manager(db, settings.limits, self._clock, self._randomness)
        per_second = settings.messages_per_second if settings.pacing else None
        double_taps = DoubleTaps(self._clock, settings.double_tap_ms / 1000)
        outbox = Outbox(self._bot, manager, double_taps, per_second)
        alerts = Alerts(manager, outbox)
        manager.on_redraw, manager.on_write_failed = outbox.redraw, partial(alerts.tell, "write")
        outbox.sender.on_form_refused = partial(alerts.tell_once, "form")
        if outbox.budget:
            outbox.budget.on_saturated = partial(alerts.tell, "saturated")
        health.on_outage = manager.note_outage
        return Services(
            manager,
            outbox,
            AdminCheck(self._bot, self._clock),
            Menus(self._bot, self._clock, outbox, settings.owner_ids, listed),
            BarredGroups(self._bot, manager, outbox),
            alerts,
            double_taps,
            greeted=Cooldown(self._clock, GREET_AGAIN_SECONDS),
            look_for_outage=health.look_for_outage,
        )

    def _back_up_before_upgrade(self) -> None:
        path, keep = self._settings.database_path, self._settings.backups
        if not keep:
            return
        try:
            made = backup.take_regular(path, self._clock.now(), keep, before_upgrade=True)
        except (OSError, sqlite3.Error) as error:
            raise Failure(
                f"{path} needs upgrading, and cannot be backed up first: {error}. "
                "Mend that, or set BACKUPS=off."
            ) from None
        log.info("Backed up to %s. Upgrading the database", made)

    async def _receive_updates(
        self, stack: AsyncExitStack, intake: Intake, health: Health
    ) -> list[Task]:
        on_jam = self.services.admin_check.give_up
        if hook := self._settings.webhook:
            stack.push_async_callback(intake.finish, FINISH_SECONDS)
            await stack.enter_async_context(webhook.listening(hook, intake, health, on_jam))
            return []
        poller = Poller(self._bot, intake, health, self._clock, on_jam)
        stack.push_async_callback(poller.confirm)
        stack.push_async_callback(intake.finish, FINISH_SECONDS)
        return [poller.run]

    async def _keep_trying(self, call: Callable[[], Awaitable[object]]) -> None:
        """The network may come up after the bot does, so start-up waits for it."""
        failures, server = 0, self._settings.server
        while True:
            try:
                await call()
            except InvalidToken:
                root = f", and that BOT_API_URL ({server}) is the root" * (server != TELEGRAM)
                raise Failure(f"The token was refused. Check BOT_TOKEN{root}.") from None
            except BadRequest as error:
                raise Failure(f"Telegram refused the bot's set-up: {error}.") from None
            except TelegramError as error:
                failures += 1
                wait = pause_after(error, backoff(failures))
                log.warning("Cannot reach %s, trying again in %.0f s: %s", server, wait, error)
                await self._clock.sleep(wait)
            else:
                return

    async def _register_menus(self) -> None:
        default = self._settings.default_language
        try:
            await self._keep_trying(partial(self.services.menus.register, default))
        except Failure as failure:  # the games work without menus
            log.warning("The command menus are not registered. %s", failure)
        for place in map(Place, self._settings.owner_ids):
            read = self.services.manager.read
            # An owner whose language is not known yet keeps the common menu until they write.
            language = await read(profiles.chat_language, place, default or "")
            self.services.menus.follow(place, language or None)

    async def _describe(self) -> None:
        try:
            await retried(
                self._clock, partial(describe, self._bot, self._settings.default_language)
            )
        except TelegramError as error:
            log.info("The bot's description waits for the next start: %s", error)

    async def _fail_when_revoked(self) -> None:
        await self._transport.revoked.wait()
        raise Failure("The token has been revoked. Put the new one from @BotFather in BOT_TOKEN.")


def make_bot(settings: Settings, transport: Transport) -> Bot:
    return Bot(
        settings.bot_token.get_secret_value(),
        base_url=f"{settings.server}/bot",
        base_file_url=f"{settings.server}/file/bot",
        request=transport,
        get_updates_request=transport,
    )


def _holds_data(path: Path) -> bool:
    return path.is_file() and path.stat().st_size > 0


async def _run_all(tasks: list[Task]) -> None:
    try:
        async with asyncio.TaskGroup() as group:
            for task in tasks:
                group.create_task(task())
    except ExceptionGroup as failures:
        first, *others = failures.exceptions
        for other in others:
            log.error("Another part failed as the bot stopped", exc_info=other)
        raise first from first.__cause__
