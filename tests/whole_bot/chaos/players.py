"""Careless, impatient players, who tap twice, retype commands and let their time run out."""

import asyncio
from contextlib import suppress
from math import inf
from random import Random

from games.yurdon.tournament import Length
from handlers import buttons
from tests.support.messages import button_at, place_of, player_to_act
from tests.support.recording import turn_of, wording
from tests.support.text import says
from tests.whole_bot.chaos.asks import PASS, meaning

IMPATIENCE = 2  # seconds, after which a player who has had no answer tries again
PAUSE = 0.6  # between two taps that are not a double tap
HOLD = 3  # seconds, for which a 429 holds a chat
HANDS_A_GAME = 4
SHORT_OF_CHIPS = (
    "seat.short",
    "refused.short_seat",
    "refused.short_table",
    "refused.bura_short",
    "refused.buy_in_short",
)
TURN_BUTTONS = (buttons.Move, buttons.Choice, buttons.Deal, buttons.BuraDeal)


async def at_most(seconds, waiting):
    with suppress(TimeoutError):
        async with asyncio.timeout(seconds):
            await waiting


class Game:
    def __init__(self, crowd, chat, users):
        self.crowd, self.box, self.chat, self.users = crowd, crowd.box, chat, users
        self.random = Random(crowd.random.random())
        self.short_of_chips = False
        self.tries = 0  # at what the chat shows now

    async def play(self):
        while not self.over:
            await self.take_a_turn()

    async def take_a_turn(self):
        before = self._look()

        def moved_on():
            return self._look() != before or self.over

        if await self.act():
            # No second try here: what was accepted has to reach the chat by itself.
            await self.chat.until(moved_on, None)
        else:
            await at_most(PAUSE * min(self.tries + 1, 5), self.chat.until(moved_on, None))
        self.tries = 0 if moved_on() else self.tries + 1

    @property
    def screen(self):
        return self.box.screens.get(self.chat.id)

    @property
    def turn(self):
        return self.screen and turn_of(self.screen)

    @property
    def had_enough(self):
        played = self.turn.hand if self.turn else 0
        return self.crowd.going_home or self.short_of_chips or played >= HANDS_A_GAME

    def buttons(self, *kinds):
        every = [button for row in self.screen.buttons for button in row] if self.screen else []
        return [button for button in every if isinstance(buttons.parse(button.data), kinds)]

    def shows(self, *keys):
        return any(wording(key) in m.text for m in self.chat.bot_messages for key in keys)

    async def press(self, user, button):
        """Returns whether a deal or a move was accepted."""
        asks, turn = [self.tap(user, button)], self.turn
        if self.random.random() < 0.25 and button.text in self.screen.labels:
            asks.append(await self._tap_again(user, button))
            self.crowd.double_taps.append(tuple(asks))
        elif asks[0].turn and self.random.random() < 0.15:
            rival = self.random.choice(self.users)
            asks.append(self.tap(rival, self.random.choice(self.buttons(*TURN_BUTTONS))))
        await at_most(IMPATIENCE, asyncio.gather(*(ask.tap.answered(None) for ask in asks)))
        self.short_of_chips |= any(ask.told(*SHORT_OF_CHIPS) for ask in asks)
        if any(ask.accepted and ask.turn for ask in asks):
            return True
        if asks[0].told("seat.confirm"):
            await asyncio.sleep(PAUSE)
            return self.turn == turn and await self.press(user, button)
        return False

    def tap(self, user, button):
        return self.crowd.tap(user, self.screen, button)

    async def type_again_and_again(self, send):
        """Up to three times, for as long as nothing is seen to happen."""
        turn, kills, hold = self.turn, self.crowd.kills, None
        if turn and self.random.random() < 0.3:
            hold = self.box.faults.flood(HOLD, chat=self.chat)
        send()
        for _ in range(self.random.choice([0, 1, 2, 2])):
            await asyncio.sleep(self.random.choice([0, 0.2, 0.7, 1.2]))
            if self.turn != turn or (self.screen and not turn):
                return
            send()
            counts, is_up = self.crowd.counts, self.crowd.bot_is_up
            counts["commands retyped"] += 1
            counts["retyped with the bot down"] += not is_up
            held = hold and hold.hits and is_up and self.crowd.kills == kills
            counts["retyped under a 429"] += bool(held)

    async def command(self, text):
        await self.type_again_and_again(lambda: self.crowd.say(self.users[0], self.chat, text))

    async def _tap_again(self, user, button):
        """If the message has changed meanwhile, the finger lands on what is there now."""
        place = place_of(self.screen, button.text)
        if gap := self.random.choice([0, self.random.uniform(0.05, 0.3)]):
            await asyncio.sleep(gap)
        landing = button_at(self.screen, place)
        return self.tap(user, landing if landing in self.buttons(*TURN_BUTTONS) else button)

    def _look(self):
        return self.screen and (self.screen.id, self.screen.edits)


class Bura(Game):
    @property
    def over(self):
        return self.had_enough and not self.buttons(buttons.Choice)

    async def act(self):
        await asyncio.sleep(self.random.uniform(0, 2 * PAUSE))
        [user], deal = self.users, self.buttons(buttons.BuraDeal)
        if choices := self.buttons(buttons.Choice):
            return await self.press(user, self.random.choice(choices))
        if deal and self.random.random() < 0.85:
            return await self.press(user, *deal)
        if self.random.random() < 0.5:
            return await self.command("/bura")
        stakes = self.random.randrange(2, 30, 2), self.random.randrange(4)

        def send():
            self.crowd.typed_stakes[self.chat.id, stakes] += 1
            self.crowd.say(user, self.chat, "/bura {} {}".format(*stakes))

        return await self.type_again_and_again(send)


