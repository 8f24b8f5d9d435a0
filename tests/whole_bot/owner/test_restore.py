import shutil
from pathlib import Path
from types import SimpleNamespace

import pytest

from bot.cli import restore as subcommand
from storage import schema
from tests.support import friends, nights, rounds
from tests.support.messages import is_running, player_to_act
from tests.support.owner import (
    BEST,
    OWNED,
    WORST,
    deal_bura,
    mode,
    owned,
    start_tournament,
    told,
)
from tests.support.play import hashes
from tests.support.released_databases import databases
from tests.support.shell import rows, sql
from tests.support.text import label, says
from tests.support.tournaments import play_through

pytestmark = owned()

COPY = Path("copy.db")


@pytest.fixture
def back_up(command):
    def back_up():
        assert command("backup", COPY).status == 0

    return back_up


@pytest.fixture
def restore(casino, command, monkeypatch):
    """Stops the bot, restores the copy, and starts it again. Returns what the command said."""
    monkeypatch.setattr(subcommand, "time", SimpleNamespace(time=casino.clock.now))

    async def restore():
        await casino.stop()
        casino.clock.jump(5)
        ended = command("restore", COPY)
        assert (ended.status, ended.err) == (0, "")
        casino.clock.jump(5)
        await casino.start(**OWNED)
        await casino.wait(1)
        return ended.out

    return restore


def files(folder):
    """But for the lock and SQLite's index of its log, which hold no data."""
    found = (path for path in folder.rglob("*") if not path.name.endswith((".lock", "-shm")))
    return {path: path.is_file() and path.read_bytes() for path in found}


async def kill(casino):
    """Leaves the files as a kill would, with the latest moves in the write-ahead log alone."""
    left = {path: path.read_bytes() for path in casino.path.parent.glob("chips.db*")}
    await casino.stop()
    for path, content in left.items():
        path.write_bytes(content)
    assert left[Path(f"{casino.path}-wal")]


async def test_a_bura_hand_cannot_be_replayed_with_its_cards_known(casino, back_up, restore, ann):
    private = casino.box.private(ann)
    hand = await casino.ask(ann, "/bura 300")
    buttons = [button.data for row in hand.buttons for button in row]
    [(dealt,)] = rows(casino.path, "SELECT state ->> '$.wager.secret' FROM sessions")
    back_up()
    await casino.tap(ann, hand, "Fold")
    assert casino.chips(ann) == (700, 0)
    assert "called off: 1." in await restore()
    assert casino.chips(ann) == (1000, 0)
    assert says(private.bot_messages[-1], "bura.called_off")
    await casino.play(ann, private, "Deal")
    assert rows(casino.path, "SELECT state ->> '$.wager.secret' FROM sessions") != [(dealt,)]
    for data in buttons:
        await casino.tap_data(ann, hand, data)
    assert casino.chips(ann) == (100, 900)
    assert rows(casino.path, "SELECT count(*) FROM hands") == [(0,)]


async def test_a_private_table_shows_a_new_hash_before_it_deals(casino, back_up, restore, ann):
    table = await casino.ask(ann, "/yurdon")
    promised = hashes(table)
    back_up()
    await restore()
    assert says(await casino.tap(ann, table, "Deal"), "fair.restored")
    assert casino.chips(ann) == (1000, 0)
    assert hashes(casino.live(table.chat)) not in ([], promised)
    await casino.play(ann, table.chat, "Deal")
    assert casino.chips(ann) == (500, 500)


async def test_a_bonus_already_won_is_paid_and_a_lost_one_returned(
    casino, back_up, restore, ann, bob
):
    await deal_bura(casino, ann, ("♥", "A♥ A♠ A♦", "9♥ 8♣ 3♦"), "20 5")
    await deal_bura(casino, bob, stakes="20 5")
    back_up()
    await restore()
    assert [casino.chips(user) for user in (ann, bob)] == [(6000, 0), (1000, 0)]
    assert told(casino.box.private(ann), "bura.called_off_bonus")
    assert told(casino.box.private(bob), "bura.called_off")
    await restore()  # the same copy again pays no more
    assert casino.chips(ann) == (6000, 0)


