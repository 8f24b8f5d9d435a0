"""One policy for every call, whatever Telegram's reason for saying no."""

from dataclasses import replace

import pytest

from bot.sandbox import FORMS
from games.sessions.yurdon.state import YURDON
from handlers.text.markup import Html
from handlers.views.registry import SCREENS
from storage import nights
from tests.support import friends, rounds
from tests.support.delivery import (
    STRONG,
    WEAK,
    deal_bura,
    has_a_whole_turn,
    to_act,
    with_buttons,
)
from tests.support.nights import book, booked
from tests.support.owner import BOSS, owned, told
from tests.support.play import open_newest
from tests.support.tables import settings_page
from tests.support.text import label, says

UNUSED = {"strikethrough", "spoiler", "pre", "expandable_blockquote"}


async def play_everything(casino, club, ann, bob, cat):
    await casino.deal(club, ann, bob, cards=(STRONG, WEAK))
    [question] = await casino.say(ann, club, "/bet")
    assert says(question, "refused.bet_range")
    await casino.play(ann, club, "Bet 10")
    await casino.play(bob, club, "Show 10")
    await casino.say(ann, club, "/close")
    assert casino.chips(ann) == (1020, 0)

    await casino.say(bob, club, "/bura")
    await rounds.deal(casino, club, bob)
    assert "Play 10" in (await rounds.choose(casino, club, {bob: "1"})).labels

    await casino.tap(cat, await deal_bura(casino, cat), "Fold")
    assert casino.chips(cat) == (990, 0)
    for command in ("/verify", "/help", "/rules", "/history", "/stats"):
        assert await casino.ask(cat, command)
    assert says(await open_newest(casino, ann), "log.show")

    await friends.deal(casino, ann, cat)
    await friends.press(casino, ann, "Pass")
    assert casino.chips(cat) == (1000, 0)
    assert says(await book(casino, club, cat), "night.title")


async def test_these_are_all_the_forms_that_the_bot_uses(casino, club, ann, bob, cat):
    await play_everything(casino, club, ann, bob, cat)
    assert {form for call in casino.box.calls for form in call.forms} == set(FORMS) - UNUSED


@owned()
@pytest.mark.parametrize("form", sorted(set(FORMS) - UNUSED))
async def test_a_message_refused_for_its_form_goes_out_plain(casino, club, ann, bob, cat, form):
    boss = casino.box.user("Boss", id=BOSS)
    await casino.ask(boss, "/id")
    fault = casino.box.faults.refuse_form(form)
    await play_everything(casino, club, ann, bob, cat)
    assert fault.hits
    assert len(told(casino.box.private(boss), "alert.form")) == 1


@pytest.mark.parametrize("reason", ["REPLY_MESSAGE_ID_INVALID", "message to be replied not found"])
async def test_a_reply_whose_quote_is_refused_goes_without_it(casino, club, ann, reason):
    casino.box.faults.error(400, f"Bad Request: {reason}", method="sendMessage")
    [reply] = await casino.say(ann, club, "/balance")
    assert says(reply, "chips.balance")
    assert reply.reply_to is None


@owned()
@pytest.mark.parametrize(("reason", "alerts"), [("MESSAGE_TOO_LONG", 1), ("query is too old", 0)])
async def test_the_owner_is_told_of_a_taps_answer_that_is_refused(casino, ann, reason, alerts):
    boss = casino.box.user("Boss", id=BOSS)
    await casino.ask(boss, "/id")
    hand = await deal_bura(casino, ann)
    casino.box.faults.error(400, f"Bad Request: {reason}", method="answerCallbackQuery")
    casino.box.tap(ann, hand, "Hint")
    await casino.settle()
    assert len(told(casino.box.private(boss), "alert.form")) == alerts


async def test_a_link_button_that_is_refused_leaves_its_address(casino, club, ann):
    casino.box.faults.refuse_form("url_button")
    [reply] = await casino.say(ann, club, "/history")
    assert "?start=history" in reply.text


