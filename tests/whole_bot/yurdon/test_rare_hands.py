"""/stats keeps the rare hands that a player has been dealt."""

import pytest

from tests.support.text import label, says
from tests.support.tournaments import all_in, enter

pytestmark = pytest.mark.settings(pictures=False)

YURDON, PLAIN = "5♥ 5♠ 5♦", "4♥ 3♠ 3♦"


def counted(**times):
    return ", ".join(f"{label(f'bonus.{kind}')} ×{count}" for kind, count in times.items())


async def test_bura_combinations_count_with_no_bonus_bet_and_even_when_folded(casino, ann):
    assert not says(await casino.ask(ann, "/stats"), "stats.rare")
    hands = ["2♠ 3♠ 4♠", "5♣ 6♣ 7♣", "2♥ 3♥ 4♥", "7♠ 7♥ 7♦", "A♠ A♥ A♦", "A♥ 10♥ K♥", "2♠ 3♠ 4♥"]
    for hand in hands:
        casino.randomness.next_bura("♥", hand, "9♠ 8♦ J♣")
        await casino.tap(ann, await casino.ask(ann, "/bura 2"), "Fold")
    await casino.restart(pictures=False)
    listed = says(await casino.ask(ann, "/stats"), "stats.rare")["hands"]
    expected = counted(royal_bura=1, three_aces=1, three_of_a_rank=1, bura=1, molodka=2)
    assert listed == expected


async def test_a_yurdon_counts_once_its_hand_is_over_and_only_in_private(casino, club, ann, bob):
    await casino.deal(club, ann, bob, cards=[YURDON, PLAIN])
    assert not says(await casino.ask(ann, "/stats"), "stats.rare")
    await all_in(casino, club)
    assert says(await casino.ask(ann, "/stats"), "stats.rare", hands=counted(yurdon=1))
    assert not says(await casino.ask(bob, "/stats"), "stats.rare")
    assert not says((await casino.say(ann, club, "/stats"))[0], "stats.rare")


async def test_a_yurdon_in_a_tournament_counts(casino, club, ann, bob):
    casino.randomness.next_yurdon(PLAIN, YURDON)
    await casino.tap(ann, await enter(casino, club, ann, bob), "Start")
    await all_in(casino, club)
    assert says(await casino.ask(bob, "/stats"), "stats.rare", hands=counted(yurdon=1))
