"""Bura's commands and buttons."""

import unicodedata

from telegram import Update
from telegram.ext import CallbackQueryHandler
from telegram.ext.filters import ChatType

from games.sessions.bura import hands
from games.sessions.core import commitments
from games.sessions.core.transaction import Transaction
from games.sessions.players import proofs
from handlers import buttons
from handlers.commands import PRIVATE, Command, for_now, one_transaction
from handlers.middleware.context import Context, Handlers
from handlers.text.markup import Html, paragraphs
from handlers.views import bura as view
from handlers.views import fairness


async def play(update: Update, context: Context) -> None:
    stakes = for_now(context).ante_and_bonus
    await context.write_once(hands.start, context.place, context.person, stakes)


@one_transaction
def verify(tx: Transaction, context: Context) -> None:
    proof = proofs.proof(tx, context.person.id)
    _promise(tx, context, fairness.verify(context.tr, proof), proof.hash)


async def seed(update: Update, context: Context) -> None:
    await (_set_seed if context.argument else verify)(update, context)


@one_transaction
def _set_seed(tx: Transaction, context: Context) -> None:
    chosen = " ".join(unicodedata.normalize("NFC", context.argument).split())
    next_hash = commitments.set_seed(tx, context.person.id, chosen)
    table = fairness.table_hash(context.tr, proofs.table_hash(tx, context.person.id))
    text = paragraphs(context.tr("verify.seed_set", seed=chosen, hash=next_hash), table)
    _promise(tx, context, text, next_hash)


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


async def tap_lower(update: Update, context: Context) -> None:
    tap, person = buttons.LowerStakes.of(update), context.private_person
    await context.write_once(hands.lower_stakes, person, tap.session, tap.played, tap.ante)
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
    await context.write(hands.choose, person, tap.session, tap.hand, tap.index, tap.mark)
    context.answer()


async def tap_hint(update: Update, context: Context) -> None:
    tap, person = buttons.Hint.of(update), context.private_person.id
    ranked = await context.manager.read(hands.hint, person, tap.session, tap.hand)
    context.answer(view.hint(context.own_tr, ranked), popup=True)


def _promise(tx: Transaction, context: Context, text: Html, shown: str) -> None:
    """Reply with a hash, which counts as promised once it is in the chat."""
    manager, person = context.manager, context.person.id
    context.reply_in(tx, text, lambda _: manager.write(commitments.mark_promised, person, shown))


HANDLERS: Handlers = [
    Command("bura", play, ChatType.PRIVATE, menus=PRIVATE),
    Command("verify", verify, ChatType.PRIVATE, menus=PRIVATE),
    Command("seed", seed, ChatType.PRIVATE),
    CallbackQueryHandler(tap_ante, buttons.Ante.pattern()),
    CallbackQueryHandler(tap_bonus, buttons.Bonus.pattern()),
    CallbackQueryHandler(tap_stakes, buttons.Stakes.pattern()),
    CallbackQueryHandler(tap_lower, buttons.LowerStakes.pattern()),
    CallbackQueryHandler(tap_deal, buttons.BuraDeal.pattern()),
    CallbackQueryHandler(tap_choice, buttons.Choice.pattern()),
    CallbackQueryHandler(tap_hint, buttons.Hint.pattern()),
]