async def test_every_friend_is_told_and_a_later_link_is_dead(
    casino, back_up, restore, ann, bob, cat
):
    await friends.deal(casino, ann, bob)
    await friends.press(casino, ann, "Bet 20")
    back_up()
    lost = await friends.seat(casino, cat)
    await restore()
    for person in (ann, bob):
        assert casino.chips(person) == (1000, 0)
        assert says(friends.copy(casino, person), "table.called_off")
    await casino.ask(cat, "/yurdon")  # which takes the lost table's number
    assert says(await casino.ask(bob, f"/start {lost}"), "refused.link_closed")


async def test_a_yurdon_hand_returns_what_everyone_put_in(
    casino, back_up, restore, club, ann, bob, cat
):
    await casino.seat(club, ann, bob, cat)
    await casino.play(ann, club, "Add computer")
    await casino.ask(cat, "/daily")
    house = rows(casino.path, "SELECT balance FROM accounts WHERE id = 0")
    casino.randomness.next_yurdon("2♥ 3♠ 4♦", "2♠ 3♦ 4♣", "2♦ 3♣ 4♠", BEST)
    await casino.play(ann, club, "Deal")
    for user, move in [(ann, "Bet 20"), (bob, "Pass"), (cat, "Match 20")]:
        await casino.play(user, club, move)
    await casino.play(ann, club, "Pass")
    assert is_running(casino.live(club))
    assert [casino.chips(user) for user in (ann, bob)] == [(970, 0), (990, 0)]
    back_up()
    await casino.play(cat, club, "Pass")
    await restore()
    assert [casino.chips(user) for user in (ann, bob, cat)] == [(1000, 0), (1000, 0), (1200, 0)]
    assert rows(casino.path, "SELECT balance FROM accounts WHERE id = 0") == house
    assert says(club.bot_messages[-1], "table.called_off")
    await casino.play(ann, club, "Deal")
    assert is_running(casino.live(club))
    assert not says(casino.live(club), "table.called_off")


async def test_a_table_that_was_closing_says_so_too(casino, back_up, restore, club, ann, bob):
    await casino.deal(club, ann, bob)
    for person in (ann, bob):
        await casino.say(person, club, "/close")
    back_up()
    await restore()
    assert [casino.chips(user) for user in (ann, bob)] == [(1000, 0)] * 2
    assert says(club.bot_messages[-1], "table.called_off")
    assert says(club.bot_messages[-1], "table.closed.asked")


@pytest.mark.parametrize("in_a_hand", [True, False])
async def test_a_tournament_waits_with_the_chips_that_it_had_before_the_hand(
    casino, back_up, restore, club, ann, bob, in_a_hand
):
    await start_tournament(casino, club, ann, bob)
    await casino.play(ann, club, "Pass")
    if in_a_hand:
        await casino.wait(7)
        await casino.play(bob, club, "Bet 20")
    back_up()
    assert f"called off: {int(in_a_hand)}." in await restore()
    await casino.wait(10)
    table = club.bot_messages[-1]
    assert says(table, "tournament.restored")
    assert says(table, "tournament.chips", name="Ann", chips=490)
    assert says(table, "tournament.chips", name="Bob", chips=510)
    assert [casino.chips(user) for user in (ann, bob)] == [(900, 100)] * 2
    await casino.play(ann, club, label("button.unpause"))
    await casino.wait(7)
    assert is_running(casino.live(club))


async def test_a_tournament_that_was_closing_is_told_too(casino, back_up, restore, club, ann, bob):
    await start_tournament(casino, club, ann, bob)
    for person in (ann, bob):
        await casino.say(person, club, "/close")
    back_up()
    await restore()
    assert [casino.chips(user) for user in (ann, bob)] == [(1000, 0)] * 2
    assert says(club.bot_messages[-1], "tournament.restored")


@pytest.mark.parametrize("move", ["Bet 20", "Pass"])
async def test_a_called_off_hands_buttons_do_not_play_the_next(
    casino, back_up, restore, club, ann, bob, move
):
    await casino.deal(club, ann, bob, cards=[BEST, WORST])
    back_up()
    [lost] = await casino.say(ann, club, "/yurdon")  # a message that the copy knows nothing of
    await restore()
    await casino.play(bob, club, "Deal")
    table = casino.live(club)
    user = player_to_act(table)
    assert says(await casino.tap(user, lost, move), "refused.outdated")
    assert (player_to_act(table), lost.buttons) == (user, [])
    await casino.tap(user, table, "Bet 10")
    assert player_to_act(table) not in (user, None)


