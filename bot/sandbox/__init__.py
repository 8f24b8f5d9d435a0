"""A strict local stand-in for the Telegram Bot API, with people to act in it."""

from bot.sandbox.box import Sandbox
from bot.sandbox.calls import Call
from bot.sandbox.entities import Entity
from bot.sandbox.faults import Fault
from bot.sandbox.forms import FORMS
from bot.sandbox.keyboards import Button
from bot.sandbox.model import Chat, Message, User
from bot.sandbox.taps import Answer, Tap

__all__ = [
    "FORMS",
    "Answer",
    "Button",
    "Call",
    "Chat",
    "Entity",
    "Fault",
    "Message",
    "Sandbox",
    "Tap",
    "User",
]
