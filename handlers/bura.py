"""Bura's commands and buttons."""

import unicodedata
from functools import partial

from telegram import Update
from telegram.ext import CallbackQueryHandler, CommandHandler
from telegram.ext.filters import ChatType

from games.sessions.bura import commitments, hands
from handlers import buttons
from handlers.context import Context, Handlers
from handlers.text.amounts import ante_and_bonus
from handlers.views import bura as view
from handlers.views import fairness


async def play(update: Update, context: Context) -> None:
    stakes = ante_and_bonus(context.argument) if context.argument else None
    await context.write_once(hands.start, context.person, stakes)


async def verify(update: Update, context: Context) -> None:
    manager, person = context.manager, context.person.id
    proof = await manager.write(commitments.proof, person)
    promised = partial(manager.write, commitments.mark_promised, person, proof.hash)
    context.reply(fairness.verify(context.tr, proof), then=promised)


async def seed(update: Update, context: Context) -> None:
    if not context.argument:
        await verify(update, context)
        return
    chosen = " ".join(unicodedata.normalize("NFC", context.argument).split())
    await context.write_once(commitments.set_seed, context.person.id, chosen)
    context.reply(context.tr("verify.seed_set", seed=chosen))


async def tap_ante(update: Update, context: Context) -> None:
    tap, person = buttons.Ante.of(update), context.private_person
    await context.write_once(hands.choose_stakes, person, tap.session, tap.played, ante=tap.chips)
    context.answer()


async def tap_bonus(update: Update, context: Context) -> None:
    tap, person = buttons.Bonus.of(update), context.private_person
    await context.write_once(hands.choose_stakes, person, tap.session, tap.played, bonus=tap.chips)
    context.answer()


async def tap_stakes(update: Update, context: Context) -> None:
    tap = buttons.Stakes.of(update)
    await context.write_once(hands.change_stakes, context.private_person, tap.session, tap.played)
    context.answer()


async def tap_deal(update: Update, context: Context) -> None:
    tap = buttons.BuraDeal.of(update)
    dealt = await context.write_once(
        hands.tap_deal, context.private_person, tap.session, tap.played, tap.ante, tap.bonus
    )
    if dealt:
        context.answer()
    else:
        context.answer(context.own_tr.plain("fair.restored"), popup=True)


async def tap_choice(update: Update, context: Context) -> None:
    tap, person = buttons.Choice.of(update), context.private_person.id
    await context.manager.write(hands.choose, person, tap.session, tap.hand, tap.index, tap.mark)
    context.answer()


async def tap_hint(update: Update, context: Context) -> None:
    tap, person = buttons.Hint.of(update), context.private_person.id
    ranked = await context.manager.read(hands.hint, person, tap.session, tap.hand)
    context.answer(view.hint(context.own_tr, ranked), popup=True)


HANDLERS: Handlers = [
    CommandHandler("bura", play, ChatType.PRIVATE),
    CommandHandler("verify", verify, ChatType.PRIVATE),
    CommandHandler("seed", seed, ChatType.PRIVATE),
    CallbackQueryHandler(tap_ante, buttons.Ante.pattern()),
    CallbackQueryHandler(tap_bonus, buttons.Bonus.pattern()),
    CallbackQueryHandler(tap_stakes, buttons.Stakes.pattern()),
    CallbackQueryHandler(tap_deal, buttons.BuraDeal.pattern()),
    CallbackQueryHandler(tap_choice, buttons.Choice.pattern()),
    CallbackQueryHandler(tap_hint, buttons.Hint.pattern()),
]
