"""Tries the set-up against Telegram itself.

It reads no updates, sets no webhook and opens no database, so a running bot is not disturbed.
"""

import asyncio
import time
from collections.abc import Awaitable, Callable
from functools import partial
from typing import TypeVar

from telegram import Bot, InlineKeyboardButton, InlineKeyboardMarkup, InputMediaPhoto, Message
from telegram.constants import ParseMode
from telegram.error import InvalidToken, RetryAfter, TelegramError

from bot import proxy
from bot.app import make_bot
from bot.settings import Settings
from bot.transport import Transport
from games.cards import Suit, read
from handlers.delivery.errors import PERMANENT, retry_seconds
from handlers.pictures.draw import draw
from handlers.pictures.specs import BuraHand
from handlers.text.translator import FALLBACK, translator
from handlers.views import fairness

SECONDS_BETWEEN = 1.1  # Telegram allows a private chat about one message a second
LONGEST_WAIT = 30
GREETING = "A test of the bot. It cleans up after itself."

T = TypeVar("T")


class Report:
    def __init__(self, secrets: list[str]) -> None:
        self.passed, self._secrets = True, secrets

    def note(self, what: str, finding: str, mark: str = "ok") -> None:
        for secret in self._secrets:
            finding = finding.replace(secret, "[secret]")
        print(f"{mark:<8}{what}: {finding}", flush=True)

    def fail(self, what: str, finding: str) -> None:
        self.passed = False
        self.note(what, finding, "FAILED")


async def check(settings: Settings) -> bool:
    transport, report = Transport(settings.proxy), Report(settings.secrets)
    bot = make_bot(settings, transport)
    try:
        if await _connect(bot, settings, report):
            await _check_webhook(bot, settings, report)
            await _send_samples(bot, settings, report)
    except TelegramError as error:
        report.fail("Connection", f"lost: {error}")
    finally:
        await transport.shutdown()
    return report.passed


async def _connect(bot: Bot, settings: Settings, report: Report) -> bool:
    route = f"{proxy.name(settings.proxy)} works" if settings.proxy else "none is used"
    try:
        await bot.initialize()
    except InvalidToken:
        report.note("Proxy", route)
        report.fail("Token", f"{settings.server} refused it. Check BOT_TOKEN")
        return False
    except TelegramError as error:
        what = "Proxy" if settings.proxy else "Connection"
        report.fail(what, f"cannot reach {settings.server}: {error}")
        return False
    report.note("Proxy", route)
    report.note("Token", f"it is @{bot.username}'s")
    if bot.bot.can_join_groups:
        report.note("Groups", "the bot may join them")
    else:
        report.fail("Groups", "the bot may not join them. Send /setjoingroups to @BotFather")
    return True


async def _check_webhook(bot: Bot, settings: Settings, report: Report) -> None:
    info, wanted = await bot.get_webhook_info(), settings.webhook.url if settings.webhook else ""
    waiting = info.pending_update_count
    if info.url and info.url != wanted:
        report.fail("Webhook", "another address is set. The bot takes over when it runs")
    elif wanted and not info.url:
        report.note("Webhook", "not set yet. The bot sets it when it starts", "note")
    elif wanted and waiting and info.last_error_message:
        report.fail("Webhook", f"{waiting} updates are waiting: {info.last_error_message}")
    else:
        report.note(
            "Webhook", "set, with no failed delivery waiting" if wanted else "none: it polls"
        )


async def _send_samples(bot: Bot, settings: Settings, report: Report) -> None:
    if not settings.owner_ids:
        report.note("Samples", "set OWNER_IDS, and send the bot /start, to try them", "skipped")
        return
    for owner in sorted(settings.owner_ids):
        try:
            first = await _patiently(partial(bot.send_message, owner, GREETING))
        except PERMANENT as error:
            report.note("Samples", f"owner {owner} cannot be written to: {error}", "note")
        else:
            await _try_each(bot, first, settings, report)
            return
    report.fail("Samples", "no owner can be written to. Send the bot /start first")


async def _try_each(bot: Bot, first: Message, settings: Settings, report: Report) -> None:
    sent = {first.id}
    samples = _samples(bot, first.chat_id, first.id)
    samples["Deleting the samples"] = lambda: bot.delete_messages(first.chat_id, sorted(sent))
    for what, call in samples.items():
        await asyncio.sleep(SECONDS_BETWEEN if settings.pacing else 0)
        try:
            made = await _patiently(call)
        except PERMANENT as error:
            report.fail(what, f"Telegram refused: {error}")
        except TelegramError as error:
            report.fail(what, f"it did not get through: {error}")
        else:
            report.note(what, "accepted")
            if isinstance(made, Message):
                sent.add(made.id)


def _samples(bot: Bot, chat: int, first: int) -> dict[str, Callable[[], Awaitable[object]]]:
    tr = translator(FALLBACK)
    send = partial(bot.send_message, chat, parse_mode=ParseMode.HTML, disable_notification=True)
    photo = draw(BuraHand(tr.faces, Suit.HEARTS, read("10♥ Q♥ J♠"), tr.plain("picture.trump")))
    colours = ("primary", "success", "danger")
    keyboard = InlineKeyboardMarkup.from_row(
        [InlineKeyboardButton(colour, callback_data="sample", style=colour) for colour in colours]
    )
    countdown = tr("table.countdown", unix=int(time.time()) + 60, seconds=60)
    return {
        "Picture": partial(bot.send_photo, chat, photo, disable_notification=True),
        "Edit": partial(bot.edit_message_text, "An edited message.", chat, first),
        "Edit into a picture": partial(bot.edit_message_media, InputMediaPhoto(photo), chat, first),
        "Coloured buttons": partial(send, "Coloured buttons.", reply_markup=keyboard),
        "Countdown": partial(send, countdown),
        "Link": partial(send, fairness.promise(tr, bot.username, "0" * 64)),
    }


async def _patiently(call: Callable[[], Awaitable[T]]) -> T:
    try:
        return await call()
    except RetryAfter as error:
        await asyncio.sleep(min(retry_seconds(error), LONGEST_WAIT))
        return await call()
