from tests.play.helpers import moves, reply, results, text_only

pytestmark = text_only()

AWKWARD = ["<b>", "a_b*[", "A&B", "{name}", "/leave", "@someone", "site.com", "t.me/x", "#tag"]


async def test_names_are_plain_text_everywhere(casino, club):
    users = [casino.box.user(name) for name in AWKWARD]

    def check(message):
        text = message.text.replace("\u2060", "")
        assert [name for name in AWKWARD if name not in text] == []
        made_up = {"bot_command", "mention", "url", "hashtag"}
        assert {e.text for e in message.entities if e.type in made_up} <= {"/rules", "/bet"}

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
    assert casino.live(club).text.split("\n\n")[1].splitlines()[1:] == [
        "1. Ann",
        "2. Ann 2",
        "3. Player",
        "4. Player 2",
        f"5. {'W' * 15}…",
        f"6. {'W' * 15}… 2",
        "7. a b",
        "8. abc",
        "9. \u2068שלום\u2069",
    ]


async def test_namesakes_keep_their_labels_as_the_deal_goes_round(casino, club, ann):
    twin = casino.box.user("Ann")
    await casino.deal(club, ann, twin)
    await moves(casino, club, (ann, "Pass"), (ann, "Deal"))
    assert f'Your turn, <a href="tg://user?id={twin.id}">Ann 2</a>' in casino.live(club).html
