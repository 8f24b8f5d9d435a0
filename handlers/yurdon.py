"""Yurdon's commands and buttons."""

from functools import partial

from telegram import Update
from telegram.ext import CallbackQueryHandler

from games.sessions import router
from games.sessions.bura_round import offers
from games.sessions.core import delivery_state
from games.sessions.core.transaction import Refused, Transaction
from games.sessions.core.typed import Quoted
from games.sessions.players import chat_settings
from games.sessions.yurdon import seating, tables, tournaments, turns
from games.sessions.yurdon.seating import Joined, Left
from games.sessions.yurdon.state import Table, turn_name
from games.sessions.yurdon.tables import Address
from handlers import bura_round, buttons, invitations
from handlers.commands import BOTH, GROUP, Command, for_now, one_transaction
from handlers.middleware.context import Context, Handlers
from handlers.text import arguments
from handlers.text.labels import labels, tidy
from handlers.text.markup import Html, lines, unmarked
from handlers.text.vocabulary import fold
from handlers.views.screen import Screen
from handlers.views.table_buttons import seats_to_take
from handlers.views.tournament import warning
from handlers.views.yurdon_hand import Roster, cards_popup
from storage.sessions import Place

_UNCONFIRMED = (Left.UNCONFIRMED, Left.UNCONFIRMED_SOLO)
_ENDS_A_TABLE = "/leave or /close"


async def open_table(update: Update, context: Context) -> None:
    argument = for_now(context)
    if argument.mentions and context.place.private:
        raise Refused("with_friend")
    await open_at(context, argument.chips)


async def open_at(context: Context, ante: int | None) -> None:
    def open_and_invite(tx: Transaction) -> None:
        if seating.open_table(tx, context.place, context.sender, ante):
            invitations.send(tx, context, "invite.table")

    await context.write_once(open_and_invite)


async def leave(update: Update, context: Context) -> None:
    def leave_table(tx: Transaction, table: Address) -> None:
        offers.point_to_buttons(tx, context.place, context.person.id)
        left = seating.ask_to_leave(tx, table, context.person.id)
        closes = context.place.private and not tables.is_open(tx, table)
        if left in _UNCONFIRMED or not closes:  # or else they can see for themselves
            _say(tx, context, f"seat.{left}")
        _prepare_for_a_repeat(tx, context, table)

    _refuse_a_delay(context)
    await context.write_once(leave_table, await meant_table(context))


async def close(update: Update, context: Context) -> None:
    def close_table(tx: Transaction, table: Address, admin: bool) -> None:
        by = context.sender.id
        if tables.find(tx, table)[1].in_tournament:
            if ending := tournaments.ask_to_end(tx, table, by, admin):
                context.reply_in(tx, warning(context.tr, ending))
        elif tables.close(tx, table, by, admin):
            _say(tx, context, "table.closing")
        _prepare_for_a_repeat(tx, context, table)

    _refuse_a_delay(context)
    if not await bura_round.takes_close(context):
        table = await meant_table(context)
        await context.write_once(close_table, table, await acts_as_admin(context, table))


@one_transaction
def autopass(tx: Transaction, context: Context) -> None:
    try:
        wanted = arguments.read_switch(context.argument)
    except ValueError:
        raise Refused("autopass") from None
    on = chat_settings.set_autopass(tx, context.person.id, wanted)
    context.reply_in(tx, context.tr("autopass.on" if on else "autopass.off"))


def _prepare_for_a_repeat(tx: Transaction, context: Context, table: Address) -> None:
    """To confirm or by a slip, the command may come again, and must not reach another table."""
    if isinstance(table, Place):
        return
    if not tables.is_open(tx, table):
        guard = context.services.double_taps
        tx.after_commit.append(partial(guard.used, context.sender.id, _ENDS_A_TABLE))
    elif context.quoted:
        delivery_state.bring_down(tx, *table)


def _refuse_a_delay(context: Context) -> None:
    if (argument := arguments.read(context.argument)).timed or argument.numbers:
        raise Refused("no_delay")


def _say(tx: Transaction, context: Context, key: str) -> None:
    context.reply_in(tx, context.tr(key, **context.table_labels(tx, key)))


async def tap_join(update: Update, context: Context) -> None:
    joined = await context.write_once(seating.join, tapped_table(context), context.person)
    await answer_join(context, joined)


async def answer_join(context: Context, joined: Joined) -> None:
    await context.tell(f"seat.{joined.how}", shortage=joined.shortage, chips=joined.chips)


async def tap_leave(update: Update, context: Context) -> None:
    left = await context.write_once(seating.ask_to_leave, tapped_table(context), context.person.id)
    popup = left in (*_UNCONFIRMED, Left.WILL_PASS)
    await context.tell(f"seat.{left}", popup=popup)


async def tap_deal(update: Update, context: Context) -> None:
    tap = buttons.Deal.of(update)
    table = tapped_table(context)
    if await context.write_once(turns.deal, table, context.person, tap.played, tap.ante):
        context.answer()
    else:
        await context.tell("fair.restored", popup=True)


async def tap_move(update: Update, context: Context) -> None:
    tap, person = buttons.Move.of(update), context.person.id
    if not tap.chips:
        await _tap_pass(context, tap)
        return
    turn = turn_name(tap.hand, tap.step)
    unmade = await context.write(
        turns.tap_move, tapped_table(context), person, turn, tap.chips, tap.show, context.key
    )
    if unmade:
        await context.tell("seat.confirm", popup=True, chips=unmade.chips)
    else:
        context.answer()


