"""Bura in a group, with the pacing and the clocks that ship."""

import re
import shlex
from random import Random

import pytest

from bot.cli import main
from bot.sandbox.methods import PACED
from games.bura.hand import Outcome
from games.bura.pay import Bonus
from games.sessions.bura_round.transitions import IDLE_SECONDS
from handlers.delivery.placing import PILE
from handlers.pictures import text
from handlers.pictures.bura_round import outcome_lines
from handlers.text.translator import languages, translator
from tests.support import nights, referee
from tests.support.owner import told
from tests.support.play import CARD, as_shipped, cards_in, hashes, last, set_chips
from tests.support.rounds import DEALER, HANDS, choose, deal, is_dealt, press, rig, until
from tests.support.text import label, says
from tests.support.tournaments import crowd

pytestmark = as_shipped()
with_pictures = pytest.mark.settings(pacing=True, double_tap_ms=500)

START = 1000


@pytest.fixture
def rigged(monkeypatch):
    rig(monkeypatch)


def calls(casino, chat):
    """All that Telegram may count, deletes and pins included."""
    counted = {*PACED, "deleteMessages", "pinChatMessage", "unpinChatMessage"}
    return sum(call.chat_id == chat.id and call.method in counted for call in casino.box.calls)


async def test_each_is_paid_alone_against_one_dealer(casino, rigged, club, ann, bob, cat):
    await casino.say(ann, club, "/bura")
    for person, button in ((ann, "Play 10"), (bob, "Play 10"), (cat, "10+✨1")):
        await press(casino, person, club, button)
    assert casino.chips(cat) == (START - 31, 31)
    await casino.wait(8)
    assert not is_dealt(casino.live(club))
    await casino.wait(1)
    hands = casino.live(club)
    assert says(hands, "bura.trump", suit="♥")
    for person, cards in zip((ann, bob, cat), HANDS, strict=False):
        assert says(hands, "round.hand", cards=cards, name=person.first_name)
    assert says(await press(casino, ann, club, "1+2"), "round.leads", cards="10♥ Q♥")
    result = await choose(casino, club, {bob: "3", cat: "Fold"})
    assert f"\nDealer: {DEALER}\n" in result.text
    assert [casino.chips(p) for p in (ann, bob, cat)] == [(1040, 0), (970, 0), (995, 0)]
    assert says(result, "round.paid", cards=HANDS[0], name="Ann", net="+40")
    assert says(await casino.ask(bob, "/stats"), "stats.totals", hands=1, wins=0, net="−30")
    listed = await casino.ask(ann, "/history")
    await casino.tap(ann, listed, listed.labels[0])
    await casino.wait(2)
    assert says(listed, "bura.won", chips=40)


async def test_random_rounds_pay_what_the_referee_says(casino):
    source, (club, people) = Random(1), crowd(casino, 8)
    for _ in range(4):
        before = {person: casino.chips(person)[0] or START for person in people}
        hands = await deal(casino, club, *people, play="10+✨1")
        own = [CARD.findall(line) for line in hands.text.splitlines() if CARD.search(line)]
        leads = {person: source.choice(["1", "2", "3", "Fold"]) for person in people}
        result = await choose(casino, club, leads)
        dealer = CARD.findall(says(result, "bura.dealer")["cards"])
        trump = says(result, "bura.trump")["suit"]
        assert len({*dealer, *(card for cards in own for card in cards)}) == 27
        for person, cards in zip(people, own, strict=True):
            lead = [] if leads[person] == "Fold" else [cards[int(leads[person]) - 1]]
            net = referee.bura_net(trump, cards, dealer, lead, 10, 1)
            assert casino.chips(person) == (before[person] + net, 0)


