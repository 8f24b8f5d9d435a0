import re
from random import Random
from types import SimpleNamespace

import pytest

from games.cards import DECK
from games.sessions.core.transaction import Style
from games.sessions.players.wallet import Holder, Shortage, Step, Wallet
from games.sessions.yurdon.kind import TableView
from games.sessions.yurdon.record import HandRecord
from games.sessions.yurdon.state import Table
from games.sessions.yurdon.venues import Group
from games.yurdon.betting import options
from games.yurdon.hand import PASS, Move
from handlers.text.labels import utf16_length
from handlers.text.markup import signed, unmarked
from handlers.text.translator import languages, translator
from handlers.views import table as table_view
from handlers.views.yurdon_hand import roster
from storage.sessions import Place
from tests.support.play import (
    cards_in,
    set_chips,
)
from tests.support.text import label, says, says_each

ANTE = 10**9 // 50
TIED = ["10♥ 9♥ 8♥", "10♠ 9♠ 8♠"]


def suited_hands():
    """Sixteen hands with as long a score as the deck allows. The last two tie for best."""
    spare = [str(card) for card in DECK if str(card) not in cards_in(" ".join(TIED))]
    suits = [[card for card in spare if card.endswith(suit)] for suit in "♠♥♦♣"]
    suits = [sorted(cards, key=lambda card: card[0] in "189") for cards in suits]
    hands = [
        cards[at : -1 : len(cards) // 3][:3] for cards in suits for at in range(len(cards) // 3)
    ]
    return [*map(" ".join, hands), *TIED]


def fits(message):
    return (
        utf16_length(message.text) <= (1024 if message.picture else 4096)
        and len(re.findall("<[^/]", message.html)) <= 100  # Telegram drops any more
        and all(len(button.data.encode()) <= 64 for row in message.buttons for button in row)
    )


@pytest.mark.settings(yurdon_max_ante=ANTE)
@pytest.mark.parametrize("language", languages())
async def test_sixteen_long_names_with_the_most_side_pots_fit_every_screen(casino, club, language):
    users = [casino.box.user("<&>" * 21, language) for _ in range(16)]
    stacks = [(35 + min(seat, 14)) * ANTE for seat in range(16)]
    for user, stack in zip(users, stacks, strict=True):
        set_chips(casino, user, stack)
    await casino.seat(club, users[0], ante=ANTE)
    for user in users[1:]:
        await casino.play(user, club, label("button.join", language))
    assert fits(casino.live(club))
    casino.randomness.next_yurdon(*suited_hands())
    await casino.play(users[0], club, label("button.deal", language))
    for user in users:
        await casino.say(user, club, f"/bet {ANTE}")
    for user, stack in zip(users, stacks, strict=True):
        assert fits(casino.live(club))
        await casino.say(user, club, f"/bet {stack - 2 * ANTE}")
    result = casino.live(club)
    page = await casino.ask(users[0], "/history")
    await casino.tap(users[0], page, page.labels[0])
    for message in (result, page):
        assert fits(message)
        assert len(cards_in(message.text)) == 48
        pots = [says_each(message, f"result.{pot}_pot", language) for pot in ("main", "side")]
        assert [*map(len, pots)] == [1, 14]
    assert [casino.chips(user)[0] for user in users[-2:]] == [sum(stacks) // 2] * 2
    assert [call.error for call in casino.box.calls if call.error] == []


@pytest.mark.parametrize("language", languages())
def test_any_result_at_a_full_table_fits_a_message_and_tells_the_truth(language):
    rng, tr = Random(4), translator(language)
    for _ in range(100):
        table = Table(ANTE, 1, language, Style(language, False, 60), Group())
        for player in range(1, 17):
            table = table.seat(player)
        stacks = {player: rng.randint(20 * ANTE, 50 * ANTE) for player in table.ids}
        table = table.deal(stacks, rng.sample(DECK, 52))
        while not (hand := table.current.hand).over:
            action, _, most = max(options(hand), key=lambda option: option.most)
            table = table.with_move(PASS if rng.random() < 0.05 else Move(action, most))
        record, names = HandRecord.of(table.current), dict.fromkeys(table.ids, "Щ" * 40)
        wallet = Wallet(0, 50 * ANTE, 0, top_up=True, minutes=60)
        short = Shortage(2 * ANTE, wallet, Step.FINISH, 0, (Holder(1, "yurdon", 1, 1),))
        view = TableView(
            table, record, names, dict.fromkeys(table.ids, short), None, False, None, None, 0, {}
        )
        snapshot = SimpleNamespace(
            username="bot",
            notice=None,
            open=True,
            session=1,
            place=Place(-1),
            style=table.style,
            live=True,
            result=1,
        )
        screen = table_view.screen(tr, snapshot, view)
        assert screen.length <= 4096
        assert len(re.findall("<[^/]", screen.text)) <= 100
        text, labels = unmarked(screen.text), roster(tr, table.players, names)
        for player, net in zip(table.current.ids, record.nets, strict=True):
            own = {"name": labels[player], "net": signed(net)}
            trophy = says(text, "result.winner", language, **own)
            assert trophy or says(text, "result.shared", language, **own) or net <= 0
            assert net > 0 or not trophy
