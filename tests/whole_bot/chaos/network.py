"""Telegram as the crash test has it: flood limits, a bad network, and a record of what it saw."""

import time
from collections import defaultdict
from copy import copy

from bot.sandbox.flood import GROUP_SECONDS
from bot.sandbox.methods import METHODS
from handlers import buttons
from tests.support.messages import is_running
from tests.support.recording import RecordingSandbox, offered


class Network(RecordingSandbox):
    def __init__(self):
        self._skipped = self.floods = 0
        super().__init__(
            now=lambda: time.time() + self._skipped, flood_limits=True, keep_photos=False
        )
        # By chat, the game's message that was last drawn. After a kill it may not be the lowest.
        self.screens = {}
        self.told = defaultdict(list)  # by chat, all that it has shown. Results are cleared away
        self._kills, self._spoilt = [], defaultdict(list)

    def post(self, chat, sender, content, **fields):
        message = super().post(chat, sender, content, **fields)
        self._note_screen(message)
        return message

    def mark_edited(self, message):
        super().mark_edited(message)
        self._note_screen(message)

    def spoil(self, seed):
        self.faults.seed(seed)
        return [
            self.faults.flood(1, method=METHODS, rate=0.01),
            self.faults.server_error(502, method=METHODS, rate=0.02),
            self.faults.server_error(500, after=True, method=METHODS, rate=0.01),
            self.faults.drop(method=METHODS, rate=0.01),
            self.faults.drop(after=True, method=METHODS, rate=0.02),
        ]

    def mend(self):
        """A minute passes too, as a group that has had its 20 calls would hold up the ending."""
        self.faults.clear()
        self._skipped += GROUP_SECONDS

    def was_cut_off(self, chat, at):
        """Whether a kill or a fault may have kept the answer to that moment's call from the bot."""
        return any(at - 0.1 < trouble < at + 1 for trouble in (*self._kills, *self._spoilt[chat]))

    def note_kill(self):
        """The bot forgets its budgets when it is killed, and so runs into the real limits."""
        self.floods += sum(call.status == 429 and not call.injected for call in self.calls)
        self._kills.append(self.now())
        for call in self.calls:
            if call.injected:
                self._spoilt[call.chat_id].append(call.time)
        self.clear_calls()

    def unconfirmed_taps(self):
        bodies = (update.body for update in self.updates.pending.values())
        return {body["callback_query"]["id"] for body in bodies if "callback_query" in body}

    def _note_screen(self, message):
        if message.by_bot and not is_running(message):
            self.told[message.chat.id].append(copy(message))
        if any(isinstance(data, buttons.GameButton) for data in offered(message)):
            self.screens[message.chat.id] = message