@with_pictures
@pytest.mark.parametrize("count", [1, 3, 8])
@pytest.mark.parametrize(("dawdling", "most"), [(0, 5), (30, 9)])
async def test_a_round_takes_five_calls_and_leaves_one_message(casino, count, dawdling, most):
    club, people = crowd(casino, count)
    casino.box.promote(casino.box.bot, club)
    for number in range(3):
        casino.box.clear_calls()
        if not number:
            await casino.say(people[0], club, "/bura")
        await casino.wait(dawdling)
        assert (await deal(casino, club, *people)).photo
        await casino.wait(dawdling)
        result = await choose(casino, club, dict.fromkeys(people, "1"))
        await casino.wait(15)
        assert calls(casino, club) <= most
        assert club.bot_messages == [result]


async def test_it_is_dealt_at_once_when_the_last_players_are_in(casino, club, ann, bob, cat):
    await deal(casino, club, ann, bob, cat)
    await choose(casino, club, dict.fromkeys((ann, bob, cat), "Fold"))
    await casino.wait(15)
    for person, button in ((ann, "Play 10"), (cat, "Sit out"), (bob, "Play 10")):
        assert not is_dealt(casino.live(club))
        await press(casino, person, club, button)
    assert is_dealt(casino.live(club))
    assert says(await press(casino, cat, club, "1"), "refused.not_in_round")


async def test_a_choice_can_be_changed_and_must_be_a_lead(casino, rigged, club, ann, bob):
    hands = await deal(casino, club, ann, bob)
    assert says(await press(casino, ann, club, "1+3"), "round.no_lead", cards="10♥ J♠")
    assert says(await press(casino, ann, club, "Hint"), "bura.hint")
    fold = casino.box.tap(ann, hands, "Fold")
    await casino.wait(1)
    assert says(await press(casino, ann, club, "1+2"), "round.waiting", names="Bob")
    casino.box.repeat(fold)
    await casino.wait(61)
    assert says(casino.live(club), "round.outcome.timeout")
    assert (casino.chips(ann), casino.chips(bob)) == ((1040, 0), (990, 0))


@with_pictures
@pytest.mark.parametrize("count", [1, 2])
async def test_buried_hands_and_results_come_down(casino, count):
    club, (talker, *people) = crowd(casino, count + 1)

    async def comes_down(seconds):
        chatter = casino.box.say(talker, club, "blah")
        await casino.wait(seconds)
        [message] = club.bot_messages
        assert message.id > chatter.id
        return message

    await deal(casino, club, *people)
    for person in people[1:]:
        await press(casino, person, club, "1")
    casino.box.clear_calls()
    hands = await comes_down(35)
    [sent] = [call for call in casino.box.calls if call.method == "sendPhoto"]
    assert sent.params["disable_notification"] == "false"
    assert "tg://user" not in hands.html
    assert hands.text.count("✅") == count - 1
    assert says(await comes_down(38), "round.outcome.timeout")
    result = await comes_down(25)
    assert result.button("Play 10")
    await casino.wait(100)
    assert club.bot_messages == [result]


@pytest.mark.parametrize("thinking", [0, 3])
async def test_quick_rounds_leave_no_pile(casino, club, ann, bob, thinking):
    for _ in range(15):
        await deal(casino, club, ann, bob)
        assert len(club.bot_messages) <= 1 + PILE
        await casino.wait(thinking)
        await choose(casino, club, {ann: "1", bob: "1"})
        await casino.wait(2)
    await casino.wait(40)
    assert len(club.bot_messages) == 1


async def test_the_hash_link_shows_the_groups_hash(casino, club, ann):
    [offer] = await casino.say(ann, club, "/bura")
    [promised] = hashes(offer)
    assert says(await casino.ask(ann, f"/start {promised}"), "verify.hash_only", hash=promised)


async def test_the_countdown_goes_with_the_last_stake(casino, club, ann, bob):
    [offer] = await casino.say(ann, club, "/bura")
    for person, button in ((ann, "Play 10"), (bob, "Play 10"), (ann, "Sit out")):
        await press(casino, person, club, button)
    await casino.wait(4)
    assert says(offer, "round.called", name="Bob")
    await press(casino, bob, club, "Sit out")
    await until(casino, lambda: says(offer, "round.invite"))
    await press(casino, ann, club, "Play 10")
    await casino.wait(8)
    assert not is_dealt(casino.live(club))


