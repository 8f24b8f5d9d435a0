import pytest

from games.night import local
from games.sessions.owner import bans
from tests.support import tournaments
from tests.support.messages import is_running, player_to_act
from tests.support.nights import ask, book, booked, entries, leap_to, play_night, to_entries
from tests.support.owner import told
from tests.support.play import as_shipped, last
from tests.support.text import says
from tests.support.tournaments import join, stored

WEEK = 7 * 86400


def mentioned(chat):
    return [[e.user_id for e in m.entities if e.user_id] for m in told(chat, "night.news.opened")]


async def expire(casino):
    casino.clock.jump(3600)
    await casino.skip(700)


@as_shipped()
async def test_it_reminds_seats_nobody_and_starts_on_time(casino):
    club, (cat, ann, bob, dan) = tournaments.crowd(casino, 4)
    shown = await book(casino, club, cat, "thursday 20:00 UTC buy-in 50")
    await casino.tap(ann, shown, "Remind me")
    await casino.say(bob, club, "/yurdon")
    at = await to_entries(casino, club)
    await casino.wait(10)
    assert mentioned(club) == [[ann.id]]
    assert stored(casino, club).ids == []
    assert f'unix="{int(at)}"' in told(club, "night.news.opened")[0].html
    for person in (ann, bob, cat, dan):
        await join(casino, person, club)
    await casino.skip(at - casino.clock.now() - 1)
    assert not stored(casino, club).tournament.started
    await casino.wait(3)
    assert is_running(casino.live(club))
    assert casino.chips(ann) == (950, 50)


async def test_any_entrant_starts_a_late_one(casino, club, ann, bob, cat):
    await book(casino, club, cat)
    await play_night(casino, club, ann)
    assert says(await casino.play(bob, club, "Start"), "refused.night_not_entered")
    await join(casino, bob, club)
    await casino.play(bob, club, "Start")
    assert is_running(casino.live(club))


async def test_with_three_on_time_it_starts_when_the_fourth_joins(casino):
    club, (*punctual, late) = tournaments.crowd(casino, 4)
    await book(casino, club, punctual[0])
    await play_night(casino, club, *punctual)
    await casino.skip(100)
    assert says(casino.live(club), "night.late")
    await join(casino, late, club)
    assert len(stored(casino, club).current.ids) == 4


async def test_with_two_it_starts_after_five_minutes(casino, club, ann, bob, cat):
    await book(casino, club, cat)
    await play_night(casino, club, ann, bob)
    await casino.skip(stored(casino, club).tournament.night.at + 298 - casino.clock.now())
    assert not stored(casino, club).tournament.started
    await casino.wait(3)
    assert stored(casino, club).current


@pytest.mark.parametrize("when", ["thursday 20:00 UTC", "tomorrow 20:00 UTC"])
async def test_a_latecomer_is_shown_the_night_that_waits(casino, club, ann, bob, cat, when):
    await book(casino, club, cat, when)
    at = booked(casino, club).plan.at
    await play_night(casino, club, ann)
    [shown] = await casino.say(bob, club, "/night")
    assert says(shown, "night.open")
    assert f'unix="{int(at)}"' in shown.html


@pytest.mark.parametrize(("change", "later"), [("21:00", 3600), ("long", WEEK), (None, WEEK)])
async def test_a_night_that_waits_can_be_moved_or_skipped(casino, club, ann, cat, change, later):
    await book(casino, club, cat, "thursday 20:00 UTC buy-in 50")
    at = booked(casino, club).plan.at
    await play_night(casino, club, ann)
    shown = await ask(casino, club, cat, change or "")
    if not change:
        await casino.tap(cat, shown, "Skip one")
    assert says(shown, "night.calls_off")
    await casino.tap(cat, shown, "Book" if change else "Skip one")
    assert casino.chips(ann) == (1000, 0)
    assert booked(casino, club).plan.at == at + later


async def test_after_five_minutes_the_second_to_join_starts_it(casino, club, ann, bob, cat):
    await book(casino, club, cat)
    await play_night(casino, club, ann)
    await casino.skip(400)
    await join(casino, bob, club)
    assert is_running(casino.live(club))


