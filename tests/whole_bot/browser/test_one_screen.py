"""What each screen keeps in view on a small phone. SHOTS=folder saves a picture of each."""

import os
import re
from pathlib import Path

import pytest

from games.cards import read
from handlers.text.translator import languages, translator
from tests.support import rounds
from tests.support.friends import payload
from tests.support.messages import player_to_act, seat_lines
from tests.support.play import CARD, check_payload, deal_bura, last, set_chips
from tests.support.tables import settings_page
from tests.support.text import label, says, says_each
from tests.support.tournaments import favour, move_buttons
from tests.whole_bot.browser.phone import CHROMIUM, phone_at

pytestmark = [
    pytest.mark.skipif(not CHROMIUM, reason="browser tests need Chromium on the PATH"),
    pytest.mark.parametrize("language", languages()),
]

NAMES = ["Константин", "Alexandra", "Владимир", "Bob", "Екатерина", "Max", "Оля", "Christopher"]
SEATS = "seats"  # stands for the line of each player who can still bet
HAND = ("table.circle_of", "table.turn", SEATS)
BURA_HANDS = [
    ("7♠ 4♦ 2♣", "9♥ 8♣ 3♦", ""),
    ("10♠ Q♠ K♠", "7♠ 8♦ 9♣", "10♠ K♠ Q♠"),
    ("10♠ 10♦ 10♣", "7♠ 8♦ 9♣", "10♠"),
    ("A♥ 10♥ 3♦", "10♠ K♠ 2♥", "3♦"),
    ("A♠ 10♠ K♠", "10♥ 8♥ 7♥", "A♠ 10♠ K♠"),
    ("A♥ 10♥ K♥", "9♦ 8♦ 7♦", "10♥"),
]


@pytest.fixture
async def look(casino, language, request):
    """Checks that the message's buttons are whole and in view, and those entries of it too."""
    count = 0
    async with phone_at(casino.box.url, height=568, width=320) as phone:

        async def look(user, message, *keys, size=(320, 568)):
            nonlocal count
            count += 1
            await phone.page.set_viewport_size({"width": size[0], "height": size[1]})
            await phone.looks_at(user, message)
            if folder := os.environ.get("SHOTS"):
                await phone.page.screenshot(path=Path(folder, f"{request.node.name}-{count}.png"))
            assert await phone.cut_labels() == {}
            assert len(message.buttons) <= 4
            for key in keys:
                found = seat_lines(message) if key == SEATS else says_each(message, key, language)
                assert found, key
                for line in (line for match in found for line in match[0].splitlines()):
                    assert set(await phone.lines_of(line)) == {True}, line
            for cards in re.finditer(rf"{CARD.pattern}(?: {CARD.pattern})+", message.text):
                assert len(await phone.lines_of(cards[0])) == 1, cards[0]

        look.phone = phone
        yield look


@pytest.fixture
def play(casino, language):
    async def play(user, chat, key, **values):
        return await casino.play(user, chat, label(f"button.{key}", language, **values))

    return play


def friends(casino, language, count):
    people = [casino.box.user(name, language) for name in NAMES[:count]]
    for person in people:
        set_chips(casino, person, 30000)
    return casino.box.group("Club", *people[1:], admins=people[:1]), people


async def type_move(casino, chat, text):
    said = casino.box.say(player_to_act(casino.live(chat)), chat, text)
    await casino.settle()
    casino.box.delete(said)
    return casino.live(chat)


@pytest.mark.parametrize(("seats", "size"), [(4, (320, 568)), (8, (360, 640))])
async def test_a_table(casino, language, look, play, seats, size):
    club, people = friends(casino, language, seats)
    await casino.say(people[0], club, "/yurdon 500")
    for person in people[1:]:
        await play(person, club, "join")
    await look(people[0], casino.live(club), "table.ready", size=size)
    await play(people[0], club, "deal")
    await look(people[0], casino.live(club), *HAND, "table.pot_only", size=size)
    for move, told in (("/bet 1000", "move.bet"), ("/bet 10000", "move.raise")):
        table = await type_move(casino, club, move)
        await look(people[0], table, *HAND, "table.pot", told, size=size)
    for _ in range(seats - 2):
        table = await type_move(casino, club, "/pass")
    await look(people[0], table, *HAND, "table.pot")
    result = await type_move(casino, club, "/show")
    won = "result.shared" if says(result, "result.shared", language) else "result.winner"
    await look(people[0], result, won, "result.opened")


