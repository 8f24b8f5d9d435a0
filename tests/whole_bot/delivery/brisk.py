"""Tables that are played at a given pace while people send commands, and how long each waited."""

from dataclasses import dataclass, field
from itertools import cycle
from math import inf

from handlers.services.double_taps import READING_SECONDS
from tests.support.delivery import crowd, is_answered
from tests.support.messages import is_live, player_to_act

STEP = 0.5  # seconds. Time also stops at each alarm, so every message is seen as it lands


class Table:
    """Each move is made once the last has been shown, and `every` seconds after it at least."""

    def __init__(self, casino, chat, players, thread=None, every=0, bets=4):
        self.casino, self.chat, self.players, self.thread = casino, chat, players, thread
        self.every, self.waits = every, []
        self._script = cycle(["Deal", *["/bet 1"] * bets, "/pass"])
        self._moved_at, self._before, self._seen_at = -inf, None, -inf

    async def open(self):
        await self.casino.seat(self.chat, *self.players, thread=self.thread)
        await self.casino.wait(8)
        return self

    def step(self, playing):
        now, message = self.casino.clock.ticks(), self._message()
        if self._before:
            if self._showing() == self._before:
                return
            self.waits.append(now - self._moved_at)
            self._before, self._seen_at = None, self.casino.box.now()
        in_a_later_second = int(self.casino.box.now()) > self._seen_at
        has_read = self.casino.box.now() > self._seen_at + READING_SECONDS
        if playing and in_a_later_second and has_read and now - self._moved_at >= self.every:
            self._moved_at, self._before = now, self._showing()
            move, player = next(self._script), player_to_act(message)
            if player:
                self.casino.box.say(player, self.chat, move, thread=self.thread)
            else:
                self.casino.box.tap(self.players[0], message, move)

    @property
    def behind(self):
        return self._before is not None

    def _showing(self):
        return [player_to_act(self._message())]

    def _message(self):
        return [message for message in _games(self.chat) if message.thread == self.thread][-1]


@dataclass
class Commands:
    """Each comes from another person, so that its answer can be told from the others."""

    casino: object
    chat: object
    texts: list
    thread: int | None = None
    every: float = 15
    first_after: float = 0
    waits: list = field(default_factory=list)

    def __post_init__(self):
        self._next_at = self.casino.clock.ticks() + self.first_after
        self._script = zip(crowd(self.casino, self.chat, 60), cycle(self.texts))
        self._unanswered = {}

    def step(self, playing):
        now = self.casino.clock.ticks()
        for asked in [asked for asked in self._unanswered if is_answered(asked)]:
            self.waits.append(now - self._unanswered.pop(asked))
        if playing and now >= self._next_at:
            person, text = next(self._script)
            self._unanswered[self.casino.box.say(person, self.chat, text, thread=self.thread)] = now
            self._next_at += self.every

    @property
    def behind(self):
        return bool(self._unanswered)


def old_buttons(chat):
    """How many of the games' messages have buttons, beyond one in each topic."""
    return len(_games(chat)) - len({message.thread for message in _games(chat)})


def _games(chat):
    return [m for m in chat.bot_messages if is_live(m) and not m.reply_to]


async def run(casino, seconds, *parts, finish=True):
    """Returns the most old messages that had buttons at one time."""
    clock, most = casino.clock, 0
    end = clock.ticks() + seconds
    while (playing := clock.ticks() < end) or (finish and any(p.behind for p in parts)):
        assert clock.ticks() < end + 90, "something was never shown"
        changes = None
        while changes != casino.box.changes.count:
            changes = casino.box.changes.count
            for part in parts:
                part.step(playing)
            await casino.settle()
        most = max(most, *(old_buttons(p.chat) for p in parts if isinstance(p, Table)))
        clock.jump(min(clock.until_next_alarm(), STEP))
        await casino.settle()
    return most
