import pytest

from tests.support.play import (
    EXAMPLE,
    RUBBISH,
    deal_bura,
    free,
    moves,
    play_bura,
    reply,
    set_chips,
    text_only,
    ticked,
)
from tests.support.text import label, says

pytestmark = text_only()


def entry(key, **values):
    return key, values


def pays(odds, net):
    return label("bura.pays", odds=odds, net=net)


def beats(high, low):
    return label("bura.beats", high=high, low=low)


RETURNED = label("bura.returned")
ANTE_LOST = entry("bura.on_ante", chips=20, paid=label("bura.loses", net="−20"))
BET_LOST = entry("bura.on_bet", chips=40, paid=label("bura.loses", net="−40"))

OUTCOMES = {
    "fold": (RUBBISH, "Fold", -20, [entry("trick.folded"), ANTE_LOST]),
    "no game": (
        ("♥", "10♥ Q♥ J♠", "7♠ 8♦ 9♣"),
        "Lead 10♥ Q♥",
        30,
        [
            entry("trick.no_game"),
            entry("bura.points_b", sum="10+3 = 13"),
            entry("bura.on_ante", chips=20, paid=pays("3:2", "+30")),
            entry("bura.on_bet", chips=40, paid=RETURNED),
        ],
    ),
    "player beats": (
        ("♥", "A♠ 10♠ 3♦", "K♠ 9♠ 2♥"),
        "Lead 3♦",
        100,
        [
            entry("led.dealer_2_plain", lead="K♠ 9♠"),
            entry("trick.player_beats", pairs=f"{beats('A♠', 'K♠')}\n{beats('10♠', '9♠')}"),
            entry("bura.points_a", sum="4+0+11+10 = 25"),
            entry("bura.on_ante", chips=20, paid=pays("1:1", "+20")),
            entry("bura.on_bet", chips=40, paid=pays("2:1", "+80")),
        ],
    ),
    "player fails": (
        ("♥", "7♠ 4♦ 2♣", "K♥ 9♥ 2♠"),
        "Lead 7♠",
        -60,
        [entry("led.dealer_2_trumps", lead="K♥ 9♥"), entry("trick.player_fails_to_beat"), BET_LOST],
    ),
    "dealer beats": (
        RUBBISH,
        "Lead 7♠",
        -60,
        [
            entry("led.player", lead="7♠"),
            entry("trick.dealer_beats", pairs=beats("9♥", "7♠")),
            ANTE_LOST,
            BET_LOST,
        ],
    ),
    "dealer fails": (
        EXAMPLE,
        "Lead 10♥ Q♥",
        80,
        [
            entry("led.player", lead="10♥ Q♥"),
            entry("trick.dealer_fails_to_beat", answer="7♥ J♣"),
            entry("bura.points_a", sum="10+3+0+2 = 15"),
            entry("bura.on_bet", chips=40, paid=pays("3:2", "+60")),
        ],
    ),
    "lead kept": (
        ("♥", "A♠ 10♠ K♠", "9♦ 8♦ 7♦"),
        "Lead A♠ 10♠ K♠",
        100,
        [entry("led.kept"), entry("bura.points_a", sum="11+10+4+0+0 = 25")],
    ),
    "dealer's molodka": (
        ("♥", "7♠ 4♦ 2♣", "9♦ 8♦ 7♦"),
        "Lead 7♠",
        -60,
        [entry("led.dealer_3_plain")],
    ),
    "dealer's bura": (
        ("♥", "7♠ 4♦ 2♣", "9♥ 8♥ 7♥"),
        "Lead 7♠",
        -60,
        [entry("led.dealer_3_trumps")],
    ),
    "no points": (
        ("♥", "7♠ 4♦ 2♣", "7♣ 8♦ 9♠"),
        "Lead 7♠",
        0,
        [entry("bura.on_ante", chips=20, paid=RETURNED)],
    ),
}


@pytest.mark.parametrize(("deal", "choice", "net", "told"), OUTCOMES.values(), ids=OUTCOMES)
async def test_the_result_pays_exactly_and_teaches_why(casino, ann, deal, choice, net, told):
    result = await play_bura(casino, ann, choice, deal)
    assert casino.chips(ann) == (1000 + net, 0)
    headline = entry("bura.won" if net > 0 else "bura.lost", chips=abs(net))
    balance = entry("bura.balance", chips=1000 + net)
    for key, values in (headline if net else entry("bura.even"), balance, *told):
        assert says(result, key, **values), key
    for part in ("Trump: ♥", *deal[2].split()):
        assert part in result.text


async def test_the_best_bonus_is_paid_even_on_a_fold(casino, ann):
    def wins(kind, odds, net):
        return f"{label(f'bonus.{kind}')}, {pays(odds, net)}"

    for cards, net, told in [
        ("9♠ 7♠ 2♠", 25, wins("molodka", "5:1", "+25")),
        ("9♥ 7♥ 2♥", 75, wins("bura", "15:1", "+75")),
        ("9♠ 9♥ 9♦", 125, wins("three_of_a_rank", "25:1", "+125")),
        ("A♠ A♥ A♦", 5000, wins("three_aces", "1000:1", "+5000")),
        ("A♥ 10♥ K♥", 25000, wins("royal_bura", "5000:1", "+25000")),
    ]:
        set_chips(casino, ann, 1000)
        result = await play_bura(casino, ann, "Fold", ("♥", cards, "3♣ 4♦ 5♠"), "20 5")
        assert says(result, "bura.on_bonus", chips=5, paid=told)
        assert casino.chips(ann) == (980 + net, 0)


