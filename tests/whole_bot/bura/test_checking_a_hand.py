"""A link checks the hand that it came from, and shows a follower only what is theirs to see."""

import re
import shlex

import pytest

from bot.cli import main
from games import fair
from games.sessions.players import proofs
from tests.support import rounds
from tests.support.messages import is_running
from tests.support.play import (
    as_shipped,
    cards_in,
    check_payload,
    hashes,
    open_newest,
    text_only,
)
from tests.support.text import label, says

pytestmark = text_only()

OPENINGS = {"/bura": "Deal", "/yurdon": "Deal", "/tournament": "Start"}
every_game = pytest.mark.parametrize("game", OPENINGS)


async def finish(casino, user, chat):
    """Folds or passes, and returns the result."""
    await casino.wait(2)
    message = casino.live(chat)
    if "Fold" in message.labels or is_running(message):
        await casino.tap(user, message, "Pass" if is_running(message) else "Fold")
        await casino.wait(2)
    return casino.live(chat)


async def two_hands(casino, user, game):
    """The address of each hand's hash, as shown before the stake, with the hand's result."""
    shown, played = await casino.ask(user, game), []
    for button in (OPENINGS[game], "Again" if game == "/bura" else "Deal"):
        address = re.findall(r'href="([^"]*=[0-9a-f]{64})"', shown.html)[-1]
        if game == "/tournament" and played:
            await rounds.until(casino, lambda chat=shown.chat: is_running(casino.live(chat)))
        else:
            await casino.tap(user, shown, button)
        shown = await finish(casino, user, shown.chat)
        played.append((address, shown))
    return played


async def follow(casino, user, payload):
    return await casino.ask(user, f"/start {payload}")


def command_of(check):
    return shlex.split(says(check, "verify.same")["command"])[1:]


def checks_no_cards(answer):
    return not (cards_in(answer.text) or "✅" in answer.text or says(answer, "verify.draw"))


@every_game
@pytest.mark.parametrize("paced", [False, pytest.param(True, marks=as_shipped())])
async def test_each_result_checks_its_own_hand_against_a_hash_still_in_the_chat(
    casino, ann, capsys, game, paced
):
    played = await two_hands(casino, ann, game)
    await casino.wait(30)
    kept = "".join(m.html for m in casino.box.private(ann).bot_messages if not m.deleted)
    for (address, result), (other, _) in zip(played, reversed(played), strict=True):
        assert address in kept
        check = await follow(casino, ann, check_payload(result))
        assert says(check, "verify.draw", hash=address[-64:])
        assert not says(check, "verify.proves_less")
        assert main([*command_of(check), "--hash", address]) == 0
        printed = capsys.readouterr().out
        assert cards_in(printed) == cards_in(check.text) >= cards_in(result.text)
        assert ("Trump" in printed) == (game == "/bura")
        assert main([*command_of(check), "--hash", other]) == 1
        capsys.readouterr()
        await casino.wait(3)


@every_game
async def test_a_page_of_history_has_the_results_link(casino, ann, game):
    _, (_, result) = await two_hands(casino, ann, game)
    assert check_payload(await open_newest(casino, ann)) == check_payload(result)


@every_game
async def test_the_links_take_one_line_that_is_not_the_first_and_shows_no_digits(casino, ann, game):
    await two_hands(casino, ann, game)
    lines = [
        [(n, line) for n, line in enumerate(text.splitlines()) if "?start=" in line]
        for call in casino.box.calls
        if "?start=" in (text := call.params.get("text", ""))
    ]
    assert len(lines) >= 3
    for [(number, line)] in lines:
        assert number > 0
        assert not re.search(r"\d", re.sub("<[^>]*>", "", line))


async def test_a_tables_first_hand_carries_its_hash_from_the_offer_to_the_result(casino, ann):
    table = await casino.ask(ann, "/yurdon")
    [promised] = hashes(table)
    await casino.tap(ann, table, "Deal")
    assert is_running(table)
    assert hashes(table) == [promised]
    assert hashes(await finish(casino, ann, table.chat))[0] == promised


