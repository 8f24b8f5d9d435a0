"""/top, /stats and /history."""

from telegram import Update
from telegram.ext import CallbackQueryHandler
from telegram.ext.filters import ChatType

from games.sessions.core.transaction import Transaction
from games.sessions.players import history
from games.sessions.yurdon import reviews
from handlers import buttons
from handlers.commands import BOTH, PRIVATE, Command
from handlers.middleware.context import Context, Handlers
from handlers.views import history as view
from handlers.views import review
from handlers.views.screen import Screen


async def top(update: Update, context: Context) -> None:
    place = context.place
    rankings = await context.manager.read_history(history.rankings, place, context.sender.id)
    await context.reply(view.top(context.tr, rankings, place.private))


async def stats(update: Update, context: Context) -> None:
    totals = await context.manager.read_history(history.stats, context.person.id)
    await context.reply(view.stats(context.tr, totals, context.place.private))


async def list_hands(update: Update, context: Context) -> None:
    await context.reply(await _page(context, 0))


async def tap_page(update: Update, context: Context) -> None:
    context.turn_page(await _page(context, buttons.History.of(update).page))
    context.answer()


async def tap_hand(update: Update, context: Context) -> None:
    tap = buttons.PastHand.of(update)
    entry = await context.manager.read_history(history.entry, context.private_person.id, tap.hand)
    context.turn_page(view.past_hand(context.tr, entry, tap.page, context.bot.username))
    context.answer()


async def tap_review(update: Update, context: Context) -> None:
    screen = await _review(context, buttons.Review.of(update).hand, 0)

    def show(tx: Transaction) -> None:
        reviews.pause_for(tx, context.place)
        context.reply_in(tx, screen)

    await context.write_once(show)
    context.answer()


async def tap_review_page(update: Update, context: Context) -> None:
    tap = buttons.ReviewPage.of(update)
    context.turn_page(await _review(context, tap.hand, tap.page))
    context.answer()


async def _review(context: Context, hand: int, page: int) -> Screen:
    reviewed = await context.manager.read_history(reviews.of, context.private_person.id, hand)
    return review.screen(context.tr, reviewed, hand, page)


async def _page(context: Context, page: int) -> Screen:
    hands, more = await context.manager.read_history(history.page, context.private_person.id, page)
    return view.history(context.tr, hands, page, more)


HANDLERS: Handlers = [
    Command("top", top, menus=BOTH),
    Command("stats", stats, menus=BOTH),
    Command("history", list_hands, ChatType.PRIVATE, menus=PRIVATE),
    CallbackQueryHandler(tap_page, buttons.History.pattern()),
    CallbackQueryHandler(tap_hand, buttons.PastHand.pattern()),
    CallbackQueryHandler(tap_review, buttons.Review.pattern()),
    CallbackQueryHandler(tap_review_page, buttons.ReviewPage.pattern()),
]
