import json
import logging

from tests.support.play import (
    BEST,
    FAIR,
    WORST,
    cards_in,
    deal_bura,
    moves,
    reply,
)
from tests.support.text import label, says


def sent_to(casino, chat):
    """Every text, caption and button, edited and deleted ones too."""
    calls = [call.params for call in casino.box.calls if call.chat_id == chat.id]
    assert calls
    calls += [json.loads(params["media"]) for params in calls if "media" in params]
    texts = [params.get(field, "") for params in calls for field in ("text", "caption")]
    return f"{texts} {[json.loads(params.get('reply_markup', '{}')) for params in calls]}"


async def test_my_cards_shows_the_tapper_their_own_hand_and_score(casino, club, ann, bob, cat):
    await casino.deal(club, ann, bob, cat, cards=("5♥ 4♥ 3♠", "4♠ 4♦ 4♣", "5♠ 5♦ 3♥"))
    for user, cards, score, why in [
        (ann, "5♥ 4♥ 3♠", 29, label("score.suit", suit="♥", sum="15+14")),
        (bob, "4♠ 4♦ 4♣", 42, label("score.yurdon", sum="14+14+14")),
        (cat, "5♠ 5♦ 3♥", 0, label("score.nothing")),
    ]:
        answer = await casino.play(user, club, "My cards")
        assert answer.text.startswith(label("score.popup", cards=cards, score=score, why=why))
        assert answer.show_alert


async def test_a_hand_needs_no_private_chat_and_shows_the_group_only_opened_cards(
    casino, club, ann, bob, cat
):
    await casino.deal(club, ann, bob, cat, cards=(BEST, FAIR, WORST))
    await moves(casino, club, (ann, "My cards"), (ann, "Bet 10"), (bob, "Match 10"))
    await moves(casino, club, (cat, "Pass"), (cat, "/yurdon"))
    assert not cards_in(sent_to(casino, club))
    await moves(casino, club, (ann, "Show 10"), (cat, "/stats"), (cat, "/history"))
    assert cards_in(sent_to(casino, club)) == cards_in(BEST + FAIR)
    assert {call.chat_id for call in casino.box.calls} <= {club.id, None}


async def test_a_pot_won_by_passes_shows_no_cards(casino, club, ann, bob):
    await casino.deal(club, ann, bob)
    await moves(casino, club, (ann, "/bet 490"), (bob, "Pass"))
    assert casino.live(club).photo is None
    assert says(await reply(casino, ann, club, "/stats"), "stats.best", net="+10")
    assert not cards_in(sent_to(casino, club))


async def test_the_dealers_cards_stay_hidden_until_the_result(casino, ann):
    hand = await deal_bura(casino, ann)
    hint = await casino.tap(ann, hand, "Hint")
    assert not cards_in(" ".join(button.data for row in hand.buttons for button in row))
    for command in ("/verify", "/history", "/stats", "/bura"):
        await casino.ask(ann, command)
    assert cards_in(sent_to(casino, hand.chat) + hint.text) == {"10♥", "Q♥", "J♠"}


async def test_the_bot_logs_no_card(casino, club, ann, bob, caplog):
    for package in ("bot", "games", "handlers", "storage"):
        caplog.set_level(logging.DEBUG, package)
    await casino.deal(club, ann, bob)
    casino.box.faults.error(400, "Bad Request: query is too old", method="answerCallbackQuery")
    casino.box.tap(ann, casino.live(club), "My cards")
    await casino.settle()
    await moves(casino, club, (ann, "Bet 10"), (bob, "Pass"))
    await casino.tap(ann, await deal_bura(casino, ann), "Hint")
    assert caplog.records
    assert not cards_in(caplog.text)