@pytest.mark.parametrize("typed", ["fold", "1+2", "3", "/fold", "/pass", "/leave"])
async def test_a_typed_move_is_pointed_to_the_buttons(casino, club, ann, bob, typed):
    hands = await deal(casino, club, ann)
    for person, pointed in ((bob, False), (ann, True)):
        await casino.say(person, club, typed, reply_to=None if "/" in typed else hands)
        await casino.wait(7)
        assert bool(told(club, "refused.round_buttons")) == pointed


async def test_hands_go_when_their_result_is_posted_apart(casino, club, ann, bob):
    hands = await deal(casino, club, ann)
    await casino.wait(1)
    casino.box.tap(ann, hands, "1")
    await casino.say(bob, club, "/bura")
    await casino.wait(30)
    result, offer = club.bot_messages
    assert says(result, "bura.dealer")
    assert says(offer, "round.invite")


@pytest.mark.parametrize("played", [False, True])
async def test_closing_is_said_once(casino, club, ann, played):
    await casino.say(ann, club, "/bura")
    if played:
        await deal(casino, club, ann)
        await choose(casino, club, {ann: "Fold"})
    await casino.say(ann, club, "/close")
    await casino.wait(30)
    assert len(club.bot_messages) == 1 + played
    assert len(told(club, "round.closed")) == 1
    assert says(last(club), "round.closed")


async def test_a_night_says_that_it_returns_the_stakes(casino, club, ann, cat):
    await nights.book(casino, club, cat)
    await nights.leap_to(casino, nights.booked(casino, club).plan.at - nights.ENTRIES_SECONDS - 8)
    await casino.say(ann, club, "/bura")
    await casino.wait(3)
    await press(casino, ann, club, "Play 10")
    await casino.wait(40)
    assert told(club, "round.returned")
    assert casino.chips(ann) == (START, 0)


async def test_a_bonus_of_nothing_is_not_offered(casino, club, ann):
    for command, offered in (("/bura 20 0", False), ("/bura", False), ("/bura 20", True)):
        await casino.say(ann, club, command)
        await casino.wait(10)
        assert ("20+✨2" in casino.live(club).labels) == offered


@pytest.mark.parametrize("language", languages())
def test_no_outcome_is_cut_in_the_picture(language, monkeypatch):
    tr, line = translator(language), text.line

    def whole(words, size, room, smallest=None):
        assert line(words, smallest or size, 10_000).width <= room, words
        return line(words, size, room, smallest)

    monkeypatch.setattr(text, "line", whole)
    for outcome in (*Outcome, "timeout"):
        why = tr.plain(f"round.outcome.{outcome}")
        for bonus in ("", *(f", {tr.plain(f'bonus.{each}')}" for each in Bonus)):
            assert outcome_lines(why + bonus)


async def test_a_stake_can_be_changed_or_taken_back_until_the_deal(casino, club, ann):
    await casino.say(ann, club, "/bura 20 5")
    for button, held in (("Play 20", 60), ("Play 20", 60), ("20+✨5", 65), ("Sit out", 0)):
        await press(casino, ann, club, button)
        assert casino.chips(ann) == (START - held, held)
    await casino.wait(15)
    assert says(casino.live(club), "round.invite")


@pytest.mark.parametrize("gap", [0, 0.1, 0.4])
async def test_a_double_tap_neither_moves_nor_stakes(casino, rigged, club, ann, gap):
    await deal(casino, club, ann)
    await casino.wait(15)
    await casino.tap_twice(ann, club, "Fold", gap)
    await casino.wait(15)
    assert casino.chips(ann) == (990, 0)
    await casino.tap_twice(ann, club, "Play 10", gap)
    await casino.wait(5)
    assert casino.chips(ann) == (960, 30)


