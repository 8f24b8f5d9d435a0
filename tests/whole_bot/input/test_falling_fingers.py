"""A finger is already falling when somebody else, or a timer, changes the screen."""

from collections import Counter
from contextlib import closing
from random import Random

import pytest

from handlers import buttons
from handlers.services.double_taps import READING_SECONDS
from storage import schema
from tests.support import friends
from tests.support.messages import button_at, place_of, player_to_act
from tests.support.play import as_shipped, set_chips
from tests.support.recording import game_message
from tests.support.text import says
from tests.support.tournaments import crowd

pytestmark = as_shipped()

ONWARD = (buttons.Move, buttons.Deal, buttons.Start, buttons.RoundPlay, buttons.RoundChoice)
JOINS = (buttons.Join, buttons.Enter)


def games(casino):
    with closing(schema.read_only(casino.path)) as db:
        # Even a tap that is ignored makes a round of Bura wait for its person.
        states = db.execute("SELECT json_remove(state, '$.tapped') FROM sessions").fetchall()
        return states, db.execute("SELECT * FROM accounts").fetchall()


def layout(chat):
    message = game_message(chat)
    return [[button.text for button in row] for row in message.buttons] if message else []


def label_at(rows, place):
    up, across = place
    return rows[-1 - up][int(across * len(rows[-1 - up]))] if up < len(rows) else None


async def until_it_changes(casino, chat, before, seconds):
    end = casino.clock.ticks() + seconds
    while layout(chat) == before and casino.clock.ticks() < end:
        await casino.wait(min(casino.clock.until_next_alarm(), 0.25))
    return layout(chat) != before


async def tap_now(casino, person, message, data):
    tap = casino.box.tap_data(person, message, data)
    await casino.settle()
    return tap


@pytest.fixture
async def rivals(casino, club, ann, bob, cat):
    """Cat has bet 10, and it is Bob's turn with Ann's to come."""
    set_chips(casino, bob, 300)
    await casino.deal(club, cat, bob, ann)
    await casino.play(cat, club, "Bet 10")
    await casino.wait(9)
    return casino.live(club)


async def test_a_match_that_has_just_grown_is_not_paid(casino, club, ann, bob, rivals):
    place = place_of(rivals, "Match 10")
    await casino.tap(bob, rivals, "All-in 290")
    await casino.pause()
    before = layout(club)
    await casino.tap(bob, rivals, "All-in 290")
    assert await until_it_changes(casino, club, before, 4)
    await casino.wait(0.2)
    table, held = casino.live(club), games(casino)
    assert button_at(table, place).text == "Match 290"
    tap = await tap_now(casino, ann, table, button_at(table, place).data)
    assert says(tap.answer, "refused.just_changed")
    await casino.wait(1)
    casino.box.repeat(tap)
    await casino.settle()
    assert games(casino) == held, "nor when it is delivered again"
    await tap_now(casino, ann, table, button_at(table, place).data)
    assert games(casino) != held


async def test_nor_is_one_that_was_being_typed(casino, club, ann, bob, rivals):
    await casino.tap(bob, rivals, "All-in 290")
    await casino.wait(1 + (0.35 - casino.clock.now()) % 1)  # so a second ends just after it shows
    before = layout(club)
    await casino.tap(bob, rivals, "All-in 290")
    assert await until_it_changes(casino, club, before, 4)
    await casino.wait(1.01 - casino.clock.now() % 1)
    held = games(casino)
    await casino.say(ann, club, "call", reply_to=casino.live(club))
    assert games(casino) == held


async def test_the_same_match_counts_at_once(casino, club, ann, bob, rivals):
    await casino.tap(bob, rivals, "Match 10")
    while player_to_act(casino.live(club)) is not ann:
        await casino.wait(0.05)
    table, held = casino.live(club), games(casino)
    tap = await tap_now(casino, ann, table, table.button("Match 10").data)
    assert (tap.answer.text, games(casino) != held) == ("", True)


async def test_a_tap_that_overtakes_telegrams_answer_to_the_redraw_is_as_early(
    casino, club, ann, bob, rivals
):
    slow = casino.box.faults.hang(after=True, chat=club)
    before = layout(club)
    await casino.tap(bob, rivals, "Raise 20")
    assert await until_it_changes(casino, club, before, 4)
    table = casino.live(club)
    data = table.button("Match 20").data
    assert says((await tap_now(casino, ann, table, data)).answer, "refused.just_changed")
    await casino.wait(READING_SECONDS + 0.01)
    assert (await tap_now(casino, ann, table, data)).answer.text == ""
    slow.release()


