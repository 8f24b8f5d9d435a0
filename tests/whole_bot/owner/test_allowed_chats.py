import pytest

from tests.support.messages import is_running
from tests.support.owner import UPGRADE_ORDERS, deal_bura, has_left, lose_updates, owned, told
from tests.support.shell import rows
from tests.support.text import says

CLUB, GONE, FORUM = -201, -202, -1001234567890
LISTED = {"allowed_chats": [CLUB, GONE, FORUM], "pictures": False}

pytestmark = owned(**LISTED)


@pytest.fixture
def club(casino, ann, bob, cat):
    return casino.box.group("Club", ann, bob, admins=[cat], id=CLUB)


async def test_listed_groups_and_private_chats_play(casino, club, ann, bob, cat):
    forum = casino.box.group("Forum", ann, bob, supergroup=True, id=FORUM)
    assert is_running(await casino.deal(club, ann, bob))
    assert is_running(await casino.deal(forum, ann, bob))
    assert says(await deal_bura(casino, cat), "bura.choose")


@pytest.mark.parametrize("supergroup", [False, True])
@pytest.mark.parametrize("how", ["added", "by a link", "there already"])
async def test_any_other_gets_one_line_with_its_id_and_is_left(casino, club, ann, how, supergroup):
    box = casino.box
    other = box.group("Other", admins=[ann], supergroup=supergroup, with_bot=how == "there already")
    if how == "added":
        box.add_bot(other)
    elif how == "by a link":
        box.add_by_link(ann, other, "play")
    for text in ("/yurdon", "/tournament", "/daily"):
        box.say(ann, other, text)
    await casino.wait(3)
    [line] = other.bot_messages
    assert says(line, "access.not_allowed")
    assert f"<code>{other.id}</code>" in line.html
    assert has_left(other)
    assert rows(casino.path, "SELECT count(*) FROM sessions") == [(0,)]


async def test_a_group_that_mutes_the_bot_is_still_left(casino, ann):
    other = casino.box.group("Other", admins=[ann])
    casino.box.mute_bot(other)
    await casino.skip(32)
    assert has_left(other)


async def test_a_group_taken_off_the_list_finishes_its_hand(casino, club, ann, bob):
    await casino.deal(club, ann, bob)
    await casino.restart(allowed_chats=[FORUM], pictures=False)
    await casino.play(ann, club, "Pass")
    await casino.wait(3)
    assert [casino.chips(user) for user in (ann, bob)] == [(990, 0), (1010, 0)]
    assert has_left(club)


async def plays_on(casino, new, ann, bob):
    await casino.wait(3)
    await casino.play(ann, new, "Pass")
    await casino.play(bob, new, "Deal")
    await casino.wait(3)
    assert is_running(casino.live(new))
    assert not has_left(new)
    assert not told(new, "access.not_allowed")


@UPGRADE_ORDERS
@pytest.mark.parametrize("down", [False, True], ids=["running", "down"])
async def test_an_allowed_group_stays_allowed_as_a_supergroup(casino, club, ann, bob, order, down):
    await casino.deal(club, ann, bob)
    if down:
        await casino.stop()
    new = casino.box.migrate(club, **order)
    await casino.settle()
    await casino.restart(**LISTED)
    await plays_on(casino, new, ann, bob)


async def test_it_stays_allowed_when_the_news_was_lost(casino, club, ann, bob):
    await casino.stop()
    new = casino.box.migrate(club)
    lose_updates(casino.box)
    await casino.start(**LISTED)
    await casino.deal(new, ann, bob)
    await plays_on(casino, new, ann, bob)


async def test_listing_only_its_new_id_is_enough(casino, club, ann, bob):
    await casino.deal(club, ann, bob)
    await casino.stop()
    casino.box.say(bob, club, "/balance")
    new = casino.box.migrate(club)
    await casino.start(allowed_chats=[new.id], pictures=False)
    await plays_on(casino, new, ann, bob)


async def test_the_bot_stays_while_telegram_will_not_say_which_group_it_was(casino, club, ann):
    fault = casino.box.faults.server_error(502, chat=club, rate=1)
    new = casino.box.migrate(club)
    lose_updates(casino.box)
    await casino.say(ann, new, "/yurdon")
    await casino.wait(3)
    assert (fault.hits > 0, has_left(new)) == (True, False)
    fault.release()
    await casino.say(ann, new, "/yurdon")
    assert "Ann" in casino.live(new).text


@UPGRADE_ORDERS
async def test_an_upgrade_does_not_let_a_stranger_in(casino, ann, order):
    new = casino.box.migrate(casino.box.group("Other", admins=[ann]), **order)
    await casino.wait(3)
    assert has_left(new)
    assert len(new.bot_messages) == len(told(new, "access.not_allowed", chat=new.id)) == 1
