import sqlite3
from contextlib import closing

import pytest

from tests.support.play import (
    BEST,
    FAIR,
    RUBBISH,
    WORST,
    cards_in,
    draw_button,
    in_order,
    moves,
    open_newest,
    play_bura,
    reply,
    text_only,
)
from tests.support.text import label, says, says_each

pytestmark = text_only()

UNTIL_MONDAY = 4.5 * 86400
TOP, STATS = ("top.week", "top.all_time"), ("stats.yurdon", "stats.bura")


async def lose_the_ante(casino, chat, loser, winner, ante="10"):
    await casino.deal(chat, loser, winner, ante=ante)
    await moves(casino, chat, (loser, "Pass"), (loser, "/close"))


def section(message, heading, headings):
    """The lines from that heading to the next."""
    under, current = {}, None
    for line in message.text.splitlines():
        starts = (key for key in headings if (found := says(line, key)) and found[0] == line)
        current = next(starts, current)
        under.setdefault(current, []).append(line)
    return "\n".join(under[heading][1:])


def ranked(top, heading):
    rows = says_each(section(top, heading, TOP), "top.row")
    return [(row["rank"], row["name"], row["net"]) for row in rows if row["net"][-1].isdigit()]


def listed(ante):
    return label("history.bura", day="Jan 9", cards="10♥ Q♥ J♠", net=f"−{ante}")


async def test_top_ranks_a_groups_players_by_their_yurdon_result_there(casino, club, ann, bob, cat):
    await lose_the_ante(casino, club, ann, bob)
    await lose_the_ante(casino, casino.box.group("Other"), bob, cat, ante="50")
    await play_bura(casino, ann, "Lead 10♥ Q♥")
    board = [("🥇", "Bob", "+10"), ("2.", "Ann", "−10")]
    top = await reply(casino, cat, club, "/top")
    assert ranked(top, "top.all_time") == board
    assert not says(top, "top.week")  # which would say the same


async def test_the_week_turns_at_midnight_utc_on_monday(casino, club, ann, bob):
    casino.clock.jump(UNTIL_MONDAY - 1)
    await lose_the_ante(casino, club, ann, bob)
    assert ranked(await reply(casino, ann, club, "/top"), "top.all_time")[0] == ("🥇", "Bob", "+10")
    casino.clock.jump(1)
    assert says(section(await reply(casino, ann, club, "/top"), "top.week", TOP), "top.quiet_week")
    await lose_the_ante(casino, club, bob, ann, ante="3")
    top = await reply(casino, ann, club, "/top")
    assert ranked(top, "top.week") == [("🥇", "Ann", "+3"), ("2.", "Bob", "−3")]
    assert ranked(top, "top.all_time") == [("🥇", "Bob", "+7"), ("2.", "Ann", "−7")]


async def test_top_in_private_gives_ones_place_and_names_nobody(casino, club, ann, bob, cat):
    await lose_the_ante(casino, club, ann, bob)
    await lose_the_ante(casino, casino.box.group("Other"), bob, cat, ante="50")
    top = (await casino.ask(ann, "/top")).text
    assert len(says_each(top, "top.own", rank=2, among=3, net="−10")) == 1
    assert "Bob" not in top
    assert "Cat" not in top


async def test_stats_head_only_the_games_that_were_played(casino, ann):
    assert (await casino.ask(ann, "/stats")).text == label("history.none")
    await play_bura(casino, ann, "Fold", RUBBISH)
    stats = await casino.ask(ann, "/stats")
    assert [game for game in STATS if says(stats, game)] == ["stats.bura"]


async def test_stats_give_hands_wins_net_and_best_hand_for_each_game(casino, club, ann, bob):
    await casino.deal(club, ann, bob, cards=(BEST, FAIR))
    await moves(casino, club, (ann, "Bet 20"), (bob, "Show 20"), (ann, "Deal"), (bob, "Bet 10"))
    await casino.play(ann, club, "Pass")
    await play_bura(casino, ann, "Fold", RUBBISH)
    await play_bura(casino, ann, "Lead 10♥ Q♥")
    await play_bura(casino, ann, "Fold", RUBBISH)
    stats = await casino.ask(ann, "/stats")
    yurdon, bura = (section(stats, game, STATS) for game in STATS)
    assert says(yurdon, "stats.totals", hands=2, wins=1, net="+20")
    assert says(yurdon, "stats.best", net="+30", cards=f" · {BEST}")
    assert says(bura, "stats.totals", hands=3, wins=1, net="+40")
    assert says(bura, "stats.best", net="+80", cards=" · 10♥ Q♥ J♠")


