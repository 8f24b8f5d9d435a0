"""Runs before every other handler, and stops the updates that none of them should see."""

import logging
from typing import NoReturn

from telegram import Chat, ChatMember, Update
from telegram.ext import ApplicationHandlerStop

from games.sessions.core import delivery_state
from games.sessions.core.transaction import Refused, Stale, Transaction
from games.sessions.owner import bans, restore
from games.sessions.players import profiles
from handlers import bura_round, buttons, commands, guide, talk
from handlers.middleware.context import Context
from handlers.services.double_taps import ARRIVAL
from handlers.text.typed import read_command
from storage.database import Unavailable
from storage.sessions import Place

log = logging.getLogger(__name__)


async def admit(update: Update, context: Context) -> None:
    if not _is_for_us(update):
        _stop(update, context)
    await context.load_profile()
    if context.profile.moved_to and (update.callback_query or (update.message and context.text)):
        await _follow_to_supergroup(update, context, context.profile.moved_to)
    if context.profile.shut_out or context.profile.banned or _may_have_new_id(update):
        await _keep_out(update, context)
    if context.profile.outdated and not (context.profile.shut_out or context.profile.banned):
        try:
            await context.manager.write(profiles.remember, context.as_heard)
        except Unavailable as error:
            log.warning("A name or a language cannot be stored: %s", error)
    context.update_menu()
    if update.callback_query:
        tapped = buttons.parse(update.callback_query.data)
        if isinstance(tapped, buttons.RoundButton) and not isinstance(tapped, buttons.SitOut):
            await bura_round.note_tap(context)
        await _check_tap(tapped, context)


def _is_for_us(update: Update) -> bool:
    chat = update.effective_chat
    if chat is None or chat.type == Chat.CHANNEL or update.effective_user is None:
        return False
    if message := update.message:
        # A forwarded command is somebody else's, or one from the past.
        forwarded = message.forward_origin or message.is_automatic_forward
        return not forwarded or bool(guide.INVITATION.check_update(update))
    return bool(update.callback_query or update.my_chat_member)  # never an edited command


async def _follow_to_supergroup(update: Update, context: Context, chat: int) -> None:
    """Messages from before the upgrade stay in view. Only a game has been posted afresh."""
    tapped = buttons.parse(update.callback_query.data) if update.callback_query else None
    if isinstance(tapped, buttons.GameButton):
        raise Refused("outdated")
    context.place = Place(chat)
    await context.load_profile()


def _may_have_new_id(update: Update) -> bool:
    """A banned group that has become a supergroup looks like any other at first."""
    if change := update.my_chat_member:
        return change.chat.type == Chat.SUPERGROUP
    return bool(update.message and update.message.migrate_from_chat_id)


async def _keep_out(update: Update, context: Context) -> None:
    """It returns only for what must still be handled: the news of a chat, or a hand's moves."""
    place, message, change = context.place, update.message, update.my_chat_member
    if change and change.new_chat_member.status in (ChatMember.LEFT, ChatMember.BANNED):
        return
    if message and (message.migrate_to_chat_id or message.left_chat_member):
        return
    if message and message.migrate_from_chat_id:
        await context.manager.write_retrying(
            delivery_state.migrate, message.migrate_from_chat_id, place.chat
        )
    if context.profile.shut_out or _may_have_new_id(update):
        if not await context.services.barred_groups.admits(place, context.tr.language):
            if not await context.manager.read(bans.has_games, place.chat):
                _stop(update, context)
        elif not context.profile.banned:
            return
    news = change or (message and not context.text and not place.private)
    if news or await _is_still_allowed(update, context):
        return
    if place.private and message:
        await context.manager.write(delivery_state.bring_down_held, place.chat)
    if place.private or update.callback_query or _is_our_command(context):
        raise Refused("banned" if context.profile.banned else "shut_out")
    _stop(update, context)


async def _is_still_allowed(update: Update, context: Context) -> bool:
    """Playing out what has begun, asking for an id, and being forgotten."""
    place, read = context.place, context.manager.read
    if update.callback_query:
        tapped = buttons.parse(update.callback_query.data)
        if isinstance(tapped, buttons.Enter):
            return await read(bans.is_away, place.chat, tapped.session, context.sender.id)
        return tapped is not None and tapped.open_to_banned
    if guide.INVITATION.check_update(update):
        return False
    for command in commands.available(context).values():
        if command.check_update(update):
            return command.open_to_banned
    typed = talk.read(context)
    route = await talk.find_route(context, typed) if typed.move else None
    return route is not None and route.game.state.turn is not None


def _is_our_command(context: Context) -> bool:
    command = read_command(context.text)
    return bool(command and command.slash and command.is_for(context.bot.username))


def _stop(update: Update, context: Context) -> NoReturn:
    if update.callback_query:
        context.services.outbox.answer(update.callback_query.id, None, popup=False)
    raise ApplicationHandlerStop


async def _check_tap(tapped: buttons.ButtonData | None, context: Context) -> None:
    if tapped is None:
        raise Refused("unknown_button")
    chat, message, double_taps = context.place.chat, context.message, context.services.double_taps
    double_taps.note(context.place, context.sender.id)
    if not tapped.changes_nothing and double_taps.is_resting(context.sender.id, tapped.identity):
        await context.write_once(_ignore, "double_tap")
    # Anyone can send any data, so it counts only if Telegram's copy of the message has it.
    if not any(tapped.stands_for(drawn) for drawn in buttons.on(message)):
        raise Stale("outdated")
    if double_taps.unread_for(chat, message.id, context.sender.id, tapped, ARRIVAL.get().at):
        await context.write_once(_ignore, "just_changed")
    if double_taps.is_confirmation(context.sender.id, tapped):
        await context.services.look_for_outage()
    from_before_a_restore = message.date.timestamp() < context.profile.restored_at
    if (
        from_before_a_restore
        and isinstance(tapped, buttons.GameButton)
        and await context.manager.write(restore.is_lost_message, chat, tapped.session, message.id)
    ):
        raise Stale("outdated")


def _ignore(tx: Transaction, reason: str) -> None:
    """That is written down, or the tap would count if it were delivered again."""
    raise Refused(reason)
