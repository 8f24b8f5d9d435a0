import pytest

from bot import VERSION
from games.sessions.core.transaction import DAY
from handlers.text.markup import signed
from tests.support.messages import is_running, player_to_act
from tests.support.owner import (
    BEST,
    BOSS,
    OWNED,
    WORST,
    deal_bura,
    later,
    owned,
    start_tournament,
)
from tests.support.shell import rows
from tests.support.text import says

pytestmark = owned()

OWNERS_ONLY = {"status", "grant", "ban", "unban"}


def menu(casino, user, chat=None):
    return {entry["command"] for entry in casino.box.menu(user, chat or casino.box.private(user))}


def attempts(person):
    exact = ["/status", f"/grant {person.id} 500", f"/ban {person.id}", f"/unban {person.id}"]
    return [*exact, "status", "/STATUS", f"grant {person.id} 500", f"/ban{person.id}"]


async def test_id_tells_anyone_their_id_and_the_chats(casino, ann, club):
    assert says(await casino.ask(ann, "/id"), "id.private", person=ann.id)
    [reply] = await casino.say(ann, club, "/id")
    assert f"<code>{ann.id}</code>" in reply.html
    assert f"<code>{club.id}</code>" in reply.html


@pytest.mark.parametrize("owners", [[BOSS], []], ids=["owned", "with no owner"])
async def test_to_anyone_else_an_owners_command_is_an_unknown_one(casino, ann, bob, owners):
    await casino.restart(owner_ids=owners)
    await casino.ask(bob, "/balance")
    unknown = (await casino.ask(ann, "/nonsense")).text
    assert {(await casino.ask(ann, text)).text for text in attempts(bob)} == {unknown}
    assert casino.chips(bob) == (1000, 0)
    assert rows(casino.path, "SELECT * FROM bans") == []


async def test_in_a_group_an_owners_command_does_nothing(casino, boss, ann):
    club = casino.box.group("Club", ann, admins=[boss, casino.box.bot])
    await casino.ask(ann, "/balance")
    for text in attempts(ann):
        assert await casino.say(boss, club, text) == []
        assert await casino.say(boss, club, text, anonymous=True) == []
    assert casino.chips(ann) == (1000, 0)
    assert rows(casino.path, "SELECT * FROM bans") == []


async def test_a_forwarded_edited_or_repeated_grant_gives_nothing_more(casino, boss, ann):
    box, text = casino.box, f"/grant {ann.id} 5"
    await casino.ask(ann, "/balance")
    said = box.say(boss, box.private(boss), text)
    box.repeat(said)
    box.edit(said, f"{text}00")
    await casino.say(boss, box.private(boss), text, forwarded=True)
    assert casino.chips(ann) == (1005, 0)


async def test_only_an_owners_private_menu_shows_them(casino, boss, ann):
    club = casino.box.group("Club", ann, admins=[boss])
    for user in (boss, ann):
        listed = (await casino.ask(user, "/help")).text
        assert not any(f"/{command}" in listed for command in OWNERS_ONLY)
    assert menu(casino, boss) == menu(casino, ann) | OWNERS_ONLY
    assert not OWNERS_ONLY & (menu(casino, ann) | menu(casino, boss, club))


async def test_the_menu_follows_owner_ids_at_the_next_start(casino, boss, ann):
    for user in (boss, ann):
        await casino.ask(user, "/start")
    await casino.restart(owner_ids=[ann.id])
    assert menu(casino, ann) >= OWNERS_ONLY
    assert menu(casino, boss) == menu(casino, ann) - OWNERS_ONLY


async def test_status_gives_what_was_played(casino, boss, club, ann, bob, cat):
    await casino.tap(cat, await deal_bura(casino, cat), "Fold")  # on Wednesday
    await later(casino, DAY + 3660)
    await casino.tap(ann, await deal_bura(casino, ann, stakes="50"), "Fold")
    await casino.deal(club, ann, bob, cards=[BEST, WORST])
    await casino.play(ann, club, "Pass")
    await casino.tap(bob, await casino.ask(bob, "/yurdon"), "Deal")
    await casino.play(bob, casino.box.private(bob), "Pass")  # his ante goes to a computer
    await deal_bura(casino, cat)
    await casino.ask(boss, f"/grant {ann.id} 999")
    await casino.wait(5)
    status = await casino.ask(boss, "/status")
    assert says(status, "status.version", version=VERSION)
    assert says(status, "status.uptime", days=1, hours=1, minutes=1)
    assert says(status, "status.today", players=2, hands=3)
    assert says(status, "status.week", players=3, hands=4)
    assert says(status, "status.open_games", games=2)  # the group's table, and Cat's hand
    assert says(status, "status.house", bura=signed(70), yurdon=signed(10))
    assert says(status, "status.unpaced")
    assert says(status, "status.backup", utc="2030-01-10 13:01")
    [(pages,)], [(page,)] = (rows(casino.path, f"PRAGMA page_{n}") for n in ("count", "size"))
    size = float(says(status, "status.database")["megabytes"])
    assert size == pytest.approx(pages * page / 1e6, abs=0.05)

    await later(casino, 4 * DAY)  # Monday
    status = await casino.ask(boss, "/status")
    assert says(status, "status.today", players=0, hands=0)
    assert says(status, "status.week", players=0, hands=0)


