"""A group of friends who chat, think, and sometimes wander off while they play."""

from contextlib import closing
from enum import Enum
from random import Random

from bench import judgement
from bench.default_bot import DefaultBot
from bench.lengths import LAPSE, ORDINARY
from bot.sandbox.model import Message, User
from games.sessions.yurdon.state import TABLE, Table
from games.yurdon.hand import PASS, Action, Hand, Move
from games.yurdon.tournament import Length
from handlers import buttons
from storage import schema, sessions
from tests.support.recording import OVER, Turn, game_message, offered, turn_of, wording

CHAT_EVERY = 15  # seconds, on average


class InAdvance(Enum):
    """Which of the hands that they are going to pass, people pass before their turn."""

    NEVER = "never passing in advance"
    SCORELESS = "passing scoreless hands in advance"
    AUTOPASS = "with /autopass"


class Friends:
    """They tap only the buttons that their chat shows.

    Their own cards and the bets are read from the database, to save parsing the table's text.
    """

    def __init__(self, bot: DefaultBot, count: int, seed: int, in_advance: InAdvance) -> None:
        self._bot, self._rng, self._in_advance = bot, Random(seed), in_advance
        self.people = [bot.box.user(f"Friend {number}") for number in range(1, count + 1)]
        self._slow = self._rng.sample(self.people, ORDINARY.slow_people)
        self.chat = bot.box.group("Club", *self.people, supergroup=True)
        self.session = 0
        self.minutes: float | None = None  # of a tournament that has ended
        self.with_two_left: tuple[str, str] | None = None  # the table's text, and its result's
        self._seen: Turn | None = None
        self._about_to_pass: set[tuple[User, int]] = set()  # with the hand
        self._coming_back: set[User] = set()

    async def play_at_a_table(self) -> None:
        await self._gather("/yurdon", buttons.Join)
        await self._play()

    async def play_a_tournament(self, length: Length) -> None:
        bot = self._bot
        await self._start_a_tournament(length)
        started = bot.box.now()
        bot.spawn(self._play())
        podium = wording("tournament.champion")
        await self.chat.until(lambda: any(podium in m.text for m in self.chat.bot_messages), None)
        self.minutes = (bot.box.now() - started) / 60

    async def play_down_to_two(self, in_a_tournament: bool) -> None:
        """One hand: a bet and a match, then the others pass, and the first pays to show."""
        if in_a_tournament:
            await self._start_a_tournament(Length.NORMAL)
        else:
            await self._gather("/yurdon", buttons.Join)
            await self._tap(self.people[0], buttons.Deal(self.session, 0, self.table().ante))
        passes = [Action.PASS] * (len(self.people) - 2)
        for action in (Action.BET, Action.MATCH, *passes, Action.SHOW):
            turn = self._seen = await self.chat.until(self._new_turn_in_a_hand, None)
            current, table = self.table().current, game_message(self.chat)
            assert current
            assert current.to_act
            assert table
            text = table.text
            move = next(move for move in current.offers() if move.action is action)
            data = buttons.Move(*turn, move.chips, action is Action.SHOW)
            await self._tap(self._bot.box.users[current.to_act], data)
        result = await self.chat.until(self._result, None)
        self.with_two_left = text, result.text

    def table(self) -> Table:
        with closing(schema.read_only(self._bot.path)) as db:
            session = sessions.by_id(db, self.session)
        assert session
        return TABLE.load(session.state)

    async def _start_a_tournament(self, length: Length) -> None:
        await self._gather("/tournament", buttons.Enter)
        await self._tap(self.people[0], buttons.TournamentLength(self.session, length))
        await self._tap(self.people[0], buttons.Start(self.session))

    async def _gather(self, command: str, join: type[buttons.GameButton]) -> None:
        bot = self._bot
        await bot.clock.sleep(self._rng.uniform(0, 10))
        bot.spawn(self._chatter(Random(self._rng.random())))
        for person in self.people if self._in_advance is InAdvance.AUTOPASS else ():
            bot.box.say(person, bot.box.private(person), "/autopass")
        bot.box.say(self.people[0], self.chat, command)
        message = await self.chat.until(lambda: game_message(self.chat), None)
        self.session = next(data.session for data in offered(message) if isinstance(data, join))
        for person in self.people[1:]:
            await bot.clock.sleep(self._rng.uniform(1, 5))
            await self._tap(person, join(self.session))

    async def _chatter(self, rng: Random) -> None:
        while self.minutes is None:
            await self._bot.clock.sleep(rng.expovariate(1 / CHAT_EVERY))
            self._bot.box.say(rng.choice(self.people), self.chat, "Nice one")

    async def _play(self) -> None:
        while True:
            turn = await self.chat.until(self._new_turn, None)
            self._seen, table = turn, self.table()
            self._call_back(table)
            if turn.step == OVER:
                self._bot.spawn(self._deal(turn))
            elif current := table.current:
                people = [self._bot.box.users[id] for id in current.ids]
                for seat, person in enumerate(people):
                    decided = (person, current.number) in self._about_to_pass
                    if not decided and self._gives_up(current.hand, seat):
                        self._about_to_pass.add((person, current.number))
                        self._bot.spawn(self._pass_after_a_look(person, current.number))
                if (current.number, len(current.hand.log)) == (turn.hand, turn.step):
                    assert current.hand.turn is not None
                    person = people[current.hand.turn]
                    if (person, turn.hand) not in self._about_to_pass:
                        self._bot.spawn(self._move(person, turn, judgement.decide(current.hand)))

    def _gives_up(self, hand: Hand, seat: int) -> bool:
        by_hand = self._in_advance is InAdvance.SCORELESS and hand.seats[seat].can_bet
        return by_hand and judgement.is_scoreless(hand, seat)

    async def _deal(self, turn: Turn) -> None:
        """If one person has wandered off, another deals."""
        while self._turn() == turn:
            person = self._rng.choice(self.people)
            await self._think(person, may_lapse=False)
            if self._turn() == turn:
                await self._tap(person, buttons.Deal(self.session, turn.hand, self.table().ante))

    async def _move(self, person: User, turn: Turn, move: Move) -> None:
        await self._think(person)
        data = buttons.Move(*turn, move.chips, move.action is Action.SHOW)
        if self._turn() == turn and wording("seat.confirm") in await self._tap(person, data):
            await self._tap(person, data)

    async def _pass_after_a_look(self, person: User, hand: int) -> None:
        """If their turn comes while they think, the table waits for the rest of that time."""
        await self._think(person)
        if (turn := self._turn()) and turn.hand == hand and turn.step != OVER:
            await self._tap(person, buttons.Move(*turn, PASS.chips, False))

    def _call_back(self, table: Table) -> None:
        """Those who have lost a seat or all their chips see to it, if they may."""
        dealt_in = table.current.ids if table.current else table.ids
        for person in self.people:
            if table.tournament:
                away = person.id in table.away and person.id in table.ids
                out = away or table.may_enter_again(person.id)
            else:
                out = person.id not in table.ids or person.id not in dealt_in
            if out and person not in self._coming_back:
                self._coming_back.add(person)
                self._bot.spawn(self._come_back(person, table))

    async def _come_back(self, person: User, table: Table) -> None:
        if table.may_enter_again(person.id):
            await self._think(person)
        else:
            await self._bot.clock.sleep(LAPSE - table.style.turn_seconds)
        if table.tournament:
            await self._tap(person, buttons.Enter(self.session))
        elif person.id not in table.ids:
            await self._tap(person, buttons.Join(self.session))
        else:
            self._bot.box.say(person, self.chat, "/daily")
        await self.chat.until(lambda: self._is_past_next_deal(table), None)
        self._coming_back.remove(person)

    def _is_past_next_deal(self, table: Table) -> bool:
        return self._seen is not None and self._seen.hand > table.played + 2

    async def _think(self, person: User, may_lapse: bool = True) -> None:
        await self._bot.clock.sleep(ORDINARY.thinks(self._rng, person in self._slow, may_lapse))

    async def _tap(self, person: User, data: buttons.ButtonData) -> str:
        await self._bot.ready_to_tap(person)
        message = game_message(self.chat)
        if message is None or data not in offered(message):
            return ""
        return await self._bot.tap(person, message, data)

    def _turn(self) -> Turn | None:
        message = game_message(self.chat)
        return turn_of(message) if message else None

    def _new_turn(self) -> Turn | None:
        turn = self._turn()
        return turn if turn and (self._seen is None or turn > self._seen) else None

    def _new_turn_in_a_hand(self) -> Turn | None:
        turn = self._new_turn()
        return turn if turn and turn.step != OVER else None

    def _result(self) -> Message | None:
        message = game_message(self.chat)
        running = message and any(isinstance(data, buttons.Move) for data in offered(message))
        return None if running else message
