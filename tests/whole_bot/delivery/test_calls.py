"""Our own calls, beside the library's."""

import pytest
from telegram import Bot
from telegram.error import TelegramError

from bot.transport import Transport
from handlers import buttons
from handlers.delivery import calls
from handlers.delivery.errors import may_pass
from handlers.text.markup import Html
from handlers.views.screen import Screen
from storage.sessions import Place

ROWS = [
    [buttons.Join(1).button("Join", "success"), buttons.Leave(1).button("Leave")],
    [],
    [buttons.link("Rules", "some_bot", "start=rules")],
]


@pytest.fixture
async def bot(casino):
    async with Bot(casino.box.token, f"{casino.box.url}/bot", request=Transport(None)) as bot:
        yield bot


async def test_every_kind_of_button_arrives_as_the_library_would_send_it(casino, club, bot):
    screen = Screen(Html("Table"), ROWS)
    await bot.send_message(club.id, screen.text, reply_markup=screen.markup)
    await calls.send_text(bot, Place(club.id), screen, 0)
    stock, ours = club.bot_messages
    assert ours.buttons == stock.buttons


async def test_a_call_refused_for_a_revoked_token_is_not_retried(casino, club, bot):
    await casino.stop()
    casino.box.revoke_token()
    with pytest.raises(TelegramError) as refusal:
        await calls.send_text(bot, Place(club.id), Screen(Html("Table")), 0)
    assert not may_pass(refusal.value)
