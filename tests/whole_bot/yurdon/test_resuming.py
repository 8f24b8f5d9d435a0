from tests.support.play import BEST, FAIR, WORST, deal_bura, free, moves, results, text_only
from tests.support.text import says


async def test_a_restart_resumes_a_yurdon_hand_and_a_bura_hand(casino, club, ann, bob, cat):
    await casino.deal(club, ann, bob, cat, cards=(BEST, FAIR, WORST))
    await moves(casino, club, (ann, "Bet 20"), (bob, "Match 20"))
    hand = await deal_bura(casino, ann)
    await casino.restart()
    assert casino.chips(ann) == (440, 560)
    await moves(casino, club, (cat, "Pass"), (ann, "Show 20"))
    await casino.play(ann, hand.chat, "Lead 10♥ Q♥")
    assert free(casino, ann, bob, cat) == [1120, 970, 990]


@text_only(turn_seconds=6)
async def test_the_clock_starts_afresh_after_an_outage(casino, club, ann, bob):
    await casino.deal(club, ann, bob)
    await casino.wait(5)
    await casino.restart(down_for=7200)
    await casino.wait(5.5)
    assert not results(club)
    await casino.wait(1.5)
    assert free(casino, ann, bob) == [990, 1010]


async def test_an_unfinished_bura_hand_waits_for_ever(casino, ann):
    old = await deal_bura(casino, ann)
    await casino.restart(down_for=400 * 86400)
    await casino.wait(1)
    for command in ("/bura", "/bura 100 5"):
        again = await casino.ask(ann, command)
        scolding = says(again, "bura.finish_first")
        assert again.text.replace(scolding[0] if scolding else "", "").split() == old.text.split()
        assert bool(scolding) == (command != "/bura")
        assert [message for message in again.chat.bot_messages if message.buttons] == [again]
        assert casino.chips(ann) == (940, 60)
