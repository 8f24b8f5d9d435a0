"""A tournament's command and buttons. Its hands are played with Yurdon's."""

from telegram import Update
from telegram.ext import CallbackQueryHandler

from games.sessions.core.transaction import Refused, Transaction
from games.sessions.players import wallet
from games.sessions.yurdon import league, tables, tournaments
from games.sessions.yurdon.seating import Joined
from games.yurdon.tournament import Length
from handlers import buttons, invitations, night
from handlers.commands import BOTH, Command
from handlers.middleware.context import Context, Handlers
from handlers.text import arguments
from handlers.yurdon import acts_as_admin, answer_join, is_admin, meant_for_tournament, tapped_table


async def open_entries(update: Update, context: Context) -> None:
    if await night.takes_tournament(context):
        return
    argument = arguments.read(context.argument)
    if argument.mentions and context.place.private:
        raise Refused("with_friend")
    if argument.timed:  # it is no time to start at, so it is how long to play
        raise Refused("which_length")
    is_open = await context.manager.read(tournaments.is_open, await meant_for_tournament(context))
    if argument.length and is_open:
        await _change_length(context, argument.length, argument.chips or 0)
    else:
        await open_with(context, argument.chips or 0, argument.length or Length.NORMAL, enter=True)


async def _change_length(context: Context, length: Length, buy_in: int) -> None:
    place, sender = context.place, context.sender
    meant = await meant_for_tournament(context)
    admin = await acts_as_admin(context, meant)

    def change_and_show(tx: Transaction) -> None:
        tournaments.choose_length(tx, meant, sender.id, admin, length)
        tournaments.open_entries(tx, place, sender, buy_in, admin, meant=meant)

    await context.write_once(change_and_show)


async def tap_another(update: Update, context: Context) -> None:
    tap = buttons.AnotherTournament.of(update)
    await open_with(context, tap.buy_in, Length(tap.length), enter=not tap.buy_in)
    context.answer()


async def tap_enter(update: Update, context: Context) -> None:
    def enter(tx: Transaction) -> Joined:
        if title := context.message.chat.title:
            league.name_group(tx, context.place.chat, title)
        return tournaments.enter(tx, tapped_table(context), context.person)

    await answer_join(context, await context.write_once(enter))


async def tap_length(update: Update, context: Context) -> None:
    table, length = tapped_table(context), Length(buttons.TournamentLength.of(update).length)
    admin = await acts_as_admin(context, table)
    await context.write_once(tournaments.choose_length, table, context.person.id, admin, length)
    context.answer()


async def tap_start(update: Update, context: Context) -> None:
    table = tapped_table(context)
    admin = await acts_as_admin(context, table)
    await context.write_once(tournaments.start, table, context.person.id, admin)
    context.answer()


async def tap_pause(update: Update, context: Context) -> None:
    table, paused = tapped_table(context), buttons.Pause.of(update).paused
    free = await context.manager.read(tournaments.pauses_freely, table, context.person.id, paused)
    admin = not free and await is_admin(context, table)
    await context.write_once(tournaments.pause, table, context.person.id, admin, paused)
    context.answer()


async def open_with(context: Context, buy_in: int, length: Length, enter: bool) -> None:
    place, opener = context.place, context.sender
    meant = await meant_for_tournament(context, buy_in)
    in_the_way = await context.manager.read(tables.is_in_the_way, meant, opener.id)
    admin = in_the_way and await is_admin(context, meant)

    def open_and_invite(tx: Transaction) -> None:
        could_pay = opener.id > 0 and wallet.free_chips(tx, opener.id) >= buy_in
        if tournaments.open_entries(tx, place, opener, buy_in, admin, length, enter, meant):
            invitations.send(tx, context, "invite.tournament")
            if enter and opener.id > 0 and not could_pay:
                free = wallet.free_chips(tx, opener.id)
                context.reply_in(tx, context.tr("tournament.not_entered", needed=buy_in, free=free))

    await context.write_once(open_and_invite)


HANDLERS: Handlers = [
    Command("tournament", open_entries, menus=BOTH),
    CallbackQueryHandler(tap_another, buttons.AnotherTournament.pattern()),
    CallbackQueryHandler(tap_enter, buttons.Enter.pattern()),
    CallbackQueryHandler(tap_length, buttons.TournamentLength.pattern()),
    CallbackQueryHandler(tap_start, buttons.Start.pattern()),
    CallbackQueryHandler(tap_pause, buttons.Pause.pattern()),
]
