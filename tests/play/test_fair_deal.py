import re
from hashlib import sha256

import pytest

from games import fair
from tests.play.helpers import cards_in, moves, play_bura, text_only

pytestmark = text_only()


def hashes(message):
    return re.findall(r"\b[0-9a-f]{64}\b", message.text)


def secret(result):
    [found] = re.findall(r"\b[0-9a-f]{32}\b", result.text)
    return found


def hash_of(text):
    return sha256(text.encode()).hexdigest()


def dealt_by(result, seed):
    deal = fair.deal(secret(result), seed)
    trump, player, dealer = result.text.splitlines()[1:4]
    drawn = [set(map(str, cards)) for cards in (deal.player, deal.dealer)]
    return trump == f"Trump: {deal.trump}" and [cards_in(player), cards_in(dealer)] == drawn


async def test_each_result_reveals_the_secret_whose_hash_came_before_the_stake(casino, ann):
    shown = await casino.ask(ann, "/bura")
    chat, secrets = shown.chat, set()
    for label in ("Deal", "Again", "Again"):
        [promise] = hashes(shown)
        await casino.play(ann, chat, label)
        await casino.ask(ann, "/verify")
        before_result = str(casino.box.calls)
        await casino.play(ann, chat, "Fold")
        assert not shown.deleted
        assert hashes(shown) == [promise]
        shown = casino.live(chat)
        assert hash_of(secret(shown)) == promise
        assert promise in before_result
        assert secret(shown) not in before_result
        assert dealt_by(shown, str(ann.id))
        secrets.add(secret(shown))
    assert len(secrets) == 3


@pytest.mark.parametrize("first", ["/bura", "/verify"])
async def test_a_hash_once_shown_holds_through_a_restart_and_a_typed_deal(casino, ann, first):
    shown = await casino.ask(ann, first)
    [promise] = hashes(shown)
    await casino.restart(pictures=False)
    await moves(casino, shown.chat, (ann, "/bura 20"), (ann, "Fold"))
    assert hash_of(secret(casino.live(shown.chat))) == promise
    verdict = await casino.ask(ann, "/verify")
    assert "✅" in verdict.text
    assert "proves less" not in verdict.text


async def test_a_first_hand_dealt_at_once_shows_its_hash_with_the_cards_and_proves_less(
    casino, ann
):
    hand = await casino.ask(ann, "/bura 20")
    assert "proves less" in (await casino.ask(ann, "/verify")).text
    await casino.tap(ann, hand, "Fold")
    assert not hand.deleted
    assert hashes(hand) == [hash_of(secret(casino.live(hand.chat)))]
    assert "proves less" in (await casino.ask(ann, "/verify")).text
    await moves(casino, hand.chat, (ann, "/bura 20"), (ann, "Fold"))
    assert "proves less" not in (await casino.ask(ann, "/verify")).text


async def test_a_seed_set_after_the_hash_decides_the_cards_and_freezes_at_the_deal(casino, ann):
    offer = await casino.ask(ann, "/bura")
    assert "<b> & Удача" in (await casino.ask(ann, "/seed <b> & Удача")).text
    await moves(casino, offer.chat, (ann, "Deal"), (ann, "/seed too late"), (ann, "Fold"))
    result = casino.live(offer.chat)
    assert hashes(offer) == [hash_of(secret(result))]
    assert dealt_by(result, "<b> & Удача")
    past, coming = (await casino.ask(ann, "/verify")).text.split("Your next hand")
    assert "Your seed: <b> & Удача" in past
    assert "✅" in past
    assert "Your seed: too late" in coming


async def test_an_overlong_or_invisible_seed_is_refused(casino, ann):
    for seed in ("x" * 65, "a\u200bb"):
        assert "up to 64 visible" in (await casino.ask(ann, f"/seed {seed}")).text
    assert f"Your seed: {ann.id}" in (await casino.ask(ann, "/verify")).text


async def test_verify_exposes_a_deal_that_did_not_come_from_the_seeds(casino, ann):
    await play_bura(casino, ann, "Fold")
    assert "❌ That is not what was dealt" in (await casino.ask(ann, "/verify")).text


async def test_the_proof_takes_one_line_of_a_result(casino, ann):
    result = await play_bura(casino, ann, "Fold")
    [line] = [line for line in result.text.splitlines() if re.search("[0-9a-f]{32}|/verify", line)]
    assert line.startswith("🔒")
