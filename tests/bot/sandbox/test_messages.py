import pytest

from bot.sandbox import Answer, Sandbox

KEY = {"text": "🃏 Deal", "callback_data": "d"}
KEYBOARD = {"inline_keyboard": [[KEY]]}


def at(message):
    return {"chat_id": message.chat.id, "message_id": message.id}


@pytest.mark.parametrize(
    ("rows", "reason"),
    [
        ([[KEY | {"callback_data": "я" * 33}]], "BUTTON_DATA_INVALID"),
        ([[KEY | {"style": "pink"}]], "Invalid button style specified"),
        ([[{"text": "a"}]], "Text buttons are unallowed in the inline keyboard"),
        ([[KEY] * 9], "reply markup is too long"),
        ([[KEY]] * 101, "reply markup is too long"),
    ],
)
async def test_bad_keyboards(api, group, rows, reason):
    markup = {"inline_keyboard": rows}
    refusal = await api.refusal("sendMessage", chat_id=group.id, text="a", reply_markup=markup)
    assert refusal.endswith(reason)


async def test_an_edit_must_change_something_and_drops_an_omitted_keyboard(api, group):
    message = await api.send(group, "<b>a</b>", parse_mode="HTML", reply_markup=KEYBOARD)
    same = at(message) | {"text": "<strong>a</strong>\n", "parse_mode": "HTML"}
    assert "not modified" in await api.refusal("editMessageText", **same, reply_markup=KEYBOARD)
    await api("editMessageText", **same)
    assert (message.buttons, message.edits) == ([], 1)
    await api("editMessageReplyMarkup", **at(message), reply_markup=KEYBOARD)
    assert (message.text, message.labels) == ("a", ["🃏 Deal"])


async def test_text_becomes_a_photo_but_not_back(api, group, png):
    message = await api.send(group)
    assert "no caption" in await api.refusal("editMessageCaption", **at(message), caption="a")
    media = {"type": "photo", "media": "attach://file"}
    await api("editMessageMedia", **at(message), media=media, file=png())
    await api("editMessageCaption", **at(message), caption="cards")
    assert (message.photo, message.text) == (png(), "cards")
    assert "no text" in await api.refusal("editMessageText", **at(message), text="a")


async def test_bad_photos(api, group, png):
    for photo, reason in [
        ("stale-id", "wrong file identifier"),
        (b"not a picture", "IMAGE_PROCESS_FAILED"),
        (png(size=(210, 10)), "PHOTO_INVALID_DIMENSIONS"),
    ]:
        assert reason in await api.refusal("sendPhoto", chat_id=group.id, photo=photo)


async def test_what_cannot_be_edited(box, api, ann, group):
    prompt = await api.send(group, reply_markup={"force_reply": True})
    for message in (prompt, box.say(ann, group, "mine")):
        assert "can't be edited" in await api.refusal("editMessageText", **at(message), text="a")
    box.delete(prompt)
    assert "to edit not found" in await api.refusal("editMessageText", **at(prompt), text="a")


async def test_deleting(box, api, ann, group, clock):
    old, theirs = await api.send(group), box.say(ann, group, "mine")
    assert "can't be deleted" in await api.refusal("deleteMessage", **at(theirs))
    clock.now += 49 * 3600
    assert "can't be deleted" in await api.refusal("deleteMessage", **at(old))
    new = await api.send(group)
    await api("deleteMessages", chat_id=group.id, message_ids=[new.id, 999])
    assert "to delete not found" in await api.refusal("deleteMessage", **at(new))
    assert group.messages == [old, theirs]


async def test_one_call_deletes_up_to_a_hundred_messages_or_none(box, api, ann):
    forum = box.group("Forum", ann, admins=[ann, box.bot], forum=True)
    opening = box.open_topic(forum)
    ids = [box.say(ann, forum, "chatter").id for _ in range(100)]
    for wrong, reason in [
        ([], "not specified"),
        ([*ids, 999], "too many"),
        ([ids[0], opening], "can't be deleted"),
    ]:
        assert reason in await api.refusal("deleteMessages", chat_id=forum.id, message_ids=wrong)
    assert len(forum.messages) == 101
    await api("deleteMessages", chat_id=forum.id, message_ids=ids)
    assert [message.id for message in forum.messages] == [opening]
    assert await api("deleteMessages", chat_id=forum.id, message_ids=ids)


