import pytest

from tests.play.helpers import (
    EXAMPLE,
    RUBBISH,
    deal_bura,
    free,
    moves,
    play_bura,
    reply,
    set_chips,
    text_only,
)

pytestmark = text_only()

OUTCOMES = {
    "fold": (RUBBISH, "Fold", -20, ["You folded.", "Ante 20: lost, −20"]),
    "no game": (
        ("♥", "10♥ Q♥ J♠", "7♠ 8♦ 9♣"),
        "Lead 10♥ Q♥",
        30,
        ["has no game", "lead: 10 + 3 = 13", "Ante 20: pays 3:2, +30\nBet 40: returned"],
    ),
    "player beats": (
        ("♥", "A♠ 10♠ 3♦", "K♠ 9♠ 2♥"),
        "Lead 3♦",
        100,
        [
            "two of a plain suit and a trump, the dealer takes the lead: K♠ 9♠",
            "You beat it: A♠ beats K♠, 10♠ beats 9♠",
            "= 25",
            "Ante 20: pays 1:1, +20\nBet 40: pays 2:1, +80",
        ],
    ),
    "player fails": (
        ("♥", "7♠ 4♦ 2♣", "K♥ 9♥ 2♠"),
        "Lead 7♠",
        -60,
        ["two trumps, the dealer takes the lead: K♥ 9♥", "cannot beat", "Bet 40: lost, −40"],
    ),
    "dealer beats": (
        RUBBISH,
        "Lead 7♠",
        -60,
        ["so you lead 7♠", "9♥ beats 7♠", "Ante 20: lost, −20\nBet 40: lost, −40"],
    ),
    "dealer fails": (
        EXAMPLE,
        "Lead 10♥ Q♥",
        80,
        ["so you lead 10♥ Q♥", "throws in", "= 15", "Bet 40: pays 3:2, +60"],
    ),
    "lead kept": (
        ("♥", "A♠ 10♠ K♠", "9♦ 8♦ 7♦"),
        "Lead A♠ 10♠ K♠",
        100,
        ["keep the lead", "= 25"],
    ),
    "dealer's molodka": (("♥", "7♠ 4♦ 2♣", "9♦ 8♦ 7♦"), "Lead 7♠", -60, ["a molodka"]),
    "dealer's bura": (("♥", "7♠ 4♦ 2♣", "9♥ 8♥ 7♥"), "Lead 7♠", -60, ["a bura"]),
    "no points": (("♥", "7♠ 4♦ 2♣", "7♣ 8♦ 9♠"), "Lead 7♠", 0, ["Ante 20: returned"]),
}


@pytest.mark.parametrize(("deal", "choice", "net", "told"), OUTCOMES.values(), ids=OUTCOMES)
async def test_the_result_pays_exactly_and_teaches_why(casino, ann, deal, choice, net, told):
    result = await play_bura(casino, ann, choice, deal)
    assert casino.chips(ann) == (1000 + net, 0)
    headline = f"You {'win' if net > 0 else 'lose'} {abs(net)} chips" if net else "You break even"
    for part in (headline, "Trump: ♥", f"Free chips: {1000 + net}", *told, *deal[2].split()):
        assert part in result.text


async def test_the_best_bonus_is_paid_even_on_a_fold(casino, ann):
    for cards, net, told in [
        ("9♠ 7♠ 2♠", 25, "molodka, pays 5:1, +25"),
        ("9♥ 7♥ 2♥", 75, "bura, pays 15:1, +75"),
        ("9♠ 9♥ 9♦", 125, "three of a rank, pays 25:1, +125"),
        ("A♠ A♥ A♦", 5000, "three aces, pays 1000:1, +5000"),
        ("A♥ 10♥ K♥", 25000, "royal bura, pays 5000:1, +25000"),
        ("A♥ 10♥ K♠", -5, "lost, −5"),
    ]:
        set_chips(casino, ann, 1000)
        result = await play_bura(casino, ann, "Fold", ("♥", cards, "3♣ 4♦ 5♠"), "20 5")
        assert f"Bonus 5: {told}" in result.text
        assert casino.chips(ann) == (980 + net, 0)


async def test_bura_offers_ante_and_bonus_by_buttons(casino, ann):
    offer = await casino.ask(ann, "/bura")
    await moves(casino, offer.chat, (ann, "Ante 50"), (ann, "Bonus 5"))
    assert "Ante: 50 · bonus: 5" in offer.text
    assert {"✓ Ante 50", "✓ Bonus 5"} <= set(offer.labels)
    assert casino.chips(ann) == (1000, 0)
    await casino.tap(ann, offer, "Deal")
    assert casino.chips(ann) == (845, 155)
    assert not offer.buttons


