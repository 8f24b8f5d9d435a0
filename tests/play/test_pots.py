import pytest

from tests.play.helpers import (
    BEST,
    FAIR,
    WORST,
    free,
    moves,
    results,
    set_chips,
    text_only,
)
from tests.support.text import says

pytestmark = text_only()

TWINS = ("5♥ 4♥ 3♣", "5♠ 4♠ 3♦")


@pytest.mark.parametrize(
    ("cards", "main", "side", "chips"),
    [
        ((BEST, FAIR, WORST), "Ann", "Bob", [150, 300, 800]),
        ((BEST, WORST, FAIR), "Ann", "Cat", [150, 0, 1100]),
        ((FAIR, BEST, WORST), "Bob", "Bob", [0, 450, 800]),
        ((*TWINS, "4♦ 3♥ 3♠"), "Ann (75), Bob (75)", "Bob", [75, 375, 800]),
    ],
)
async def test_an_all_in_player_wins_at_most_their_own_total_from_each(
    casino, club, ann, bob, cat, cards, main, side, chips
):
    set_chips(casino, ann, 50)
    set_chips(casino, bob, 200)
    await casino.deal(club, ann, bob, cat, cards=cards)
    await moves(casino, club, (ann, "/bet 40"), (bob, "/bet 190"), (cat, "Show 190"))
    [result] = results(club)
    assert says(result, "result.main_pot", chips=150)["takers"] == main
    assert says(result, "result.side_pot", chips=300)["takers"] == side
    assert free(casino, ann, bob, cat) == chips


async def test_all_in_for_less_leaves_the_stake_as_it_is(casino, club, ann, bob, cat):
    set_chips(casino, bob, 50)
    table = await casino.deal(club, ann, bob, cat, cards=(FAIR, BEST, WORST))
    await moves(casino, club, (ann, "/bet 100"), (bob, "All-in 40"), (bob, "All-in 40"))
    assert says(table, "table.pot", stake=100)
    await casino.play(cat, club, "Show 100")
    assert free(casino, ann, bob, cat) == [1010, 150, 890]


async def test_the_cards_open_at_once_when_the_last_bettor_covers(casino, club, ann, bob):
    set_chips(casino, bob, 50)
    await casino.deal(club, ann, bob, cards=(FAIR, BEST))
    await moves(casino, club, (ann, "/bet 300"), (bob, "/bet 40"))
    assert free(casino, ann, bob) == [950, 100]


async def test_a_smaller_total_still_plays_for_the_whole_pot(casino, club, ann, bob):
    await casino.deal(club, ann, bob, cards=(FAIR, BEST))
    await moves(casino, club, (ann, "Bet 50"), (bob, "Match 50"), (ann, "Raise 100"))
    await casino.play(bob, club, "Show 100")
    assert free(casino, ann, bob) == [840, 1160]


async def test_equal_scores_share_and_the_odd_chip_goes_to_the_dealers_left(
    casino, club, ann, bob, cat
):
    await casino.deal(club, ann, bob, cat, cards=(*TWINS, "4♦ 3♥ 3♠"), ante="5")
    await moves(casino, club, (ann, "/bet 2"), (bob, "Match 2"), (cat, "Pass"), (ann, "Show 2"))
    assert says(results(club)[0], "result.pot", chips=21, takers="Ann (11), Bob (10)")
    assert free(casino, ann, bob, cat) == [1002, 1003, 995]


async def test_the_last_player_in_takes_the_pot_whatever_the_cards(casino, club, ann, bob):
    await casino.deal(club, ann, bob, cards=(WORST, BEST))
    await moves(casino, club, (ann, "/bet 490"), (bob, "Pass"))
    assert [casino.chips(ann), casino.chips(bob)] == [(1010, 0), (990, 0)]


async def test_a_loser_who_only_gets_their_own_excess_back_is_not_shown_as_a_winner(
    casino, club, ann, bob
):
    set_chips(casino, bob, 50)
    await casino.deal(club, ann, bob, cards=(WORST, BEST))
    await moves(casino, club, (ann, "/bet 300"), (bob, "/bet 40"))
    [result] = results(club)
    assert says(result, "result.won", name="Bob", net="+50")
    assert not says(result, "result.won", name="Ann", net="−50")
    assert not says(result, "result.shared")


async def test_winning_a_side_pot_of_two_chips_earns_no_trophy(casino, club, ann, bob, cat):
    set_chips(casino, ann, 30)
    await casino.deal(club, ann, bob, cat, cards=(BEST, FAIR, WORST))
    await moves(casino, club, (ann, "/bet 20"), (bob, "/bet 21"), (cat, "Show 21"))
    [result] = results(club)
    assert says(result, "result.winner", name="Ann", chips=90)
    assert says(result, "result.lost", name="Bob", net="−29")
    assert says(result, "result.side_pot", chips=2, takers="Bob")