@pytest.mark.parametrize("aimed_at", ["Pass", "My cards"])
async def test_ones_own_change_is_as_much_of_a_surprise_if_it_is_late(
    casino, club, ann, bob, aimed_at
):
    table = await casino.deal(club, ann, bob)
    await casino.wait(9)
    place, before = place_of(table, aimed_at), layout(club)
    casino.box.faults.flood(3, chat=club)
    await casino.tap(ann, table, "Pass")
    assert await until_it_changes(casino, club, before, 9)
    await casino.wait(0.1)
    result = casino.live(club)
    tap = await tap_now(casino, ann, result, button_at(result, place).data)
    assert says(tap.answer, "refused.just_changed")


async def test_the_buttons_of_somebody_elses_reply_are_new_too(casino, club, ann, bob, cat):
    await casino.deal(club, ann, bob)
    await casino.wait(9)
    [chooser] = await casino.say(cat, club, "/kick")
    await casino.wait(0.2)
    tap = await tap_now(casino, ann, chooser, chooser.button("Bob").data)
    assert says(tap.answer, "refused.just_changed")


async def test_a_table_that_comes_down_after_a_restart_is_new(casino, ann, bob):
    await friends.deal(casino, bob, ann)
    await casino.ask(ann, "/bura")
    await casino.wait(4)
    await casino.restart(pacing=True, double_tap_ms=500)
    await casino.wait(4)
    await friends.press(casino, bob, "Bet 10")
    await casino.wait(0.1)
    tap = casino.box.tap(ann, friends.copy(casino, ann), "Pass")
    await casino.settle()
    assert says(tap.answer, "refused.just_changed")


@pytest.mark.settings(double_tap_ms=0)
async def test_it_is_off_for_programs(casino, club, ann, bob):
    table = await casino.deal(club, ann, bob)
    await casino.tap(ann, table, "Bet 20")
    assert (await tap_now(casino, bob, table, table.button("Match 20").data)).answer.text == ""


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize("game", ["/yurdon", "/tournament", "/bura", "/friend"])
async def test_no_falling_finger_does_what_it_did_not_mean(casino, game, seed):
    source, seen = Random(seed), Counter()
    await casino.restart(pacing=True, double_tap_ms=500, pictures=False, turn_seconds=15)
    group, people = crowd(casino, 3)
    for person in people:
        set_chips(casino, person, source.choice([300, 5000]))
    if game == "/friend":
        await friends.seat(casino, *people)

    def chat_of(person):
        return casino.box.private(person) if game == "/friend" else group

    def to_act():
        if game == "/friend":
            return next((person for person in people if friends.is_to_act(casino, person)), None)
        return (table := game_message(group)) and player_to_act(table)

    async def act(person, watched):
        """A second after the last redraw, so never too early. Returns what the other saw."""
        own, shown = chat_of(person), None
        while shown != (shown := (layout(own), game_message(own))):  # a reminder is a new message
            await until_it_changes(casino, own, shown[0], 1)
        before = shown[0]
        if not before:
            await casino.say(person, chat_of(person), game)
            return layout(watched)
        seen_before = layout(watched)
        message = game_message(chat_of(person))
        drawn = [button.data for row in message.buttons for button in row if button.data]
        onward = [data for data in drawn if isinstance(buttons.parse(data), ONWARD + JOINS)]
        data = source.choice(onward if onward and source.random() < 0.9 else drawn)
        answer = (await tap_now(casino, person, message, data)).answer
        assert not says(answer, "refused.just_changed")
        if says(answer, "seat.confirm"):
            await casino.pause()
            seen_before = layout(watched)
            await tap_now(casino, person, message, data)
        return seen_before

    for _ in range(60):
        await casino.wait(4)
        mover = to_act() or source.choice(people)
        faller = source.choice([person for person in people if person is not mover])
        chat, by_timer = chat_of(faller), source.random() < 0.15
        before = layout(chat) if by_timer else await act(mover, chat)
        if not await until_it_changes(casino, chat, before, 16 if by_timer else 4):
            continue
        after = layout(chat)
        await casino.wait(source.uniform(0.1, 0.5))
        if layout(chat) != after or not after:
            continue
        message = game_message(chat)
        for place in [(up, across) for up in range(4) for across in (0.1, 0.4, 0.6, 0.9)]:
            landed = button_at(message, place)
            if landed and landed.data and landed.text != label_at(before, place):
                held, data = games(casino), buttons.parse(landed.data)
                answer = (await tap_now(casino, faller, message, landed.data)).answer
                assert games(casino) == held, (before, after, place)
                assert data.changes_nothing != bool(says(answer, "refused.just_changed"))
                seen[type(data)] += 1
    wanted = (buttons.RoundPlay, buttons.RoundChoice) if game == "/bura" else (buttons.Move,)
    assert all(seen[kind] for kind in wanted), seen
    assert seen[buttons.Deal] or game in ("/tournament", "/bura"), seen
