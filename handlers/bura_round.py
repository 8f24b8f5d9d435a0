"""Bura in a group: its command and buttons."""

from contextlib import suppress

from telegram import Update
from telegram.ext import CallbackQueryHandler
from telegram.ext.filters import ChatType

from games.sessions.bura_round import empty_table, offers, turns
from games.sessions.core.transaction import Refused, Stale, Transaction
from handlers import buttons
from handlers.commands import GROUP, Command, for_now, one_transaction
from handlers.middleware.context import Context, Handlers
from handlers.text.amounts import apart
from handlers.text.arguments import Argument
from handlers.views import bura, bura_round


@one_transaction
def offer(tx: Transaction, context: Context) -> None:
    stakes = _stakes(for_now(context))
    empty_table.close(tx, context.place)
    if not offers.offer(tx, context.place, context.sender.language, stakes):
        ante = stakes[0] if stakes else None
        context.reply_in(tx, bura_round.elsewhere(context.tr, context.bot.username, ante))


def _stakes(argument: Argument) -> tuple[int, int | None] | None:
    """A bonus of 0 is none, while one that is left out is the usual."""
    if (stakes := argument.ante_and_bonus) is None:
        return None
    named = argument.bonus or sum(len(apart(number)) for number in argument.numbers) > 1
    return stakes if named else (stakes[0], None)


async def takes_close(context: Context) -> bool:
    """There is no host. Anyone may close an idle offer, and an admin the rounds under way."""
    place, read = context.place, context.manager.read
    if not await read(offers.is_open, place):
        return False
    admin = await read(offers.is_in_play, place) and await context.is_admin()

    def close(tx: Transaction) -> None:
        if offers.is_in_play(tx, place) and not admin:
            raise Refused("round_running")
        if news := offers.close_as_asked(tx, place):
            context.reply_in(tx, context.tr(f"round.{news}"))

    await context.write_once(close)
    return True


async def tap_play(update: Update, context: Context) -> None:
    tap, tr = buttons.RoundPlay.of(update), context.own_tr
    names = await context.write_once(
        turns.stake, _tapped(context), context.person, tap.ante, tap.bonus
    )
    if names is None:
        context.answer(tr.plain("fair.restored"), popup=True)
    else:
        context.answer(bura_round.staked(tr, tap.ante, tap.bonus, names))


async def tap_sit_out(update: Update, context: Context) -> None:
    staked = await context.write_once(turns.sit_out, _tapped(context), context.person.id)
    await context.tell("round.taken_back" if staked else "round.sits_out")


async def tap_choice(update: Update, context: Context) -> None:
    positions, tr = buttons.RoundChoice.of(update).positions, context.own_tr
    try:
        # Only once, or a repeat could undo a change of mind.
        chosen = await context.write_once(
            turns.choose, _tapped(context), context.person.id, positions
        )
    except turns.NoLead as refusal:
        context.answer(tr.plain("round.no_lead", cards=tr.cards(refusal.cards)), popup=True)
    else:
        context.answer(bura_round.chose(tr, chosen))


async def tap_hint(update: Update, context: Context) -> None:
    ranked = await context.manager.read_history(turns.hint, _tapped(context), context.person.id)
    context.answer(bura.hint(context.own_tr, ranked), popup=True)


async def tap_title(update: Update, context: Context) -> None:
    await context.manager.read(turns.in_round, _tapped(context), context.person.id)
    context.answer()


async def note_tap(context: Context) -> None:
    """Before any check, since a tap that is refused also shows that they want to play."""
    tapped, person = _tapped(context), context.person.id
    with suppress(Stale):  # the rounds are over, as they will be told
        if not await context.manager.read(turns.is_noted, tapped, person):
            await context.manager.write(turns.note, tapped, person)


def _tapped(context: Context) -> turns.Tapped:
    tap = buttons.RoundButton.of(context.incoming)
    return turns.Tapped(context.place.chat, tap.session, tap.number, tap.mark)


HANDLERS: Handlers = [
    Command("bura", offer, ChatType.GROUPS, menus=GROUP),
    CallbackQueryHandler(tap_play, buttons.RoundPlay.pattern()),
    CallbackQueryHandler(tap_sit_out, buttons.SitOut.pattern()),
    CallbackQueryHandler(tap_choice, buttons.RoundChoice.pattern()),
    CallbackQueryHandler(tap_hint, buttons.RoundHint.pattern()),
    CallbackQueryHandler(tap_title, buttons.RoundTitle.pattern()),
]
