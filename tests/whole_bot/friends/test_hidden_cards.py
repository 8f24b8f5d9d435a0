"""What a chat receives does not depend on cards that are hidden from it."""

from random import Random

import pytest

from bot.sandbox import Sandbox
from games.cards import spell
from games.yurdon.deck import deal as deal_out
from games.yurdon.deck import deck_for
from handlers import buttons
from tests.support.casino import Casino
from tests.support.friends import copy, deal, is_to_act, press
from tests.support.randomness import RiggedRandomness
from tests.support.simulation import FakeClock
from tests.support.text import says


async def received(path, hands, seed):
    """All calls to each chat in a hand. The moves depend on the seed alone."""
    source, clock = Random(seed), FakeClock()
    async with Sandbox(now=clock.true_time, sleep=clock.sleep) as box:
        casino = Casino(box, clock, RiggedRandomness(), path)
        await casino.start()
        people = [casino.box.user(f"P{seat}") for seat in range(len(hands))]
        await deal(casino, *people, cards=[spell(hand) for hand in hands])
        passed, told = set(), [[] for _ in people]
        while movers := [person for person in people if is_to_act(casino, person)]:
            [mover], table = movers, copy(casino, movers[0])
            moves = [b.text for row in table.buttons for b in row if is_move(b)]
            text = source.choice([*moves[1:], "Pass", "Pass"])
            if says(answer := await press(casino, mover, text), "seat.confirm"):
                answer = await press(casino, mover, text)
            told[people.index(mover)].append(answer.text)
            passed |= {people.index(mover)} if text == "Pass" else set()
        for person in people:
            page = await casino.ask(person, "/history")
            await casino.tap(person, page, page.labels[0])
            await casino.ask(person, "/stats")
        for person, heard in zip(people, told, strict=True):
            heard += [(c.method, c.params) for c in casino.box.calls if c.chat_id == person.id]
            heard += [message.photo for message in casino.box.private(person).bot_messages]
        await casino.stop()
    unopened = set(range(len(hands))) if len(passed) == len(hands) - 1 else passed
    return told, unopened


def is_move(button):
    return isinstance(buttons.parse(button.data), buttons.Move)


@pytest.mark.parametrize("seed", range(8))
async def test_changing_the_hidden_cards_changes_nothing_that_a_chat_receives(tmp_path, seed):
    source, seats = Random(seed), 3 + seed % 4
    deck = deck_for(seats)
    hands = deal_out(source.sample(deck, len(deck)), seats)
    before, unopened = await received(tmp_path / "before.db", hands, seed)
    viewer = source.randrange(seats)
    hidden = sorted(unopened - {viewer})
    seen = {card for seat, hand in enumerate(hands) if seat not in hidden for card in hand}
    rest = [card for card in deck if card not in seen]
    others = dict(zip(hidden, deal_out(source.sample(rest, len(rest)), len(hidden)), strict=True))
    changed = [others.get(seat, hand) for seat, hand in enumerate(hands)]
    after, _ = await received(tmp_path / "after.db", changed, seed)
    assert hidden
    assert after[viewer] == before[viewer]
    assert any(after[seat] != before[seat] for seat in hidden)
