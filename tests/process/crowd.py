"""Careless, impatient players for the chaos test. They note all they ask for and are told."""

import asyncio
from collections import Counter, deque
from contextlib import suppress
from dataclasses import dataclass
from random import Random

from bot.sandbox.taps import Tap
from games.bura.hand import FOLD
from games.cards import spell
from handlers import buttons
from tests.process.people import live
from tests.support.messages import player_to_act
from tests.support.text import says

IMPATIENCE = 2  # seconds, after which a player who has heard nothing tries again
DEAL = -1  # the step before a hand's first move
ACTS_A_GAME = 40
SHORT_OF_CHIPS = ("seat.short", "refused.short_seat", "refused.short_table", "refused.bura_short")


@dataclass
class Ask:
    """A tap that would deal or move."""

    turn: tuple[int, int, int]  # chat, hand, step
    move: tuple
    tap: Tap
    # After a kill or a repeat the bot may get a tap twice, and its refusal may be the second's.
    may_come_twice: bool = False

    @property
    def accepted(self):
        return self.tap.answer is not None and self.tap.answer.text == ""

    @property
    def refused(self):
        return self.tap.answer is not None and not self.accepted and not self.may_come_twice


def bura_label(choice):
    return "Fold" if choice == FOLD else f"Lead {spell(choice)}"


class Crowd:
    def __init__(self, box, seed):
        self.box, self.random = box, Random(seed)
        self.games, self.asks = [], []
        self.typed = Counter()  # moves by chat. A typed one gets no answer, and names no turn
        self.accepted = self.repeats = 0
        self._recent = deque(maxlen=50)
        self._at_tables = deque(maxlen=5)

    async def keep_playing_yurdon(self, people, computers):
        while True:
            users = [self._newcomer() for _ in range(people)]
            self._at_tables.append(users[-1])
            chat = self.box.group("Club", *users) if people > 1 else self.box.private(users[0])
            await Table(self, chat, users, computers).play()

    async def keep_playing_bura(self):
        while True:
            user = self._at_tables.pop() if self._at_tables else None
            if user is None or user.id in self.box.chats:
                user = self._newcomer()
            await Bura(self, self.box.private(user), [user]).play()

    def note_kill(self):
        for ask in self.asks:
            ask.may_come_twice |= ask.tap.answer is None

    def sent(self, event, ask=None):
        """Now and then this update comes again, or an older one does."""
        self._recent.append((event, ask))
        for event, ask in (self._recent[-1], self.random.choice(self._recent)):
            if self.random.random() < 0.15:
                if ask and ask.tap.answer is None:
                    ask.may_come_twice = True
                self.repeats += 1
                self.box.repeat(event)

    def _newcomer(self):
        return self.box.user(f"P{len(self.box.users):06}")


