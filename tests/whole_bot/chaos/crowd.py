"""Keeps many games going, and notes everything that their players send."""

import asyncio
from collections import Counter, defaultdict, deque
from random import Random

from tests.whole_bot.chaos.asks import Ask, Pay, meaning
from tests.whole_bot.chaos.friends import Friends, SeveralTables
from tests.whole_bot.chaos.night import Night
from tests.whole_bot.chaos.players import Bura, Table, Tournament
from tests.whole_bot.chaos.rounds import Rounds

TABLES = [(2, 0), (3, 0), (4, 0), (6, 0), (2, 1), (3, 2), (1, 2), (1, 2)] * 2  # people, computers
TOURNAMENTS = [2, 2, 3, 4, 5]  # people
BURA_PLAYERS = 5
FRIENDS = [2, 3]
ROUNDS = [2, 3, 8]  # people


class Crowd:
    def __init__(self, box, seed):
        self.box, self.random = box, Random(seed)
        self.games, self.asks = [], []
        self.double_taps = []  # each as its two halves
        self.entries = defaultdict(list)  # taps on a tournament's Join, by chat and person
        self.typed_stakes = Counter()  # by chat and stakes. They deal Bura, and name no turn
        self.skipped_at = {}  # by turn, when Skip was last tapped
        self.counts = Counter()
        self.kills, self.bot_is_up, self.going_home = 0, False, False
        self.night = Night(self)
        self._by_tap = {}
        self._recent = deque(maxlen=50)
        self._at_tables = deque(maxlen=5)

    async def play(self):
        """It ends once they are going home, and every game has been seen to its end."""
        async with asyncio.TaskGroup() as group:
            group.create_task(self.night.play())
            for people, computers in TABLES:
                group.create_task(self._keep_playing(self._table, Table, people, computers))
            for people in TOURNAMENTS:
                group.create_task(self._keep_playing(self._table, Tournament, people))
            for people in FRIENDS:
                group.create_task(self._keep_playing(self._friends, Friends, people))
            group.create_task(self._keep_playing(self._friends, SeveralTables, 3))
            for people in ROUNDS:
                group.create_task(self._keep_playing(self._table, Rounds, people))
            for _ in range(BURA_PLAYERS):
                group.create_task(self._keep_playing(self._bura))

    def note_kill(self):
        self.kills += 1
        self.bot_is_up = False
        for id in self.box.unconfirmed_taps():
            self._by_tap[id].may_come_twice |= self._by_tap[id].answer is None

    def tap(self, user, message, button):
        tap = self.box.tap_data(user, message, button.data)
        ask = self._by_tap[tap.id] = Ask(user.id, self.box.now(), *meaning(button), tap)
        if ask.turn:
            self.asks.append(ask)
        self._sent(tap, ask)
        return ask

    def say(self, user, chat, text, quoted=None):
        self._sent(said := self.box.say(user, chat, text, quoted))
        return said

    def bet(self, user, chat, turn, chips):
        date = self.say(user, chat, f"/bet {chips}").date
        self.asks.append(Ask(user.id, self.box.now(), turn, Pay(chips, False), date=date))

    def _sent(self, event, ask=None):
        """Now and then this update comes again, or an older one does."""
        self._recent.append((event, ask))
        for event, ask in (self._recent[-1], self.random.choice(self._recent)):
            if self.random.random() < 0.15:
                if ask:
                    ask.may_come_twice |= ask.answer is None
                self.counts["updates repeated"] += 1
                self.box.repeat(event)

    async def _keep_playing(self, new_game, *arguments):
        while not self.going_home:
            self.games.append(new_game(*arguments))
            await self.games[-1].play()

    def _table(self, kind, people, *arguments):
        users = [self._newcomer() for _ in range(people)]
        self._at_tables.append(users[-1])
        # An opener who is an admin can close the table even after losing their seat.
        group = people > 1 and self.box.group("Club", *users, admins=users[:1])
        chat = group or self.box.private(users[0])
        return kind(self, chat, users, *arguments)

    def _friends(self, kind, people):
        return kind(self, [self._newcomer() for _ in range(people)])

    def _bura(self):
        """Some share their wallet with a table."""
        user = self._at_tables.pop() if self._at_tables else None
        if user is None or user.id in self.box.chats:
            user = self._newcomer()
        return Bura(self, self.box.private(user), [user])

    def _newcomer(self):
        return self.box.user(f"P{len(self.box.users):06}")
