from tests.support.challenge import finish
from tests.support.query_plans import searched_and_scanned, traced
from tests.support.text import label


async def test_the_challenge_and_its_scores_scan_no_table(casino, club, ann, monkeypatch):
    statements = await traced(casino, monkeypatch)
    await finish(casino, ann)
    [invitation] = await casino.say(ann, club, "/challenge")
    await casino.tap(ann, invitation, label("button.post_score"))
    for command in ("/top", "/stats"):
        await casino.say(ann, club, command)
    searched, scans = searched_and_scanned(casino, statements)
    assert searched >= {"challenges", "challenge_scores", "challenge_posts", "rare_hands"}
    assert scans == []