class Game:
    def __init__(self, crowd, chat, users):
        self.crowd, self.box, self.chat, self.users = crowd, crowd.box, chat, users
        self.random = Random(crowd.random.random())
        self.short_of_chips = False
        crowd.games.append(self)

    async def play(self):
        acts = 0
        while self.moves() or (acts < ACTS_A_GAME and not self.short_of_chips):
            acts += 1
            await (self.move() if self.moves() else self.deal())

    async def finish(self, over):
        while not over():
            await (self.move() if self.moves() else self.chat.changed())

    def buttons(self, *kinds):
        message = live(self.chat)
        every = [button for row in message.buttons for button in row] if message else []
        return [button for button in every if isinstance(buttons.parse(button.data), kinds)]

    def moves(self):
        return self.buttons(buttons.Move, buttons.Choice)

    async def say(self, user, text, move=None):
        if move:
            self.crowd.typed[self.chat.id, move] += 1
        before = self._screen()
        self.crowd.sent(self.box.say(user, self.chat, text))
        await self._impatiently(self.chat.until(lambda: self._screen() != before, None))

    async def press(self, user, button, rivals=()):
        """Sometimes a second tap follows at once, by anyone and on any of the rival buttons."""
        before, asked = self._screen(), len(self.crowd.asks)
        taps = [self._tap(user, button)]
        if rivals and self.random.random() < 0.3:
            again = self.random.choice([user, *self.users]), self.random.choice([button, *rivals])
            taps.append(self._tap(*again))
        asks = self.crowd.asks[asked:]
        await self._impatiently(asyncio.gather(*(tap.answered(None) for tap in taps)))
        told = " ".join(tap.answer.text for tap in taps if tap.answer)
        self.short_of_chips |= any(says(told, key) for key in SHORT_OF_CHIPS)
        if any(ask.accepted for ask in asks):
            self.crowd.accepted += 1
            # No second try here: what was accepted has to reach the chat by itself.
            await self.chat.until(lambda: self._screen() != before, None)
        elif says(told, "seat.confirm") and self._screen() == before:
            await self.press(user, button)
        elif not self.short_of_chips:
            await self._impatiently(self.chat.until(lambda: self._screen() != before, None))

    def _tap(self, user, button):
        tap, ask = self.box.tap_data(user, live(self.chat), button.data), None
        match buttons.parse(button.data):
            case buttons.Deal(_, played):
                ask = Ask((self.chat.id, played + 1, DEAL), (), tap)
            case buttons.Move(_, hand, step, chips, show):
                ask = Ask((self.chat.id, hand, step), (user.id, chips, show), tap)
            case buttons.BuraDeal(_, played, ante, bonus):
                ask = Ask((self.chat.id, played + 1, DEAL), (ante, bonus), tap)
            case buttons.Choice(_, hand):
                ask = Ask((self.chat.id, hand, 0), (button.text,), tap)
        if ask:
            self.crowd.asks.append(ask)
        self.crowd.sent(tap, ask)
        return tap

    def _screen(self):
        message = live(self.chat)
        return message and (message.id, message.edits)

    async def _impatiently(self, waiting):
        with suppress(TimeoutError):
            async with asyncio.timeout(IMPATIENCE):
                await waiting


class Table(Game):
    def __init__(self, crowd, chat, users, computers):
        super().__init__(crowd, chat, users)
        self.computers = computers

    async def deal(self):
        opener = self.users[0]
        if not (deal := self.buttons(buttons.Deal)):
            await self.say(opener, f"/yurdon {self.random.choice([5, 20, 50])}")
        elif absent := [u for u in self.users if u.first_name not in live(self.chat).text]:
            await self.press(absent[0], *self.buttons(buttons.Join))
        elif self.computers and not says(live(self.chat), "names.computer", number=self.computers):
            await self.press(opener, *self.buttons(buttons.AddComputer))
        else:
            await self.press(self.random.choice(self.users), *deal, rivals=deal)

    async def move(self):
        table, moves = live(self.chat), self.moves()
        user = player_to_act(table)
        if says(table, "table.other_amount") and self.random.random() < 0.1:
            pot = says(table, "table.pot")
            chips = int(pot["stake"]) + 1 if pot else 7
            await self.say(user, f"/bet {chips}", (user.id, chips, False))
        else:
            weights = [4 if move.text.startswith(("Match", "Show")) else 1 for move in moves]
            await self.press(user, *self.random.choices(moves, weights), rivals=moves)


class Bura(Game):
    async def deal(self):
        [user], deal = self.users, self.buttons(buttons.BuraDeal)
        if deal and self.random.random() < 0.85:
            await self.press(user, *deal, rivals=deal)
        elif self.random.random() < 0.5:
            await self.say(user, "/bura")
        else:
            stakes = self.random.randrange(2, 30, 2), self.random.randrange(4)
            await self.say(user, "/bura {} {}".format(*stakes), stakes)

    async def move(self):
        moves = self.moves()
        await self.press(self.users[0], self.random.choice(moves), rivals=moves)