async def test_an_old_play_stakes_nothing(casino, club, ann, bob):
    [offer] = await casino.say(ann, club, "/bura")
    old = offer.button("Play 10").data
    await casino.say(bob, club, "/bura 100")
    assert (await casino.tap_data(ann, offer, old)).text
    await casino.wait(5)
    await deal(casino, club, bob, play="Play 100")
    result = await choose(casino, club, {bob: "Fold"})
    await press(casino, ann, club, "Sit out")
    await press(casino, bob, club, "Play 100")
    await until(casino, lambda: is_dealt(casino.live(club)))
    assert says(await casino.tap(ann, result, "Play 100"), "refused.round_dealt")
    assert not any(casino.chips(ann))


async def test_those_who_cannot_play_are_told_why(casino):
    club, (poor, *people, ninth) = crowd(casino, 10)
    set_chips(casino, poor, 29)
    await casino.say(poor, club, "/bura 7")
    assert says(last(club), "refused.bura_stakes")
    await casino.say(poor, club, "/bura")
    assert says(await casino.play(poor, club, "Play 10"), "refused.bura_short", needed=30, free=29)
    for person in people:
        await casino.play(person, club, "Play 10")
    assert says(await casino.play(ninth, club, "Play 10"), "refused.round_full")


async def test_an_anonymous_admin_can_offer_it(casino, club, cat):
    await casino.say(cat, club, "/balance")  # from which the chat has its language
    await casino.say(cat, club, "/bura", anonymous=True)
    assert "Cat" in (await deal(casino, club, cat)).text


async def test_nothing_hidden_reaches_the_group(casino, club, ann):
    bob = casino.box.user("Bob", id=987654321)
    casino.box.join(bob, club)
    await casino.ask(ann, "/seed lucky-words")
    await deal(casino, club, ann, bob)
    await press(casino, ann, club, "1")
    early = str([call.params for call in casino.box.calls if call.chat_id == club.id])
    result = await choose(casino, club, {bob: "1"})
    [secret] = re.findall(r"\b[0-9a-f]{32}\b", result.html)
    assert secret not in early
    assert not cards_in(says(result, "bura.dealer")["cards"]) & cards_in(early)
    everything = str([call.params for call in casino.box.calls if call.chat_id == club.id])
    assert not re.search("lucky|987654321|tg://user", everything)
    assert str(bob.id) not in (await casino.ask(ann, "/verify")).html


async def test_each_player_can_check_the_deal(casino, club, ann, bob, capsys):
    await casino.ask(bob, "/seed -my words")
    [offer] = await casino.say(ann, club, "/bura")
    [promised] = hashes(offer)
    hands = (await deal(casino, club, ann, bob)).text
    await choose(casino, club, {ann: "1", bob: "1"})
    for person in (ann, bob):
        command = says(await casino.ask(person, "/verify"), "verify.same")["command"]
        _, verify, *arguments = shlex.split(command)
        assert main([verify, "--hash", promised, *arguments]) == 0
        dealt = re.search("Player .*", capsys.readouterr().out)[0]
        assert cards_in(dealt) == cards_in(re.search(f".*{person.first_name}", hands)[0])
        assert main([verify, *arguments[:-1], "another seed"]) == 1
        assert main([verify, *arguments[2:]]) == 2


async def test_the_link_leads_to_private_bura_with_the_ante(casino, club, ann):
    [offer] = await casino.say(ann, club, "/bura 50")
    payload = offer.button(label("round.alone")).url.partition("start=")[2]
    assert says(await casino.ask(ann, f"/start {payload}"), "bura.offer", ante=50)
    assert casino.chips(ann) == (START, 0)


@pytest.mark.parametrize("command", ["/yurdon", "/tournament"])
async def test_one_game_at_a_time(casino, club, ann, bob, command):
    await deal(casino, club, ann)
    await casino.say(bob, club, command)
    await until(casino, lambda: told(club, "refused.round_running"))
    result = await choose(casino, club, {ann: "Fold"})
    await casino.say(bob, club, command)
    await casino.wait(20)
    assert not result.buttons
    assert says(result, "bura.dealer")
    assert casino.live(club).button("Join")
    await casino.say(ann, club, "/bura 20")
    await until(casino, lambda: told(club, "private.bura"))
    assert last(club).button(label("button.play_bura")).url.endswith("start=bura_20")


