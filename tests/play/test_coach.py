from games.cards import Suit, read
from games.odds.values import values
from tests.play.helpers import (
    EXAMPLE,
    deal_bura,
    play_bura,
    text_only,
)
from tests.support.text import says, says_each

pytestmark = text_only()

BEST_WORTH = values(Suit.HEARTS, read(EXAMPLE[1]))[0][1]
FOLD_COST = float(BEST_WORTH + 1)


async def test_hint_names_the_best_choice_and_what_the_others_cost(casino, ann):
    hint = await casino.tap(ann, await deal_bura(casino, ann), "Hint")
    costs = says(hint, "bura.hint", choice="Lead 10♥ Q♥", value=f"{float(BEST_WORTH):+.2f}")[
        "costs"
    ]
    assert hint.show_alert
    assert {line.split(":")[0] for line in costs.splitlines()} == {"10♥", "Q♥", "J♠", "Fold"}
    assert f"Fold: {FOLD_COST:.2f}" in costs
    assert casino.chips(ann) == (940, 60)


async def test_hint_does_not_depend_on_the_dealers_cards(casino, ann, bob):
    weak = await deal_bura(casino, ann, (*EXAMPLE[:2], "2♠ 3♦ 4♣"))
    strong = await deal_bura(casino, bob, (*EXAMPLE[:2], "A♥ K♥ J♥"))
    assert await casino.tap(ann, weak, "Hint") == await casino.tap(bob, strong, "Hint")


async def test_a_clear_mistake_gets_one_line_on_what_was_better(casino, ann):
    result = await play_bura(casino, ann, "Fold")
    [advice] = says_each(result, "bura.better", choice="Lead 10♥ Q♥", cost=f"{FOLD_COST:.2f}")
    assert advice[0] in result.text.splitlines()


async def test_the_best_choice_is_not_scolded_for_losing(casino, ann):
    result = await play_bura(casino, ann, "Lead 10♥ Q♥", (*EXAMPLE[:2], "A♥ K♥ J♥"))
    assert says(result, "bura.lost", chips=60)
    assert not says(result, "bura.better")


async def test_stats_split_the_bura_result_into_luck_and_decisions(casino, ann):
    await play_bura(casino, ann, "Lead 10♥ Q♥")
    stats = (await casino.ask(ann, "/stats")).text
    assert says(stats, "stats.split.bura", luck="+80", decisions="0")
    await play_bura(casino, ann, "Fold", stakes="10")
    thrown_away = round(10 * FOLD_COST)
    stats = (await casino.ask(ann, "/stats")).text
    assert says(stats, "stats.split.bura", luck=f"+{70 + thrown_away}", decisions=f"−{thrown_away}")
