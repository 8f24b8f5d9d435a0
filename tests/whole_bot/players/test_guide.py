import re

import pytest

from games.bura import pay
from tests.support.play import (
    reply,
)
from tests.support.text import label, says
from tests.support.tournaments import stored


async def test_start_names_both_games_and_links_to_a_group(casino, ann):
    welcome = await casino.ask(ann, "/start")
    assert all(part in welcome.text for part in ("/bura", "/yurdon", "/rules"))
    assert says(welcome, "welcome.private", chips=1000)
    url = welcome.button(label("button.add_to_group")).url
    assert url.startswith(f"https://t.me/{casino.box.username}?startgroup=")


@pytest.mark.parametrize("game", ["bura", "yurdon"])
async def test_start_has_a_button_for_each_game_that_stakes_nothing(casino, ann, game):
    welcome = await casino.ask(ann, "/start")
    await casino.tap(ann, welcome, label(f"button.play_{game}"))
    assert says(casino.live(welcome.chat), "bura.pitch" if game == "bura" else "table.pitch")
    assert casino.chips(ann) == (1000, 0)


async def test_a_group_that_adds_the_bot_by_the_link_is_greeted_once(casino, ann):
    group = casino.box.group("New", admins=[ann], with_bot=False)
    casino.box.add_bot(group, by=ann)
    await casino.say(ann, group, f"/start@{casino.box.username} play")
    casino.box.promote(casino.box.bot, group)
    await casino.settle()
    [greeting] = group.bot_messages
    assert says(greeting, "welcome.group")
    await casino.tap(ann, greeting, label("welcome.open_table"))
    assert stored(casino, group).ids == [ann.id]


@pytest.mark.parametrize("language", ["en", "ru"])
async def test_every_command_in_the_menu_is_in_the_help_and_gets_an_answer(casino, club, language):
    user = casino.box.user("Guest", language)
    for chat in (club, casino.box.private(user)):
        page = await reply(casino, user, chat, "/help")
        first = page.text
        await casino.tap(user, page, label("help.more", language))
        text = f"{first}\n{page.text}"
        await casino.tap(user, page, label("button.back", language))
        assert page.text == first
        headed, named = (re.findall(start + r"/(\w+)", text, re.M) for start in ("^", ""))
        menu = {entry["command"] for entry in casino.box.menu(user, chat)}
        assert {*headed} - {"seed", "id"} <= menu <= {*named, "help"}
        for command in named:
            assert await casino.say(user, chat, f"/{command}"), command


async def test_talk_in_private_is_answered_with_what_would_work(casino, ann):
    for text in ("hello", "/nonsense"):
        assert "/help" in (await casino.ask(ann, text)).text


async def test_the_rules_are_short_pages_with_examples_and_the_pay_tables(casino, ann):
    rules = await casino.ask(ann, "/rules")
    pages = {rules.labels[0].removeprefix("✓ "): rules.text}
    for tab in rules.labels[1:-1]:
        await casino.tap(ann, rules, tab)
        pages[tab] = rules.text
    assert len(set(pages.values())) == 7
    assert max(map(len, pages.values())) < 1000
    yurdon, payouts, bonus = (
        pages[label(f"rules.tab.{n}")] for n in ("yurdon", "payouts", "bonus")
    )
    assert says(yurdon, "rules.example", cards="5♥ 4♥ 3♠", score=29)
    rows = says(payouts, "rules.payouts", points=15, ante=10, net="+40")["rows"]
    returned = label("rules.returned")
    assert [" ".join(row.split()) for row in rows.splitlines()] == [
        f"0 {returned} {returned}",
        "2–10 1:1 1:1",
        "11–20 3:2 3:2",
        "21–30 2:1 2:1",
        "31+ 3:1 2:1",
    ]
    for kind, odds in zip(pay.Bonus, [5, 15, 25, 1000, 5000], strict=True):
        assert says(bonus, f"rules.bonus_row.{kind}", odds=f"{odds}:1")


async def test_the_rules_come_from_the_constants_that_pay(casino, ann, monkeypatch):
    monkeypatch.setitem(pay.BONUS_ODDS, next(iter(pay.BONUS_ODDS)), 777)
    rules = await casino.ask(ann, "/rules")
    await casino.tap(ann, rules, label("rules.tab.bonus"))
    assert "777:1" in rules.text
