"""Whatever a finger was reaching for, a change of screen puts nothing dearer under it."""

from collections import Counter
from random import Random

import pytest

from handlers import buttons
from tests.support import friends
from tests.support.messages import player_to_act
from tests.support.play import set_chips
from tests.support.recording import game_message
from tests.support.text import says
from tests.support.tournaments import crowd

pytestmark = pytest.mark.settings(pictures=False)

MOVES = (buttons.Move, buttons.Choice, buttons.ChallengeChoice, buttons.RoundChoice)
DEALS = (buttons.Deal, buttons.BuraDeal, buttons.RoundPlay)
ACROSS = 12  # places in a row, which two, three and four buttons all divide


def places(message):
    """By row from the foot, and by the way across."""
    assert len(message.buttons) <= 4
    return {
        (up, across): buttons.parse(row[across * len(row) // ACROSS].data)
        for up, row in enumerate(reversed(message.buttons))
        for across in range(ACROSS)
    }


def never_a_move_after(data):
    resume = isinstance(data, buttons.Pause) and not data.paused
    return resume or isinstance(data, (*DEALS, buttons.Start, buttons.MyCards, buttons.NextHand))


class Watcher:
    def __init__(self):
        self.before, self.pays, self.seen = {}, {}, Counter()

    def look(self, message):
        now = places(message)
        for place, data in now.items():
            was = self.before.get(place)
            assert not (never_a_move_after(was) and isinstance(data, MOVES)), (was, data)
            assert not (isinstance(was, MOVES) and isinstance(data, DEALS)), (was, data)
            if isinstance(data, buttons.RoundPlay) and place in self.before:
                assert isinstance(was, buttons.RoundPlay | buttons.RoundTitle), (was, data)
            if isinstance(data, buttons.RoundChoice) and place in self.before:
                assert isinstance(was, buttons.RoundChoice), (was, data)
            if isinstance(data, buttons.Move):
                key = data.session, data.hand, place
                assert self.pays.setdefault(key, data.chips > 0) == (data.chips > 0)
            if isinstance(data, buttons.RoundChoice):
                assert self.pays.setdefault(place, data.positions) == data.positions
            self.seen[type(data)] += 1
        self.before = now


async def play_at_random(casino, chat, people, command, source, steps=150):
    watcher = Watcher()
    for _ in range(steps):
        message = game_message(chat)
        if message is None or not message.buttons:
            watcher.before = {}
            await casino.say(people[0], chat, command)
            continue
        watcher.look(message)
        drawn = [button for row in message.buttons for button in row if button.data]
        onward = (*MOVES, *DEALS, buttons.Enter, buttons.Start)
        moves = [b for b in drawn if isinstance(buttons.parse(b.data), onward)]
        button = source.choice(moves if moves and source.random() < 0.7 else drawn)
        is_move = isinstance(buttons.parse(button.data), buttons.Move)
        user = player_to_act(message) if is_move else None
        if not isinstance(buttons.parse(button.data), buttons.Rules | buttons.Review):
            user = user or source.choice(people)
            if says(await casino.tap_data(user, message, button.data), "seat.confirm"):
                await casino.tap_data(user, message, button.data)
        if source.random() < 0.2:
            if shown := game_message(chat):
                watcher.look(shown)
            await casino.skip(7)
    return watcher.seen


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("command", ["/yurdon", "/tournament 5"])
async def test_in_a_group(casino, command, seed):
    source = Random(seed)
    group, people = crowd(casino, 3 + seed)
    for person in people:
        set_chips(casino, person, source.choice([25, 300, 5000]))
    await casino.set_circles(group, 3)
    seen = await play_at_random(casino, group, people, command, source)
    assert seen[buttons.Move]
    assert seen[buttons.MyCards]


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize("command", ["/yurdon", "/tournament", "/bura", "/challenge"])
async def test_in_private(casino, ann, command, seed):
    set_chips(casino, ann, [100, 5000][seed])
    chat = casino.box.private(ann)
    seen = await play_at_random(casino, chat, [ann], command, Random(seed), steps=80)
    assert any(seen[kind] for kind in MOVES)
    assert not seen[buttons.MyCards], "the cards are printed"


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize("command", ["/yurdon", "/tournament"])
async def test_among_friends(casino, ann, bob, cat, command, seed):
    source, watchers = Random(seed), {person: Watcher() for person in (ann, bob, cat)}
    set_chips(casino, cat, 100)
    await friends.seat(casino, ann, bob, cat)
    await casino.say(ann, casino.box.private(ann), command)
    for _ in range(200):
        for person, watcher in watchers.items():
            watcher.look(friends.copy(casino, person))
        table = friends.copy(casino, person := source.choice([*watchers]))
        drawn = {b.data: buttons.parse(b.data) for row in table.buttons for b in row if b.data}
        moves = [data for data, kind in drawn.items() if isinstance(kind, (*MOVES, *DEALS))]
        data = source.choice(moves if moves and source.random() < 0.7 else [*drawn])
        if isinstance(drawn[data], buttons.Rules):
            continue
        if says(await casino.tap_data(person, table, data), "seat.confirm"):
            await casino.tap_data(person, table, data)
        await casino.skip(source.choice([0, 0, 7]))
    assert all(watcher.seen[buttons.Move] for watcher in watchers.values())


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("command", ["/bura", "/bura 20 0", "/bura 1000"])
async def test_in_a_round_of_bura(casino, command, seed):
    group, people = crowd(casino, 1 + seed)
    for person in people:
        set_chips(casino, person, 100_000)
    seen = await play_at_random(casino, group, people, command, Random(seed), steps=80)
    assert seen[buttons.RoundChoice]
    assert seen[buttons.RoundPlay]
