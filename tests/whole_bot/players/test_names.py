import re

from handlers.text.translator import translator
from tests.support.play import (
    mention,
    moves,
    reply,
    results,
    seated,
    text_only,
)
from tests.support.text import label, says

pytestmark = text_only()

AWKWARD = ["<b>", "a_b*[", "A&B", "{name}", "/leave", "@someone", "site.com", "t.me/x", "#tag"]


def own_commands(message):
    """Those in the catalogue entries that the message is made of."""
    said = [entry for key, entry in translator("en").messages.items() if says(message, key)]
    return set(re.findall(r"(?<!<)/\w+", " ".join(said)))


async def test_names_are_plain_text_everywhere(casino, club):
    users = [casino.box.user(name) for name in AWKWARD]

    def check(message):
        text = message.text.replace("\u2060", "")
        assert [name for name in AWKWARD if name not in text] == []
        made_up = {"bot_command", "mention", "url", "hashtag"}
        assert {e.text for e in message.entities if e.type in made_up} <= own_commands(message)

    await casino.seat(club, *users)
    check(casino.live(club))
    await casino.play(users[0], club, "Deal")
    check(casino.live(club))
    await moves(casino, club, *((user, "Pass") for user in users[:-1]))
    check(results(club)[0])
    check(await reply(casino, users[0], club, "/top"))
    page = await casino.ask(users[0], "/history")
    await casino.tap(users[0], page, page.labels[0])
    check(page)


async def test_each_seat_has_a_short_visible_distinct_label(casino, club):
    names = ["Ann", "Ann", "\u3164", "\u200b", "W" * 64, "W" * 63, "a\nb", "\u202eabc", "שלום"]
    await casino.seat(club, *map(casino.box.user, names))
    nameless = label("names.nameless")
    assert seated(casino.live(club)) == [
        "Ann",
        "Ann 2",
        nameless,
        f"{nameless} 2",
        f"{'W' * 15}…",
        f"{'W' * 15}… 2",
        "a b",
        "abc",
        "\u2068שלום\u2069",
    ]


async def test_namesakes_keep_their_labels_as_the_deal_goes_round(casino, club, ann):
    twin = casino.box.user("Ann")
    await casino.deal(club, ann, twin)
    await moves(casino, club, (ann, "Pass"), (ann, "Deal"))
    assert label("table.turn", name=mention(twin, "Ann 2")) in casino.live(club).html