@pytest.mark.parametrize(("seats", "size"), [(4, (320, 568)), (8, (360, 640))])
async def test_a_tournament(casino, language, look, play, seats, size):
    club, people = friends(casino, language, seats)
    await casino.say(people[0], club, "/tournament 500")
    for person in people[1:]:
        await play(person, club, "join_paid", chips=500)
    entries = ("tournament.buy_in", "tournament.length", "tournament.ready")
    await look(people[0], casino.live(club), *entries)
    favour(casino, club, people[0])
    await play(people[0], club, "start")
    await type_move(casino, club, "/bet 490")
    table = await type_move(casino, club, "/bet 490")
    await look(people[0], table, *HAND, "table.seat.all_in", size=size)
    for _ in range(seats - 2):
        result = await type_move(casino, club, "/pass")
    ending = ("result.winner", "result.opened", "tournament.next_hand")
    await look(people[0], result, *ending, "tournament.out_for_now")
    await play(people[0], club, "pause")
    await look(people[0], result, "tournament.paused", "tournament.next_hand", "tournament.prizes")
    await play(people[0], club, "unpause")
    await look(people[0], await type_move(casino, club, "/bet 10"), *HAND, "move.bet", size=size)


@pytest.mark.parametrize("command", ["/yurdon", "/tournament"])
async def test_a_private_table(casino, language, look, play, command):
    user = casino.box.user("Guest", language)
    table = await casino.ask(user, command)
    await look(user, table)
    await play(user, table.chat, "deal" if command == "/yurdon" else "start")
    await look(user, table, "table.circle_of", "table.pot_only", "score.own", "table.turn")
    await casino.tap(user, table, list(move_buttons(table).values())[-1])
    if move_buttons(table := casino.live(table.chat)):
        await look(user, table, "table.circle_of", "score.own", "table.turn")
        await play(user, table.chat, "pass")
    await look(user, casino.live(table.chat))


async def test_a_review(casino, language, look, play, matching):
    user = casino.box.user("Guest", language)
    table = await casino.ask(user, "/tournament")
    casino.randomness.next_yurdon(
        "7♥ 7♠ 7♦", *(f"{rank}♥ {rank}♠ {rank + 1}♣" for rank in range(2, 7))
    )
    await play(user, table.chat, "start")
    await play(user, table.chat, "bet", chips=10)
    while move_buttons(casino.live(table.chat)):
        await play(user, table.chat, "pass")
    await look(user, casino.live(table.chat))
    [button] = (t for t in casino.live(table.chat).labels if label("button.review", language) in t)
    await casino.play(user, table.chat, button)
    await look(user, review := last(table.chat), "review.title", "review.hand")
    assert set(await look.phone.lines_of(review.text.splitlines()[0])) == {True}
    await casino.tap(user, review, label("review.every", language))
    await casino.tap(user, review, label("review.next", language))
    await look(user, review, "review.decision", "review.computer", "review.price")


async def test_the_welcome_and_a_check(casino, language, look, play):
    user = casino.box.user("Guest", language)
    welcome = await casino.ask(user, "/start")
    await look(user, welcome)
    for key in ("play_yurdon", *["add_computer"] * 3, "deal"):
        await play(user, welcome.chat, key)
    table = casino.live(welcome.chat)
    await look(user, table, "fair.hash", *HAND)
    await play(user, table.chat, "pass")
    payload = check_payload(casino.live(table.chat))
    await look(user, await casino.ask(user, f"/start {payload}"))