async def test_a_lost_games_buttons_do_not_reach_a_new_one(
    casino, back_up, restore, club, ann, bob
):
    back_up()
    [lost] = await casino.say(ann, club, "/tournament")
    await restore()
    await casino.say(ann, club, "/tournament 900")
    await casino.ask(bob, "/balance")
    await casino.tap(bob, lost, "Join")
    assert casino.chips(bob) == (1000, 0)
    await casino.play(bob, club, "Join for 900")
    assert casino.chips(bob) == (100, 900)


async def test_a_reply_to_a_lost_table_does_not_reach_a_new_one(
    casino, back_up, restore, club, ann, bob, cat
):
    back_up()
    lost = await casino.deal(club, ann, bob)
    await restore()
    await casino.deal(club, ann, cat)
    await casino.wait(2)
    await casino.say(ann, club, "100", reply_to=lost)
    assert player_to_act(casino.live(club)) is ann


async def test_a_tap_on_a_lost_message_brings_the_real_game_down(casino, back_up, restore, ann):
    private = casino.box.private(ann)
    await casino.tap(ann, await deal_bura(casino, ann), "Fold")
    back_up()
    await casino.tap(ann, await deal_bura(casino, ann), "Fold")
    lost = casino.live(private)
    await restore()
    await casino.tap(ann, lost, "Again")
    assert casino.chips(ann) == (980, 0)
    assert casino.live(private).id > lost.id
    assert says(await casino.play(ann, private, "Deal"), "fair.restored")
    await casino.play(ann, private, "Deal")
    assert casino.chips(ann) == (920, 60)


async def test_a_table_between_hands_goes_on(casino, back_up, restore, club, ann, bob):
    await casino.seat(club, ann, bob)
    back_up()
    assert "called off: 0." in await restore()
    await casino.play(ann, club, "Deal")
    await casino.play(ann, club, "Pass")
    assert casino.chips(bob) == (1010, 0)


async def test_a_copy_from_the_first_release_is_upgraded_and_left_as_it_was(
    casino, restore, tmp_path
):
    cast = databases.cast(casino.box)
    for user in (cast.eve, cast.fay):
        await casino.ask(user, "/id")
    databases.restore(COPY)
    before = files(tmp_path)[tmp_path / COPY]
    assert "called off: 3." in await restore()
    assert files(tmp_path)[tmp_path / COPY] == before
    assert [casino.chips(user)[0] for user in cast[:6]] == [1200, 100, 1050, 950, 1000, 1000]
    assert told(cast.club, "table.called_off")
    assert told(casino.box.private(cast.eve), "table.called_off")
    assert told(casino.box.private(cast.fay), "bura.called_off")


async def test_it_is_refused_while_the_bot_runs(casino, back_up, command, ann, tmp_path):
    back_up()
    await casino.ask(ann, "/daily")
    before = files(tmp_path)
    assert "already using" in command("restore", COPY).complaint
    assert files(tmp_path) == before
    assert says(await casino.ask(ann, "/balance"), "chips.balance", free=1200)


def cut_short(path):
    path.write_bytes(path.read_bytes()[:20_000])


def scribble(path):
    content = path.read_bytes()
    path.write_bytes(content[:8192] + b"\xff" * 8192 + content[16384:])


def first_release_with(script):
    def damage(path):
        path.unlink()
        databases.restore(path)
        sql(path, script)

    return damage


DAMAGE = {
    "missing": Path.unlink,
    "empty": lambda path: path.write_bytes(b""),
    "not a database": lambda path: path.write_text("Buy milk." * 100),
    "cut short": cut_short,
    "scribbled on": scribble,
    "from a newer release": lambda path: sql(path, "PRAGMA user_version = 99"),
    "chips from nowhere": lambda path: sql(path, "UPDATE accounts SET balance = balance + 1"),
    "a game unreadable": lambda path: sql(path, "UPDATE sessions SET state = '{'"),
    "a table missing": lambda path: sql(path, "DROP TABLE holdings"),
    "old, a game unreadable": first_release_with("UPDATE sessions SET state = '{'"),
    "old, a game empty": first_release_with("UPDATE sessions SET state = '{}'"),
    "old, a game of another shape": first_release_with("UPDATE sessions SET state = 'null'"),
}


