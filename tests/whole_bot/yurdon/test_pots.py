import pytest

from handlers.views import yurdon_result
from tests.support.play import (
    BEST,
    FAIR,
    WORST,
    free,
    moves,
    results,
    set_chips,
    text_only,
)
from tests.support.text import says, says_each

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
    assert says(results(club)[0], "result.shared", name="Ann", chips=11)
    assert says(results(club)[0], "result.shared", name="Bob", chips=10)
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
    assert says(result, "result.winner", name="Bob", net="+50")
    assert not says(result, "result.winner", name="Ann", net="−50")
    assert not says(result, "result.shared")


async def test_winning_a_side_pot_of_two_chips_earns_no_trophy(casino, club, ann, bob, cat):
    set_chips(casino, ann, 30)
    await casino.deal(club, ann, bob, cat, cards=(BEST, FAIR, WORST))
    await moves(casino, club, (ann, "/bet 20"), (bob, "/bet 21"), (cat, "Show 21"))
    [result] = results(club)
    assert says(result, "result.winner", name="Ann", chips=90)
    assert says(result, "result.lost", name="Bob", net="−29")
    assert says(result, "result.side_pot", chips=2, takers="Bob")


async def test_a_result_with_side_pots_says_who_won_what_and_why_the_best_hand_won_only_part(
    casino, club, ann, bob, cat
):
    set_chips(casino, ann, 30)
    await casino.deal(club, ann, bob, cat, cards=(BEST, FAIR, WORST))
    await moves(casino, club, (ann, "/bet 20"), (bob, "/bet 350"), (cat, "Show 350"))
    [result] = results(club)
    winners = [(won["name"], won["chips"]) for won in says_each(result, "result.winner")]
    assert winners == [("Bob", "660"), ("Ann", "90")]
    assert says(result, "result.capped", name="Ann", chips=30)
    assert says(result, "result.winner", name="Ann", net="+60")


async def test_those_who_share_the_main_pot_are_not_said_to_share_the_side_pot(
    casino, club, ann, bob, cat
):
    dan = casino.box.user("Dan")
    for user in (ann, bob):
        set_chips(casino, user, 30)
    await casino.deal(club, ann, bob, cat, dan, cards=(*TWINS, "3♥ 2♥ 5♣", "2♠ 4♦ 2♣"))
    await moves(casino, club, (ann, "/bet 20"), (bob, "/match"), (cat, "/bet 275"), (dan, "/show"))
    [result] = results(club)
    assert says(result, "result.winner", name="Cat", chips=510)
    tied = {won["name"]: won["chips"] for won in says_each(result, "result.shared")}
    assert tied == {"Ann": "60", "Bob": "60"}


async def test_a_players_own_chip_is_a_refund_and_no_side_pot(casino, club, ann, bob):
    set_chips(casino, bob, 50)
    await casino.deal(club, ann, bob, cards=(WORST, BEST))
    await moves(casino, club, (ann, "/bet 41"), (bob, "/bet 40"))
    [result] = results(club)
    assert says(result, "result.refund", chips=1, takers="Ann")
    assert says(result, "result.pot", chips=100, takers="Bob")
    assert not says(result, "result.side_pot")
    assert not says(result, "result.capped")


async def test_a_tie_is_plainly_a_tie(casino, club, ann, bob):
    await casino.deal(club, ann, bob, cards=TWINS)
    await moves(casino, club, (ann, "Bet 10"), (bob, "Show 10"))
    [result] = results(club)
    assert len(says_each(result, "result.shared", chips=20, net="±0")) == 2
    assert not says(result, "result.winner")


@pytest.mark.settings(pictures=True)
async def test_equal_scores_share_a_rank_in_the_picture(casino, club, ann, bob, cat, monkeypatch):
    drawn, picture = [], yurdon_result.picture
    monkeypatch.setattr(yurdon_result, "picture", lambda *given: drawn.append(picture(*given)))
    await casino.deal(club, ann, bob, cat, cards=("4♦ 3♥ 3♠", *TWINS))
    await moves(casino, club, *((user, "/bet 490") for user in (ann, bob, cat)))
    ranked = [(hand.name, hand.rank, hand.winner) for hand in drawn[-1].hands]
    assert ranked == [("Bob", 1, True), ("Cat", 1, True), ("Ann", 3, False)]


async def test_the_next_hand_names_whoever_won_most(casino, club, ann, bob, cat):
    set_chips(casino, ann, 30)
    await casino.deal(club, ann, bob, cat, cards=(BEST, FAIR, WORST))
    for person, typed in ((ann, "/bet 20"), (bob, "/bet 490"), (cat, "/match")):
        await casino.say(person, club, typed)
    await casino.play(ann, club, "Deal")
    assert says(casino.live(club), "table.last_hand", name="Bob", net="+440")
