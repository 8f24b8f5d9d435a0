"""Every running hand of a seeded game fits a small phone whole. SHOTS=folder saves pictures."""

import os
from collections import Counter
from pathlib import Path
from random import Random

import pytest

from tests.support import friends
from tests.support.friends import payload
from tests.support.messages import is_running
from tests.support.play import text_only
from tests.support.text import label, says
from tests.support.tournaments import move_buttons, stored
from tests.whole_bot.browser.phone import CHROMIUM, phone_at

pytestmark = [
    pytest.mark.skipif(not CHROMIUM, reason="browser tests need Chromium on the PATH"),
    text_only(),
]

NAMES = ["Константин", "Мария-Магдалина Шишкина", "Александра", "Александр", "Wolfgang", "Оля"]
HARD_LINES = ("table.tips", "table.last_hand", "table.reminder", "table.seat_at_stake")


class Game:
    """A tournament of six newcomers, who bet at random and sometimes look away."""

    def __init__(self, casino, phone, language, name):
        self.casino, self.phone, self.language, self.name = casino, phone, language, name
        self.people = [casino.box.user(name, language) for name in NAMES]
        self.random, self.seen, self.cut = Random(1), Counter(), {}
        self.watching = None
        casino.randomness.source.seed(1)

    async def tap(self, person, chat, key):
        await self.casino.play(person, chat, label(f"button.{key}", self.language))

    async def play(self, chat_of):
        """`chat_of` gives the chat in which a person plays."""
        casino, home = self.casino, chat_of(self.people[0])
        await self.tap(self.people[0], home, "start")
        while not (table := stored(casino, home)).closed:
            if table.current is None:
                await casino.skip(7)
                continue
            player = casino.box.users[table.current.to_act]
            await self.measure(player, chat_of(player))
            dozes = player is self.people[1] and table.played < 2
            if dozes or self.random.random() < 0.08:
                await casino.skip(24)
                await self.measure(player, chat_of(player))
            if dozes and not table.played:
                await casino.skip(40)
            else:
                await self.move(player, casino.live(chat_of(player)), table)

    async def move(self, player, message, table):
        """A hand's first circle is cautious, which keeps all six on the screen."""
        moves = move_buttons(message)
        pass_, *paid = sorted(moves, key=lambda move: move.chips)
        if len(table.current.hand.log) < len(table.players) and table.played < 3:
            move = self.random.choice([paid[0], paid[0], paid[0], *paid[1:2]])
        else:
            move = pass_ if table.played < 3 else self.random.choice([pass_, paid[-1], paid[-1]])
        answer = await self.casino.tap(player, message, moves[move])
        if says(answer, "seat.confirm", self.language):
            await self.casino.tap(player, message, moves[move])

    async def measure(self, player, chat):
        message = self.casino.live(chat)
        assert is_running(message) or says(message, "score.own", self.language)
        if chat is not self.watching:
            await self.phone.switch_to(player, chat)
            self.watching = chat
        if pixels := await self.phone.overflow(message):
            self.cut[message.text] = pixels
        self.seen.update(["all", *(key for key in HARD_LINES if says(message, key, self.language))])
        if folder := os.environ.get("SHOTS"):
            path = Path(folder, f"{self.name}-{self.seen['all']:03}.png")
            await self.phone.page.screenshot(path=path)


@pytest.fixture
async def game(casino, language, request):
    async with phone_at(casino.box.url, height=568, width=320) as phone:
        yield Game(casino, phone, language, request.node.name)


@pytest.mark.parametrize("language", ["ru", "en"])
async def test_a_tournament_in_a_group(casino, game):
    opener, *others = game.people
    club = casino.box.group("Club", *others, admins=[opener])
    await casino.say(opener, club, "/tournament quick")
    for person in others:
        await game.tap(person, club, "join")
    await game.play(lambda person: club)
    assert game.cut == {}
    assert game.seen.keys() == {"all", *HARD_LINES}
    assert game.seen["all"] > 40


@pytest.mark.parametrize("language", ["ru"])
async def test_a_tournament_of_friends(casino, game, language):
    opener, *others = game.people
    link = payload(await casino.ask(opener, "/friend"))
    for person in others:
        invitation = await casino.ask(person, f"/start {link}")
        await casino.tap(person, invitation, label("button.join", language))
    await casino.say(opener, casino.box.private(opener), "/tournament quick")
    await game.play(casino.box.private)
    assert game.cut == {}
    assert game.seen.keys() == {"all", *HARD_LINES}
    assert game.seen["all"] > 40


@pytest.mark.parametrize("language", ["ru"])
async def test_six_friends_who_are_late(casino, game, language):
    opener, *others = game.people
    await friends.deal(casino, opener, *others)
    home, skips = casino.box.private(opener), 0
    while (table := stored(casino, home)).played < 2:
        if table.current is None:
            await game.tap(opener, home, "deal")
            continue
        player = casino.box.users[table.current.to_act]
        other = others[-1] if player is opener else opener
        await casino.skip(68)
        for person in (player, other):
            await game.measure(person, casino.box.private(person))
        assert label("button.skip", language) in friends.copy(casino, other).labels
        if player is others[-1] and not skips:
            await game.tap(other, casino.box.private(other), "skip")
            skips += 1
        elif len(table.current.hand.log) < len(table.players):
            await game.move(player, friends.copy(casino, player), table)
        else:
            await game.tap(player, casino.box.private(player), "pass")
    assert game.cut == {}
    assert game.seen["table.seat_at_stake"]
