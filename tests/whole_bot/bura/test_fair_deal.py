import re
import shlex
from argparse import ArgumentParser
from hashlib import sha256

import pytest

from bot.cli import verify
from games import fair
from tests.support import rounds
from tests.support.play import (
    cards_in,
    hashes,
    moves,
    play_bura,
    text_only,
)
from tests.support.text import label, says

pytestmark = text_only()

FAMILY = "👨\u200d👩\u200d👧\u200d👦"
SCOTLAND = "🏴\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f"


def secret(result):
    [found] = re.findall(r"\b[0-9a-f]{32}\b", result.html)
    return found


def hash_of(text):
    return sha256(text.encode()).hexdigest()


def dealt_by(result, seed):
    deal = fair.deal(secret(result), seed)
    shown = [cards_in(says(result, key)["cards"]) for key in ("bura.own", "bura.dealer")]
    drawn = [set(map(str, cards)) for cards in (deal.player, deal.dealer)]
    return f"Trump: {deal.trump}" in result.text.splitlines() and shown == drawn


async def test_each_result_reveals_the_secret_whose_hash_came_before_the_stake(casino, ann):
    shown = await casino.ask(ann, "/bura")
    chat, secrets = shown.chat, set()
    for button in ("Deal", "Again", "Again"):
        [promise] = hashes(shown)
        await casino.play(ann, chat, button)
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
    assert says(verdict, "verify.same")
    assert not says(verdict, "verify.proves_less")


async def test_a_first_hand_dealt_at_once_shows_its_hash_with_the_cards_and_proves_less(
    casino, ann
):
    hand = await casino.ask(ann, "/bura 20")
    assert says(await casino.ask(ann, "/verify"), "verify.proves_less")
    await casino.tap(ann, hand, "Fold")
    assert not hand.deleted
    assert hashes(hand) == [hash_of(secret(casino.live(hand.chat)))]
    assert says(await casino.ask(ann, "/verify"), "verify.proves_less")
    await moves(casino, hand.chat, (ann, "/bura 20"), (ann, "Fold"))
    assert not says(await casino.ask(ann, "/verify"), "verify.proves_less")


async def test_a_seed_set_after_the_hash_decides_the_cards_and_freezes_at_the_deal(casino, ann):
    offer = await casino.ask(ann, "/bura")
    assert "<b> & Удача" in (await casino.ask(ann, "/seed <b> & Удача")).text
    await moves(casino, offer.chat, (ann, "Deal"), (ann, "/seed too late"), (ann, "Fold"))
    result = casino.live(offer.chat)
    assert hashes(offer) == [hash_of(secret(result))]
    assert dealt_by(result, "<b> & Удача")
    proof = await casino.ask(ann, "/verify")
    assert says(proof, "verify.draw", seed="<b> & Удача")
    assert says(proof, "verify.same")
    assert says(proof, "verify.next", seed="too late")


async def test_an_overlong_or_invisible_seed_is_refused(casino, ann):
    for seed in ("x" * 65, "a\u200bb"):
        assert says(await casino.ask(ann, f"/seed {seed}"), "refused.seed", most=64)
    assert says(await casino.ask(ann, "/verify"), "verify.next", seed=ann.id)


async def test_verify_exposes_a_deal_that_did_not_come_from_the_seeds(casino, ann):
    await play_bura(casino, ann, "Fold")
    assert says(await casino.ask(ann, "/verify"), "verify.different")


@pytest.mark.parametrize(
    "seed", [None, "any words", 'it\'s $HOME; `x` "y"', "--hash", "-5", "<b> & Удача", FAMILY]
)
async def test_the_command_that_verify_gives_works_when_pasted(casino, ann, seed, capsys):
    if seed:
        await casino.ask(ann, f"/seed {seed}")
    hand = await casino.ask(ann, "/bura 20")
    await casino.tap(ann, hand, "Fold")
    proof = await casino.ask(ann, "/verify")
    program, subcommand, *arguments = shlex.split(says(proof, "verify.same")["command"])
    assert (program, subcommand) == ("yurdon-bot", "verify")
    verify.add_arguments(parser := ArgumentParser())
    assert verify.main(parser.parse_args(arguments)) == 0
    printed = capsys.readouterr().out
    assert says(proof, "verify.draw")["hash"] in printed
    assert cards_in(printed) == cards_in(proof.text)
    assert len(cards_in(printed)) == 6


async def test_seed_is_in_the_help_and_shows_the_hash_that_it_will_be_dealt_with(casino, ann):
    commands = await casino.ask(ann, "/help")
    await casino.tap(ann, commands, commands.labels[0])
    assert "/seed" in commands.text
    answer = await casino.ask(ann, "/seed lucky")
    await moves(casino, answer.chat, (ann, "/bura 20"), (ann, "Fold"))
    assert hashes(answer) == [hash_of(secret(casino.live(answer.chat)))]
    assert not says(await casino.ask(ann, "/verify"), "verify.proves_less")


@pytest.mark.parametrize("seed", [FAMILY, FAMILY * 64, "❤️‍🔥 1️⃣ 👍🏽", SCOTLAND])
async def test_an_emoji_is_one_visible_character_of_a_seed(casino, ann, seed):
    assert says(await casino.ask(ann, f"/seed {seed}"), "verify.seed_set", seed=seed)
    await moves(casino, casino.box.private(ann), (ann, "/bura 20"), (ann, "Fold"))
    assert dealt_by(casino.live(casino.box.private(ann)), seed)
    assert says(await casino.ask(ann, "/verify"), "verify.same")


@pytest.mark.parametrize("language", ["en", "ru"])
async def test_the_longest_seed_still_fits_the_answer_to_verify(casino, language):
    user = casino.box.user("Guest", language)
    assert says(await casino.ask(user, f"/seed {SCOTLAND * 65}"), "refused.seed", language)
    assert says(await casino.ask(user, f"/seed {SCOTLAND * 64}"), "verify.seed_set", language)
    await moves(
        casino, casino.box.private(user), (user, "/bura 20"), (user, label("button.fold", language))
    )
    assert says(await casino.ask(user, "/verify"), "verify.same", language)


@pytest.mark.parametrize("language", ["en", "ru"])
async def test_so_it_does_after_a_round_of_eight_with_a_table_open(casino, language):
    user, *others = (casino.box.user(f"Guest {number}", language) for number in range(8))
    club = casino.box.group("Club", user, *others)
    for command in (f"/seed {SCOTLAND * 64}", "/yurdon"):
        await casino.ask(user, command)
    await rounds.deal(casino, club, user, *others, play=label("round.play", language, ante=10))
    await rounds.choose(casino, club, dict.fromkeys([user, *others], "1"))
    answer = await casino.ask(user, "/verify")
    for key in ("how", "same", "next", "table", "limits"):
        assert says(answer, f"verify.{key}", language)
