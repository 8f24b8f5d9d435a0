import pytest

from games.sessions import croupier
from games.yurdon.hand import Action, Move
from tests.play.helpers import BEST, FAIR, WORST, cards_in, moves, reply, results, text_only

pytestmark = text_only()


@pytest.fixture
def matching(monkeypatch):
    """Computers match a stake of ten. Holds the view that each decision was made from."""
    views = []

    def match(view, rng):
        views.append(view)
        return Move(Action.MATCH, 10)

    monkeypatch.setattr(croupier, "choose", match)
    return views


async def test_only_the_opener_or_an_admin_adds_and_removes_computers(casino, club, ann, bob, cat):
    await casino.seat(club, ann, bob)
    table = casino.live(club)
    await moves(casino, club, (ann, "Add computer"), (cat, "Add computer"))
    for label in ("Add computer", "Remove computer"):
        assert "opener or an admin" in (await casino.play(bob, club, label)).text
    assert "3. 🤖 Computer 1\n4. 🤖 Computer 2\n\n" in table.text
    await moves(casino, club, (ann, "Remove computer"), (cat, "Remove computer"))
    assert "Computer" not in table.text


@pytest.mark.parametrize(("ante", "seats"), [("100", 2), ("101", 1)])
async def test_computers_play_for_an_ante_up_to_100(casino, club, ann, ante, seats):
    table = await reply(casino, ann, club, f"/yurdon {ante}")
    assert ("🤖 Add computer" in table.labels) == (seats == 2)
    await casino.tap_data(ann, table, table.button("Join").data.replace("join", "add"))
    assert f"({seats} of 16)" in table.text


async def test_computers_fill_no_more_than_sixteen_seats(casino, club, ann):
    table = await reply(casino, ann, club, "/yurdon")
    add = table.button("Add computer").data
    answers = [await casino.tap_data(ann, table, add) for _ in range(16)]
    assert "All 16 seats" in answers[-1].text
    assert "(16 of 16)" in table.text


async def test_a_computer_brings_fifty_antes_and_stays_until_the_hand_is_over(casino, club, ann):
    table = await reply(casino, ann, club, "/yurdon 100")
    await casino.tap(ann, table, "Add computer")
    remove = table.button("Remove computer").data
    await casino.tap(ann, table, "Deal")
    assert "until the hand is over" in (await casino.tap_data(ann, table, remove)).text
    assert "🤖 Computer 1 · 4900 chips" in table.text


async def test_a_hand_with_a_computer_pays_from_the_house_and_does_not_count_for_top(
    casino, club, ann, bob, matching
):
    await casino.seat(club, ann, bob)
    casino.chance.next_yurdon(BEST, WORST, FAIR)
    await moves(casino, club, (ann, "Add computer"), (ann, "Deal"), (ann, "Bet 10"))
    await moves(casino, club, (bob, "Pass"), (ann, "Show 10"))
    assert [casino.chips(ann), casino.chips(bob)] == [(1030, 0), (990, 0)]
    assert "Nobody is ranked" in (await reply(casino, ann, club, "/top")).text
    assert "not ranked" in (await casino.ask(ann, "/top")).text


async def test_a_private_table_shows_ones_own_cards_and_no_others(casino, ann, matching):
    table = await casino.ask(ann, "/yurdon")
    assert "Join" not in table.labels
    casino.chance.next_yurdon(WORST, BEST, FAIR)
    await moves(casino, table.chat, (ann, "Deal"), (ann, "Bet 10"))
    assert "Computer 1 matches 10\n🤖 Computer 2 matches 10" in table.text
    assert cards_in(table.text) == cards_in(WORST)
    assert [set(map(str, view.cards)) for view in matching] == [cards_in(BEST), cards_in(FAIR)]


@pytest.mark.parametrize("way_out", ["Pass", "Leave"])
async def test_the_rest_is_settled_at_once_when_no_person_is_in_the_hand(
    casino, ann, matching, way_out
):
    chat = (await casino.ask(ann, "/yurdon")).chat
    casino.chance.next_yurdon(WORST, BEST, FAIR)
    await moves(casino, chat, (ann, "Deal"), (ann, way_out))
    [result] = results(chat)
    assert "Computer 1 takes 30 chips" in result.text
    assert "Only computers were left" in result.text
    assert matching == []
    assert casino.chips(ann) == (990, 0)


async def test_a_private_table_has_no_clock_and_no_idle_close(casino, ann, bob):
    running, waiting = await casino.ask(ann, "/yurdon"), await casino.ask(bob, "/yurdon")
    await casino.tap(ann, running, "Deal")
    await casino.wait(610)
    assert "⏳" not in running.text
    assert running.chat.bot_messages == [running]
    assert "Pass" in running.labels
    assert "Deal" in waiting.labels


async def test_a_private_table_takes_an_ante_that_computers_play_for(casino, ann):
    assert "from 1 to 100" in (await casino.ask(ann, "/yurdon 101")).text


async def test_computers_do_not_play_a_hand_among_themselves(casino, club, ann):
    await casino.ask(ann, "/bura 330")
    await casino.seat(club, ann)
    await moves(casino, club, (ann, "Add computer"), (ann, "Add computer"))
    assert "/daily" in (await casino.play(ann, club, "Deal")).text
    assert not results(club)


async def test_hands_against_real_computers_always_come_back_to_the_person(casino, ann):
    chat = (await casino.ask(ann, "/yurdon")).chat
    for _ in range(40):
        labels = casino.live(chat).labels
        wanted = ("Deal", "Show", "Match", "Bet", "Pass")
        await casino.play(ann, chat, next(b for w in wanted for b in labels if b.startswith(w)))
    assert len(results(chat)) >= 3
