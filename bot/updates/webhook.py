"""Receives updates over HTTP, behind the owner's HTTPS proxy."""

import asyncio
import hmac
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager

from aiohttp import web

from bot.failure import Failure
from bot.settings import Webhook
from bot.updates.health import WEBHOOK_CONNECTIONS, Health
from bot.updates.intake import Intake

LARGEST_BODY = 1024 * 1024  # twice Telegram's largest update
SECRET_HEADER = "X-Telegram-Bot-Api-Secret-Token"


@asynccontextmanager
async def listening(
    hook: Webhook, intake: Intake, health: Health, on_jam: Callable[[], None]
) -> AsyncIterator[None]:
    """`on_jam` is called when slow updates have taken all of Telegram's connections."""
    host, port = hook.host, hook.port

    async def receive(request: web.Request) -> web.Response:
        given = request.headers.get(SECRET_HEADER, "")
        if not (given.isascii() and hmac.compare_digest(given, hook.secret)):
            raise web.HTTPForbidden
        try:
            update = await request.json()
        except (ValueError, LookupError, RecursionError):
            raise web.HTTPBadRequest from None
        health.heard()
        if handling := intake.submit(update):
            if intake.in_hand >= WEBHOOK_CONNECTIONS:
                asyncio.get_running_loop().call_soon(on_jam)
            await asyncio.shield(handling)  # the 200 confirms it
        return web.Response()

    app = web.Application(client_max_size=LARGEST_BODY)
    app.router.add_post("/{path:.*}", receive)  # the proxy in front may rewrite the path
    runner = web.AppRunner(app, access_log=None, shutdown_timeout=2)
    await runner.setup()
    try:
        try:
            await web.TCPSite(runner, host, port).start()
        except OSError as error:
            raise Failure(f"Cannot listen on {host}:{port}: {error.strerror}.") from None
        yield
    finally:
        await runner.cleanup()
