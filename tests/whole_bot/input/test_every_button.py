from collections import Counter
from itertools import cycle
from random import Random

import pytest
from telegram.ext import CallbackQueryHandler

from handlers import buttons
from handlers.text.translator import languages
from tests.support import friends, nights, rounds
from tests.support.play import (
    registered,
    set_chips,
    text_only,
)
from tests.support.text import label, says

MOST_ROUNDS, TAPS_A_ROUND, TAPS_A_VERB = 24, 40, 2
ALONE = ("bura", "challenge")

KINDS = [
    kind for kind in vars(buttons).values() if isinstance(kind, type) and hasattr(kind, "verb")
]


async def fall_short(casino, user, tapped):
    """Taps the buttons that only someone short of chips is given."""
    guest = casino.box.user("Guest", user.language_code)
    chat = casino.box.private(guest)
    set_chips(casino, guest, 0)
    for command, kind in [
        ("/bura", buttons.Daily),
        ("/bura 100", buttons.LowerStakes),
        ("/yurdon 100", buttons.TableAnte),
        ("/bura 20", buttons.Resume),
    ]:
        if kind is buttons.TableAnte:
            set_chips(casino, guest, 150)
        if kind is buttons.Resume:
            await casino.play(guest, chat, label("button.deal", guest.language_code))
        offered = (button for row in (await casino.ask(guest, command)).buttons for button in row)
        [button] = (each for each in offered if isinstance(buttons.parse(each.data), kind))
        answer = await casino.play(guest, chat, button.text)
        assert bool(answer.text) == (kind is buttons.Daily)
        tapped[chat.id, kind.verb] += 1


async def kick(casino, tapped):
    group, opener, other = casino.box.group("Annex"), casino.box.user("Cat"), casino.box.user("Dan")
    await casino.seat(group, opener, other)
    [seats] = await casino.say(opener, group, "/kick")
    answer = await casino.tap(opener, seats, other.first_name)
    assert not answer.text
    tapped[group.id, buttons.Unseat.verb] += 1


async def rematch(casino, tapped):
    opener, other = casino.box.user("Eve"), casino.box.user("Fay")
    await friends.seat(casino, opener, other)
    await friends.press(casino, other, "Leave")
    await friends.press(casino, other, label("friends.come_back"))
    await casino.say(opener, casino.box.private(opener), "/close")
    assert not (await friends.press(casino, other, label("friends.again"))).text
    tapped.update(
        (other.id, kind.verb) for kind in (buttons.JoinFriends, buttons.ComeBack, buttons.Rematch)
    )


async def skip(casino, tapped):
    opener, other = casino.box.user("Gus"), casino.box.user("Hal")
    await friends.deal(casino, opener, other)
    await casino.skip(68)
    assert not (await friends.press(casino, other, "Skip")).text
    tapped[other.id, buttons.Skip.verb] += 1


async def play_a_round(casino, tapped):
    group, user = casino.box.group("Bura"), casino.box.user("Eve")
    await casino.say(user, group, "/bura")
    await casino.play(user, group, "Sit out")
    await rounds.deal(casino, group, user)
    assert says(await casino.play(user, group, "Hint"), "bura.hint")
    assert not (await casino.play(user, group, "Round 1 · ante 10")).text
    await rounds.choose(casino, group, {user: "Fold"})
    harmless = buttons.SitOut, buttons.RoundHint, buttons.RoundTitle
    for kind in (*harmless, buttons.RoundPlay, buttons.RoundChoice):
        tapped[group.id, kind.verb] += 1


def test_every_verb_has_a_handler():
    taps = registered(CallbackQueryHandler)
    assert {h.pattern.pattern for h in taps if h.pattern} == {kind.pattern() for kind in KINDS}


@text_only(starting_chips=100_000)
@pytest.mark.parametrize("language", languages())
async def test_every_button_the_bot_draws_is_understood(casino, language):
    rng, tapped = Random(7), Counter()
    users = [casino.box.user(name, language) for name in ("Ann", "Bob")]
    group, private = casino.box.group("Club", admins=users), casino.box.private(users[0])
    reasons = ("refused.unknown_button", "refused.try_again")
    games = cycle(("yurdon", "tournament"))
    failures = {label(key, code) for code in languages() for key in reasons}
    for _ in range(MOST_ROUNDS):
        await fall_short(casino, users[0], tapped)
        game = next(games)
        for chat in (group, private):
            for command in (
                "close",
                "start",
                "help",
                "settings",
                "forget",
                "history",
                game,
                *ALONE,
            ):
                await casino.say(users[0], chat, f"/{command}")
        await nights.book(casino, group, users[0])
        await kick(casino, tapped)
        await rematch(casino, tapped)
        await skip(casino, tapped)
        await play_a_round(casino, tapped)
        for _ in range(TAPS_A_ROUND):
            drawn = [
                (message, button, (message.chat.id, buttons.parse(button.data).verb))
                for message in group.bot_messages + private.bot_messages
                for row in message.buttons
                for button in row
                if button.data
            ]
            message, button, kind = min(drawn, key=lambda one: (tapped[one[2]], rng.random()))
            user = rng.choice(users) if message.chat is group else users[0]
            answer = await casino.tap_data(user, message, button.data)
            assert answer.text not in failures, button
            tapped[kind] += 1
        by_verb = Counter(verb for _, verb in tapped.elements())
        if not (neglected := [kind for kind in KINDS if by_verb[kind.verb] < TAPS_A_VERB]):
            break
    assert neglected == []
