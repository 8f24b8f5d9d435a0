"""Tables of friends, on simulated time: calls a move, each copy's lag, and tables to a budget."""

import asyncio
from random import Random

from bench.default_bot import BUDGET, DefaultBot, side_by_side
from bench.options import Options
from bench.report import Row
from bench.testbed import progress
from bot.sandbox.model import Chat, Message
from handlers import buttons
from tests.support.friends import payload
from tests.support.recording import game_message, offered

HANDS = 20
SIZES = (2, 4, 6)
TO_MOVE, TO_DEAL = (1, 8), (3, 8)  # seconds that a person takes
PASSES = 0.3  # of moves. The rest pay the least that they can


class Friends:
    def __init__(self, bot: DefaultBot, size: int) -> None:
        self._bot, self._random = bot, Random(size)
        self.people = {
            bot.box.private(p): p for p in (bot.box.user(f"F{size}{n}") for n in range(size))
        }
        self.turn_lags: list[float] = []
        self.other_lags: list[float] = []
        self.moves, self.began, self.seconds = 0, 0.0, 0.0

    @property
    def calls(self) -> int:
        chats = {chat.id for chat in self.people}
        return sum(c.chat_id in chats and c.time >= self.began for c in self._bot.box.calls)

    async def play(self) -> None:
        await self._sit_down()
        self.began, hands = self._bot.box.now(), 0
        while hands < HANDS or self._to_act():
            if chat := self._to_act():
                moves = [d for d in offered(self._table(chat)) if isinstance(d, buttons.Move)]
                pass_, cheapest, *_ = sorted(moves, key=lambda move: (move.chips, not move.show))
                await self._tap(
                    chat, pass_ if self._random.random() < PASSES else cheapest, TO_MOVE
                )
            else:
                chat, hands = self._random.choice([*self.people]), hands + 1
                await self._tap(chat, offered(self._table(chat))[-1], TO_DEAL)
        self.seconds = self._bot.box.now() - self.began

    async def _sit_down(self) -> None:
        (first, opener), *others = self.people.items()
        self._bot.box.say(opener, first, "/friend")
        await self._bot.clock.sleep(5)
        for chat, person in others:
            self._bot.box.say(person, chat, f"/start {payload(self._table(first))}")
            await self._bot.clock.sleep(5)
            await self._bot.box.tap(person, chat.bot_messages[-1], "Join").answered(None)
        await self._bot.clock.sleep(10)

    async def _tap(
        self, chat: Chat, data: buttons.ButtonData | None, think: tuple[int, int]
    ) -> None:
        """Returns once the player to act has their turn, or everyone has the result."""
        assert data
        await self._bot.clock.sleep(self._random.uniform(*think))
        self.moves += 1
        at = self._bot.box.now()
        for each in self.people:
            self._bot.spawn(self._time(each, self._table(each).text, at))
        await self._bot.tap(self.people[chat], self._table(chat), data)
        while self._to_act() in (chat, None) and not self._has_moved_on(chat, data):
            await self._bot.clock.sleep(0.1)

    def _has_moved_on(self, chat: Chat, tapped: buttons.ButtonData) -> bool:
        drawn = [offered(self._table(each)) for each in self.people]
        all_over = all(isinstance(each[-1], buttons.Deal) for each in drawn)
        return tapped not in offered(self._table(chat)) and (all_over or self._to_act() is chat)

    async def _time(self, chat: Chat, before: str, since: float) -> None:
        move = self.moves
        await chat.until(lambda: self._table(chat).text != before, None)
        lags = self.turn_lags if self._can_pay(chat) and move == self.moves else self.other_lags
        lags.append(self._bot.box.now() - since)

    def _table(self, chat: Chat) -> Message:
        table = game_message(chat)
        assert table
        return table

    def _can_pay(self, chat: Chat) -> bool:
        return any(isinstance(d, buttons.Move) and d.chips for d in offered(self._table(chat)))

    def _to_act(self) -> Chat | None:
        return next(filter(self._can_pay, self.people), None)


def measure(options: Options) -> list[Row]:
    progress("Tables of friends")
    tables = asyncio.run(side_by_side(options, Friends, SIZES, HANDS * 300))
    sizes = f"for {', '.join(map(str, SIZES))} friends"
    calls = [table.calls / table.moves for table in tables]
    turn = max(lag for table in tables for lag in table.turn_lags)
    other = max(lag for table in tables for lag in table.other_lags)
    return [
        Row(f"Calls a move or deal, {sizes}", _each(calls, ".2f"), "≤ 2 for two", calls[0] <= 2),
        Row("Slowest turn to reach its friend", f"{turn:.1f} s", "≤ 1 s", turn <= 1),
        Row("Slowest of the other copies", f"{other:.1f} s", "≤ 4 s", other <= 4),
        Row(
            f"Such tables that {BUDGET} calls a second hold, {sizes}",
            _each([BUDGET * table.seconds / table.calls for table in tables], ".0f"),
        ),
    ]


def _each(values: list[float], spec: str) -> str:
    return ", ".join(format(value, spec) for value in values)