@text_only(starting_chips=5000)
async def test_typed_stakes_deal_at_once_and_set_three_antes_and_the_bonus_aside(casino):
    for typed, aside in [("2", 6), ("20 5", 65), ("10 100", 130), ("1 000", 3000), ("1к 7", 3007)]:
        user = casino.box.user("Guest")
        await casino.ask(user, f"/bura {typed}")
        assert casino.chips(user) == (5000 - aside, aside)


async def test_bad_stakes_are_refused_with_the_limits(casino, ann):
    set_chips(casino, ann, 5000)
    for typed in (
        "0",
        "1",
        "21",
        "1002",
        "-4",
        "2.5",
        "lots",
        "9" * 30,
        "20 101",
        "20 -1",
        "2 2 2",
    ):
        refusal = await casino.ask(ann, f"/bura {typed}")
        assert "even number from 2 to 1000, and the bonus is from 0 to 100" in refusal.text, typed
    assert casino.chips(ann) == (5000, 0)


@text_only(bura_max_ante=25, bura_max_bonus=3)
async def test_both_limits_are_settings(casino, ann):
    for typed in ("26", "24 4"):
        assert (
            "2 to 24, and the bonus is from 0 to 3"
            in (await casino.ask(ann, f"/bura {typed}")).text
        )
    labels = (await casino.ask(ann, "/bura")).labels
    assert labels == ["Ante 2", "✓ Ante 10", "Ante 20", "✓ No bonus", "Bonus 1", "Deal", "📖 Rules"]


async def test_stakes_beyond_the_wallet_are_refused_with_a_way_out(casino, ann):
    set_chips(casino, ann, 64)
    refusal = await casino.ask(ann, "/bura 20 5")
    assert "take 65 free chips" in refusal.text
    assert "/daily" in refusal.text
    result = await play_bura(casino, ann, "Lead 7♠", RUBBISH, "20 4")
    assert "/daily" in result.text
    assert "/daily" in (await casino.tap(ann, result, "Again")).text
    assert casino.chips(ann) == (0, 0)


@pytest.mark.parametrize(
    ("cards", "leads"),
    [
        ("10♥ Q♥ J♠", "10♥,Q♥,J♠,10♥ Q♥"),
        ("9♠ 9♥ 2♦", "9♠,9♥,2♦"),
        ("9♠ 9♥ 9♦", "9♠,9♥,9♦,9♠ 9♥ 9♦"),
        ("A♠ K♠ 2♠", "A♠,K♠,2♠,A♠ K♠,A♠ 2♠,K♠ 2♠,A♠ K♠ 2♠"),
    ],
)
async def test_a_hand_has_fold_hint_and_one_button_for_each_legal_lead(casino, ann, cards, leads):
    hand = await deal_bura(casino, ann, ("♥", cards, "3♣ 4♦ 5♠"))
    assert "Trump: ♥" in hand.text
    assert all(card in hand.text for card in cards.split())
    expected = ["Fold", "💡 Hint", *(f"Lead {lead}" for lead in leads.split(","))]
    assert sorted(sorted(label.split()) for label in hand.labels) == sorted(
        sorted(label.split()) for label in expected
    )


async def test_again_repeats_the_stakes_in_one_tap_and_the_result_stays(casino, ann):
    result = await play_bura(casino, ann, "Fold", stakes="14 3")
    await casino.tap(ann, result, "Again")
    assert "ante 14 · bonus 3" in casino.live(result.chat).text
    assert casino.chips(ann) == (983 - 45, 45)
    assert "You lose 17 chips" in result.text
    assert not result.deleted
    assert not result.buttons


async def test_change_stakes_offers_them_again(casino, ann):
    result = await play_bura(casino, ann, "Fold", stakes="14 3")
    await moves(casino, result.chat, (ann, "Change stakes"), (ann, "No bonus"), (ann, "Deal"))
    assert casino.chips(ann) == (983 - 42, 42)


async def test_a_quick_next_deal_does_not_swallow_the_result(casino, ann):
    hand = await deal_bura(casino, ann)
    casino.box.faults.flood(retry_after=2, chat=hand.chat)
    await moves(casino, hand.chat, (ann, "Lead 10♥ Q♥"), (ann, "/bura 10"))
    await casino.wait(3)
    *_, result, running = hand.chat.bot_messages
    assert "You win 80 chips" in result.text
    assert "Fold" in running.labels
    assert free(casino, ann) == [1050]


async def test_bura_in_a_group_links_to_the_private_chat(casino, club, ann):
    link = (await reply(casino, ann, club, "/bura 20")).button("Play Bura")
    assert link.url == f"https://t.me/{casino.box.username}?start=bura"
    assert "Deal" in (await casino.ask(ann, "/start bura")).labels
    assert casino.chips(ann) == (1000, 0)
