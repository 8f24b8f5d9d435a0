import pytest


async def test_formatting_is_measured_in_utf16_after_trimming(api, group):
    source = " \n🃏 <B>a<i>&lt;&#x41;</i></b> & <blockquote expandable>&nbsp;q </blockquote>"
    message = await api.send(group, source, parse_mode="HTML")
    assert message.text == "🃏 a<A & &nbsp;q"
    assert [(e.type, e.offset, e.length) for e in message.entities] == [
        ("bold", 3, 3),
        ("italic", 4, 2),
        ("expandable_blockquote", 9, 7),
    ]


@pytest.mark.parametrize(
    ("source", "reason"),
    [
        ("Я <x>", 'Unsupported start tag "x" at byte offset 3'),
        ("1 < 2", 'Unsupported start tag "" at byte offset 2'),
        ("<br/>", 'Unsupported start tag "br/"'),
        ("<b>a", 'Can\'t find end tag corresponding to start tag "b"'),
        ("a</b>", "Unexpected end tag at byte offset 1"),
        ("<b><i>a</b></i>", 'Unmatched end tag at byte offset 7, expected "</i>", found "</b>"'),
        ("a <b", "Unclosed start tag"),
        ('<a href="x>a</a>', "Unclosed start tag"),
        ("<span>a</span>", 'Tag "span" must have class "tg-spoiler"'),
        ('<tg-time unix="1" format="rt">a</tg-time>', "Invalid date format"),
    ],
)
async def test_bad_html_is_refused(api, group, source, reason):
    refusal = await api.refusal("sendMessage", chat_id=group.id, text=source, parse_mode="HTML")
    assert refusal.startswith(f"400 Bad Request: can't parse entities: {reason}")
    assert group.messages == []


@pytest.mark.parametrize(
    ("source", "found"),
    [
        ("try /bet@some_bot 5", [("bot_command", "/bet@some_bot")]),
        ("<b>@someone</b>", [("bold", "@someone"), ("mention", "@someone")]),
        ("#победа #1", [("hashtag", "#победа")]),
        ("see example.com/a.", [("url", "example.com/a")]),
        ("(https://example.com/?a=1)", [("url", "https://example.com/?a=1")]),
        ("a@example.com", [("email", "a@example.com")]),
        ("win/lose 1.5 and 3/4. Next", []),
        ("<code>/bet</code>", [("code", "/bet")]),
        ('<a href="tg://user?id=1001">/bet</a>', [("text_mention", "/bet")]),
        ('<a href="tg://user?id=5">/bet</a>', [("bot_command", "/bet")]),
        ('<a href="javascript:go()">x</a><b></b>', []),
    ],
)
async def test_what_becomes_a_link(api, group, source, found):
    message = await api.send(group, source, parse_mode="HTML")
    assert [(entity.type, entity.text) for entity in message.entities] == found


async def test_without_a_parse_mode_tags_are_text(api, group):
    message = await api.send(group, "<b>&amp;")
    assert (message.text, message.entities) == ("<b>&amp;", ())


async def test_formatting_past_100_entities_is_dropped(api, group):
    message = await api.send(group, "<b>a</b> " * 101, parse_mode="HTML")
    assert (message.text.count("a"), len(message.entities)) == (101, 100)


async def test_sizes_count_characters_after_parsing(api, group, png):
    await api.send(group, "<b>" + "🃏" * 4096 + "</b>", parse_mode="HTML")
    await api("sendPhoto", chat_id=group.id, photo=png(), caption="я" * 1024)
    for text, reason in [("a" * 4097, "too long"), ("", "is empty"), (" \n", "be non-empty")]:
        assert (await api.refusal("sendMessage", chat_id=group.id, text=text)).endswith(reason)
    refusal = await api.refusal("sendPhoto", chat_id=group.id, photo=png(), caption="a" * 1025)
    assert refusal == "400 Bad Request: message caption is too long"
