import sqlite3
from contextlib import closing

from tests.play.helpers import (
    BEST,
    FAIR,
    RUBBISH,
    WORST,
    cards_in,
    moves,
    play_bura,
    reply,
    text_only,
)

pytestmark = text_only()

UNTIL_MONDAY = 4.5 * 86400


async def lose_the_ante(casino, chat, loser, winner, ante="10"):
    await casino.deal(chat, loser, winner, ante=ante)
    await moves(casino, chat, (loser, "Pass"), (loser, "/close"))


async def open_newest(casino, user):
    page = await casino.ask(user, "/history")
    await casino.tap(user, page, page.labels[0])
    return page


async def test_top_ranks_a_groups_players_by_their_yurdon_result_there(casino, club, ann, bob, cat):
    await lose_the_ante(casino, club, ann, bob)
    await lose_the_ante(casino, casino.box.group("Other"), bob, cat, ante="50")
    await play_bura(casino, ann, "Lead 10♥ Q♥")
    board = "🥇 Bob +10\n2. Ann −10"
    top = await reply(casino, cat, club, "/top")
    assert top.text.endswith(f"This week\n{board}\n\nAll time\n{board}")


async def test_the_week_turns_at_midnight_utc_on_monday(casino, club, ann, bob):
    casino.clock.jump(UNTIL_MONDAY - 1)
    await lose_the_ante(casino, club, ann, bob)
    assert "This week\n🥇 Bob +10" in (await reply(casino, ann, club, "/top")).text
    casino.clock.jump(1)
    assert "This week\nNo hands yet" in (await reply(casino, ann, club, "/top")).text
    await lose_the_ante(casino, club, bob, ann, ante="3")
    top = await reply(casino, ann, club, "/top")
    assert top.text.endswith("week\n🥇 Ann +3\n2. Bob −3\n\nAll time\n🥇 Bob +7\n2. Ann −7")


async def test_top_in_private_gives_ones_place_and_names_nobody(casino, club, ann, bob, cat):
    await lose_the_ante(casino, club, ann, bob)
    await lose_the_ante(casino, casino.box.group("Other"), bob, cat, ante="50")
    top = (await casino.ask(ann, "/top")).text
    assert top.count("Place 2 of 3, with −10") == 2
    assert "Bob" not in top
    assert "Cat" not in top


async def test_stats_give_hands_wins_net_and_best_hand_for_each_game(casino, club, ann, bob):
    assert (await casino.ask(ann, "/stats")).text.count("No hands yet") == 2
    await casino.deal(club, ann, bob, cards=(BEST, FAIR))
    await moves(casino, club, (ann, "Bet 20"), (bob, "Show 20"), (ann, "Deal"), (bob, "Bet 10"))
    await casino.play(ann, club, "Pass")
    await play_bura(casino, ann, "Fold", RUBBISH)
    await play_bura(casino, ann, "Lead 10♥ Q♥")
    await play_bura(casino, ann, "Fold", RUBBISH)
    stats = (await casino.ask(ann, "/stats")).text
    assert f"Yurdon\n2 hands · 1 win · net +20\nBest hand: +30 · {BEST}" in stats
    assert "Bura\n3 hands · 1 win · net +40\nBest hand: +80 · 10♥ Q♥ J♠" in stats


async def test_history_is_paged_newest_first_and_each_hand_opens(casino, ann):
    assert "not finished a hand" in (await casino.ask(ann, "/history")).text
    for ante in range(2, 16, 2):
        await play_bura(casino, ann, "Fold", stakes=str(ante))
    page = await casino.ask(ann, "/history")
    first = page.labels
    assert [label.split()[-1] for label in first] == ["−14", "−12", "−10", "−8", "−6", "−4", "›"]
    await casino.tap(ann, page, "Older ›")
    assert page.labels == ["🎴 Bura · 10♥ Q♥ J♠ · −2", "‹ Newer"]
    await casino.tap(ann, page, page.labels[0])
    assert "Ante 2: lost, −2" in page.text
    await casino.tap(ann, page, "‹ Back")
    await casino.tap(ann, page, "‹ Newer")
    assert page.labels == first


async def test_a_past_hand_shows_its_moves_and_chips_and_unopened_cards_to_their_holder_only(
    casino, club, ann, bob, cat
):
    await casino.deal(club, ann, bob, cat, cards=(BEST, FAIR, WORST))
    await moves(casino, club, (ann, "Bet 10"), (bob, "Match 10"), (cat, "Pass"), (ann, "Show 10"))
    page = await open_newest(casino, ann)
    assert "Ann bets 10\nBob matches 10\nCat passes\nAnn pays 10 to show" in page.text
    assert "Ann +30" in page.text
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
    assert "does nothing" in (await casino.tap_data(bob, page, data)).text
    assert not cards_in(page.text)


async def test_history_in_a_group_links_to_the_private_chat(casino, club, ann):
    await play_bura(casino, ann, "Fold")
    [[link]] = (await reply(casino, ann, club, "/history")).buttons
    assert link.url == f"https://t.me/{casino.box.username}?start=history"
    assert "Your recent hands" in (await casino.ask(ann, "/start history")).text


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
