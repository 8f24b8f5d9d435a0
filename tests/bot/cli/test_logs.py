import re

import pytest

from tests.support.shell import SECRET, free_port, rows, sql, webhook
from tests.support.text import says

# A suit as itself, as JSON or a URL would spell it, and as bytes.
SUIT = re.compile(r"[♠♥♦♣]|\\u266[0356]|%E2%99%A|\\xe2\\x99", re.IGNORECASE)


def assert_discreet(box, log):
    assert box.token.partition(":")[2] not in log
    assert SECRET not in log
    assert [line for line in log.splitlines() if SUIT.search(line)] == []


@pytest.mark.parametrize("mode", ["polling", "webhook"])
async def test_the_debug_log_of_a_troubled_game_holds_no_token_and_no_card(
    owner, box, people, club, ann, bob, mode
):
    box.faults.error(500, f"No route to /bot{box.token}/getMe", method="getMe")
    box.faults.drop(method="sendMessage")
    box.faults.server_error(502, method="sendPhoto")
    box.faults.error(400, "Bad Request: cannot send 10♥ Q♥", method="editMessageMedia")
    bot = await owner.start(LOG_LEVEL="debug", **webhook(free_port()) if mode == "webhook" else {})
    await people.deal(club, ann, bob)
    await people.bura(ann)
    await people.fold(ann)
    log = (await bot.stop()).err
    assert "No route to" in log
    assert_discreet(box, log)
    [(unused,)] = rows(owner.database, "SELECT secret FROM seeds")
    assert unused not in log


async def test_tracebacks_hold_no_token_and_no_card(owner, box, people, club, ann, bob):
    bot = await owner.start(LOG_LEVEL="debug")
    await people.deal(club, ann, bob)
    hand = await people.bura(ann)
    sql(owner.database, "UPDATE sessions SET state = replace(state, 'dealer\":[', 'x\":[')")
    assert says(await people.tap(ann, hand, "Fold"), "refused.try_again")
    log = (await bot.stop()).err
    assert "Traceback" in log
    assert_discreet(box, log)

    sql(
        owner.database,
        f"""CREATE TRIGGER spoilt BEFORE UPDATE ON sessions
        BEGIN SELECT RAISE(ABORT, 'spoilt by {box.token} with A♠ 10♥'); END""",
    )
    crashed = await owner.command("run", LOG_LEVEL="debug")
    assert crashed.status == 1
    assert "spoilt by" in crashed.err
    assert_discreet(box, crashed.err)