class Yurdon(Game):
    """What a table and a tournament have in common: their hands."""

    def __init__(self, crowd, chat, users):
        super().__init__(crowd, chat, users)
        self._considered = self._given_up = None

    async def act(self):
        if not self.screen:
            return await self.open()
        if not self.buttons(buttons.Move):
            return await (self.close() if self.had_enough else self.between_hands())
        if self.crowd.going_home and self._given_up != self.turn.hand:
            return await self._give_up()
        turn = self.turn
        if turn != self._considered:
            self._considered = turn
            await self._think(turn)
        return self.turn == turn and await self._move()

    async def close(self):
        self.crowd.say(self.users[0], self.chat, "/close")

    async def _think(self, turn):
        """Some answer just as their time runs out, and some look away."""
        whim = self.random.random()
        seconds = (2, 6) if whim < 0.1 else (1.8, 2.5) if whim < 0.2 else (0, 1.2)
        waiting = self.chat.until(lambda: self.turn != turn or self.crowd.going_home, None)
        await at_most(self.random.uniform(*seconds), waiting)

    async def _move(self):
        user, turn, button = player_to_act(self.screen), self.turn, self.choose()
        chips = meaning(button)[1].chips
        if not chips or self.random.random() > 0.35:
            return await self.press(user, button)
        chips = self.amount_to_type(chips)
        return await self.type_again_and_again(lambda: self.crowd.bet(user, self.chat, turn, chips))

    async def _give_up(self):
        """Everyone passes at once, since a turn at a time would take four seconds each."""
        self._given_up = self.turn.hand
        await self.close()
        [button] = [move for move in self.buttons(buttons.Move) if meaning(move)[1] == PASS]
        for user in self.users:
            self.tap(user, button)


class Table(Yurdon):
    def __init__(self, crowd, chat, users, computers):
        super().__init__(crowd, chat, users)
        self._computers_wanted = computers if len(users) > 1 else 0  # in private they come seated

    @property
    def over(self):
        return self.shows("table.closed.asked")

    async def open(self):
        await self.command(f"/yurdon {self.random.choice([5, 20, 50])}")

    async def between_hands(self):
        seated = says(self.screen, "table.seated")
        names = seated["names"] if seated else self.screen.text
        for join in self.buttons(buttons.Join):
            absent = [user for user in self.users if user.first_name not in names]
            await asyncio.gather(*(self.press(user, join) for user in absent))
        while self._computers_wanted and (add := self.buttons(buttons.AddComputer)):
            self._computers_wanted -= 1
            await self.press(self.users[0], *add)
            await asyncio.sleep(PAUSE)
        deal = self.buttons(buttons.Deal)
        return deal and await self.press(self.random.choice(self.users), *deal)

    def choose(self):
        """Mostly the cheapest way to stay in."""
        moves = self.buttons(buttons.Move)
        pays = [meaning(move)[1] for move in moves]
        least = min(pay.chips for pay in pays if pay.chips)
        return self.random.choices(moves, [4 if pay.chips == least else 1 for pay in pays])[0]

    def amount_to_type(self, chips):
        """Often one that no button has, so that a bet paid twice cannot pass for a tap."""
        if any(button.text.startswith(("Bet", "Raise")) for button in self.buttons(buttons.Move)):
            most = max(meaning(move)[1].chips for move in self.buttons(buttons.Move))
            return min(most, chips + self.random.randrange(4))
        return chips


class Tournament(Yurdon):
    def __init__(self, crowd, chat, users):
        super().__init__(crowd, chat, users)
        self.buy_in = self.random.choice([15, 33, 75])
        self._kills_at_first_move = inf

    @property
    def over(self):
        return self.shows(
            "tournament.champion",
            "tournament.ended_early_paid",
            "tournament.called_off_paid",
        )

    @property
    def had_enough(self):
        return self.crowd.going_home

    async def play(self):
        await super().play()
        if self.shows("tournament.champion") and not self.crowd.going_home:
            self.crowd.counts["tournaments won across kills"] += (
                self.crowd.kills > self._kills_at_first_move
            )

    async def close(self):
        for _ in range(2):
            await super().close()

    async def open(self):
        await self.command(f"/tournament {self.buy_in}")

    async def between_hands(self):
        if self.buttons(buttons.Start):
            return await self._start()
        wish_to_join = [
            user
            for user in self.users
            if says(self.screen, "tournament.away", name=user.first_name)
            or (
                says(self.screen, "tournament.out_for_now", name=user.first_name)
                and self.random.random() < 0.1
            )
        ]
        return await self._enter(wish_to_join)

    def tap(self, user, button):
        ask = super().tap(user, button)
        if isinstance(buttons.parse(button.data), buttons.Enter):
            self.crowd.entries[self.chat.id, user.id].append(ask)
        return ask

    def choose(self):
        """Mostly all-in, as only a long life of the bot's has time to deal the next hand."""
        self._kills_at_first_move = min(self._kills_at_first_move, self.crowd.kills)
        moves = self.buttons(buttons.Move)
        if self.random.random() < 0.15:
            return self.random.choice(moves)
        return max(moves, key=lambda move: meaning(move)[1].chips)

    def amount_to_type(self, chips):
        return chips

    async def _enter(self, users):
        for enter in self.buttons(buttons.Enter):
            await asyncio.gather(*(self.press(user, enter) for user in users))

    async def _start(self):
        [start], opener = self.buttons(buttons.Start), self.users[0]
        quick = self.buttons(buttons.TournamentLength)[list(Length).index(Length.QUICK)]
        absent = [user for user in self.users if user.first_name not in self.screen.text]
        await asyncio.gather(self._enter(absent), self.press(opener, quick))
        await asyncio.sleep(PAUSE)
        await self.press(opener, start)
