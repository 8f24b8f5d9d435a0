"""python-telegram-bot itself must understand everything the sandbox says."""

import pytest
from telegram import Bot, BotCommand, InlineKeyboardButton, InlineKeyboardMarkup, InputMediaPhoto
from telegram.error import ChatMigrated, Forbidden, InvalidToken, NetworkError

from bot.sandbox import Sandbox


@pytest.fixture
async def live():
    async with Sandbox() as box, Bot(box.token, base_url=f"{box.url}/bot") as bot:
        yield box, bot


async def test_a_conversation_with_a_tap_and_photos(live, png):
    box, bot = live
    ann = box.user("Ann")
    chat = box.private(ann)
    await bot.set_my_commands([BotCommand("play", "Play")])
    box.say(ann, chat, "/play 5")
    (update,) = await bot.get_updates()
    assert update.message.parse_entities(["bot_command"]).popitem()[1] == "/play"

    keyboard = InlineKeyboardMarkup([[InlineKeyboardButton("🃏 Deal", callback_data="d")]])
    html = f'<a href="tg://user?id={ann.id}">Ann</a> <tg-time unix="99" format="r">soon</tg-time>'
    sent = await update.message.reply_html(html, reply_markup=keyboard, do_quote=True)
    assert sent.entities[0].user.first_name == "Ann"
    assert sent.entities[1].unix_time.timestamp() == 99

    message = chat.messages[-1]
    tap = box.tap(ann, message, "Deal")
    (update,) = await bot.get_updates(update.update_id + 1)
    await update.callback_query.answer("Dealt", show_alert=True)
    assert (await tap.answered()).text == "Dealt"

    media = InputMediaPhoto(png("red"), "<b>Ваши</b> карты", parse_mode="HTML")
    edited = await update.callback_query.edit_message_media(media)
    assert (message.photo, message.text, message.buttons) == (png("red"), "Ваши карты", [])
    await bot.send_photo(chat.id, edited.photo[-1].file_id)
    await bot.send_photo(chat.id, png("blue"), "Синий")
    assert [m.photo for m in chat.messages[-2:]] == [png("red"), png("blue")]


async def test_every_event_parses(live):
    box, bot = live
    ann, bob = box.user("Ann"), box.user("Bob")
    group = box.group("Club", bob, admins=[ann], with_bot=False)
    forum = box.group("Forum", ann, forum=True)
    box.add_bot(group)
    box.mute_bot(group)
    box.unmute_bot(group)
    box.promote(box.bot, group)
    box.leave(bob, group)
    box.remove_bot(box.migrate(group))
    box.close_topic(forum, box.open_topic(forum))
    box.block(ann)
    updates = await bot.get_updates()
    statuses = [u.my_chat_member.new_chat_member.status for u in updates if u.my_chat_member]
    assert statuses == [
        "member",
        "restricted",
        "member",
        *["administrator"] * 2,
        "kicked",
        "kicked",
    ]
    assert sum(1 for update in updates if update.message) == 7


async def test_refusals_become_the_right_exceptions(live):
    box, bot = live
    ann = box.user("Ann")
    old = box.group("Club", admins=[ann])
    new = box.migrate(old)
    assert (await bot.get_chat_member(new.id, ann.id)).status == "creator"
    with pytest.raises(ChatMigrated) as moved:
        await bot.send_message(old.id, "hi")
    assert moved.value.new_chat_id == new.id
    with pytest.raises(Forbidden):
        await bot.send_message(ann.id, "hi")
    box.faults.drop()
    with pytest.raises(NetworkError):
        await bot.send_message(new.id, "hi")
    box.revoke_token()
    with pytest.raises(InvalidToken):
        await bot.get_me()