async def test_a_damaged_copy_is_refused_and_nothing_changes(casino, command, ann, tmp_path):
    await deal_bura(casino, ann)
    await casino.stop()
    for name, damage in DAMAGE.items():
        (tmp_path / COPY).unlink(missing_ok=True)
        command("backup", COPY)
        damage(COPY)
        before = files(tmp_path)
        assert str(COPY) in command("restore", COPY).complaint, name
        assert files(tmp_path) == before, name
    assert "itself" in command("restore", casino.path).complaint


def test_it_needs_no_database_to_replace(command, monkeypatch, tmp_path):
    databases.restore(COPY)
    path = tmp_path / "new" / "home" / "yurdon.db"
    monkeypatch.setenv("DATABASE_PATH", str(path))
    assert command("restore", COPY).status == 0
    assert (schema.version_of(path), mode(path)) == (schema.VERSION, 0o600)
    assert list(files(path.parent)) == [path]
    assert command("audit").status == 0


async def test_what_it_replaces_is_kept_whole_and_can_be_put_back(
    casino, back_up, command, ann, tmp_path
):
    await casino.ask(ann, "/balance")
    back_up()
    await casino.ask(ann, "/daily")
    await kill(casino)
    before = {path.name: path.read_bytes() for path in tmp_path.glob("chips.db*")}
    out = command("restore", COPY).out
    [kept] = tmp_path.glob("chips-replaced-*")
    assert str(kept) in out
    assert mode(kept) == 0o700
    for name in ("chips.db", "chips.db-wal"):
        assert (kept / name).read_bytes() == before[name]
    assert casino.chips(ann) == (1000, 0)
    assert command("restore", kept / "chips.db").status == 0
    assert casino.chips(ann) == (1200, 0)
    assert len(list(tmp_path.glob("chips-replaced-*"))) == 2


async def test_it_replaces_a_database_that_is_beyond_reading(casino, back_up, command, ann):
    await casino.ask(ann, "/daily")
    back_up()
    await casino.stop()
    casino.path.write_bytes(b"\xff" * 5000)
    assert command("restore", COPY).status == 0
    assert casino.chips(ann) == (1200, 0)


@pytest.mark.parametrize("failing", range(4), ids=["-shm", "-wal", "the database", "the copy"])
async def test_a_failure_half_way_loses_nothing(
    casino, back_up, command, ann, tmp_path, monkeypatch, failing
):
    def unreliable(move):
        def moving(source, target):
            if next(moves) == failing:
                raise OSError(28, "No space left on device")
            return move(source, target)

        return moving

    back_up()
    await casino.ask(ann, "/daily")
    await kill(casino)
    before, moves = files(tmp_path), iter(range(100))
    with monkeypatch.context() as patch:
        patch.setattr(Path, "rename", unreliable(Path.rename))
        patch.setattr(Path, "replace", unreliable(Path.replace))
        assert "No space" in command("restore", COPY).complaint
    assert files(tmp_path) == before
    assert casino.chips(ann) == (1200, 0)


async def test_moving_the_stopped_bots_file_keeps_its_hands(casino, club, ann, bob, tmp_path):
    await casino.deal(club, ann, bob, cards=[BEST, WORST])
    await casino.stop()
    (tmp_path / "new").mkdir()
    casino.path = shutil.move(casino.path, tmp_path / "new" / "chips.db")
    await casino.start(**OWNED)
    await casino.play(ann, club, "Bet 10")
    await casino.play(bob, club, "Show 10")
    assert casino.chips(ann) == (1020, 0)


@owned()
async def test_a_restore_undoes_no_ban_and_no_forgetting(casino, back_up, restore, boss, club, ann):
    zed = casino.box.user("Zedekiah")
    await casino.tap(ann, await casino.deal(club, ann, zed), "Pass")
    back_up()
    await casino.ask(boss, f"/ban {ann.id}")
    await casino.tap(zed, await casino.ask(zed, "/forget"), label("button.forget"))
    await restore()
    assert says(await casino.ask(ann, "/balance"), "refused.banned")
    assert b"Zedekiah" not in casino.path.read_bytes()


