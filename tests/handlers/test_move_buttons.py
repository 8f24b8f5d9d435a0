import re
from random import Random
from types import SimpleNamespace

import pytest

from games.sessions.core.transaction import Style
from games.sessions.yurdon.state import Table
from games.yurdon import betting
from games.yurdon.deck import deck_for
from games.yurdon.hand import Action, Move
from handlers import buttons
from handlers.text.translator import languages, translator
from handlers.views.table_buttons import HALF_ROW, in_hand
from storage.sessions import Place


def turns(rng):
    """Every turn of many hands, with odd stacks, odd bets and leavers."""
    for _ in range(300):
        ante, count = rng.choice([1, 10, 500, 10**6]), rng.randint(2, 4)
        table = Table(ante, 1, "en", Style("en", False, 60))
        for player in range(1, count + 1):
            table = table.seat(player)
        stacks = {p: rng.choice([50 * ante, rng.randint(2 * ante, 50 * ante)]) for p in table.ids}
        table = table.deal(stacks, deck_for(count))
        while not table.current.hand.over:
            if rng.random() < 0.05 and table.ids:
                table = table.unseat(rng.choice(table.ids))
            yield table, table.current
            action, least, most = rng.choice(betting.options(table.current.hand))
            table = table.with_move(Move(action, min(most, least + rng.randint(0, 9 * ante))))


@pytest.mark.parametrize("chat", [-1, 1], ids=["group", "private"])
@pytest.mark.parametrize("language", languages())
def test_move_buttons_keep_their_rows_their_sides_and_their_prices(language, chat):
    snapshot, counts = SimpleNamespace(session=1, place=Place(chat)), set()
    for table, played in turns(Random(5)):
        rows = in_hand(translator(language), snapshot, table, played)
        assert len(rows) == 5
        assert all(1 <= len(row) <= 2 for row in rows)
        drawn = [
            (data, button.text, row.index(button), len(row))
            for row in rows
            for button in row
            if isinstance(data := buttons.parse(button.callback_data), buttons.Move)
        ]
        offered = [(move.chips, move.action is Action.SHOW) for move in played.offers()]
        assert sorted((data.chips, data.show) for data, *_ in drawn) == sorted(offered)
        counts.add(len(drawn))
        for data, text, column, columns in drawn:
            in_view = text[:HALF_ROW] if columns == 2 else text
            assert re.findall(r"\d+", in_view) == [str(data.chips)] * bool(data.chips)
            if data.show:
                assert column == 0
            elif data.chips == played.seat_of(played.to_act).left:
                assert column == columns - 1
    assert counts == {2, 3, 4, 5, 6}
