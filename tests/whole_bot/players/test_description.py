"""What Telegram says of the bot in an empty chat."""

from tests.support.text import label


def writes(casino):
    return [
        call
        for call in casino.box.calls
        if call.method.startswith("setMy") and "Desc" in call.method
    ]


async def test_a_new_bot_says_what_it_is_in_each_language_and_writes_that_once(casino):
    box = casino.box
    box.descriptions.clear()
    box.short_descriptions.clear()
    await casino.restart()
    for code, language in (("ru", "ru"), ("en", "en"), ("", "en")):
        assert box.descriptions[code] == label("description.long", language)
        assert box.short_descriptions[code] == label("description.short", language)
    box.clear_calls()
    await casino.restart()
    assert writes(casino) == []


async def test_the_owners_own_words_are_neither_replaced_nor_hidden(casino):
    box = casino.box
    box.descriptions = {"ru": "Наш бот"}
    await casino.restart()
    box.descriptions[""] = "Our club's bot"
    await casino.restart()
    written = {code: text for code, text in box.descriptions.items() if text}
    assert written == {"": "Our club's bot", "ru": "Наш бот"}
