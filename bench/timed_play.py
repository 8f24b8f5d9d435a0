"""Games and commands on simulated time, each timed by when its chat shows the outcome."""

from dataclasses import dataclass
from math import inf
from random import Random

from bench.default_bot import DefaultBot
from bench.game import choose
from bot.sandbox.model import Chat, Message, User
from handlers import buttons
from handlers.services.double_taps import READING_SECONDS
from tests.support.recording import OVER, Turn, game_message, offered, turn_of, wording

# Each with the catalogue entries that its answer may hold. That to /rules has buttons, so it
# needs a message of its own.
COMMANDS = {
    "/balance": ["chips.balance"],
    "/daily": ["chips.daily", "chips.top_up", "refused.daily_spent", "refused.top_up_spent"],
    "/top": ["top.title", "top.title_private", "top.none", "top.none_private"],
    "/stats": ["stats.yurdon", "stats.bura", "history.none"],
    "/help": ["help.group", "help.private"],
    "/rules": ["rules.yurdon", "rules.bura"],
}


@dataclass(slots=True)
class Wait:
    since: float
    seconds: float = inf  # until it is over


@dataclass(frozen=True)
class Pace:
    think: float = 0  # seconds from seeing a turn to the tap, give or take a half
    every: float = 0  # the least from one move to the next
    absent: float = 0  # the share of Yurdon turns on which the player lets the time run out


class TimedGame:
    """Bura in a private chat, and Yurdon in a group or one of its topics."""

    def __init__(
        self, bot: DefaultBot, chat: Chat, people: list[User], thread: int | None = None
    ) -> None:
        self.bot, self.chat, self.people, self.thread = bot, chat, people, thread
        self.redraws: list[Wait] = []
        self.deals: list[float] = []
        self._done: Turn | None = None
        self._just_absent: set[User] = set()

    async def play(self, pace: Pace, rng: Random, start_in: float) -> None:
        bot = self.bot
        await bot.clock.sleep(start_in)
        await self._open()
        while True:
            message, turn = await self.chat.until(self._next_turn, None)
            person, data = choose(message, self.people, rng)
            if self.chat.type == "private" and buttons.Daily() in offered(message):
                await bot.tap(person, message, buttons.Daily())  # random play goes broke
            if not self._stays_away(person, turn, pace, rng):
                last = self.redraws[-1].since if self.redraws else -inf
                thinking = max(pace.think * rng.uniform(0.5, 1.5), READING_SECONDS + 0.01)
                await bot.clock.sleep(max(thinking, last + pace.every - bot.box.now()))
                await self._move(person, turn, data)
            self._done = turn

    async def _open(self) -> None:
        opener, *others = self.people
        self.bot.box.say(opener, self.chat, "/yurdon" if others else "/bura", thread=self.thread)
        message, turn = await self.chat.until(self._next_turn, None)
        for person in others:
            await self.bot.tap(person, message, buttons.Join(turn.session))

    def _stays_away(self, person: User, turn: Turn, pace: Pace, rng: Random) -> bool:
        """Never twice running, which would cost the seat."""
        if self.chat.type == "private" or turn.step == OVER:
            return False
        if person not in self._just_absent and rng.random() < pace.absent:
            self._just_absent.add(person)
            return True
        self._just_absent.discard(person)
        return False

    async def _move(self, person: User, turn: Turn, data: str) -> None:
        bot, tapped = self.bot, buttons.parse(data)
        await bot.ready_to_tap(person)
        message, wait = game_message(self.chat, self.thread), Wait(bot.box.now())
        assert message
        assert tapped
        self.redraws.append(wait)
        if turn.step == OVER:
            self.deals.append(wait.since)
        if await bot.tap(person, message, tapped):
            bot.trouble["refusals"] += 1
        self._done = turn
        await self.chat.until(self._next_turn, None)
        wait.seconds = bot.box.now() - wait.since

    def _next_turn(self) -> tuple[Message, Turn] | None:
        message = game_message(self.chat, self.thread)
        if message and (turn := turn_of(message)) and (self._done is None or turn > self._done):
            return message, turn
        return None


class Commands:
    """In a group each comes from a new onlooker, by whose name a shared answer is known."""

    def __init__(self, bot: DefaultBot, games: list[TimedGame], rng: Random) -> None:
        self._bot, self._games, self._rng = bot, games, rng
        self.replies: list[Wait] = []

    async def keep_asking(self, every: float) -> None:
        while True:
            await self._bot.clock.sleep(every)
            command = list(COMMANDS)[len(self.replies) % len(COMMANDS)]
            self.replies.append(Wait(self._bot.box.now()))
            self._bot.spawn(self._ask(self._rng.choice(self._games), command, self.replies[-1]))

    async def _ask(self, game: TimedGame, command: str, wait: Wait) -> None:
        box, chat = self._bot.box, game.chat
        private = chat.type == "private"
        person = game.people[0] if private else box.user(f"Asker{len(box.users):05}")
        asked = box.say(person, chat, command, thread=game.thread)

        def answers(message: Message) -> bool:
            text = message.text
            if private:
                in_game = any(isinstance(data, buttons.GameButton) for data in offered(message))
                text = text if message.id > asked.id and not in_game else ""
            elif message.reply_to is not asked:
                text = text.partition(person.first_name)[2]
            return any(wording(key) in text for key in COMMANDS[command])

        await chat.until(lambda: any(map(answers, chat.bot_messages)), None)
        wait.seconds = box.now() - wait.since