async def test_replying_to_a_missing_message(api, group):
    target = {"message_id": 99}
    refusal = await api.refusal("sendMessage", chat_id=group.id, text="a", reply_parameters=target)
    assert refusal == "400 Bad Request: message to be replied not found"
    sent = await api.send(group, reply_parameters=target | {"allow_sending_without_reply": True})
    assert sent.reply_to is None


async def test_a_tap_is_answered_once_briefly_and_in_time(box, api, ann, group, clock):
    message = await api.send(group, reply_markup=KEYBOARD)
    tap, late = box.tap(ann, message, "Deal"), box.tap(ann, message, "🃏 Deal")
    refusal = await api.refusal("answerCallbackQuery", callback_query_id=tap.id, text="🃏" * 101)
    assert (refusal, tap.answer) == ("400 Bad Request: MESSAGE_TOO_LONG", None)
    await api("answerCallbackQuery", callback_query_id=tap.id, text="ok", show_alert=True)
    assert await tap.answered() == Answer("ok", True, None)
    assert tap.latency > 0
    assert "too old" in await api.refusal("answerCallbackQuery", callback_query_id=tap.id)
    clock.now += 16
    assert "too old" in await api.refusal("answerCallbackQuery", callback_query_id=late.id)


async def test_a_missing_label_names_the_buttons_there_are(box, api, ann, group):
    message = await api.send(group, reply_markup=KEYBOARD)
    with pytest.raises(LookupError, match=r"'eal' among \['🃏 Deal'\]"):
        box.tap(ann, message, "eal")


async def test_token_and_method(box, api, http):
    assert (await api("GETME"))["username"] == box.username
    assert await api.refusal("sendDice") == "404 Not Found: method not found"
    async with http.post(f"{box.url}/bot1:wrong/getMe") as response:
        assert response.status == 401
    assert [(call.method, call.status) for call in box.calls] == [
        ("getMe", 200),
        ("sendDice", 404),
        ("getMe", 401),
    ]


async def test_the_first_menu_found_wins(box, api, ann, group):
    async def register(name, **params):
        await api("setMyCommands", commands=[{"command": name, "description": "d"}], **params)

    await register("default")
    await register("russian", language_code="ru")
    await register("admin", scope={"type": "all_chat_administrators"})
    people = [ann, box.user("Bob"), box.user("Вера", "ru-RU")]
    assert [box.menu(one, group)[0]["command"] for one in people] == ["admin", "default", "russian"]
    bad = [{"command": "Bad", "description": "d"}]
    assert "BOT_COMMAND_INVALID" in await api.refusal("setMyCommands", commands=bad)


async def test_a_persons_own_menu_needs_a_started_chat_and_can_be_deleted(box, api, ann):
    common, own = ([{"command": name, "description": "d"}] for name in ("common", "own"))
    chat, scope = box.private(ann), {"type": "chat", "chat_id": ann.id}
    await api("setMyCommands", commands=common)
    refusal = await api.refusal("setMyCommands", commands=own, scope=scope)
    assert refusal == "400 Bad Request: chat not found"
    box.say(ann, chat, "/start")
    await api("setMyCommands", commands=own, scope=scope)
    assert await api("getMyCommands", scope=scope) == box.menu(ann, chat) == own
    await api("deleteMyCommands", scope=scope)
    assert (await api("getMyCommands", scope=scope), box.menu(ann, chat)) == ([], common)


async def test_a_load_run_keeps_little(api, png):
    async with Sandbox(keep_calls=1, keep_messages=2, keep_photos=False) as api.box:
        group = api.box.group("Club")
        for _ in range(5):
            await api("sendPhoto", chat_id=group.id, photo=png())
        assert [(message.id, message.photo) for message in group.messages] == [(4, b""), (5, b"")]
        assert len(api.box.calls) == 1


async def test_a_deleted_group_or_account_is_forbidden(box, api, ann, group):
    box.say(ann, private := box.private(ann), "/start")
    for chat, reason in ((group, "the group chat was deleted"), (private, "user is deactivated")):
        box.delete_chat(chat)
        refusal = await api.refusal("sendMessage", chat_id=chat.id, text="hi")
        assert refusal == f"403 Forbidden: {reason}"


async def test_an_edit_to_a_long_caption_has_its_own_refusal(api, group, png):
    sent = await api("sendPhoto", chat_id=group.id, photo=png())
    params = {"chat_id": group.id, "message_id": sent["message_id"], "caption": "x" * 1025}
    refusal = await api.refusal("editMessageCaption", **params)
    assert refusal == "400 Bad Request: MEDIA_CAPTION_TOO_LONG"