@every_game
async def test_a_secret_or_a_hash_alone_finds_its_own_hand(casino, ann, game):
    for address, result in await two_hands(casino, ann, game):
        secret = check_payload(result)[:32]
        for payload in (secret, address[-64:]):
            check = await follow(casino, ann, payload)
            assert says(check, "verify.draw", secret=secret)
            assert says(check, "verify.same")


async def test_advice_for_before_the_stake_comes_with_the_hash_and_not_under_the_check(casino, ann):
    _, (_, result) = await two_hands(casino, ann, "/bura")
    assert says(await follow(casino, ann, hashes(result)[-1]), "verify.limits")
    check = await follow(casino, ann, check_payload(result))
    assert says(check, "verify.more")
    assert not says(check, "verify.limits")


async def test_only_a_link_that_names_its_hand_reaches_an_old_one(casino, ann, monkeypatch):
    monkeypatch.setattr(proofs, "LOOK_BACK", 1)
    (address, result), _ = await two_hands(casino, ann, "/bura")
    payload = check_payload(result)
    assert says(await follow(casino, ann, payload), "verify.draw", hash=address[-64:])
    answer = await follow(casino, ann, payload[:32])
    assert says(answer, "verify.secret_only", hash=address[-64:])
    assert checks_no_cards(answer)


@every_game
async def test_a_stranger_learns_only_what_the_link_holds(casino, ann, bob, game):
    (address, result), _ = await two_hands(casino, ann, game)
    await two_hands(casino, bob, game)
    payload = check_payload(result)
    for sent, held in ((payload, 1), (payload[:32], 1), (address[-64:], 0)):
        answer = await follow(casino, bob, sent)
        assert checks_no_cards(answer)
        assert hashes(answer) == [address[-64:]]
        assert set(re.findall(r"\b[0-9a-f]{32}\b", answer.html)) == {*[payload[:32]] * held}
        assert str(ann.id) not in answer.text


async def test_a_link_to_another_hand_or_an_unfinished_one_checks_nothing(casino, ann):
    _, (_, result) = await two_hands(casino, ann, "/bura")
    secret, session, _ = check_payload(result).split("-")
    [running] = hashes(result)
    await casino.tap(ann, result, "Again")
    for payload in (*(f"{secret}-{session}-{n}" for n in (0, 1, 3, "9" * 18)), running):
        answer = await follow(casino, ann, payload)
        assert checks_no_cards(answer)
        assert set(re.findall(r"\b[0-9a-f]{32}\b", answer.html)) <= {secret}


async def test_a_round_carries_its_hash_and_is_checked_after_its_result_has_gone(
    casino, club, ann, bob, cat
):
    [shown], played = await casino.say(ann, club, "/bura"), []
    for _ in range(2):
        promised = hashes(shown)[-1]
        assert hashes(await rounds.deal(casino, club, ann, bob)) == [promised]
        shown = await rounds.choose(casino, club, {ann: "1", bob: "1"})
        assert hashes(shown)[0] == promised
        assert not says(shown.text.splitlines()[0], "fair.check")
        played.append((promised, check_payload(shown), cards_in(shown.text)))
    for promised, payload, cards in played:
        check = await follow(casino, bob, payload)
        assert main([*command_of(check), "--hash", promised]) == 0
        assert cards_in(check.text) < cards
        assert str(ann.id) not in check.text
        watched = await follow(casino, cat, payload)
        assert says(watched, "verify.secret_only", hash=promised)
        assert fair.commitment(says(watched, "verify.secret_only")["secret"]) == promised
        assert checks_no_cards(watched)


async def test_a_hand_between_people_has_no_link(casino, club, ann, bob):
    await casino.tap(ann, await casino.deal(club, ann, bob), "Pass")
    page = await open_newest(casino, ann)
    assert label("button.back") in page.labels
    assert "?start=" not in page.html
