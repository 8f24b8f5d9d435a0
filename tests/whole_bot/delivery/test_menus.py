"""The command menu that each person sees, as Telegram picks it."""

import pytest

from handlers.text.translator import translator
from tests.support.text import label


def menu(kind, language):
    keys = (key.split(".") for key in translator("en").messages)
    names = [key[2] for key in keys if key[:2] == ["menu", kind]]
    return [{"command": n, "description": label(f"menu.{kind}.{n}", language)} for n in names]


async def choose(casino, user, chat, language):
    [page] = await casino.say(user, chat, "/settings")
    if chat.type != "private":
        await casino.tap(user, page, page.labels[0])
    index = {"ru": 0, "en": 1, None: 2}[language]
    await casino.tap(user, page, page.labels[index])


@pytest.mark.parametrize(("code", "language"), [("en", "en"), ("ru", "ru"), ("de", "en")])
async def test_each_kind_of_chat_has_its_menu_in_the_apps_language(casino, club, code, language):
    person = casino.box.user("Dan", code)
    assert casino.box.menu(person, casino.box.private(person)) == menu("private", language)
    assert casino.box.menu(person, club) == menu("group", language)


async def test_a_persons_menu_follows_the_language_that_they_choose(casino, club, ann, bob):
    box, chat = casino.box, casino.box.private(ann)
    await choose(casino, ann, chat, "ru")
    assert box.menu(ann, chat) == menu("private", "ru")
    assert box.menu(bob, box.private(bob)) == menu("private", "en")
    assert box.menu(ann, club) == menu("group", "en")
    await casino.restart()
    await choose(casino, ann, chat, None)
    assert box.menu(ann, chat) == menu("private", "en")


async def test_a_groups_menu_follows_its_language_into_a_supergroup(casino, club, ann, cat):
    await choose(casino, cat, club, "ru")
    assert casino.box.menu(ann, club) == menu("group", "ru")
    moved = casino.box.migrate(club)
    await casino.settle()
    await casino.say(ann, moved, "/balance")
    assert casino.box.menu(ann, moved) == menu("group", "ru")


async def test_a_menu_that_could_not_be_set_is_tried_again(casino, ann):
    chat = casino.box.private(ann)
    casino.box.faults.server_error(method="setMyCommands")
    await choose(casino, ann, chat, "ru")
    await casino.wait(1)
    assert casino.box.menu(ann, chat) == menu("private", "ru")


async def test_a_menu_that_could_not_be_removed_is_tried_again(casino, ann):
    chat = casino.box.private(ann)
    await choose(casino, ann, chat, "ru")
    casino.box.faults.server_error(method="deleteMyCommands")
    await choose(casino, ann, chat, None)
    await casino.wait(1)
    assert casino.box.menu(ann, chat) == menu("private", "en")


async def test_the_menu_keeps_to_the_bots_language_after_forget(casino, ann):
    chat = casino.box.private(ann)
    await choose(casino, ann, chat, "ru")
    await casino.tap(ann, await casino.ask(ann, "/forget"), label("button.forget", "ru"))
    reply = await casino.ask(ann, "/rules")
    language = "ru" if label("button.play_yurdon", "ru") in reply.labels else "en"
    assert casino.box.menu(ann, chat) == menu("private", language)


async def test_a_chats_menu_is_not_set_again_at_each_message(casino, ann):
    await choose(casino, ann, casino.box.private(ann), "ru")
    casino.box.clear_calls()
    await casino.ask(ann, "/balance")
    assert [call.method for call in casino.box.calls] == ["sendMessage"]