@pytest.mark.parametrize(
    "spoil",
    [lambda text: f"<b>{text}", lambda text: "🂡 " * 3000 + text],
    ids=["bad HTML", "too long"],
)
async def test_a_turn_that_goes_out_plain_has_its_clock(casino, club, ann, bob, monkeypatch, spoil):
    sound = SCREENS[YURDON]

    def spoilt(*args):
        screen = sound(*args)
        return replace(screen, text=Html(spoil(screen.text)))

    table = await casino.deal(club, ann, bob)
    monkeypatch.setitem(SCREENS, YURDON, spoilt)
    await casino.tap(ann, table, "Bet 10")
    assert "Match 10" in casino.live(club).labels
    await casino.wait(62)
    assert casino.chips(ann) == (1010, 0)


async def test_an_edit_refused_for_no_known_reason_is_posted_afresh(casino, club, ann, bob):
    table = await casino.deal(club, ann, bob)
    casino.box.faults.error(400, "Bad Request: NEW_RULE", method="editMessageText", rate=1)
    await casino.tap(ann, table, "Bet 10")
    assert with_buttons(club)[-1] is not table
    assert to_act(club) is bob


@pytest.mark.breaks_things
async def test_a_chat_that_takes_nothing_at_all_is_out_of_reach(casino, club, ann, bob):
    table = await casino.deal(club, ann, bob)
    fault = casino.box.faults.error(400, "Bad Request: NEW_RULE", chat=club, rate=1)
    await casino.tap(ann, table, "Bet 10")
    await casino.wait(600)
    assert casino.chips(bob) == (500, 500)
    fault.release()
    await casino.say(bob, club, "/yurdon")
    assert await has_a_whole_turn(casino, club, bob)
    assert casino.faults() == []


@pytest.mark.parametrize("trouble", ["flood", "server_error", "drop"])
async def test_the_admin_check_is_retried(casino, club, ann, cat, trouble):
    await casino.seat(club, ann)
    fault = getattr(casino.box.faults, trouble)(method="getChatMember", times=2)
    await casino.say(cat, club, "/close")
    await casino.wait(3)
    assert fault.hits == 2
    assert says(club.bot_messages[-1], "table.closed.asked")


async def test_an_admin_check_that_is_refused_is_answered(casino, club, ann, cat):
    await casino.seat(club, ann)
    methods = ["getChatMember", "getChatAdministrators"]
    casino.box.faults.error(400, "Bad Request: NEW_RULE", method=methods, rate=1)
    [reply] = await casino.say(cat, club, "/close")
    assert says(reply, "refused.try_again")


@pytest.mark.parametrize("announced", [True, False])
async def test_an_admins_tap_from_before_an_upgrade_counts(casino, club, ann, cat, announced):
    menu = await settings_page(casino, cat, club, "pictures")
    moved = casino.box.migrate(club)
    if not announced:
        casino.box.updates.pending.clear()
    await casino.wait(4)
    assert says(await casino.tap(cat, menu, label("settings.pictures.off")), "settings.saved")
    [menu] = await casino.say(ann, moved, "/settings")
    assert says(menu, "settings.pictures.line", value=label("settings.pictures.off"))


async def test_a_reminder_asked_for_before_an_upgrade_is_the_supergroups(casino, club, ann, cat):
    booking = await book(casino, club, cat)
    moved = casino.box.migrate(club)
    await casino.settle()
    await casino.tap(ann, booking, label("night.button.remind"))
    assert booked(casino, moved)
    read = casino.app.services.manager.database.read
    assert await read(lambda db: nights.reminded(db, moved.id)) == [ann.id]


async def test_a_rule_in_words_that_we_half_know_is_about_the_form_too(
    casino, club, ann, bob, monkeypatch
):
    monkeypatch.setitem(FORMS, "text_mention", "user not found")
    casino.box.faults.refuse_form("text_mention")
    assert "Bet 10" in (await casino.deal(club, ann, bob)).labels


@pytest.mark.breaks_things
async def test_a_reply_whose_plain_buttons_are_refused_goes_without_them(casino, ann):
    casino.box.faults.error(400, "Bad Request: BUTTON_DATA_INVALID", method="sendMessage", times=2)
    assert (await casino.ask(ann, "/rules")).labels == []
