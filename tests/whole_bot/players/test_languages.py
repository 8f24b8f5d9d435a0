import pytest
from telegram.ext import CommandHandler

from tests.support.play import (
    BEST,
    FAIR,
    deal_bura,
    moves,
    registered,
    reply,
    set_chips,
    stacks,
    text_only,
)
from tests.support.tables import settings_page
from tests.support.text import label, says

pytestmark = text_only()


@pytest.fixture
def boris(casino):
    return casino.box.user("Борис", "ru")


async def test_a_table_follows_its_opener_and_a_pop_up_its_tapper(casino, club, boris, ann):
    await casino.seat(club, boris)
    assert (await casino.play(ann, club, label("button.join", "ru"))).text == label("seat.taken")
    casino.randomness.next_yurdon(BEST, FAIR)
    await casino.play(ann, club, label("button.deal", "ru"))
    assert says(casino.live(club), "table.turn", "ru", name="Борис")
    assert says(
        await casino.play(boris, club, label("button.my_cards", "ru")),
        "score.popup",
        "ru",
        score=42,
    )
    assert says(
        await casino.play(ann, club, label("button.my_cards", "ru")), "score.popup", score=29
    )


@pytest.mark.parametrize("command", ["/yurdon", "/tournament"])
async def test_a_table_speaks_the_language_of_most_of_those_seated(
    casino, club, ann, boris, command
):
    await casino.say(ann, club, command)
    for guest in (boris, casino.box.user("Вера", "ru")):
        await casino.play(guest, club, "Join")
    assert label("button.leave", "ru") in casino.live(club).labels


@text_only(default_language="ru")
async def test_the_default_language_rules_tables_but_not_private_chats(casino, club, ann):
    await casino.seat(club, ann)
    assert says(await casino.play(ann, club, label("button.join", "ru")), "refused.already_seated")
    assert "Deal" in (await casino.ask(ann, "/yurdon")).labels
    assert "Deal" in (await casino.ask(ann, "/bura")).labels


async def test_a_language_chosen_in_private_holds_for_pop_ups_in_groups(casino, club, ann, bob):
    await casino.seat(club, ann)
    await casino.tap(bob, await casino.ask(bob, "/settings"), label("language.name", "ru"))
    assert (await casino.play(bob, club, "Join")).text == label("seat.taken", "ru")


async def test_russian_cards_have_russian_faces(casino, boris):
    hand = await deal_bura(casino, boris, ("♥", "A♥ K♥ Q♠", "J♣ 7♥ 2♦"))
    assert says(hand, "bura.trump", "ru", suit="♥")
    assert says(hand, "bura.own", "ru", cards="Т♥ К♥ Д♠")
    await casino.tap(boris, hand, label("button.lead", "ru", cards="Т♥ К♥"))
    assert "В♣" in casino.live(hand.chat).text


@text_only(default_language="ru")
async def test_russian_counts_take_the_right_plural(casino, club, boris, ann, bob):
    for user, chips in [(boris, 31), (ann, 32), (bob, 21)]:
        set_chips(casino, user, chips)
    await casino.seat(club, boris)
    await moves(
        casino,
        club,
        (ann, label("button.join", "ru")),
        (bob, label("button.join", "ru")),
        (bob, label("button.deal", "ru")),
    )
    assert stacks(casino.live(club)) == {"Борис": 21, "Ann": 22, "Bob": 11}
    await moves(
        casino,
        club,
        (boris, "/bet 1"),
        (ann, label("button.pass", "ru")),
        (bob, label("button.pass", "ru")),
    )
    assert says(casino.live(club), "result.winner", "ru", chips=31)
    await casino.say(boris, club, "/close")
    assert "за 1 раздачу" in club.bot_messages[-1].text


async def test_menus_are_registered_by_chat_type_and_language(casino, club, ann, boris):
    def menu(user, chat):
        return {entry["command"]: entry["description"] for entry in casino.box.menu(user, chat)}

    group, private = menu(ann, club), menu(ann, casino.box.private(ann))
    assert {"yurdon", "bet", "leave", "close"} <= group.keys() - {"history", "forget"}
    assert {"bura", "history", "verify", "forget"} <= private.keys()
    assert "bet" not in private
    handlers = registered(CommandHandler)
    assert group.keys() | private.keys() <= {name for h in handlers for name in h.commands}
    assert (group["rules"], menu(boris, club)["rules"]) == (
        label("menu.group.rules"),
        label("menu.group.rules", "ru"),
    )
    assert menu(boris, casino.box.private(boris))["rules"] == label("menu.private.rules", "ru")
    assert menu(casino.box.user("Uwe", "de"), club) == group


async def test_a_menu_is_in_the_language_that_the_bot_answers_in(casino):
    user = casino.box.user("Алесь", "be")
    help_ = await reply(casino, user, casino.box.private(user), "/help")
    assert says(help_, "help.private", "ru")
    assert {
        "command": "rules",
        "description": label("menu.private.rules", "ru"),
    } in casino.box.menu(user, help_.chat)


async def test_at_a_table_in_the_other_language_an_answer_names_the_tables_own_buttons(
    casino, club, boris, ann, bob
):
    join, leave, deal = (label(f"button.{name}", "ru") for name in ("join", "leave", "deal"))
    await casino.seat(club, boris)
    assert says(await casino.play(ann, club, deal), "refused.not_seated", join=join)
    await casino.play(ann, club, join)
    assert says(await reply(casino, ann, club, "/bet 5"), "refused.no_hand", deal=deal)
    await casino.play(ann, club, deal)
    assert says(
        await casino.play(bob, club, label("button.my_cards", "ru")),
        "refused.not_playing",
        join=join,
    )
    assert says(await casino.play(ann, club, leave), "seat.confirm_leave")
    assert says(await reply(casino, ann, club, "/leave"), "seat.left_hand", join=join)


async def test_a_shared_page_keeps_its_language_whoever_taps_it(casino, club, boris, ann, cat):
    rules = await reply(casino, boris, club, "/rules")
    await casino.tap(ann, rules, label("rules.tab.bura", "ru"))
    assert says(rules, "rules.bura", "ru")
    menu = await settings_page(casino, boris, club, "ante", "ru")
    saved = await casino.tap(cat, menu, label("settings.ante.button", "ru", value=25))
    assert says(saved, "settings.saved")
    assert says(menu, "settings.ante.line", "ru", value=25)