async def test_each_topic_has_its_own_game(casino, ann, bob):
    forum = casino.box.group("Forum", ann, bob, forum=True)
    topic = casino.box.open_topic(forum)
    await casino.say(bob, forum, "/yurdon")
    assert is_dealt(await deal(casino, forum, ann, thread=topic))


async def test_a_booked_night_waits_for_the_round(casino, club, ann, cat):
    await nights.book(casino, club, cat)
    opens = nights.booked(casino, club).plan.at - nights.ENTRIES_SECONDS
    await nights.leap_to(casino, opens - 30)
    await casino.say(ann, club, "/bura")
    await deal(casino, club, ann)
    await casino.wait(30)
    await casino.play(ann, club, "Fold")
    await casino.wait(30)
    assert nights.entries(club)
    assert len(told(club, "bura.dealer")) == 1
    assert not any(map(is_dealt, club.bot_messages))


async def test_only_an_admin_closes_it_with_chips_on_the_table(casino, club, ann, cat):
    await casino.say(ann, club, "/bura")
    await press(casino, ann, club, "Play 10")
    await casino.say(ann, club, "/close")
    assert casino.chips(ann) == (970, 30)
    await casino.say(cat, club, "/close")
    assert casino.chips(ann) == (START, 0)


@pytest.mark.parametrize("played", [False, True])
async def test_an_idle_offer_closes_quietly(casino, club, ann, played):
    [message] = await casino.say(ann, club, "/bura")
    if played:
        await deal(casino, club, ann)
        await choose(casino, club, {ann: "Fold"})
        await casino.wait(30)
        message = casino.live(club)
    casino.box.clear_calls()
    await casino.wait(IDLE_SECONDS + 10)
    assert club.bot_messages[:-1] == [message] * played
    assert says(message, "bura.dealer" if played else "round.closed")
    assert bool(says(last(club), "round.total", name="Ann", net="−10")) == played
    assert not message.buttons
    assert all(call.params.get("disable_notification") != "false" for call in casino.box.calls)


async def test_a_restart_keeps_stakes_and_choices(casino, rigged, club, ann, bob):
    shipped = {"pacing": True, "double_tap_ms": 500, "pictures": False}
    await casino.say(ann, club, "/bura")
    await press(casino, ann, club, "Play 10")
    await casino.restart(down_for=300, **shipped)
    await deal(casino, club, bob)
    await press(casino, ann, club, "1+2")
    await casino.restart(down_for=300, **shipped)
    await choose(casino, club, {bob: "Fold"})
    assert (casino.chips(ann), casino.chips(bob)) == ((1040, 0), (990, 0))


async def test_a_round_that_cannot_go_on_is_played_at_its_best(casino, rigged, club, ann, bob):
    await deal(casino, club, ann, bob)
    casino.box.remove_bot(club, by=bob)
    await casino.wait(3700)
    assert (casino.chips(ann), casino.chips(bob)) == ((1040, 0), (990, 0))


async def test_nobody_is_dealt_in_or_timed_out_while_the_bot_is_muted(casino, club, ann):
    await casino.say(ann, club, "/bura")
    await press(casino, ann, club, "Play 10")
    casino.box.mute_bot(club)
    await casino.wait(200)
    casino.box.unmute_bot(club)
    await until(casino, lambda: is_dealt(casino.live(club)))
    assert casino.chips(ann) == (970, 30)


async def test_it_follows_its_group_to_a_supergroup(casino, rigged, club, ann):
    await deal(casino, club, ann)
    new = casino.box.migrate(club)
    await casino.wait(5)
    await choose(casino, new, {ann: "1+2"})
    assert is_dealt(await deal(casino, new, ann))
    assert casino.chips(ann) == (1010, 30)


async def test_a_forgotten_player_has_no_name_in_the_result(casino, club, ann):
    await deal(casino, club, ann)
    await casino.tap(ann, await casino.ask(ann, "/forget"), label("button.forget"))
    assert "Ann" not in (await choose(casino, club, {ann: "Fold"})).text
