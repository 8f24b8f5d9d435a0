"""Bura in a group, on simulated time: calls a round, the result's lag, and tables to a budget."""

import asyncio
from random import Random
from statistics import median

from bench.default_bot import BUDGET, DefaultBot, side_by_side
from bench.options import Options
from bench.report import Row
from bench.testbed import progress
from bot.sandbox.model import Message, User
from games.fair_table import SEATS
from handlers import buttons
from tests.support.recording import game_message, offered

ROUNDS = 12
MOST_CALLS = 5
TO_STAKE, TO_CHOOSE = (2, 8), (2, 12)  # seconds that a person takes


class Group:
    def __init__(self, bot: DefaultBot, size: int) -> None:
        self._bot, self._random = bot, Random(size)
        self.people = [bot.box.user(f"P{size}{seat}") for seat in range(size)]
        self.chat = bot.box.group("Club", *self.people)
        self.lags: list[float] = []
        self.seconds = 0.0

    @property
    def calls(self) -> int:
        """Deletes too, though Telegram may not count them."""
        made = (call for call in self._bot.box.calls if call.chat_id == self.chat.id)
        return sum(not call.method.startswith("get") for call in made)

    async def play(self) -> None:
        box = self._bot.box
        began = box.now()
        box.say(self.people[0], self.chat, "/bura")
        for _ in range(ROUNDS):
            await self._everyone_taps(buttons.RoundPlay, TO_STAKE)
            last_tap = await self._everyone_taps(buttons.RoundChoice, TO_CHOOSE)
            await self._showing(buttons.RoundPlay)
            self.lags.append(box.now() - last_tap)
        self.seconds = box.now() - began

    async def _showing(self, kind: type[buttons.ButtonData]) -> tuple[Message, buttons.ButtonData]:
        """The last button of its kind: the stake with a bonus, or Fold."""

        def look() -> tuple[Message, buttons.ButtonData] | None:
            message = game_message(self.chat)
            drawn = [d for d in offered(message) if isinstance(d, kind)] if message else []
            return (message, drawn[-1]) if message and drawn else None

        found = await self.chat.until(look, None)
        assert found
        return found

    async def _everyone_taps(
        self, kind: type[buttons.ButtonData], seconds: tuple[int, int]
    ) -> float:
        """Returns when the last of them did."""
        message, data = await self._showing(kind)

        async def tap(person: User) -> float:
            await self._bot.clock.sleep(self._random.uniform(*seconds))
            at = self._bot.box.now()
            await self._bot.tap(person, message, data)
            return at

        return max(await asyncio.gather(*map(tap, self.people)))


def measure(options: Options) -> list[Row]:
    progress("Rounds of Bura")
    groups = asyncio.run(side_by_side(options, Group, range(1, SEATS + 1), ROUNDS * 60))
    calls = [group.calls / ROUNDS for group in groups]
    lags = [lag for group in groups for lag in group.lags]
    tables = [BUDGET * group.seconds / group.calls for group in groups]
    return [
        Row(
            f"Calls a round of Bura, for 1 to {SEATS} players",
            ", ".join(f"{each:.1f}" for each in calls),
            f"≤ {MOST_CALLS}",
            max(calls) <= MOST_CALLS,
        ),
        Row(
            "From a round's last choice to its result",
            f"median {median(lags):.1f} s, worst {max(lags):.1f} s",
        ),
        Row(
            f"Such groups that {BUDGET} calls a second hold, for 1 to {SEATS} players",
            ", ".join(f"{each:.0f}" for each in tables),
        ),
    ]
