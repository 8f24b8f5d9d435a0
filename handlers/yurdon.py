"""Yurdon's commands and buttons."""

import re

from telegram import Message, Update
from telegram.ext import CallbackQueryHandler, CommandHandler

from games.sessions.yurdon import seating, turns
from games.sessions.yurdon.seating import Address
from games.sessions.yurdon.state import turn_name
from games.yurdon.hand import MIN_STACK_ANTES
from handlers import buttons
from handlers.context import Context, Handlers
from handlers.text.amounts import amount
from handlers.views.yurdon_hand import scored


async def open_table(update: Update, context: Context) -> None:
    ante = amount(context.argument) if context.argument else None
    await context.write_once(seating.open_table, context.place, context.sender, ante)


async def bet(update: Update, context: Context) -> None:
    await context.write_once(turns.bet, context.place, context.person.id, amount(context.argument))


async def bet_by_number(update: Update, context: Context) -> bool:
    """In a group only a number sent to the table counts. Returns whether it was a bet."""
    place, quoted, replying_to = context.place, context.message.reply_to_message, None
    if not place.private:
        if not (quoted and quoted.from_user and quoted.from_user.id == context.bot.id):
            return False
        replying_to = None if _asks_for_amount(quoted) else quoted.id
    chips = amount(context.message.text or "")
    return await context.write_once(
        turns.bet_by_number, place, context.sender.id, chips, replying_to
    )


async def leave(update: Update, context: Context) -> None:
    in_hand = await context.write_once(seating.leave, context.place, context.person.id)
    if not context.place.private:  # where the table closes in plain view
        context.reply(context.tr(_left(in_hand)))


async def close(update: Update, context: Context) -> None:
    admin = await _acts_as_admin(context, context.place)
    later = await context.write_once(seating.close, context.place, context.sender.id, admin)
    context.reply(context.tr("table.closing" if later else "table.closed.asked"))


async def tap_join(update: Update, context: Context) -> None:
    table, dealt_in = await context.write_once(seating.join, _tapped(context), context.person)
    if dealt_in:
        context.answer(context.own_tr.plain("seat.next_hand" if table.current else "seat.taken"))
    else:
        least = MIN_STACK_ANTES * table.ante
        context.answer(context.own_tr.plain("seat.short", least=least), popup=True)


async def tap_leave(update: Update, context: Context) -> None:
    in_hand = await context.write_once(seating.leave, _tapped(context), context.person.id)
    context.answer(context.own_tr.plain(_left(in_hand)))


async def tap_deal(update: Update, context: Context) -> None:
    played = buttons.Deal.of(update).played
    await context.write_once(turns.deal, _tapped(context), context.person, played)
    context.answer()


async def tap_move(update: Update, context: Context) -> None:
    move, person = buttons.Move.of(update), context.person.id
    turn = turn_name(move.hand, move.step)
    unmade = await context.manager.write(
        turns.tap_move, _tapped(context), person, turn, move.chips, move.show, context.key
    )
    if unmade:
        context.answer(context.own_tr.plain("seat.confirm", chips=unmade.chips), popup=True)
    else:
        context.answer()


async def tap_my_cards(update: Update, context: Context) -> None:
    cards = await context.manager.read(turns.own_cards, _tapped(context), context.person.id)
    tr = context.own_tr
    context.answer(tr.plain("score.popup", **scored(tr, cards)), popup=True)


async def tap_add_computer(update: Update, context: Context) -> None:
    admin = await _acts_as_admin(context, _tapped(context))
    await context.write_once(seating.add_computer, _tapped(context), context.person.id, admin)
    context.answer()


async def tap_remove_computer(update: Update, context: Context) -> None:
    admin = await _acts_as_admin(context, _tapped(context))
    await context.write_once(seating.remove_computer, _tapped(context), context.person.id, admin)
    context.answer()


def _tapped(context: Context) -> Address:
    return context.place.chat, buttons.GameButton.of(context.incoming).session


async def _acts_as_admin(context: Context, address: Address) -> bool:
    """The host needs no rights, which saves asking Telegram."""
    host = await context.manager.read(seating.is_host, address, context.sender.id)
    return not host and await context.is_admin()


def _asks_for_amount(message: Message) -> bool:
    """Whether one of our messages is a copy of a table in mid-hand, or gives a bet's range."""
    is_table = any(isinstance(data, buttons.MyCards) for data in buttons.on(message))
    return is_table or re.search(r"/bet \d+\.$", message.text or "") is not None


def _left(in_hand: bool) -> str:
    return "seat.left_hand" if in_hand else "seat.left"


HANDLERS: Handlers = [
    CommandHandler("yurdon", open_table),
    CommandHandler("bet", bet),
    CommandHandler("leave", leave),
    CommandHandler("close", close),
    CallbackQueryHandler(tap_join, buttons.Join.pattern()),
    CallbackQueryHandler(tap_leave, buttons.Leave.pattern()),
    CallbackQueryHandler(tap_deal, buttons.Deal.pattern()),
    CallbackQueryHandler(tap_move, buttons.Move.pattern()),
    CallbackQueryHandler(tap_my_cards, buttons.MyCards.pattern()),
    CallbackQueryHandler(tap_add_computer, buttons.AddComputer.pattern()),
    CallbackQueryHandler(tap_remove_computer, buttons.RemoveComputer.pattern()),
]
