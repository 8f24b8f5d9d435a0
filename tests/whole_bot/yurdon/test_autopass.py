import pytest

from tests.support.messages import player_to_act
from tests.support.play import BEST, FAIR, WORST, free, results
from tests.support.text import says

pytestmark = pytest.mark.settings(pictures=False)


async def test_it_is_off_until_asked_for_and_passes_only_scoreless_hands(
    casino, club, ann, bob, cat
):
    table = await casino.deal(club, ann, bob, cat, cards=(WORST, FAIR, BEST))
    assert player_to_act(table) is ann
    for person in (ann, bob):
        assert says(await casino.ask(person, "/autopass"), "autopass.on")
    porch = casino.box.group("Porch", ann, bob, cat)
    table = await casino.deal(porch, ann, bob, cat, cards=(WORST, FAIR, BEST))
    assert says(table, "move.pass", name="Ann")
    assert player_to_act(table) is bob


@pytest.mark.parametrize(
    ("typed", "now"), [("/autopass", "off"), ("/autopass on", "on"), ("/autopass выкл!", "off")]
)
async def test_it_is_switched_or_set(casino, club, ann, typed, now):
    await casino.ask(ann, "/autopass")
    [reply] = await casino.say(ann, club, typed)
    assert says(reply, f"autopass.{now}")


async def test_a_dealer_whose_rivals_pass_still_wins(casino, club, ann, bob):
    await casino.ask(bob, "/autopass")
    await casino.deal(club, ann, bob, cards=(FAIR, WORST))
    await casino.play(ann, club, "Pass")
    assert free(casino, bob) == [1010]


async def test_a_hand_whose_rivals_have_all_left_is_not_passed(casino, club, ann, bob, cat):
    await casino.ask(bob, "/autopass")
    await casino.deal(club, ann, bob, cat, cards=(FAIR, WORST, BEST))
    for _ in range(2):
        await casino.play(cat, club, "Leave")
    await casino.play(ann, club, "Pass")
    await casino.play(bob, club, "Bet 10")
    assert says(results(club)[0], "result.winner", name="Bob")


async def test_a_bluff_under_way_is_left_alone(casino, club, ann, bob):
    table = await casino.deal(club, ann, bob, cards=(WORST, FAIR))
    await casino.play(ann, club, "Bet 10")
    await casino.ask(ann, "/autopass")
    await casino.play(bob, club, "Match 10")
    assert player_to_act(table) is ann
