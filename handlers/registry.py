"""Adds every feature's handlers to the application, in the order in which they are tried."""

from typing import Any

from telegram import Update
from telegram.ext import Application, MessageHandler, TypeHandler, filters

from handlers import (
    bura,
    challenge,
    chips,
    guide,
    history,
    invitations,
    membership,
    owner,
    settings,
    stray,
    tournament,
    yurdon,
)
from handlers.middleware import admission, answered, errors

UPDATE_TYPES = [Update.MESSAGE, Update.CALLBACK_QUERY, Update.MY_CHAT_MEMBER]


def add_handlers(
    application: Application[Any, Any, Any, Any, Any, Any], owner_ids: frozenset[int]
) -> None:
    application.add_handler(TypeHandler(Update, admission.admit), group=-1)
    application.add_handlers(membership.HANDLERS)
    application.add_handlers(yurdon.HANDLERS)
    application.add_handlers(tournament.HANDLERS)
    application.add_handlers(invitations.HANDLERS)
    application.add_handlers(bura.HANDLERS)
    application.add_handlers(challenge.HANDLERS)
    application.add_handlers(chips.HANDLERS)
    application.add_handlers(history.HANDLERS)
    application.add_handlers(settings.HANDLERS)
    application.add_handlers(owner.handlers(owner_ids))
    application.add_handlers(guide.HANDLERS)
    application.add_handlers(stray.HANDLERS)  # last: it takes whatever is left
    application.add_handler(MessageHandler(filters.ALL, answered.make_sure), group=1)
    application.add_error_handler(errors.answer_error)