async def test_a_table_of_friends(casino, language, look, play):
    _, people = friends(casino, language, 4)
    opener, *others = people
    chats = {person: casino.box.private(person) for person in people}
    lobby = await casino.ask(opener, "/friend 500")
    await look(opener, lobby, "friends.link")
    for person in others:
        invitation = await casino.ask(person, f"/start {payload(lobby)}")
        if person is others[0]:
            await look(person, invitation, "friends.invitation", "friends.ante")
        await casino.tap(person, invitation, label("button.join", language))
    await look(opener, lobby, "table.ready_friends", "friends.link")
    await play(opener, chats[opener], "deal")
    await play(opener, chats[opener], "bet", chips=1000)
    hand = ("table.circle_of", SEATS, "move.bet", "table.pot", "score.own")
    await look(others[0], casino.live(chats[others[0]]), *hand, "table.turn")
    await look(opener, lobby, *hand, "table.their_turn")
    for person in others[:2]:
        await play(person, chats[person], "pass")
    await play(others[2], chats[others[2]], "show", chips=1000)
    await look(opener, casino.live(chats[opener]), "result.opened")
    await casino.say(opener, chats[opener], "/tournament 50")
    for person in (opener, others[0]):
        await look(person, casino.live(chats[person]), "tournament.buy_in", "tournament.length")


async def test_bura_and_the_challenge(casino, language, look):
    user, tr = casino.box.user("Guest", language), translator(language)
    await look(user, await casino.ask(user, "/bura"), "bura.offer", "bura.balance")
    for own, dealer, lead in BURA_HANDS:
        set_chips(casino, user, 700)  # so a loss also has to say what to do next
        hand = await deal_bura(casino, user, ("♥", own, dealer), "200 5")
        await look(user, hand, "bura.trump", "bura.own")
        key = "button.lead" if lead else "button.fold"
        await casino.tap(user, hand, tr.plain(key, cards=tr.cards(read(lead))))
        outcome = "bura.won" if casino.chips(user)[0] > 700 else "bura.lost"
        await look(user, last(hand.chat), outcome, "bura.trump", "bura.own", "bura.dealer")
    hand = await casino.ask(user, "/challenge")
    await look(user, hand, "bura.trump", "bura.own")
    await casino.tap(user, hand, tr.plain("button.fold"))
    await look(user, hand)


@pytest.mark.parametrize(
    ("count", "ante", "size"), [(3, 200, (320, 568)), (4, 10, (320, 568)), (8, 1000, (390, 844))]
)
async def test_a_round_of_bura(casino, language, look, monkeypatch, count, ante, size):
    """With its reasons, the result of eight needs a larger phone."""
    club, people = friends(casino, language, count)
    rounds.rig(monkeypatch)
    await casino.say(people[0], club, f"/bura {ante}")
    await look(people[0], casino.live(club), "round.costs", "round.invite")
    play = label("round.play_bonus", language, ante=ante, bonus=ante // 10)
    hands = await rounds.deal(casino, club, *people, play=play)
    await look(people[0], hands, "bura.trump", "round.hand", "round.choose")
    result = await rounds.choose(casino, club, dict.fromkeys(people, "1") | {people[0]: "1+2"})
    await look(people[0], result, "bura.trump", "bura.dealer", "round.paid", size=size)
    await casino.tap(people[0], result, play)
    await look(people[0], result, "bura.trump", "bura.dealer", size=size)


@pytest.mark.parametrize("command", ["/rules", "/challenge"])
async def test_no_button_of_a_groups_page_is_cut(casino, language, command):
    club, [user] = friends(casino, language, 1)
    [message] = await casino.say(user, club, command)
    async with phone_at(casino.box.url, height=568, width=320) as phone:
        await phone.looks_at(user, message)
        assert await phone.cut_labels() == {}


async def test_no_language_is_cut_when_it_is_ticked(casino, language, look):
    club, [admin] = friends(casino, language, 1)
    menu = await settings_page(casino, admin, club, "language", language)
    await casino.tap(admin, menu, label("language.name", language))
    await look(admin, menu)