async def test_status_counts_a_tournaments_players_once(casino, boss, club, ann, bob):
    await start_tournament(casino, club, ann, bob)
    await casino.play(player_to_act(casino.live(club)), club, "Pass")
    assert says(await casino.ask(boss, "/status"), "status.today", players=2, hands=1)
    for person in (ann, bob):
        await casino.say(person, club, "/close")
    status = await casino.ask(boss, "/status")
    assert says(status, "status.today", players=2, hands=1)
    assert says(status, "status.open_games", games=0)
    assert says(status, "status.house", bura=signed(0), yurdon=signed(0))


async def test_a_hand_for_no_chips_is_an_open_game_too(casino, boss, ann):
    await casino.tap(ann, await casino.ask(ann, "/tournament"), "Start")
    assert is_running(casino.live(casino.box.private(ann)))
    assert says(await casino.ask(boss, "/status"), "status.open_games", games=1)


async def test_a_private_tournament_between_hands_is_an_open_game_too(casino, boss, ann):
    await casino.ask(ann, "/tournament")
    assert says(await casino.ask(boss, "/status"), "status.open_games", games=1)


@owned(pacing=True, double_tap_ms=500, messages_per_second=5)
async def test_status_gives_the_share_of_the_budget_used_in_the_last_minute(casino, boss):
    for number in range(30):
        casino.box.say(user := casino.box.user(f"P{number}"), casino.box.private(user), "/id")
    await casino.wait(15)
    assert says(await casino.ask(boss, "/status"), "status.budget", percent=10)  # of 300
    await casino.skip(70)
    assert says(await casino.ask(boss, "/status"), "status.budget", percent=0)


async def test_status_speaks_the_owners_language(casino):
    boss = casino.box.user("Босс", "ru", id=BOSS)
    assert says(await casino.ask(boss, "/status"), "status.today", "ru", players=0, hands=0)


async def test_a_grant_goes_through_the_ledger(casino, boss, ann):
    await casino.ask(ann, "/start")
    for typed, chips, free in [
        ("500", 500, 1500),
        ("+1 000", 1000, 2500),
        ("2k", 2000, 4500),
        ("−500", -500, 4000),
        ("-4000", -4000, 0),
    ]:
        reply = await casino.ask(boss, f"/grant {ann.id} {typed}")
        key = "owner.granted" if chips > 0 else "owner.taken"
        assert says(reply, key, id=ann.id, chips=abs(chips), free=free)
        assert casino.chips(ann) == (free, 0)
        last = "SELECT max(id) FROM transactions WHERE reason = 'grant'"
        entries = rows(casino.path, f"SELECT account, chips FROM entries WHERE txn = ({last})")
        assert dict(entries) == {0: -chips, ann.id: chips}


async def test_a_grant_cannot_take_chips_that_are_in_play(casino, boss, ann):
    await deal_bura(casino, ann)
    assert says(await casino.ask(boss, f"/grant {ann.id} -941"), "refused.grant_too_much", free=940)
    await casino.ask(boss, f"/grant {ann.id} -940")
    await casino.play(ann, casino.box.private(ann), "Fold")
    assert casino.chips(ann) == (40, 0)


async def test_a_grant_that_cannot_be_read_moves_nothing(casino, boss, ann, club):
    await casino.seat(club, ann)
    before = rows(casino.path, "SELECT * FROM accounts")
    amounts = ["", "0", "-0", "1.5", "lots", "5 6", "1000000001", "-", "1e3", "9" * 40, "<b>"]
    others = ["", "@ann 5", "0 5", "-1 5", f"{club.id} 5", f"{'9' * 30} 5", "５ 5"]
    for argument in [*(f"{ann.id} {amount}" for amount in amounts), *others]:
        assert says(await casino.ask(boss, f"/grant {argument}"), "refused.grant_usage"), argument
    assert says(await casino.ask(boss, "/grant 424242 5"), "refused.unknown_person")
    assert rows(casino.path, "SELECT * FROM accounts") == before


async def test_a_ban_needs_one_id_that_is_not_an_owners(casino, boss):
    assert says(await casino.ask(boss, "/ban"), "refused.ban_usage")
    assert says(await casino.ask(boss, "/unban"), "owner.no_bans")
    for argument in ["0", "@ann", "1 2", "1.5", "9" * 30, "--5"]:
        for name in ("ban", "unban"):
            assert says(await casino.ask(boss, f"/{name} {argument}"), "refused.ban_usage")
    assert says(await casino.ask(boss, f"/ban {BOSS}"), "refused.ban_owner")
    assert says(await casino.ask(boss, "/unban 5"), "owner.not_banned", id=5)
    assert rows(casino.path, "SELECT * FROM bans") == []


async def test_someone_banned_who_is_made_an_owner_can_act(casino, boss, ann):
    await casino.ask(boss, f"/ban {ann.id}")
    await casino.restart(**OWNED | {"owner_ids": [ann.id]})
    assert says(await casino.ask(ann, f"/unban {ann.id}"), "owner.unbanned", id=ann.id)
