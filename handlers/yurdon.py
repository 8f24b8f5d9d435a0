"""Yurdon's commands and buttons."""

from functools import partial

from telegram import Update
from telegram.ext import CallbackQueryHandler, CommandHandler

from games.sessions.yurdon import seating, turns, typed_moves
from games.sessions.yurdon.seating import Address, Joined, Left
from games.sessions.yurdon.state import turn_name
from games.sessions.yurdon.typed_moves import Sent, TypedMove, Word
from handlers import buttons
from handlers.arrival import ARRIVAL
from handlers.context import Context, Handlers
from handlers.views.yurdon_hand import scored


async def open_table(update: Update, context: Context) -> None:
    await context.write_once(seating.open_table, context.place, context.sender, context.amount)


async def move(word: Word, update: Update, context: Context) -> None:
    await context.services.outbox.landed(context.place.chat)
    await play_typed(context, TypedMove(word, context.amount))


async def play_typed(context: Context, typed: TypedMove) -> None:
    person, date = context.person.id, int(context.message.date.timestamp())
    sent = Sent(date, ARRIVAL.get().at, doubled=context.is_double("typed"))
    await context.write_once(typed_moves.play, context.place, person, typed, sent)
    context.note("typed")


async def leave(update: Update, context: Context) -> None:
    left = await context.write_once(seating.leave, context.place, context.person.id)
    if not context.place.private:  # where the table closes in plain view
        key = f"seat.{left}"
        context.reply(context.tr(key, **await context.table_labels(key)))


async def close(update: Update, context: Context) -> None:
    admin = await acts_as_admin(context, context.place)
    if await context.write_once(seating.close, context.place, context.sender.id, admin):
        context.reply(context.tr("table.closing"))


async def tap_join(update: Update, context: Context) -> None:
    joined: Joined = await context.write_once(seating.join, tapped_table(context), context.person)
    await context.tell(f"seat.{joined.how}", shortage=joined.shortage)


async def tap_leave(update: Update, context: Context) -> None:
    left = await context.write_once(seating.tap_leave, tapped_table(context), context.person.id)
    await context.tell(f"seat.{left}", popup=left in (Left.UNCONFIRMED, Left.WILL_PASS))


async def tap_deal(update: Update, context: Context) -> None:
    played = buttons.Deal.of(update).played
    await context.write_once(turns.deal, tapped_table(context), context.person, played)
    context.answer()


async def tap_move(update: Update, context: Context) -> None:
    tap, person = buttons.Move.of(update), context.person.id
    turn = turn_name(tap.hand, tap.step)
    unmade = await context.manager.write(
        turns.tap_move, tapped_table(context), person, turn, tap.chips, tap.show, context.key
    )
    if unmade:
        await context.tell("seat.confirm", popup=True, chips=unmade.chips)
    else:
        context.answer()


async def tap_my_cards(update: Update, context: Context) -> None:
    cards = await context.manager.read(turns.own_cards, tapped_table(context), context.person.id)
    tr = context.own_tr
    context.answer(tr.plain("score.popup", **scored(tr, cards)), popup=True)


async def tap_ante(update: Update, context: Context) -> None:
    ante = buttons.TableAnte.of(update).chips
    await context.write_once(seating.set_private_ante, tapped_table(context), ante)
    context.answer()


async def tap_add_computer(update: Update, context: Context) -> None:
    table = tapped_table(context)
    admin = await acts_as_admin(context, table)
    await context.write_once(seating.add_computer, table, context.person.id, admin)
    context.answer()


async def tap_remove_computer(update: Update, context: Context) -> None:
    table = tapped_table(context)
    admin = await acts_as_admin(context, table)
    await context.write_once(seating.remove_computer, table, context.person.id, admin)
    context.answer()


def tapped_table(context: Context) -> Address:
    return context.place.chat, buttons.GameButton.of(context.incoming).session


async def acts_as_admin(context: Context, address: Address) -> bool:
    """The host needs no rights, which saves asking Telegram."""
    host = await context.manager.read(seating.is_host, address, context.sender.id)
    return not host and await context.is_admin()


HANDLERS: Handlers = [
    CommandHandler("yurdon", open_table),
    CommandHandler("bet", partial(move, Word.BET)),
    CommandHandler("pass", partial(move, Word.PASS)),
    CommandHandler("match", partial(move, Word.MATCH)),
    CommandHandler("show", partial(move, Word.SHOW)),
    CommandHandler("leave", leave),
    CommandHandler("close", close),
    CallbackQueryHandler(tap_join, buttons.Join.pattern()),
    CallbackQueryHandler(tap_leave, buttons.Leave.pattern()),
    CallbackQueryHandler(tap_deal, buttons.Deal.pattern()),
    CallbackQueryHandler(tap_move, buttons.Move.pattern()),
    CallbackQueryHandler(tap_my_cards, buttons.MyCards.pattern()),
    CallbackQueryHandler(tap_ante, buttons.TableAnte.pattern()),
    CallbackQueryHandler(tap_add_computer, buttons.AddComputer.pattern()),
    CallbackQueryHandler(tap_remove_computer, buttons.RemoveComputer.pattern()),
]
