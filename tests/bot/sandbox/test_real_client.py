"""python-telegram-bot itself must understand everything the sandbox says."""

import pytest
from telegram import (
    Bot,
    BotCommand,
    BotCommandScopeChat,
    ForceReply,
    InlineKeyboardButton,
    InlineKeyboardMarkup,
    InputMediaPhoto,
)
from telegram.error import ChatMigrated, Forbidden, InvalidToken, NetworkError

from bot.sandbox import Sandbox
from bot.sandbox.methods import METHODS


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


async def test_every_kind_of_message_parses(live):
    box, bot = live
    ann = box.user("Ann", None)
    chat = box.group("Club", admins=[ann, box.bot], supergroup=True)
    box.say(ann, chat, "/a", reply_to=box.channel_post(chat))
    box.pin(captioned := box.say(ann, chat, "/b", photo=True, forwarded=True))
    box.edit(captioned, "/c")
    box.delete(captioned)
    box.tap_data(ann, captioned, "x")
    box.say(ann, box.private(ann), "/d", thread=box.open_topic(box.private(ann)))
    post, comment, photo, pin, edit, tap, opening, in_topic = await bot.get_updates()
    assert post.message.is_automatic_forward
    assert post.message.forward_origin.chat == post.message.sender_chat
    assert comment.message.message_thread_id == post.message.id
    assert list(photo.message.parse_caption_entities().values()) == ["/b"]
    assert photo.message.forward_origin.sender_user_name == "Someone"
    assert pin.message.pinned_message.photo == photo.message.photo
    assert edit.edited_message.caption == "/c"
    assert not tap.callback_query.message.is_accessible
    assert opening.message.forum_topic_created.name == "Topic"
    assert (await in_topic.message.reply_text("hi")).message_thread_id == opening.message.id


async def test_every_method_has_a_typed_call(live, png, unused_tcp_port):
    box, bot = live
    ann, bob = box.user("Ann"), box.user("Bob")
    chat = box.group("Club", bob, admins=[ann, box.bot], supergroup=True)
    keyboard = InlineKeyboardMarkup([[InlineKeyboardButton("Deal", callback_data="d")]])

    box.can_join_groups = False
    assert (await bot.get_me()).can_join_groups is False
    assert await bot.set_my_description("Cards")
    assert await bot.set_my_short_description("Cards")
    assert (await bot.get_my_description()).description == "Cards"
    assert (await bot.get_my_short_description("ru")).short_description == ""
    commands, scope = (BotCommand("play", "Play"),), BotCommandScopeChat(chat.id)
    await bot.set_my_commands(commands, scope, "ru")
    assert await bot.get_my_commands(scope, "ru") == commands
    assert await bot.delete_my_commands(scope, "ru")

    creator, admin = await bot.get_chat_administrators(chat.id)
    assert (creator.status, admin.can_pin_messages) == ("creator", True)
    assert (await bot.get_chat_member(chat.id, bob.id)).status == "member"

    prompt = await bot.send_message(chat.id, "How much?", reply_markup=ForceReply(True, "20"))
    assert (chat.messages[-1].selective, chat.messages[-1].placeholder) == (True, "20")
    text, photo = await bot.send_message(chat.id, "a"), await bot.send_photo(chat.id, png())
    assert (await text.edit_text("b")).text == "b"
    assert (await text.edit_reply_markup(keyboard)).reply_markup == keyboard
    assert (await photo.edit_caption("c")).caption == "c"
    assert (await photo.edit_media(InputMediaPhoto(png("blue")))).photo != photo.photo
    assert await bot.answer_callback_query(box.tap(bob, chat.by_id[text.id], "Deal").id)
    assert await text.pin()
    assert await text.unpin()
    assert await prompt.delete()
    assert await bot.delete_messages(chat.id, [text.id, photo.id])
    assert await bot.leave_chat(chat.id)
    assert (await bot.get_updates())[-1].my_chat_member.new_chat_member.status == "left"

    url = f"http://127.0.0.1:{unused_tcp_port}/hook"
    await bot.set_webhook(url, allowed_updates=["message"], drop_pending_updates=True)
    box.fail_deliveries(ann, times=99)
    sent = box.say(ann, box.private(ann), "/start")
    await box.until(lambda: not box.webhook_busy)
    info = await bot.get_webhook_info()
    assert (info.url, info.pending_update_count, info.allowed_updates) == (url, 1, ("message",))
    assert info.last_error_date.timestamp() >= sent.date
    assert await bot.delete_webhook()

    assert {call.method for call in box.calls} == METHODS.keys() - {"getUpdates"}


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
