"""/start, /help and /rules, and the way to the private chat."""

import re
from functools import partial

from telegram import Update
from telegram.ext import CallbackQueryHandler, MessageHandler
from telegram.ext.filters import CaptionRegex, ChatType, Regex

from games import fair
from games.sessions.bura import hands
from games.sessions.bura.state import BURA
from games.sessions.core.transaction import Refused
from games.sessions.players import proofs
from games.sessions.yurdon.friends import FRIEND
from games.sessions.yurdon.state import YURDON
from games.sessions.yurdon.transitions import house_rules
from games.yurdon.tournament import Length
from handlers import buttons, commands, friends, tournament, yurdon
from handlers.commands import BOTH, Command
from handlers.middleware.context import Context, Handlers
from handlers.text.translator import Translator, translator
from handlers.views import fairness, guide
from handlers.views.screen import Screen

PRIVATE_COMMANDS = ("verify", "seed", "history", "forget", FRIEND)
_TABLE_CODE = re.compile("table[0-9]+_[a-z]+")  # a damaged one too, which is told so
# Older results link to a secret alone.
_DEAL_LINK = re.compile(
    "(?P<hash>[0-9a-f]{64})"
    "|(?P<secret>[0-9a-f]{32})(-(?P<session>[0-9]{1,18})-(?P<number>[0-9]{1,18}))?"
)


async def start(update: Update, context: Context) -> None:
    """A link to the bot arrives as /start with the link's payload."""
    payload = context.argument
    if context.place.private and (link := _DEAL_LINK.fullmatch(payload)):
        await _check_deal(context, link)
    elif context.place.private and payload in (*PRIVATE_COMMANDS, "bura", "challenge"):
        await commands.available(context)[payload].run(context, "")
    elif context.place.private and (ante := re.fullmatch("bura_([0-9]{1,9})", payload)):
        await context.write_once(hands.type_ante, context.place, context.person, int(ante[1]))
    elif payload == guide.ADD_TO_GROUP and not context.place.private:
        greet_once(context)
    elif not await friends.follow_link(context, payload):
        await context.reply(_welcome(context))


async def open_invitation(update: Update, context: Context) -> None:
    """A link to a table that is pasted or forwarded does what a tap on it would."""
    code = _TABLE_CODE.search(context.text)
    assert code
    await friends.follow_link(context, code[0])


async def _check_deal(context: Context, link: re.Match[str]) -> None:
    read, person, secret = context.manager.read_history, context.person.id, link["secret"]
    hash = link["hash"] or fair.commitment(secret)
    if link["session"]:
        named = proofs.Revealed(secret, int(link["session"]), int(link["number"]))
        hand = await read(proofs.by_link, person, named)
    else:
        hand = await read(proofs.by_hash, person, hash)
    await context.reply(fairness.linked(context.tr, hand, secret, hash))


def greet_once(context: Context) -> None:
    """The link that adds the bot to a group also sends /start."""
    if not context.services.greeted.left(context.place.chat):
        context.services.greeted.start(context.place.chat)
        context.reply_from_memory(_welcome(context))


async def list_commands(update: Update, context: Context) -> None:
    await context.reply(guide.commands(context.tr, context.bot.username, context.place, more=False))


async def tap_help(update: Update, context: Context) -> None:
    tap, username = buttons.Help.of(update), context.bot.username
    context.turn_page(guide.commands(translator(tap.language), username, context.place, tap.more))
    context.answer()


async def rules(update: Update, context: Context) -> None:
    await context.reply(await _rules(context, context.tr, 0))


async def link_to_private(command: str, update: Update, context: Context) -> None:
    await context.reply(guide.to_private(context.tr, context.bot.username, command))


async def tap_rules(update: Update, context: Context) -> None:
    tap = buttons.Rules.of(update)
    if tap.page >= len(guide.PAGES):
        raise Refused("unknown_button")
    if tap.new_message:
        await context.reply(await _rules(context, context.tr, tap.page))
    else:
        tr = translator(tap.language) if tap.language else context.tr
        context.turn_page(await _rules(context, tr, tap.page))
    context.answer()


async def tap_play(update: Update, context: Context) -> None:
    game = buttons.Play.of(update).game
    if game == BURA:
        await context.write_once(hands.start, context.place, context.private_person, None)
    elif game == FRIEND:
        await friends.open_at(context, None)
    elif game == YURDON:
        await yurdon.open_at(context, None)
    else:
        await tournament.open_with(context, 0, Length.NORMAL, enter=True)
    context.answer()


async def _rules(context: Context, tr: Translator, page: int) -> Screen:
    facts = guide.Facts(
        context.manager.limits, await context.manager.read(house_rules, context.place.chat)
    )
    return guide.rules(tr, facts, page, context.bot.username, context.place)


def _welcome(context: Context) -> Screen:
    limits, username = context.manager.limits, context.bot.username
    return guide.welcome(context.tr, limits, username, context.place.private)


INVITATION = MessageHandler(
    ChatType.PRIVATE & (Regex(_TABLE_CODE) | CaptionRegex(_TABLE_CODE)), open_invitation
)
HANDLERS: Handlers = [
    Command("start", start),
    Command("help", list_commands, menus=BOTH),
    Command("rules", rules, menus=BOTH),
    *(Command(name, partial(link_to_private, name), ChatType.GROUPS) for name in PRIVATE_COMMANDS),
    CallbackQueryHandler(tap_help, buttons.Help.pattern()),
    CallbackQueryHandler(tap_rules, buttons.Rules.pattern()),
    CallbackQueryHandler(tap_play, buttons.Play.pattern()),
]
