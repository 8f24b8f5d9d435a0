from collections import Counter
from random import Random

import pytest

from handlers.buttons import Verb, unpack
from handlers.routes import TAPS
from handlers.words import LANGUAGES, words_in
from tests.play.helpers import text_only

MOST_ROUNDS, TAPS_A_ROUND, TAPS_A_VERB = 12, 40, 3


def test_every_verb_has_a_handler():
    assert set(TAPS) == set(Verb)


@text_only(starting_chips=100_000)
@pytest.mark.parametrize("language", LANGUAGES)
async def test_every_button_the_bot_draws_is_understood(casino, language):
    rng, tapped = Random(7), Counter()
    users = [casino.box.user(name, language) for name in ("Ann", "Bob")]
    group, private = casino.box.group("Club", admins=users), casino.box.private(users[0])
    reasons = ("refused.unknown_button", "refused.try_again")
    failures = {words_in(code).plain(key) for code in LANGUAGES for key in reasons}
    for _ in range(MOST_ROUNDS):
        for chat in (group, private):
            for command in ("start", "settings", "forget", "history", "yurdon", "bura"):
                await casino.say(users[0], chat, f"/{command}")
        for _ in range(TAPS_A_ROUND):
            drawn = [
                (message, button, (message.chat.id, unpack(button.data)[0]))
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
        if not (neglected := [verb for verb in Verb if by_verb[verb] < TAPS_A_VERB]):
            break
    assert neglected == []
