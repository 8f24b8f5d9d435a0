import pytest

from bot.sandbox import FORMS


def button(**fields):
    return {"inline_keyboard": [[{"text": "Go", **fields}]]}


PLAIN = button(callback_data="go")
TEXTS = {
    "bold": "<b>x</b>",
    "italic": "<i>x</i>",
    "underline": "<u>x</u>",
    "strikethrough": "<s>x</s>",
    "spoiler": "<tg-spoiler>x</tg-spoiler>",
    "code": "<code>x</code>",
    "pre": "<pre>x</pre>",
    "blockquote": "<blockquote>x</blockquote>",
    "expandable_blockquote": "<blockquote expandable>x</blockquote>",
    "text_link": '<a href="https://example.com">x</a>',
    "text_mention": '<a href="tg://user?id=1001">x</a>',
    "date_time": '<tg-time unix="1" format="t">x</tg-time>',
}
MARKUPS = {
    "button_style": button(callback_data="go", style="danger"),
    "url_button": button(url="https://example.com"),
    "force_reply": {"force_reply": True},
}


@pytest.mark.parametrize("form", FORMS)
async def test_one_form_is_refused_everywhere_and_the_others_pass(box, api, group, png, form):
    fault = box.faults.refuse_form(form)
    text, markup = TEXTS.get(form, "x"), MARKUPS.get(form, PLAIN)
    old = await api.send(group, "/start example.com <b>", reply_markup=PLAIN)
    assert old.forms == set()
    common = {"chat_id": group.id, "message_id": old.id, "reply_markup": markup}
    caption = {"caption": text, "parse_mode": "HTML"}
    for method, params in {
        "sendMessage": {"text": text, "parse_mode": "HTML"},
        "editMessageText": {"text": text, "parse_mode": "HTML"},
        "sendPhoto": {"photo": png(), **caption},
        "editMessageCaption": caption,
        "editMessageMedia": {"media": {"type": "photo", "media": "attach://a", **caption}},
    }.items():
        assert await api.refusal(method, **common, **params) == f"400 Bad Request: {FORMS[form]}"
        assert box.calls[-1].forms == {form}
    for other in FORMS.keys() - {form}:
        markup = MARKUPS.get(other, PLAIN)
        sent = await api.send(group, TEXTS.get(other, "x"), parse_mode="HTML", reply_markup=markup)
        assert sent.forms == {other}
    assert fault.hits == 5


@pytest.mark.parametrize(("form", "most"), [("wDt", 31), ("", 127)])
async def test_a_date_covers_only_so_many_utf16_units(api, group, form, most):
    def dated(length):
        return f'<tg-time unix="1" format="{form}">🕘{"x" * (length - 2)}</tg-time>'

    await api.send(group, dated(most), parse_mode="HTML")
    params = {"chat_id": group.id, "text": dated(most + 1), "parse_mode": "HTML"}
    assert await api.refusal("sendMessage", **params) == "400 Bad Request: ENTITY_DATE_TOO_LONG"


async def test_a_date_is_at_most_1098_days_ahead(api, group, clock):
    def dated(extra):
        return f'<tg-time unix="{int(clock.now) + 1098 * 86400 + extra}">x</tg-time>'

    await api.send(group, dated(0), parse_mode="HTML")
    params = {"chat_id": group.id, "text": dated(1), "parse_mode": "HTML"}
    assert await api.refusal("sendMessage", **params) == "400 Bad Request: ENTITY_DATE_INVALID"


async def test_only_the_first_five_mentions_notify_and_none_in_an_edit(box, api):
    people = [box.user(f"P{number}", username=f"person{number}") for number in range(6)]
    chat = box.group("Crowd", *people)
    links = [f'<a href="tg://user?id={person.id}">x</a>' for person in people]
    sent = await api.send(chat, " ".join(["@Person0", *links[1:]]), parse_mode="HTML")
    await api("editMessageText", chat_id=chat.id, message_id=sent.id, text="@person5")
    assert sent.notified == tuple(people[:5])