async def test_a_ban_lifted_since_stays_lifted(casino, back_up, restore, boss, ann, bob):
    for user in (ann, bob):
        await casino.ask(user, "/balance")
        await casino.ask(boss, f"/ban {user.id}")
    back_up()
    await casino.ask(boss, f"/unban {ann.id}")
    assert f"ban on {ann.id} stays lifted" in await restore()
    assert says(await casino.ask(ann, "/balance"), "chips.balance")
    assert says(await casino.ask(bob, "/balance"), "refused.banned")


async def test_a_database_started_after_a_loss_lifts_no_ban(casino, back_up, restore, boss, ann):
    await casino.ask(ann, "/balance")
    await casino.ask(boss, f"/ban {ann.id}")
    back_up()
    await casino.stop()
    casino.path.unlink()
    await casino.start()
    await restore()
    assert says(await casino.ask(ann, "/balance"), "refused.banned")


async def test_a_group_upgraded_since_keeps_its_league_and_its_tournament(
    casino, back_up, restore, club, ann, bob, cat
):
    await play_through(casino, club, ann, bob, cat)
    await start_tournament(casino, club, ann, bob)
    [league] = await casino.say(ann, club, "/top")
    back_up()
    new = casino.box.migrate(club)
    await casino.settle()
    await restore()
    assert says(new.bot_messages[-1], "tournament.restored")
    await casino.play(ann, new, label("button.unpause"))
    await casino.wait(7)
    assert is_running(casino.live(new))
    assert (await casino.say(ann, new, "/top"))[0].text == league.text


@pytest.mark.parametrize("lifted", [False, True])
async def test_a_groups_ban_follows_its_upgrade(casino, back_up, restore, boss, club, lifted):
    await casino.ask(boss, f"/ban {club.id}")
    back_up()
    await casino.ask(boss, f"/unban {club.id}")
    casino.box.add_bot(club)
    new = casino.box.migrate(club)
    await casino.settle()
    if not lifted:
        await casino.ask(boss, f"/ban {new.id}")
    await restore()
    assert rows(casino.path, "SELECT chat FROM bans") == ([] if lifted else [(new.id,)])


async def test_going_back_from_a_newer_release_says_what_is_lost_and_keeps_bans(
    casino, back_up, restore, command, boss, ann, bob
):
    hand = await deal_bura(casino, ann)
    back_up()
    await casino.tap(ann, hand, "Fold")
    await casino.ask(boss, f"/ban {bob.id}")
    await casino.stop()
    sql(casino.path, f"PRAGMA user_version = {schema.VERSION + 1}")
    assert "yurdon-bot restore" in command("status").complaint
    said = await restore()
    assert "since that backup is undone" in said
    assert "called off: 1." in said
    assert casino.chips(ann) == (1000, 0)
    assert says(await casino.ask(bob, "/balance"), "refused.banned")


@pytest.mark.parametrize("in_the_copy", ["booked", "entries"])
async def test_no_night_opens_or_starts_twice(
    casino, back_up, restore, club, ann, bob, cat, in_the_copy
):
    await nights.book(casino, club, cat)
    if in_the_copy == "booked":
        back_up()
    at = await nights.to_entries(casino, club)
    for person in (ann, bob):
        await casino.play(person, club, "Join")
    if in_the_copy == "entries":
        back_up()
    await nights.leap_to(casino, at)
    await restore()
    await casino.wait(5)
    assert told(club, "night.news.missed" if in_the_copy == "booked" else "night.off.night_missed")
    assert rows(casino.path, "SELECT id FROM sessions WHERE open") == []
    assert nights.booked(casino, club).plan.at == at + 7 * 86400


@pytest.mark.parametrize("dealt", [False, True])
async def test_a_groups_round_is_called_off_and_gets_a_new_hash(
    casino, back_up, restore, club, ann, monkeypatch, dealt
):
    rounds.rig(monkeypatch, hands=["K♦ 9♦ 8♦"])
    [offer] = await casino.say(ann, club, "/bura")
    promised = hashes(offer)
    await casino.tap(ann, offer, "10+✨1")
    await casino.wait(11 * dealt)
    back_up()
    assert (
        rows(casino.path.parent / COPY, "SELECT secret FROM seeds WHERE secret IS NOT NULL") == []
    )
    await restore()
    assert casino.chips(ann) == (1000 + 5 * dealt, 0)
    assert says(casino.live(club), "round.called_off")
    assert hashes(casino.live(club)) not in ([], promised)
    assert rounds.is_dealt(await rounds.deal(casino, club, ann))