async def test_a_lost_bonus_says_why(casino, ann):
    result = await play_bura(casino, ann, "Fold", ("♥", "A♥ 10♥ K♠", "3♣ 4♦ 5♠"), "20 5")
    assert says(result, "bura.bonus_lost", chips=5, net="−5")
    assert casino.chips(ann) == (975, 0)


@pytest.mark.parametrize(
    ("cards", "kind", "chips"), [("A♥ 10♥ K♥", "royal_bura", 5000), ("9♠ 7♠ 2♠", "molodka", 5)]
)
async def test_a_combination_with_no_bet_on_it_is_named_with_what_it_would_have_paid(
    casino, ann, cards, kind, chips
):
    hand = await deal_bura(casino, ann, ("♥", cards, "3♣ 4♦ 5♠"))
    assert says(hand, "bura.combination", kind=label(f"bonus.{kind}"))
    await casino.tap(ann, hand, "Fold")
    result = casino.live(hand.chat)
    assert says(result, "bura.bonus_missed", kind=label(f"bonus.{kind}"), least=1, chips=chips)
    assert casino.chips(ann) == (980, 0)


@text_only(bura_max_bonus=0)
async def test_a_bonus_bet_that_is_turned_off_is_not_advertised_by_a_result(casino, ann):
    result = await play_bura(casino, ann, "Fold", ("♥", "A♥ 10♥ K♥", "3♣ 4♦ 5♠"))
    assert says(result, "bura.combination", kind=label("bonus.royal_bura"))
    assert not says(result, "bura.bonus_missed")


async def test_bura_offers_ante_and_bonus_by_buttons(casino, ann):
    offer = await casino.ask(ann, "/bura")
    await moves(casino, offer.chat, (ann, "Ante 50"), (ann, label("button.bonus", chips=5)))
    assert says(offer, "bura.offer", ante=50, bonus=5)
    assert {"✓ Ante 50", ticked("button.bonus", chips=5)} <= set(offer.labels)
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
        assert says(refusal, "refused.bura_stakes", least=2, most=1000, bonus=100), typed
    assert casino.chips(ann) == (5000, 0)


@text_only(bura_max_ante=25, bura_max_bonus=3)
async def test_both_limits_are_settings(casino, ann):
    for typed in ("26", "24 4"):
        refusal = await casino.ask(ann, f"/bura {typed}")
        assert says(refusal, "refused.bura_stakes", least=2, most=24, bonus=3)
    labels = (await casino.ask(ann, "/bura")).labels
    assert labels == [
        "Ante 2",
        "✓ Ante 10",
        "Ante 20",
        ticked("button.bonus", chips=0),
        label("button.bonus", chips=1),
        "Deal",
        label("button.rules"),
    ]


async def test_stakes_beyond_the_wallet_are_not_dealt_and_come_with_a_way_out(casino, ann):
    set_chips(casino, ann, 64)
    offer = await casino.ask(ann, "/bura 20 5")
    assert says(offer, "bura.offer", ante=20, bonus=5)
    assert says(offer, "bura.balance_short", chips=64, needed=65)
    assert says(offer, "advice.claim", chips=200)
    assert casino.chips(ann) == (64, 0)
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
    expected = ["Fold", label("button.hint"), *(f"Lead {lead}" for lead in leads.split(","))]
    assert sorted(sorted(button.split()) for button in hand.labels) == sorted(
        sorted(button.split()) for button in expected
    )


async def test_again_repeats_the_stakes_in_one_tap_and_the_result_stays(casino, ann):
    result = await play_bura(casino, ann, "Fold", stakes="14 3")
    await casino.tap(ann, result, "Again")
    assert says(casino.live(result.chat), "bura.title_bonus", ante=14, bonus=3)
    assert casino.chips(ann) == (983 - 45, 45)
    assert says(result, "bura.lost", chips=17)
    assert not result.deleted
    assert not result.buttons


async def test_change_stakes_offers_them_again(casino, ann):
    result = await play_bura(casino, ann, "Fold", stakes="14 3")
    await moves(
        casino,
        result.chat,
        (ann, label("button.stakes")),
        (ann, label("button.bonus", chips=0)),
        (ann, "Deal"),
    )
    assert casino.chips(ann) == (983 - 42, 42)


async def test_a_quick_next_deal_does_not_swallow_the_result(casino, ann):
    hand = await deal_bura(casino, ann)
    casino.box.faults.flood(retry_after=2, chat=hand.chat)
    await moves(casino, hand.chat, (ann, "Lead 10♥ Q♥"), (ann, "/bura 10"))
    await casino.wait(3)
    *_, result, running = hand.chat.bot_messages
    assert says(result, "bura.won", chips=80)
    assert "Fold" in running.labels
    assert free(casino, ann) == [1050]


async def test_bura_at_a_yurdon_table_links_to_the_private_chat(casino, club, ann):
    await casino.seat(club, ann)
    link = (await reply(casino, ann, club, "/bura")).button(label("button.play_bura"))
    assert link.url == f"https://t.me/{casino.box.username}?start=bura"
    assert "Deal" in (await casino.ask(ann, "/start bura")).labels
    assert casino.chips(ann) == (1000, 0)
