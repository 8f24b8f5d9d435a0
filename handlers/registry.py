"""Every feature's handlers, in the order in which they are tried."""

from typing import Any

from telegram import Update
from telegram.ext import Application, TypeHandler

from handlers import (
    bura,
    bura_round,
    challenge,
    chips,
    friends,
    guide,
    history,
    invitations,
    membership,
    night,
    owner,
    settings,
    talk,
    tournament,
    yurdon,
)
from handlers.commands import Command
from handlers.middleware import admission, errors

UPDATE_TYPES = [Update.MESSAGE, Update.CALLBACK_QUERY, Update.MY_CHAT_MEMBER]


def add_handlers(
    application: Application[Any, Any, Any, Any, Any, Any], owner_ids: frozenset[int]
) -> None:
    application.add_handler(TypeHandler(Update, admission.admit), group=-1)
    application.add_handlers(membership.HANDLERS)
    application.add_handler(guide.INVITATION)  # before any command: it may be forwarded
    application.add_handlers(yurdon.HANDLERS)
    application.add_handlers(tournament.HANDLERS)
    application.add_handlers(friends.HANDLERS)
    application.add_handlers(night.HANDLERS)
    application.add_handlers(invitations.HANDLERS)
    application.add_handlers(bura.HANDLERS)
    application.add_handlers(bura_round.HANDLERS)
    application.add_handlers(challenge.HANDLERS)
    application.add_handlers(chips.HANDLERS)
    application.add_handlers(history.HANDLERS)
    application.add_handlers(settings.HANDLERS)
    application.add_handlers(owner.handlers(owner_ids))
    application.add_handlers(guide.HANDLERS)
    application.add_handlers(talk.HANDLERS)  # last: it takes whatever is left
    application.add_error_handler(errors.answer_error)


def menu_keys(application: Application[Any, Any, Any, Any, Any, Any]) -> set[str]:
    commands = (each for each in application.handlers[0] if isinstance(each, Command))
    return {key for command in commands for key in command.menu_keys}
