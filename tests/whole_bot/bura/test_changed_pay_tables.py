"""Changing a pay table cannot rewrite the past."""

from fractions import Fraction

import pytest

from games.bura import pay, tricks
from games.cards import Rank
from games.yurdon import score
from tests.support.play import (
    BEST,
    EXAMPLE,
    FAIR,
    moves,
    play_bura,
    set_chips,
    text_only,
)
from tests.support.text import label

pytestmark = text_only()

NO_GAME = ("♥", "10♥ Q♥ J♠", "7♠ 8♦ 9♣")
MOLODKA = ("♥", "9♠ 7♠ 2♠", "3♣ 4♦ 5♠")


def ante_a(patch):
    patch.setattr(pay, "ANTE_A", Fraction(2))


def bands(patch):
    patch.setattr(pay, "BANDS", (pay.Band(0, Fraction(7), Fraction(9)),))


def bonus_odds(patch):
    patch.setitem(pay.BONUS_ODDS, pay.Bonus.MOLODKA, 6)


def bura_points(patch):
    patch.setitem(tricks.POINTS, Rank.QUEEN, 13)


def yurdon_points(patch):
    """The hand that won would now lose."""
    patch.setitem(score.POINTS, Rank.THREE, -13)


async def play_both_games(casino, club, ann, bob):
    """Returns what Ann won."""
    for user in (ann, bob):
        set_chips(casino, user, 1000)
    await casino.deal(club, ann, bob, cards=(BEST, FAIR))
    await moves(casino, club, (ann, "Bet 20"), (bob, "Show 20"), (ann, "/close"))
    await play_bura(casino, ann, "Lead 10♥ Q♥", EXAMPLE)
    await play_bura(casino, ann, "Lead 10♥ Q♥", NO_GAME)
    await play_bura(casino, ann, "Fold", MOLODKA, "20 5")
    return casino.chips(ann)[0] - 1000


async def the_past(casino, user):
    listing = await casino.ask(user, "/history")
    lines, pages = listing.labels, []
    for data in [button.data for [button] in listing.buttons]:
        await casino.tap_data(user, listing, data)
        pages.append(listing.html)
        await casino.tap(user, listing, label("button.back"))
    return lines, pages, (await casino.ask(user, "/stats")).html


@pytest.mark.parametrize("change", [ante_a, bands, bonus_odds, bura_points, yurdon_points])
async def test_history_reads_as_it_did_though_new_hands_pay_otherwise(
    casino, club, ann, bob, monkeypatch, change
):
    won = await play_both_games(casino, club, ann, bob)
    assert won == 30 + 80 + 30 + 5
    before = await the_past(casino, ann)
    assert len(set(before[1])) == 4

    change(monkeypatch)
    await casino.restart(pictures=False)
    assert await the_past(casino, ann) == before
    # The same cards as before, so that no odds are worked out and cached under the change.
    assert await play_both_games(casino, club, ann, bob) != won
