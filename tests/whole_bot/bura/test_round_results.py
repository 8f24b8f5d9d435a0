"""What a group's round tells its players: the reasons, the totals and the advice."""

import pytest
from telegram.constants import MessageLimit

from games.cards import Suit, read
from games.odds.values import values
from handlers.text.labels import utf16_length
from handlers.text.translator import languages, translator
from tests.support.play import as_shipped, set_chips
from tests.support.rounds import choose, deal, press, rig, until
from tests.support.text import label, says, says_each
from tests.support.tournaments import crowd

pytestmark = as_shipped()

SPARE = 60  # letters of a caption
# The first is a fold, until it is seen that the others hold twelve trumps.
TRUMPS_SHOWN = ("Q♠ 7♦ 2♣", "A♥ 10♥ K♥", "Q♥ J♥ 9♥", "8♥ 7♥ 6♥", "5♥ 4♥ 3♥")


def line_of(message, person):
    [line] = [line for line in message.text.splitlines() if person.first_name in line]
    return line


async def test_each_line_says_why(casino, monkeypatch):
    rig(monkeypatch)
    club, people = crowd(casino, 4)
    winner, beaten, folder, absent = people
    await deal(casino, club, *people, play="10+✨1")
    for person, button in ((winner, "1+2"), (beaten, "1"), (folder, "Fold")):
        await press(casino, person, club, button)
    await casino.wait(65)
    lines = [line_of(casino.live(club), person) for person in people]
    assert says(lines[0], "round.pays_both", points=15, ante="1:1", bet="3:2")
    assert says(lines[0], "round.bonus_lost", net="−1")
    assert says(lines[1], "round.outcome.dealer_beats")
    assert says(lines[2], "round.outcome.folded")
    assert says(lines[2], "round.bonus_won", kind="molodka", odds="5:1", net="+5")
    assert says(lines[3], "round.outcome.timeout")
    assert says(lines[3], "round.bonus_won", odds="25:1", net="+25")
    for person, told, untold in ((absent, "timeout", "folded"), (folder, "folded", "timeout")):
        page = await casino.ask(person, "/history")
        await casino.tap(person, page, page.labels[0])
        await casino.wait(2)
        assert says(page, f"trick.{told}")
        assert not says(page, f"trick.{untold}")


async def test_with_no_game_only_the_ante_is_paid(casino, monkeypatch, club, ann, bob):
    rig(monkeypatch, dealer="A♠ J♣ 5♦")
    await deal(casino, club, ann, bob)
    result = await choose(casino, club, {ann: "1+2", bob: "1"})
    assert says(result, "round.no_game")
    assert line_of(result, ann).endswith(label("round.pays_ante", points=13, ante="3:2"))
    assert says(line_of(result, bob), "round.pays_nothing", points=0)


@pytest.mark.parametrize("when", ["between rounds", "during the staking", "in a round"])
async def test_totals_run_and_closing_posts_them(casino, monkeypatch, club, ann, bob, cat, when):
    rig(monkeypatch)
    await deal(casino, club, ann, bob)
    assert not says(await choose(casino, club, {ann: "1+2", bob: "Fold"}), "round.so_far")
    await deal(casino, club, ann)
    await casino.wait(15)
    if when == "in a round":
        await casino.say(cat, club, "/close")
        await press(casino, ann, club, "Fold")
    else:
        result = await choose(casino, club, {ann: "Fold"})
        if when == "during the staking":
            await press(casino, ann, club, "Play 10")
            await until(casino, lambda: says(result, "round.called"))
        await casino.say(cat, club, "/close")
    await casino.wait(40)
    result, closed = (m for m in club.bot_messages if not says(m, "round.closing"))
    assert says(line_of(result, ann), "round.so_far", net="+30")
    assert not result.buttons
    assert not says(result, "round.called")
    assert not says(result, "round.returned")
    assert closed.text.replace("\xa0", " ").splitlines()[1:3] == ["Ann +30", "Bob −10"]
    assert bool(says(closed, "round.returned")) == (when == "during the staking")
    assert casino.chips(ann) == (1030, 0)


@pytest.mark.settings(pacing=True, double_tap_ms=500)
@pytest.mark.parametrize("language", languages())
async def test_the_longest_result_of_eight_fits_a_caption(casino, monkeypatch, language):
    ranks = ("A", "10", "K", "Q", "J", "9", "8", "7")
    rig(monkeypatch, [f"{rank}♥ {rank}♠ {rank}♦" for rank in ranks], dealer="2♥ 10♣ K♣")
    people = [casino.box.user(f"{n}Константинопольский", language) for n in range(8)]
    club = casino.box.group("Club", *people)
    for person in people:
        set_chips(casino, person, 30000)
    await casino.say(people[0], club, "/bura 1000")
    play = label("round.play_bonus", language, ante=1000, bonus=100)
    for _ in range(4):
        await deal(casino, club, *people, play=play)
        result = await choose(casino, club, dict.fromkeys(people, "1+2+3"))
    await press(casino, people[0], club, play)
    await until(casino, lambda: says(casino.live(club), "round.called", language))
    for key in ("round.pays_both", "round.bonus_won", "round.so_far"):
        assert len(says_each(result, key, language)) == 8
    assert result.photo
    assert utf16_length(result.text) <= MessageLimit.CAPTION_LENGTH - SPARE


@pytest.mark.parametrize("cut_short", [False, True])
async def test_advice_allows_for_the_cards_that_lie_face_up(casino, monkeypatch, cut_short):
    rig(monkeypatch, TRUMPS_SHOWN, dealer="5♠ 5♦ 5♣")
    club, people = crowd(casino, len(TRUMPS_SHOWN))
    first, (own, *others) = people[0], TRUMPS_SHOWN
    assert values(Suit.HEARTS, read(own))[0][0] == ()
    (best, worth), *_ = values(Suit.HEARTS, read(own), read(" ".join(others)))
    assert best == read("Q♠")
    await deal(casino, club, *people)
    hint, chips = await press(casino, first, club, "Hint"), 10 * worth
    assert says(hint, "bura.hint", choice="Lead Q♠", value=translator("en").decimal(chips, "+"))
    if cut_short:
        casino.box.remove_bot(club, by=first)
        await casino.wait(3700)
        assert casino.chips(first) == (1010, 0)
    else:
        await choose(casino, club, dict.fromkeys(people, "Fold"))
    stats = await casino.ask(first, "/stats")
    assert says(stats, "stats.split.bura", mistakes=0 if cut_short else round(chips + 10))