async def test_history_is_paged_newest_first_and_each_hand_opens(casino, ann):
    assert says(await casino.ask(ann, "/history"), "history.none")
    for ante in range(2, 16, 2):
        await play_bura(casino, ann, "Fold", stakes=str(ante))
    page = await casino.ask(ann, "/history")
    first = page.labels
    assert first == [*map(listed, (14, 12, 10, 8, 6, 4)), label("button.older")]
    await casino.tap(ann, page, label("button.older"))
    assert page.labels == [listed(2), label("button.newer")]
    await casino.tap(ann, page, page.labels[0])
    assert says(page, "bura.on_ante", chips=2, paid=label("bura.loses", net="−2"))
    await casino.tap(ann, page, label("button.back"))
    await casino.tap(ann, page, label("button.newer"))
    assert page.labels == first


@pytest.mark.parametrize(
    ("language", "days"), [("en", ["Jan 12", "Jan 9"]), ("ru", ["12 янв.", "9 янв."])]
)
async def test_each_row_of_history_has_its_date(casino, club, ann, bob, language, days):
    await lose_the_ante(casino, club, ann, bob)
    casino.clock.jump(3 * 86400)
    await play_bura(casino, ann, "Fold")
    ann.language_code = language
    bura, yurdon = (await casino.ask(ann, "/history")).labels
    assert says(bura, "history.bura", language, day=days[0], net="−20")
    assert says(yurdon, "history.yurdon", language, day=days[1], net="−10")


async def test_a_past_hand_shows_its_moves_and_chips_and_unopened_cards_to_their_holder_only(
    casino, club, ann, bob, cat
):
    await casino.deal(club, ann, bob, cat, cards=(BEST, FAIR, WORST))
    await moves(casino, club, (ann, "Bet 10"), (bob, "Match 10"), (cat, "Pass"), (ann, "Show 10"))
    page = await open_newest(casino, ann)
    assert in_order(
        says(page, "log.bet", name="Ann", chips=10),
        says(page, "log.match", name="Bob", chips=10),
        says(page, "log.pass", name="Cat"),
        says(page, "log.show", name="Ann", chips=10),
    )
    assert says(page, "result.winner", name="Ann", net="+30")
    assert cards_in(page.text) == cards_in(BEST + FAIR)
    assert cards_in((await open_newest(casino, cat)).text) == cards_in(BEST + FAIR + WORST)


async def test_a_bluff_stays_hidden_in_the_losers_history(casino, club, ann, bob):
    await casino.deal(club, ann, bob, cards=(WORST, BEST))
    await moves(casino, club, (ann, "Bet 50"), (bob, "Pass"))
    assert cards_in((await open_newest(casino, bob)).text) == cards_in(BEST)


async def test_the_id_of_another_persons_hand_opens_nothing(casino, ann, bob):
    await play_bura(casino, ann, "Fold")
    data = (await casino.ask(ann, "/history")).buttons[0][0].data
    page = await casino.ask(bob, "/history")
    assert says(await casino.tap_data(bob, page, data), "refused.outdated")
    assert says(await casino.tap(bob, page, draw_button(page, data)), "refused.unknown_button")
    assert not cards_in(page.text)


async def test_history_in_a_group_links_to_the_private_chat(casino, club, ann):
    await play_bura(casino, ann, "Fold")
    [[link]] = (await reply(casino, ann, club, "/history")).buttons
    assert link.url == f"https://t.me/{casino.box.username}?start=history"
    assert says(await casino.ask(ann, "/start history"), "history.title", page=1)


async def test_looking_back_never_reads_the_ledger_so_its_size_does_not_matter(
    casino, club, ann, bob
):
    await lose_the_ante(casino, club, ann, bob)
    with closing(sqlite3.connect(casino.path, isolation_level=None)) as db:
        db.execute("ALTER TABLE entries RENAME TO out_of_reach")
        answers = [await casino.ask(ann, command) for command in ("/top", "/stats")]
        answers += [await reply(casino, ann, club, "/top"), await open_newest(casino, ann)]
        db.execute("ALTER TABLE out_of_reach RENAME TO entries")
    assert all("−10" in answer.text for answer in answers)
