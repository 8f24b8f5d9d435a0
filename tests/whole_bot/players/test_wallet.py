import re

from tests.support.play import (
    deal_bura,
    free,
    reply,
    set_chips,
    text_only,
)
from tests.support.text import says

pytestmark = text_only()

HOUR = 3600


@text_only(starting_chips=777)
async def test_balance_gives_the_free_chips_first_then_those_in_play(casino, club, ann, bob):
    await casino.deal(club, ann, bob)
    await deal_bura(casino, ann, stakes="20 5")
    for chat in (club, casino.box.private(ann)):
        balance = await reply(casino, ann, chat, "/balance")
        assert re.findall(r"\d+", balance.text)[:2] == ["212", "565"]


async def test_chips_in_one_game_cannot_be_staked_in_another(casino, club, ann, bob, cat):
    await casino.deal(club, ann, bob, ante="20")
    offer = await casino.ask(ann, "/bura 2")
    assert says(offer, "bura.balance_short", chips=0)
    assert says(await casino.tap(ann, offer, "Deal"), "refused.bura_short", free=0)
    other = casino.box.group("Other", ann, cat)
    await casino.seat(other, ann, cat)
    assert says(await casino.play(ann, other, "Deal"), "refused.short_seat", needed=20)
    assert [casino.chips(ann), casino.chips(cat)] == [(0, 1000), (1000, 0)]


async def test_of_two_games_begun_at_once_only_one_gets_the_chips(casino, club, ann, bob):
    await casino.seat(club, ann, bob, ante="20")
    casino.box.tap(ann, casino.live(club), "Deal")
    casino.box.say(ann, casino.box.private(ann), "/bura 330")
    await casino.settle()
    assert casino.chips(ann) in [(0, 1000), (10, 990)]


async def test_the_daily_chips_are_paid_once_however_they_are_claimed(casino, club, ann):
    for chat in (club, club, casino.box.private(ann)):
        casino.box.say(ann, chat, "/daily")
    await casino.settle()
    await casino.restart()
    assert says(await casino.ask(ann, "/daily"), "refused.daily_spent", hours=12, minutes=0)
    assert free(casino, ann) == [1200]


async def test_the_daily_chips_come_again_at_midnight_utc(casino, ann):
    await casino.ask(ann, "/daily")
    casino.clock.jump(12 * HOUR - 1)
    assert says(await casino.ask(ann, "/daily"), "refused.daily_spent", hours=0, minutes=1)
    casino.clock.jump(1)
    await casino.ask(ann, "/daily")
    assert free(casino, ann) == [1400]


async def test_once_the_daily_chips_are_spent_top_ups_give_a_hundred_an_hour(casino, ann):
    await casino.ask(ann, "/daily")
    for held, given in [(98, 2), (50, 50), (0, 48)]:
        set_chips(casino, ann, held)
        assert says(await casino.ask(ann, "/daily"), "chips.top_up", chips=given, free=held + given)
    set_chips(casino, ann, 0)
    assert says(await casino.ask(ann, "/balance"), "advice.wait", minutes=60)
    casino.clock.jump(HOUR - 1)
    assert says(await casino.ask(ann, "/daily"), "refused.top_up_spent", minutes=1)
    casino.clock.jump(1)
    await casino.ask(ann, "/daily")
    assert free(casino, ann) == [100]


async def test_chips_in_play_count_towards_a_top_up(casino, ann):
    await casino.ask(ann, "/daily")
    set_chips(casino, ann, 70)
    await deal_bura(casino, ann)
    await casino.ask(ann, "/daily")
    assert casino.chips(ann) == (40, 60)
    casino.clock.jump(HOUR)
    await casino.ask(ann, "/daily")
    assert casino.chips(ann) == (40, 60)