async def test_a_table_gives_way_after_its_hand(casino, club, ann, bob, cat):
    await book(casino, club, cat)
    at = booked(casino, club).plan.at
    await leap_to(casino, at - 610)
    table = await casino.deal(club, ann, bob)
    await casino.wait(15)
    assert stored(casino, club).current
    await casino.play(player_to_act(table), club, "Pass")
    await casino.wait(3)
    assert stored(casino, club).tournament.night.at == at


async def test_other_entries_give_way(casino, club, ann, cat):
    await book(casino, club, cat)
    await leap_to(casino, booked(casino, club).plan.at - 610)
    await tournaments.enter(casino, club, ann, buy_in=50)
    await casino.wait(15)
    assert told(club, "night.off.replaced")
    assert casino.chips(ann) == (1000, 0)


@pytest.mark.parametrize("ending", ["played out", "deserted"])
async def test_it_opens_after_a_tournament_and_gets_its_ten_minutes(
    casino, club, ann, bob, cat, ending
):
    await book(casino, club, cat)
    await leap_to(casino, booked(casino, club).plan.at - 610)
    await tournaments.start(casino, club, ann, bob, buy_in=50)
    result = await tournaments.pass_hands(casino, club, 2)
    assert len(told(club, "night.news.busy")) == 1
    assert says((await casino.say(bob, club, "/night"))[0], "night.held_up")
    if ending == "deserted":
        for person in (ann, bob):
            await casino.tap(person, result, "Leave")
    else:
        await tournaments.next_hand(casino, club, ann)
        await tournaments.all_in(casino, club, ann, bob)
    await casino.wait(3)
    assert bool(told(club, "tournament.ended_early_paid")) == (ending == "deserted")
    assert 595 < stored(casino, club).tournament.night.at - casino.clock.now() <= 660


async def test_a_tournament_that_goes_on_an_hour_past_its_time_skips_it(
    casino, club, ann, bob, cat
):
    await book(casino, club, cat)
    at = booked(casino, club).plan.at
    await leap_to(casino, at - 610)
    await tournaments.start(casino, club, ann, bob)
    await casino.wait(15)
    await leap_to(casino, at + 3590)
    assert not told(club, "night.news.missed")
    await casino.wait(15)
    assert len(told(club, "night.news.missed")) == 1
    assert stored(casino, club).current
    assert booked(casino, club).plan.at == at + WEEK


@pytest.mark.parametrize("opened", [False, True])
@pytest.mark.parametrize("late", [3500, 3700, 3 * WEEK + 3700])
async def test_after_down_time_it_gets_ten_minutes_or_is_skipped(
    casino, club, ann, bob, cat, opened, late
):
    await book(casino, club, cat, "thursday 20:00 UTC buy-in 50")
    at = booked(casino, club).plan.at
    if opened:
        await to_entries(casino, club)
        await join(casino, ann, club)
        await join(casino, bob, club)
    await casino.restart(down_for=at + late - casino.clock.now())
    await casino.wait(2)
    if late > 3600:
        assert len(told(club, "night.off.night_missed" if opened else "night.news.missed")) == 1
        assert not casino.chips(ann)[1]
        assert 0 < booked(casino, club).plan.at - casino.clock.now() < WEEK
    else:
        assert 595 < stored(casino, club).tournament.night.at - casino.clock.now() <= 660
        await casino.skip(961)
        assert stored(casino, club).tournament.started == opened


async def test_three_empty_nights_running_end_it_across_a_change_of_clocks(casino, club, ann, cat):
    casino.clock.jump(9 * WEEK)
    await book(casino, club, cat, "thursday 20:00 Berlin")
    hours = []
    for people in ([], [ann], [], [], []):
        assert not told(club, "night.news.deserted")
        await play_night(casino, club, *people)
        hours.append(local(casino.clock.now(), "UTC").hour)
        await expire(casino)
    assert hours == [19, 19, 19, 18, 18]
    assert len(told(club, "night.news.deserted")) == 1
    assert booked(casino, club).plan is None


