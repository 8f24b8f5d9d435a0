import pytest

from tests.support import friends
from tests.support.messages import player_to_act
from tests.support.play import BEST, FAIR, WORST, free, open_newest, results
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
    assert says(table, "table.passed", names="Ann")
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


@pytest.mark.parametrize("on", [False, True])
@pytest.mark.parametrize("word", ["maybe", "on off", "?", "50"])
async def test_an_unclear_word_changes_nothing(casino, ann, word, on):
    await casino.ask(ann, "/autopass on" if on else "/autopass off")
    assert says(await casino.ask(ann, f"/autopass {word}"), "refused.autopass")
    assert says(await casino.ask(ann, "/autopass please"), "autopass.off" if on else "autopass.on")


async def test_only_its_owner_is_told_that_it_passed(casino, club, ann, bob, cat):
    await casino.ask(ann, "/autopass")
    table = await casino.deal(club, ann, bob, cat, cards=(WORST, FAIR, BEST))
    assert says(await casino.tap(ann, table, "My cards"), "autopass.passed")
    assert not says(await casino.tap(bob, table, "My cards"), "autopass.passed")
    assert not says(table, "autopass.passed")
    await casino.play(bob, club, "Pass")
    assert not says(results(club)[0], "autopass.passed")
    assert says(await open_newest(casino, ann), "autopass.passed")
    assert not says(await open_newest(casino, bob), "autopass.passed")


async def test_a_friend_is_told_on_their_own_copy(casino, ann, bob, cat):
    await casino.ask(ann, "/autopass")
    await friends.deal(casino, ann, bob, cat, cards=(WORST, FAIR, BEST))

    def told():
        return [p for p in (ann, bob, cat) if says(friends.copy(casino, p), "autopass.passed")]

    assert told() == [ann]
    await friends.press(casino, bob, "Pass")
    assert told() == [ann]
