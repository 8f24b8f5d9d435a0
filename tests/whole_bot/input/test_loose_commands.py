"""Commands as people type them."""

import pytest

from tests.support.play import reply, text_only
from tests.support.text import says

pytestmark = text_only()


async def test_punctuation_and_talk_after_a_command_are_ignored(casino, club, ann):
    for typed, ante in [
        *((f"/yurdon{rest}", 10) for rest in ("!", ".", "?", ")))", ", кто играет?", " @bob")),
        *((f"/yurdon {rest}", 10) for rest in ("@bob2000", "го", "anyone?", "🃏", "- who is in")),
        (f"/Yurdon@{casino.box.username.upper()}!", 10),
        *((f"/yurdon{rest}", 25) for rest in (" 25!", ", 25", ": 25", "25", "\n25", " по 25")),
        *((f"/yurdon 25{rest}", 25) for rest in (", кто играет?", " @bob", " фишек", " please")),
    ]:
        assert says(await reply(casino, ann, club, typed), "table.title", ante=ante), typed
        await casino.say(ann, club, "/close")
    assert says(await reply(casino, ann, club, "/daily."), "chips.daily")
    assert says(await reply(casino, ann, club, "/balance?!"), "chips.balance")


async def test_a_malformed_amount_is_still_refused(casino, club, ann):
    for typed in ("сто", "2O", "25x", "10²", ".5", "- 5", "10 or 20", "1.5 кто играет", "20 30"):
        refusal = await reply(casino, ann, club, f"/yurdon {typed}")
        assert says(refusal, "refused.yurdon_ante"), typed
    for typed in ("сто", "10²", "20 5x", "20 или 40", "21 please"):
        assert says(await casino.ask(ann, f"/bura {typed}"), "refused.bura_stakes"), typed
    assert casino.chips(ann)[1] == 0


@pytest.mark.parametrize("language", ["en", "ru"])
async def test_in_private_a_commands_name_works_in_either_language_with_or_without_a_slash(
    casino, language
):
    user = casino.box.user("Guest", language)
    for names, key in [
        (("бура", "Бура!", "bura", " BURA "), "bura.offer"),
        (("юрдон", "Юрдон.", "yurdon", "юрдон 25"), "table.title"),
        (("баланс", "Баланс?", "balance"), "chips.balance"),
        (("правила", "rules"), "rules.yurdon"),
        (("помощь", "help"), "help.private"),
    ]:
        for typed in (slash + name.strip() for name in names for slash in ("", "/")):
            assert says(await casino.ask(user, typed), key, language), typed
    assert casino.chips(user) == (1000, 0)


async def test_a_sentence_that_starts_with_a_commands_name_is_talk(casino, ann):
    for typed in ("бура это что", "bura 20 is too much", "close the door", "top notch"):
        assert says(await casino.ask(ann, typed), "help.puzzled"), typed
    assert casino.chips(ann) == (None, 0)


async def test_in_a_group_only_our_own_commands_are_answered(casino, club, ann):
    casino.box.promote(casino.box.bot, club)  # so that it hears everything
    for typed in ("юрдон", "баланс", "50", "/call", "/50", "/yurdon@other_bot!", "/", "/ yurdon"):
        assert await casino.say(ann, club, typed) == [], typed
    assert says(await reply(casino, ann, club, "/юрдон"), "table.title")


async def test_a_command_works_as_a_photos_caption(casino, club, ann, bob):
    assert says(await reply(casino, ann, club, "/yurdon 25", photo=True), "table.title", ante=25)
    await casino.play(bob, club, "Join")
    await casino.play(bob, club, "Deal")
    await casino.say(ann, club, "/bet 35", photo=True)
    assert says(casino.live(club), "move.bet", name="Ann", chips=35)
    assert says(await reply(casino, bob, club, "/bet 1", photo=True), "refused.bet_range")
    private = casino.box.private(ann)
    assert says(await reply(casino, ann, private, "/balance", photo=True), "chips.balance")
    assert says(await reply(casino, ann, private, "my cat", photo=True), "help.puzzled")


async def test_a_loose_command_that_arrives_twice_or_is_forwarded_deals_once(casino, ann):
    chat = casino.box.private(ann)
    said = casino.box.say(ann, chat, "бура 20")
    await casino.settle()
    await casino.play(ann, chat, "Fold")
    casino.box.repeat(said)
    await casino.say(ann, chat, "/bura 20", forwarded=True, photo=True)
    assert casino.chips(ann) == (980, 0)
