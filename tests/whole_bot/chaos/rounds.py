"""Groups that play Bura among the kills, and the check of what they were told."""

import asyncio
from collections import defaultdict

from games.sessions.bura_round.state import ROUND
from handlers import buttons
from tests.support import referee
from tests.support.text import says
from tests.whole_bot.chaos.players import PAUSE, Game

LEADS = (0, 1, 2, 4)  # which any cards allow


class Rounds(Game):
    def __init__(self, crowd, chat, users):
        super().__init__(crowd, chat, users)
        self.taps = defaultdict(list)  # by round and person, each with its button's data

    @property
    def over(self):
        return self.shows("round.closed")

    async def take_a_turn(self):
        await asyncio.sleep(self.random.uniform(PAUSE, 2 * PAUSE))
        if self.crowd.going_home:
            self.crowd.say(self.users[0], self.chat, "/close")
            await asyncio.sleep(2 * PAUSE)
        elif not self.screen:
            self.crowd.say(self.users[0], self.chat, "/bura")
        for user in self.users:
            drawn = self.buttons(buttons.RoundPlay) + [
                button
                for button in self.buttons(buttons.RoundChoice)
                if buttons.parse(button.data).positions in LEADS
            ]
            if drawn and self.random.random() < 0.9:
                button = self.random.choice(drawn)
                data = buttons.parse(button.data)
                for _ in range(self.random.choice([1, 1, 2])):
                    self.taps[data.number, user.id].append((data, self.tap(user, button)))


def faults(crowd, history):
    games = {game.chat.id: game for game in crowd.games if isinstance(game, Rounds)}
    for stored in history:
        if stored.game == ROUND:
            for person, hand in stored.record.hands.items():
                taps = games[stored.chat].taps[stored.number, person]
                yield from (
                    (fault, stored, person) for fault in _faults(stored, person, hand, taps)
                )


def is_told(box, stored, message):
    def gives_net(person, net):
        name, signed = box.users[person].first_name, f"{net:+}".replace("-", "−") if net else "±0"
        return says(message, "round.paid", name=name, net=signed)

    secret = next(iter(stored.record.hands.values())).wager.secret
    return secret in message.html and all(gives_net(*each) for each in stored.nets.items())


def _faults(stored, person, hand, taps):
    wager, deal = hand.wager, hand.wager.deal
    cards = ([*map(str, each)] for each in (deal.player, deal.dealer, hand.choice))
    if stored.nets[person] != referee.bura_net(deal.trump, *cards, wager.ante, wager.bonus):
        yield "misjudged"
    stakes = [(data.ante, data.bonus) for data, _ in taps if isinstance(data, buttons.RoundPlay)]
    if (wager.ante, wager.bonus) not in stakes:
        yield "staked unasked"
    choices = [(data.positions, ask) for data, ask in taps if isinstance(data, buttons.RoundChoice)]
    taken = [at for at, (_, ask) in enumerate(choices) if ask.told("round.leads", "round.folds")]
    # A later one may have been stored too, with its answer lost in a kill.
    possible = [positions for positions, _ in choices[max(taken, default=0) :]]
    if person in stored.record.unchosen:
        if taken:
            yield "a choice was lost"
    elif sum(1 << deal.player.index(card) for card in hand.choice) not in possible:
        yield "played another choice"
