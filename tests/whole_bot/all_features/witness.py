"""A sandbox that notes all that the bot shows, and what it still owes an answer."""

import re
from typing import NamedTuple
from urllib.parse import unquote

from bot.sandbox import Sandbox
from bot.sandbox.methods import METHODS
from bot.sandbox.model import Chat
from tests.support.text import says

LINK = re.compile(r"t\.me/\w+\?start(?:group)?\b[\w=&+-]*")


class Sight(NamedTuple):
    chat: Chat  # a tap's answer counts as shown in its person's own
    text: str


class Witness(Sandbox):
    def __init__(self, **options):
        super().__init__(keep_photos=False, **options)
        self.sights = []
        self.drawn = []  # every button that there has been, with its message
        self.commands = []  # since which the bot has shown nothing in their place
        self._taps = []
        self._posted_by = {}  # each of the bot's messages, and its call

    def spoil(self):
        self.faults.flood(2, method=METHODS, rate=0.01)
        self.faults.server_error(502, method=METHODS, rate=0.015)
        self.faults.server_error(500, after=True, method=METHODS, rate=0.005)
        self.faults.drop(method=METHODS, rate=0.01)
        self.faults.drop(after=True, method=METHODS, rate=0.01)
        self.faults.delay(1.5, rate=0.02)

    def post(self, chat, sender, content, **fields):
        message = super().post(chat, sender, content, **fields)
        if message.by_bot and not message.service:
            self._posted_by[message] = next(
                call
                for call in reversed(self.calls)
                if call.chat_id == chat.id and call.method.startswith("send")
            )
            self._note(message)
        return message

    def mark_edited(self, message):
        super().mark_edited(message)
        if message.by_bot:
            self._note(message)

    def tap_data(self, user, message, data):
        self._taps.append(tap := super().tap_data(user, message, data))
        return tap

    def unanswered(self):
        """Taps and commands. An answer to a tap may be lost, if a fault took every try at it."""
        for tap in self._taps:
            if tap.answer:
                self.sights.append(Sight(self.private(tap.user), tap.answer.text))
        self._taps = [tap for tap in self._taps if not (tap.answer or self._is_lost(tap))]
        return self._taps + self.commands

    def is_unknown_to_bot(self, message):
        """It was posted, but the reply with its id was lost."""
        return self._posted_by[message].status != 200

    def _is_lost(self, tap):
        if self.now() <= tap.expires:
            return False
        tries = [call for call in self.calls if call.params.get("callback_query_id") == tap.id]
        return bool(tries) and all(call.injected for call in tries)

    def _note(self, message):
        drawn = (f"{button.text}\n{button.data}" for button in buttons_of(message))
        self.sights.append(Sight(message.chat, "\n".join([message.text, *drawn])))
        self.drawn += [(message, button) for button in buttons_of(message) if button.data]
        self.commands = [said for said in self.commands if not _answers(message, said)]


def _answers(message, said):
    if says(message, "seat.will_pass_in_group") or says(message, "seat.will_pass_in_group", "ru"):
        return message.chat.id == said.sender.id  # a secret, so it is told in private
    return message.chat in (said.chat, said.chat.migrated_to) and message.thread == said.thread


def buttons_of(message):
    return [button for row in message.buttons for button in row]


def links_in(message):
    """Those that lead to the bot, even from inside a link that shares them."""
    urls = [each.url for each in (*buttons_of(message), *message.entities) if each.url]
    return LINK.findall(unquote(" ".join([message.text, *urls])))
