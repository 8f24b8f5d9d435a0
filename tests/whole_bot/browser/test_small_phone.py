"""What a phone of 320 by 568 shows without scrolling."""

import re

import pytest

from games.cards import read
from handlers.text.translator import languages, translator
from tests.support.play import BEST, CARD, FAIR, WORST, deal_bura, last, set_chips, text_only
from tests.support.text import label, says
from tests.whole_bot.browser.phone import CHROMIUM, phone_at

pytestmark = [
    pytest.mark.skipif(not CHROMIUM, reason="browser tests need Chromium on the PATH"),
    pytest.mark.parametrize("language", languages()),
    text_only(),  # a picture is above the text, so it pushes nothing out of view
]

HANDS = [
    ("7♠ 4♦ 2♣", "9♥ 8♣ 3♦", ""),
    ("10♠ Q♠ K♠", "7♠ 8♦ 9♣", "10♠ K♠ Q♠"),
    ("A♥ 10♥ 3♦", "10♠ K♠ 2♥", "3♦"),
    ("7♠ 4♦ 2♣", "10♦ K♦ Q♦", "7♠"),
    ("A♠ 10♠ K♠", "10♥ 8♥ 7♥", "A♠ 10♠ K♠"),
    ("A♥ 10♥ K♥", "9♦ 8♦ 7♦", "10♥"),
]


@pytest.fixture
async def phone(casino):
    async with phone_at(casino.box.url, height=568, width=320) as phone:
        yield phone


async def assert_in_view(phone, message, key, language):
    for line in says(message, key, language)[0].splitlines():
        assert set(await phone.lines_of(line)) == {True}, line


async def assert_cards_are_unbroken(phone, message):
    for cards in re.finditer(rf"{CARD.pattern}(?: {CARD.pattern})+", message.text):
        assert len(await phone.lines_of(cards[0])) == 1, cards[0]


async def test_a_bura_hand_shows_its_cards_and_its_result_the_outcome(casino, phone, language):
    user, tr = casino.box.user("Guest", language), translator(language)
    for own, dealer, lead in HANDS:
        set_chips(casino, user, 700)  # so a loss also has to say what to do next
        hand = await deal_bura(casino, user, ("♥", own, dealer), "200 5")
        await phone.looks_at(user, hand)
        for key in ("bura.trump", "bura.own"):
            await assert_in_view(phone, hand, key, language)
        assert await phone.cut_labels() == {}
        key = "button.lead" if lead else "button.fold"
        await casino.tap(user, hand, tr.plain(key, cards=tr.cards(read(lead))))
        result = last(hand.chat)
        await phone.looks_at(user, result)
        outcome = "bura.won" if casino.chips(user)[0] > 700 else "bura.lost"
        await assert_in_view(phone, result, outcome, language)
        await assert_cards_are_unbroken(phone, result)
        assert await phone.cut_labels() == {}


async def test_a_table_shows_whose_turn_it_is_every_price_and_who_won(casino, phone, language):
    ann, bob, cat = users = [casino.box.user(name, language) for name in ("Ann", "Bob", "Cat")]
    club = casino.box.group("Club", *users)
    for user, chips in zip(users, (1500, 25000, 25000), strict=True):
        set_chips(casino, user, chips)
    [table] = await casino.say(ann, club, "/yurdon 500")
    casino.randomness.next_yurdon(BEST, FAIR, WORST)
    for user, button in [(bob, "join"), (cat, "join"), (ann, "deal")]:
        await casino.tap(user, table, label(f"button.{button}", language))
    for user, move in [(ann, "/bet 1000"), (bob, "/bet 2500"), (cat, "/show")]:
        await phone.looks_at(user, table)
        await assert_in_view(phone, table, "table.turn", language)
        await assert_in_view(phone, table, "table.pot" + "_only" * (user is ann), language)
        for whole, part in (await phone.cut_labels()).items():
            assert re.findall(r"\d+", part) == re.findall(r"\d+", whole)
        said = casino.box.say(user, club, move)
        await casino.settle()
        casino.box.delete(said)
    await phone.looks_at(ann, table)
    await assert_in_view(phone, table, "result.winner", language)
    await assert_cards_are_unbroken(phone, table)


async def test_a_private_table_shows_ones_own_cards_on_the_first_turn(casino, phone, language):
    user = casino.box.user("Guest", language)
    table = await casino.ask(user, "/yurdon")
    await casino.tap(user, table, label("button.deal", language))
    await phone.looks_at(user, table)
    await assert_in_view(phone, table, "score.own", language)
    await assert_cards_are_unbroken(phone, table)


async def test_no_button_of_a_menu_or_a_tournament_is_cut(casino, phone, language):
    ann, bob = (casino.box.user(name, language) for name in ("Ann", "Bob"))
    club = casino.box.group("Club", bob, admins=[ann])
    for chat, command in [
        (club, "/settings"),
        (club, "/rules"),
        (club, "/challenge"),
        (club, "/tournament 500"),
        (casino.box.private(ann), "/challenge"),
    ]:
        [message] = await casino.say(ann, chat, command)
        await phone.looks_at(ann, message)
        assert await phone.cut_labels() == {}, command