@pytest.mark.parametrize(
    ("taps", "why"),
    [
        (["Skip one"] * 2, "night.off.night_cancelled"),
        (["Cancel booking"] * 2, "night.off.night_cancelled"),
        (["Change", "Day", "Fri", "Book"], "night.off.night_changed"),
    ],
)
async def test_open_entries_are_refunded_and_told_why(casino, club, ann, cat, taps, why):
    await book(casino, club, cat, "thursday 20:00 UTC buy-in 50")
    await to_entries(casino, club)
    await join(casino, ann, club)
    [shown] = await casino.say(cat, club, "/night")
    for text in taps:
        await casino.tap(cat, shown, text)
    assert says(last(club), why)
    assert casino.chips(ann) == (1000, 0)


async def test_entries_that_nobody_starts_say_so_in_a_new_message(casino, club, ann):
    opened = await tournaments.enter(casino, club, ann)
    await expire(casino)
    assert says(last(club), "night.off.idle")
    assert last(club).id > opened.id


async def test_reminders_stand_but_not_for_the_banned_gone_or_forgotten(casino):
    club, (cat, ann, banned, gone, forgotten) = tournaments.crowd(casino, 5)
    shown = await book(casino, club, cat)
    for person in (ann, banned, gone, forgotten):
        await casino.tap(person, shown, "Remind me")
    await casino.app.services.manager.write(bans.ban, banned.id)
    casino.box.leave(gone, club)
    await casino.tap(forgotten, await casino.ask(forgotten, "/forget"), "Forget my name")
    for _ in range(2):
        await play_night(casino, club)
        await expire(casino)
    assert mentioned(club) == [[ann.id]] * 2


async def test_a_group_that_may_not_play_gets_no_night(casino, club, cat):
    shown = await book(casino, club, cat)
    await casino.restart(allowed_chats=[-5])
    await to_entries(casino, club)
    assert last(club) is shown


async def test_it_follows_its_group_to_a_supergroup(casino, ann, bob, cat):
    old = casino.box.group("Club", ann, bob, admins=[cat])
    await casino.tap(ann, await book(casino, old, cat), "Remind me")
    new = casino.box.migrate(old)
    await casino.wait(3)
    await play_night(casino, new, ann, bob)
    await casino.play(ann, new, "Start")
    assert mentioned(new) == [[ann.id]]
    assert is_running(casino.live(new))


@pytest.mark.parametrize("fate", ["close_topic", "delete_topic"])
async def test_it_moves_to_the_main_chat_when_its_topic_has_gone(casino, ann, cat, fate):
    club = casino.box.group("Club", ann, admins=[cat], forum=True)
    topic = casino.box.open_topic(club, "Cards")
    await casino.tap(ann, await book(casino, club, cat, thread=topic), "Remind me")
    getattr(casino.box, fate)(club, topic)
    for week in (1, 2):
        at = await to_entries(casino, club)
        await casino.wait(5)
        assert entries(club).thread is None
        assert stored(casino, club).tournament.night.at == at
        assert (len(told(club, "night.news.moved")), mentioned(club)) == (1, [[ann.id]] * week)
        await leap_to(casino, at)
        await expire(casino)


async def test_a_night_on_which_the_bot_is_muted_keeps_its_topic(casino, ann, cat):
    club = casino.box.group("Club", ann, admins=[cat], forum=True)
    topic = casino.box.open_topic(club, "Cards")
    await book(casino, club, cat, thread=topic)
    casino.box.mute_bot(club, by=cat)
    at = await to_entries(casino, club)
    await casino.wait(5)
    await leap_to(casino, at)
    await expire(casino)
    casino.box.unmute_bot(club)
    await to_entries(casino, club)
    assert entries(club).thread == topic


async def test_it_stays_in_its_topic(casino, ann, cat):
    club = casino.box.group("Club", ann, admins=[cat], forum=True)
    topic = casino.box.open_topic(club, "Cards")
    await book(casino, club, cat, thread=topic)
    await casino.say(ann, club, "/night")
    await to_entries(casino, club)
    assert entries(club).thread == topic