async def _tap_pass(context: Context, tap: buttons.Move) -> None:
    table, person = tapped_table(context), context.person.id
    will_pass = await context.write_once(turns.tap_pass, table, person, tap.hand, tap.step)
    if will_pass is None:
        context.answer()
    else:
        await context.tell("seat.will_pass" if will_pass else "seat.will_play", popup=True)


async def tap_skip(update: Update, context: Context) -> None:
    tap = buttons.Skip.of(update)
    turn = turn_name(tap.hand, tap.step)
    await context.write(turns.skip, tapped_table(context), context.person.id, turn)
    context.answer()


async def kick(update: Update, context: Context) -> None:
    """At once if it names exactly one of the others, and otherwise by a button."""
    tr, table, by = context.tr, await meant_table(context), context.sender.id
    admin = await acts_as_admin(context, table)
    session, people, known = await context.manager.read(seating.seated_people, table, by, admin)
    typed = _as_name(context.argument)
    named = [p for p in people if typed and p != by and _as_name(known.get(p, "")) == typed]

    def remove(tx: Transaction) -> None:
        text = _remove(tx, context, table, by, admin, named[0])
        context.reply_in(tx, Screen(text, rings=not context.place.private))  # so that it stays

    if len(named) == 1:
        await context.write_once(remove)
    else:
        text = lines(tr("seat.no_such_name") if typed and not named else None, tr("seat.whose"))
        await context.reply(Screen(text, seats_to_take(tr, session, people, known, by)))


def _as_name(text: str) -> str:
    return fold(tidy(text.strip("@ .,!")))


def _remove(
    tx: Transaction, context: Context, table: Address, by: int, admin: bool, person: int
) -> Html:
    name, playing = seating.remove(tx, table, by, admin, person)
    names = Roster(labels(context.tr, [person], {person: name}))
    key = "seat.removed_after_hand" if playing else "seat.removed"
    return context.tr(key, name=names.mention(person))


async def tap_unseat(update: Update, context: Context) -> None:
    tap, by = buttons.Unseat.of(update), context.person.id
    table = context.place.chat, tap.session
    admin = await acts_as_admin(context, table)
    if tap.person == buttons.NOBODY:
        await context.manager.read(tables.find_as_host, table, by, admin)
        text = context.tr("seat.kept")
    else:
        text = await context.write_once(_remove, context, table, by, admin, tap.person)
    context.turn_page(Screen(text))
    context.answer()


async def tap_my_cards(update: Update, context: Context) -> None:
    person = context.person.id
    played = await context.manager.read(turns.own_hand, tapped_table(context), person)
    context.answer(unmarked(cards_popup(context.own_tr, played, person)), popup=True)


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


async def meant_table(context: Context) -> Address:
    """A private chat may have several: the one that a command replies to, or else the lowest."""
    if not (place := context.place).private:
        return place
    repeated = context.services.double_taps.is_resting(context.sender.id, _ENDS_A_TABLE)
    await context.services.outbox.landed(place.chat)
    session = await context.manager.read(
        router.table_meant, place, context.message.id, context.quoted, repeated
    )
    if session is None:
        return place
    context.game = session.id
    return place.chat, session.id


async def meant_for_tournament(context: Context, buy_in: int = 0) -> Address:
    """A table of friends that cannot become one does not keep anybody from the computers."""
    tapped = context.incoming.callback_query is not None
    quoted = Quoted(context.message.id) if tapped else context.quoted
    shown = await _private_tables(context, quoted)
    if not shown:
        return context.place
    game = shown[0]
    table: Table = game.state
    ready = table.tournament or (table.hosted_by(context.sender.id) and not table.current)
    if game.replied_to or (not tapped and (ready or buy_in)):
        return context.place.chat, game.session.id
    return context.place


async def _private_tables(context: Context, quoted: Quoted | None) -> list[router.Game]:
    if not context.place.private:
        return []
    await context.services.outbox.landed(context.place.chat)
    return await context.manager.read(router.tables_at, context.place, quoted)


async def acts_as_admin(context: Context, address: Address) -> bool:
    """The host needs no rights, which saves asking Telegram."""
    host = await context.manager.read(tables.is_host, address, context.sender.id)
    return not host and await is_admin(context, address)


async def is_admin(context: Context, address: Address) -> bool:
    may_host = await context.manager.read(tables.admins_host, address)
    return may_host and await context.is_admin()


HANDLERS: Handlers = [
    Command("yurdon", open_table, menus=BOTH),
    Command("leave", leave, menus=GROUP, open_to_banned=True),
    Command("autopass", autopass, menus=BOTH),
    Command("kick", kick, menus=GROUP),
    Command("close", close, menus=GROUP),
    CallbackQueryHandler(tap_join, buttons.Join.pattern()),
    CallbackQueryHandler(tap_leave, buttons.Leave.pattern()),
    CallbackQueryHandler(tap_deal, buttons.Deal.pattern()),
    CallbackQueryHandler(tap_move, buttons.Move.pattern()),
    CallbackQueryHandler(tap_skip, buttons.Skip.pattern()),
    CallbackQueryHandler(tap_my_cards, buttons.MyCards.pattern()),
    CallbackQueryHandler(tap_unseat, buttons.Unseat.pattern()),
    CallbackQueryHandler(tap_ante, buttons.TableAnte.pattern()),
    CallbackQueryHandler(tap_add_computer, buttons.AddComputer.pattern()),
    CallbackQueryHandler(tap_remove_computer, buttons.RemoveComputer.pattern()),
]
