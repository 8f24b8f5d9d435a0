from tests.support.query_plans import searched_and_scanned, traced
from tests.support.text import label
from tests.support.tournaments import play_through


async def test_a_tournament_its_league_and_invitations_scan_no_table(
    casino, club, ann, bob, cat, monkeypatch
):
    statements = await traced(casino, monkeypatch)
    ending = await play_through(casino, club, ann, bob, cat, buy_in=10)
    await casino.tap(bob, ending, label("button.invite_me"))
    await casino.tap(ann, ending, label("button.another"))
    for command in ("/top", "/stats"):
        await casino.say(ann, club, command)
    await casino.ask(ann, "/history")
    casino.box.migrate(club)
    await casino.settle()
    searched, scans = searched_and_scanned(casino, statements)
    assert searched >= {"league", "champions", "finishes", "invitees"}
    assert scans == []
