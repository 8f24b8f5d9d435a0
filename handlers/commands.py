"""A command, declared once: how it may be typed, where it is listed, and who may use it."""

from collections.abc import Callable, Coroutine
from functools import wraps
from typing import Any

from telegram import Update
from telegram.constants import ChatType
from telegram.ext import CommandHandler
from telegram.ext.filters import BaseFilter

from games.sessions.core.transaction import Refused, Transaction
from handlers.middleware.context import Context
from handlers.text import arguments
from handlers.text.moves import read_move
from handlers.text.typed import read_command

Callback = Callable[[Update, Context], Coroutine[Any, Any, None]]

PRIVATE, GROUP, OWNER = ("private",), ("group",), ("owner",)  # the menus
BOTH = PRIVATE + GROUP


class Command(CommandHandler[Context, None]):
    def __init__(
        self,
        name: str,
        callback: Callback,
        filters: BaseFilter | None = None,
        menus: tuple[str, ...] = (),
        open_to_banned: bool = False,
    ) -> None:
        super().__init__(name, callback, filters)
        self.name, self.open_to_banned = name, open_to_banned
        self.menu_keys = [f"menu.{menu}.{name}" for menu in menus]

    def check_update(self, update: object) -> bool:
        """In private no slash is needed, for a word alone or with numbers that is not a move."""
        if not (isinstance(update, Update) and (message := update.message)):
            return False
        text = message.text or message.caption or ""
        typed = read_command(text)
        if not (typed and typed.name == self.name and typed.is_for(update.get_bot().username)):
            return False
        if not typed.slash:
            is_talk = message.chat.type != ChatType.PRIVATE or arguments.read(typed.argument).talk
            if is_talk or read_move(text):
                return False
        return bool(self.filters.check_update(update))

    async def handle_update(
        self, update: Update, application: Any, check_result: object, context: Context
    ) -> None:
        typed = read_command(context.text)
        assert typed
        await self.run(context, typed.argument)

    async def run(self, context: Context, argument: str) -> None:
        context.argument = argument
        await self.callback(context.incoming, context)


def available(context: Context) -> dict[str, Command]:
    """Those that the message's sender can use in its chat, by name."""
    every = (each for each in context.application.handlers[0] if isinstance(each, Command))
    return {each.name: each for each in every if each.filters.check_update(context.incoming)}


def for_now(context: Context) -> arguments.Argument:
    """The argument of a command that acts at once, and so can use no time and no length."""
    argument = arguments.read(context.argument)
    if argument.timed:
        raise Refused("timed")
    if argument.length:
        raise Refused("no_length")
    return argument


def one_transaction(action: Callable[[Transaction, Context], None]) -> Callback:
    """For a handler that only acts and replies."""

    @wraps(action)
    async def callback(update: Update, context: Context) -> None:
        await context.write_once(action, context)

    return callback
